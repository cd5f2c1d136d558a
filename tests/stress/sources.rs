//! Programs in real languages, given as a file or as a command. They need `python3`, `node`, `g++` and `javac`.

use std::fs;
use std::process::Command;

use super::{Home, Outcome, finish};

const PYTHON: &str = include_str!("../../src/games/puyo/programs/usual.py");
const CPP: &str = include_str!("../../src/games/puyo/programs/usual.cpp");
const JAVASCRIPT: &str = include_str!("../../src/games/puyo/programs/usual.js");
const JAVA: &str = include_str!("programs/Squares.java");
const PASSED: &[&str] = &["4 inputs passed"];

impl Home {
    fn source_command(&self, game: &str, file: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chainfall"));
        command.args(["stress", "--game", game, file, "--seed", "1", "--count", "4"]).current_dir(self.0.path());
        command
    }

    fn judge(&self, game: &str, file: &str, text: &str) -> Outcome {
        self.write(file, text);
        finish(&mut self.source_command(game, file))
    }
}

fn reading(path: &str) -> String {
    format!("import sys\nsys.stdin = open({path})\n{PYTHON}")
}

#[test]
fn a_source_file_is_built_and_run_and_leaves_nothing() {
    for (file, text) in [("a.py", PYTHON), ("my folder/a b.cpp", CPP), ("a.js", JAVASCRIPT), ("cpp.c", CPP)] {
        let home = Home::new();
        home.judge("puyo", file, text).is(0, PASSED);
        assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 2);
        assert_eq!(home.read(file), text);
    }
    Home::new().judge("puyo", "a.py", "print(99)").is(1, &["99"]);
}

#[test]
fn the_habits_of_cpp14_compile() {
    let text = format!(
        "#include <bits/stdc++.h>\n{CPP}\nint visit[3];\nint old() {{ register int at = 0; return visit[at]; }}"
    );
    Home::new().judge("puyo", "a.cc", &text).is(0, PASSED);
}

#[test]
fn a_missing_return_gets_a_note() {
    let text = format!("int unused() {{}}\n{CPP}");
    Home::new().judge("puyo", "a.cpp", &text).is(0, &["a missing return can crash an optimised program: a.cpp:1:"]);
}

#[test]
fn java_runs_whatever_its_names_and_encoding() {
    let main = "package 삼성.day1;\n// public class Wrong {\nclass First { char brace = '{'; }\n\
        public class 블록 { public static void main(String[] args) {\n\
        java.util.Scanner 입력 = new java.util.Scanner(System.in);\n\
        int m = 입력.nextInt(), n = 입력.nextInt(); String[] board = new String[m];\n\
        for (int row = 0; row < m; row++) board[row] = 입력.next();\n\
        System.out.println(new Solution().solution(m, n, board)); } }\n";
    let (home, text) = (Home::new(), format!("{main}{JAVA}"));
    home.judge("friends", "Main.java", &text).is(0, PASSED);
    fs::write(home.path("Main.java"), encoding_rs::EUC_KR.encode(&text).0).unwrap();
    finish(home.source_command("friends", "Main.java").env("LC_ALL", "C")).is(0, PASSED);
}

#[test]
fn a_lone_function_is_called_and_its_prints_are_ignored() {
    let c = include_str!("programs/squares.c");
    let cpp = format!(
        "#include <string>\n#include <vector>\n{}\nint solution(int m, int n, std::vector<std::string> board) {{\n\
        const char *rows[30]; for (int row = 0; row < m; row++) rows[row] = board[row].c_str();\n\
        return squares(m, n, rows, m); }}\nint main() {{ puts(\"trial\"); }}",
        c.replace("solution", "squares")
    );
    let (python, javascript) = (include_str!("programs/squares.py"), include_str!("programs/squares.js"));
    for (file, text) in
        [("a.py", python), ("a.js", javascript), ("a.mjs", javascript), ("a.c", c), ("a.cpp", &cpp), ("a.java", JAVA)]
    {
        Home::new().judge("friends", file, text).is(0, PASSED);
    }
    Home::new().judge("friends", "a.py", "def solution(m, n, board):\n    return 77").is(1, &["77"]);
}

