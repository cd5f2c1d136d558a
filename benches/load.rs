//! Whether cost follows the job: many cases, the longest text, and a very long cascade.

mod common;
#[path = "common/heap.rs"]
mod heap;

use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};

use chainfall::search::Aim;
use chainfall::{Board, Input, MAX_INPUT_BYTES, Puzzle, ReadOptions, Replay, Rules, judge_input, read};
use common::{Job, cpu_seconds, in_chromium};

const RUNS: usize = 3;

/// The least CPU milliseconds that `work` takes in a few runs, and the most megabytes it adds to the heap.
fn measure<T>(mut work: impl FnMut() -> T) -> (f64, f64) {
    let fastest = || (0..RUNS).map(|_| cpu_seconds(|| black_box(work())).1).fold(f64::INFINITY, f64::min);
    let (seconds, bytes) = heap::peak_bytes(fastest);
    (seconds * 1e3, bytes as f64 / 1e6)
}

fn read_text(text: &str) -> Input {
    read(text.as_bytes(), &ReadOptions::default()).expect("a valid text")
}

/// Full 12 x 15 boards of 1s, 2s and 3s, with two shots each.
fn brick_cases(count: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut puzzle = || {
        let cells = (0..12 * 15).map(|_| if rng.i32(0..4) == 0 { rng.i32(2..=3) } else { 1 }).collect();
        Puzzle::new(Board::new(12, 15, cells).unwrap(), Rules::Bricks { shots: 2 }).unwrap()
    };
    judge_input(&(0..count).map(|_| puzzle()).collect::<Vec<_>>())
}

fn solve_by_command(text: &str) -> impl FnMut() {
    let mut file = tempfile::NamedTempFile::new().expect("a temporary file");
    file.write_all(text.as_bytes()).expect("writing the cases");
    move || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chainfall"));
        assert!(command.arg("solve").arg(file.path()).stdout(Stdio::null()).status().expect("chainfall").success());
    }
}

fn many_cases(in_browser: bool) {
    let texts = [2000, 20_000].map(brick_cases);
    let row =
        |name: &str, [few, many]: [f64; 2]| println!("| {name} | {few:.0} ms | {many:.0} ms | {:.1} |", many / few);
    println!("| Job | 2,000 cases | 20,000 cases | Ratio |\n|---|---|---|---|");
    row("Read", texts.each_ref().map(|text| measure(|| read_text(text)).0));
    row("`chainfall solve`", texts.each_ref().map(|text| measure(solve_by_command(text)).0));
    if in_browser {
        let timed = in_chromium(&texts.map(|text| Job { text, aim: Aim::Best, seconds: None }));
        row("Solve in Chromium", [0, 1].map(|job| timed[job].seconds * 1e3));
    }
}

fn longest_texts() {
    println!("\n| 32 MiB of | Cases | Read | Peak heap, text aside |\n|---|---|---|---|");
    for (name, case) in [("12 x 15 boards", &brick_cases(1)[2..]), ("2 x 1 boards", "1 2 1\n1 1\n")] {
        let text = case.repeat(MAX_INPUT_BYTES / case.len());
        let mut cases = 0;
        let (time, heap) = measure(|| cases = read_text(&text).len());
        println!("| {name} | {cases} | {time:.0} ms | {heap:.0} MB |");
    }
}

/// Rows of one colour, mirrored about the middle. Two rows make a group, so each pop brings the next two together.
fn long_cascade() {
    let row = |row: usize| (1 + row.min(999 - row) % 9).to_string().repeat(10) + "\n";
    let text = format!("1000 11\n{}", (0..1000).map(row).collect::<String>());
    let puzzle = read_text(&text).scene(0).unwrap().puzzle;
    let replay = Replay::new(&puzzle, &[]).unwrap();
    assert_eq!(replay.outcome().chains, 500);
    let steps = replay.steps().len();
    let seek_every_step = || (0..steps).rev().for_each(|index| drop(black_box(replay.board_at(index))));
    let (seeking, seeking_heap) = measure(seek_every_step);

    println!("\n| 10 x 1,000 board, 500 rounds, {steps} steps | Time | Peak heap |\n|---|---|---|");
    let row = |name: &str, (time, heap): (f64, f64)| println!("| {name} | {time:.2} ms | {heap:.2} MB |");
    row("Read", measure(|| read_text(&text)));
    row("Replay", measure(|| Replay::new(&puzzle, &[])));
    row("Seek to a step, on average", (seeking / steps as f64, seeking_heap));
}

/// With the argument `native`, the browser is left out.
fn main() {
    many_cases(!common::args().iter().any(|arg| arg == "native"));
    longest_texts();
    long_cascade();
}
