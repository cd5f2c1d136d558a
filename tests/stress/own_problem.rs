//! `stress --right --generator`. The rules of such a test are in `judge/own_problem.rs`; here are the real programs.

use std::process::Command;

use super::{Home, Outcome, PATH, finish};

const GENERATOR: &str = "import sys\nprint(10**6 + int(sys.argv[1]))";
const RIGHT: &str = "print(2 * int(input()))";

fn stress(files: &[(&str, &str)], args: &str) -> (Home, Outcome) {
    let home = Home::new();
    for (name, text) in [("gen.py", GENERATOR), ("right.py", RIGHT), ("mine.py", RIGHT)].iter().chain(files) {
        home.write(name, text);
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_chainfall"));
    command.arg("stress").args(args.split(' ')).args(["--seed", "1", "--count", "2"]);
    let outcome = finish(command.current_dir(home.path("")).env("PATH", &*PATH));
    (home, outcome)
}

const USUAL: &str = "--right right.py --generator gen.py mine.py";

#[test]
fn a_difference_is_saved_and_nobody_is_called_wrong() {
    // The generator reads a file that would otherwise be taken for an input, and has few inputs, so that it soon ends.
    let generator = "#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) { int long_one; \
                     fscanf(fopen(\"data.txt\", \"r\"), \"%d\", &long_one); \
                     printf(\"%d\\n\", atoi(words[1]) == 3 ? 7 : long_one); }";
    let files = [("gen.c", generator), ("data.txt", "1000"), ("mine.py", "print(3 * int(input()))")];
    let (home, outcome) = stress(&files, "--right right.py --generator gen.c mine.py");
    outcome.is(1, &["The outputs differ, first in line 1.", "Output of right.py:\n14\n", "Your output:\n21\n"]);
    outcome.is(1, &["Seed:   3"]);
    assert!(!outcome.out.contains("wrong"), "{}", outcome.out);
    assert_eq!([home.read("test/hack-000.in"), home.read("test/hack-000.out")], ["7\n", "14\n"]);
}

#[test]
fn programs_of_one_name_are_kept_apart() {
    let main = |body: &str| format!("public class Main {{ public static void main(String[] words) {{ {body} }} }}");
    let generator = main("System.out.println(Integer.parseInt(words[0]));");
    let right = main("System.out.println(2 * new java.util.Scanner(System.in).nextInt());");
    let files = [("gen/Main.java", &*generator), ("right/Main.java", &*right)];
    let (_, outcome) = stress(&files, "--right right/Main.java --generator gen/Main.java mine.py");
    outcome.is(0, &["2 inputs passed"]);
}

#[test]
fn a_long_input_and_output_are_taken_whole() {
    let files = [
        ("gen.js", "console.log(process.argv[2] + '\\n' + 'x\\n'.repeat(600000))"),
        ("right.py", "import sys\nprint(input() * 2 + sys.stdin.read())"),
        ("mine.py", "import sys\nfirst = input()\nprint(str(11 * int(first)) + sys.stdin.read())"),
    ];
    stress(&files, "--right right.py --generator gen.js mine.py").1.is(0, &["2 inputs passed"]);
}

#[test]
fn a_right_program_or_generator_that_fails_is_named_with_what_it_was_given() {
    let crashes = "raise SystemExit('no such luck')";
    for (file, text, said) in [
        ("right.py", crashes, &["the right program \"right.py\" failed", "seed 1", "1000001", "no such luck"][..]),
        ("gen.py", crashes, &["the generator \"gen.py\" failed", "seed 1", "no such luck"]),
        ("gen.py", "print(", &["--generator: \"gen.py\" does not compile"]),
    ] {
        let (home, outcome) = stress(&[(file, text)], USUAL);
        assert_eq!(outcome.is(2, said).out, "");
        assert!(!home.path("test").exists());
    }
}

#[test]
fn misuse_is_explained() {
    for (args, said) in [
        ("mine.py", "name the problem with --game"),
        ("--right right.py mine.py", "--right also needs --generator"),
        ("--generator gen.py mine.py", "--generator also needs --right"),
        ("--game puyo --right right.py --generator gen.py mine.py", "--game has its own inputs"),
        ("--right none.py --generator gen.py -c true", "--right: cannot read \"none.py\""),
    ] {
        stress(&[], args).1.is(2, &[said]);
    }
}
