//! The student as a program, which the tests build: `program GAME BUG [INPUT [OUTPUT]]`.

mod student;

use std::{env, fs, io, thread, time::Duration};

fn main() {
    let args: Vec<String> = env::args().collect();
    let input = args.get(3).map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string).unwrap();
    if args[2] == "slow-when-large" && input.len() > 400 {
        thread::sleep(Duration::from_secs(60));
    }
    let output = student::Student::new(&args[2]).answer(&args[1], &input);
    while args[2] == "hangs-when-clear" && output.chars().all(|c| "0\n".contains(c)) {
        thread::sleep(Duration::from_secs(1));
    }
    match args.get(4) {
        Some(path) => fs::write(path, output).unwrap(),
        None => print!("{output}"),
    }
}