#[test]
fn a_source_that_cannot_be_built_is_status_2() {
    let home = Home::new();
    for (file, text, message) in [
        ("a.cpp", "int main() { oops }", "\na.cpp:1:"),
        ("a.c", "int main() { oops }", "\na.c:1:"),
        ("a.java", "public class Main { oops }", "\na.java:1:"),
        ("a.py", "if True:\nprint(1)", "IndentationError"),
        ("a.js", "let let = ;", "SyntaxError"),
        ("b.java", "class Main {}", "no class with a method called main"),
        ("a.hs", "", "with -c"),
    ] {
        assert_eq!(home.judge("puyo", file, text).is(2, &[message]).out, "");
    }
    finish(&mut home.source_command("puyo", "absent.py")).is(2, &["cannot read \"absent.py\""]);
    finish(home.source_command("puyo", "a.java").env("PATH", home.path(""))).is(2, &["found no javac on PATH"]);
    finish(home.source_command("puyo", "a.py").args(["-c", "true"])).is(2, &["cannot be used with"]);
}

#[test]
fn a_command_that_never_reaches_the_solution_is_status_2() {
    let home = Home::new();
    let absent = home.path("absent/board.txt");
    home.write("a.cpp", "int main() { oops }");
    home.write("a.js", &format!("require('fs').readFileSync({absent:?})"));
    let body =
        format!("try {{ new java.io.FileReader({absent:?}); }} catch (Exception it) {{ it.printStackTrace(); }}");
    home.write("A.java", &format!("class A {{ public static void main(String[] args) {{ {body} }} }}"));
    home.write("B.java", "class B {}");
    for (command, message) in [
        ("g++ a.cpp -o b.out && ./b.out", "does not compile"),
        ("java -Duser.language=ko Main", "does not start"),
        ("javac B.java && java -Duser.language=ko B", "does not start"),
        ("node a.js", "--input-file"),
        ("java A.java", "--input-file"),
    ] {
        assert_eq!(home.stress("puyo", command, "-t 60").is(2, &[message]).out, "");
    }
    assert!(!absent.exists());
}

#[test]
fn the_input_is_in_whatever_relative_file_the_program_reads() {
    let home = Home::new();
    // Names put together at run time show only in the error.
    for path in
        ["'res/input.txt'", "'input/11559' + '.txt'", "'dev/stdin'", "'../cases/' + 'board'", "__file__ + '.data'"]
    {
        home.write("a.py", &reading(path));
        home.stress("puyo", "python3 a.py", "--count 4").is(0, PASSED);
    }
    home.write("data/mine.txt", "mine");
    home.write("res", "a file where a folder might be");
    home.judge("puyo", "a.py", &reading("'data/mine.txt'")).is(0, PASSED);
    home.judge("puyo", "a.js", &JAVASCRIPT.replace("readFileSync(0", "readFileSync('ex' + 'ample'")).is(0, PASSED);
    assert_eq!(home.read("data/mine.txt"), "mine");
}

#[test]
fn a_script_imports_from_a_neighbouring_folder() {
    let home = Home::new();
    home.write("lib/solver.py", PYTHON);
    home.write("util/first.js", "require('../other/second')");
    home.write("other/second.js", JAVASCRIPT);
    home.write("day/a.py", "import sys\nsys.path.append('../lib')\nimport solver");
    home.write("day/b.py", "import pathlib, sys\nsys.path.append(str(pathlib.Path(__file__).resolve().parents[1]))\nfrom lib import solver");
    home.write("day/a.js", "require('../util/first')");
    for command in ["python3 a.py", "python3 b.py", "node a.js"] {
        finish(home.command("puyo", command, "--count 4").current_dir(home.path("day"))).is(0, PASSED);
    }
}
