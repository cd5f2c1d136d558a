//! Programs in real languages, given as a file or as a command. They need `python3`, `node`, `g++` and `javac`.

use std::fs;
use std::process::Command;

use chainfall::Game;

use super::{Home, Outcome, finish};

pub const PYTHON: &str = include_str!("../../src/games/puyo/programs/usual.py");
pub const CPP: &str = include_str!("../../src/games/puyo/programs/usual.cpp");
const JAVASCRIPT: &str = include_str!("../../src/games/puyo/programs/usual.js");
const JAVA: &str = include_str!("../../src/games/puyo/programs/usual.java");
pub const PASSED: &[&str] = &["4 inputs passed"];

impl Home {
    fn source_command(&self, game: &str, file: &str) -> Command {
        self.chainfall(game, &[file, "--count", "4"])
    }

    pub fn judge(&self, game: &str, file: &str, text: &str) -> Outcome {
        self.write(file, text);
        finish(&mut self.source_command(game, file))
    }
}

fn reading(path: &str) -> String {
    format!("import sys\nsys.stdin = open({path})\n{PYTHON}")
}

#[test]
fn a_source_file_is_built_and_run_and_leaves_nothing() {
    for (file, text) in [("a.py", PYTHON), ("my folder/a b.cpp", CPP), ("a.js", JAVASCRIPT)] {
        let home = Home::new();
        home.judge("puyo", file, text).is(0, PASSED);
        assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 2);
        assert_eq!(home.read(file), text);
    }
    Home::new().judge("puyo", "a.py", "print(99)").is(1, &["99"]);
}

#[test]
fn the_habits_of_cpp14_compile_even_in_a_c_file() {
    let habits = "int visit[3];\nint old() { register int at = 0; return visit[at]; }";
    Home::new().judge("puyo", "a.c", &format!("#include <variant>\n{CPP}{habits}")).is(0, PASSED);
}

#[test]
fn java_runs_whatever_its_names_and_encoding() {
    let start = "package 삼성.day1;\nimport java.util.*;\n// public class Wrong {\nclass First { char brace = '{'; }\n";
    let text = start.to_owned() + &JAVA.replace("import java.util.*;", "").replace("class Main", "public class 블록");
    let home = Home::new();
    fs::write(home.path("Main.java"), encoding_rs::EUC_KR.encode(&text).0).unwrap();
    let outcome = finish(home.source_command("puyo", "Main.java").env("LC_ALL", "C"));
    outcome.is(0, PASSED).is(0, &["line 1: the package line", "line 7: the class must be named Main"]);
}

#[test]
fn java_that_is_newer_than_the_judges_runs_and_its_line_is_listed() {
    let text = format!("{JAVA}record Cell(int row, int column) {{}}");
    let edit = format!("line {}: it needs Java 16+", text.lines().count());
    Home::new().judge("puyo", "a.java", &text).is(0, PASSED).is(0, &[&edit]);
}

#[test]
fn solution_is_called_and_its_prints_are_ignored() {
    let usual = |extension| Game::Friends.usual_program(extension).unwrap();
    let with_demo = usual("js").split("if (require").next().unwrap().to_owned() + "console.log(solution(1, 1, ['A']));";
    for (file, text) in [
        ("a.py", include_str!("programs/squares.py")),
        ("a.c", include_str!("programs/squares.c")),
        ("a.js", &usual("js")),
        ("a.mjs", &with_demo),
        ("a.cpp", &usual("cpp")),
        ("a.java", &usual("java")),
    ] {
        assert!(!Home::new().judge("friends", file, text).is(0, PASSED).out.contains("The judge will fail"));
    }
}

#[test]
fn solution_that_returns_a_string_is_wrong() {
    for (extension, returned, return_type) in crate::sample(
        2,
        [
            ("py", "return str(gone)", ""),
            ("js", "return String(gone)", ""),
            ("cpp", "return to_string(gone)", "string solution"),
            ("java", "return \"\" + gone", "String solution"),
        ],
    ) {
        let text = Game::Friends.usual_program(extension).unwrap();
        let text = text.replace("return gone", returned).replace("int solution", return_type);
        Home::new().judge("friends", &format!("a.{extension}"), &text).is(1, &["WA: wrong answer"]);
    }
}

#[test]
fn a_source_that_cannot_be_built_is_status_2() {
    let home = Home::new();
    // An unknown name is tried again with the whole library, which takes seconds.
    let broken = if crate::is_exhaustive() { "int main() { oops }" } else { "int main() { 1 }" };
    for (file, text, message) in [
        ("a.cpp", broken, "\na.cpp:1:"),
        ("a.c", broken, "\na.c:1:"),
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
