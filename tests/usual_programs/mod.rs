//! Each game's usual solution is right, in every language. It needs `python3`, `g++`, `javac` and `node` on PATH.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use chainfall::Game;
use chainfall::test_cases::test_cases;

/// Python takes about a second for this much.
const MOST_WORK: usize = 600_000;

/// `outputs` runs a source file on each input file. Python and Java start slowly, so they do all in one process.
fn assert_right(extension: &str, outputs: fn(Game, &Path, &[PathBuf]) -> Vec<String>) {
    for &game in Game::ALL {
        // A simulation has a solution in Python only.
        let Some(program) = game.usual_program(extension) else {
            assert!(game.is_simulation() && extension != "py", "{game:?}");
            continue;
        };
        let folder = tempfile::tempdir().unwrap();
        let write = |name: String, text: String| {
            fs::write(folder.path().join(&name), text).unwrap();
            folder.path().join(name)
        };
        let source = write(format!("usual.{extension}"), program);
        // Constructed boards of every size, and random ones up to the largest.
        // A simulation's rules have no other reference, so it gets more of them, and lighter ones.
        let (gap, count, most_work) = if game.is_simulation() { (1, 60, MOST_WORK / 6) } else { (12, 13, MOST_WORK) };
        let tests = test_cases(game, 11).step_by(gap).filter_map(|test| test.within(most_work));
        // Python's solutions are the reference for the rules, so only the other languages are sampled.
        let tests: Vec<_> = crate::sample(if extension == "py" { 1 } else { 4 }, tests.take(count)).collect();
        let inputs: Vec<_> =
            tests.iter().enumerate().map(|(at, test)| write(format!("{at}.in"), test.input())).collect();
        let outputs = outputs(game, &source, &inputs);
        assert_eq!(outputs.len(), tests.len());
        for (test, output) in tests.iter().zip(outputs) {
            assert_eq!(output, test.expected(), "{game:?}\n{}", test.input());
        }
    }
}

fn printed(command: &mut Command) -> String {
    let run = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    assert!(run.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

fn one_at_a_time(command: &mut Command, inputs: &[PathBuf]) -> Vec<String> {
    inputs.iter().map(|input| printed(command.stdin(File::open(input).unwrap()))).collect()
}

/// The command prints a semicolon after each output.
fn all_at_once(command: &mut Command, inputs: &[PathBuf]) -> Vec<String> {
    printed(command.args(inputs)).split_terminator(';').map(String::from).collect()
}

#[test]
fn the_python_programs_are_right() {
    const REPEAT: &str = "
import runpy, sys
for name in sys.argv[2:]:
    sys.stdin = open(name)
    runpy.run_path(sys.argv[1], run_name='__main__')
    print(end=';')";
    assert_right("py", |_, source, inputs| {
        all_at_once(Command::new("python3").args(["-c", REPEAT]).arg(source), inputs)
    });
}

#[test]
fn the_javascript_programs_are_right() {
    assert_right("js", |_, source, inputs| one_at_a_time(Command::new("node").arg(source), inputs));
}

#[test]
fn the_java_programs_are_right() {
    // A new class loader for each input, so that static fields start afresh.
    const REPEAT: &str = r#"
class Repeat {
    public static void main(String[] names) throws Exception {
        java.net.URL[] classes = {Repeat.class.getProtectionDomain().getCodeSource().getLocation()};
        for (int at = 1; at < names.length; at++) {
            System.setIn(new java.io.FileInputStream(names[at]));
            Class<?> usual = new java.net.URLClassLoader(classes, null).loadClass(names[0]);
            java.lang.reflect.Method main = usual.getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            System.out.print(";");
        }
    }
}"#;
    assert_right("java", |game, source, inputs| {
        fs::write(source, fs::read_to_string(source).unwrap() + REPEAT).unwrap();
        printed(Command::new("javac").args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]).arg(source));
        let mut java = Command::new("java");
        java.args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp"])
            .arg(source.parent().unwrap())
            .args(["Repeat", game.judge_rules().java_class]);
        all_at_once(&mut java, inputs)
    });
}

#[test]
fn the_cpp_programs_are_right() {
    assert_right("cpp", |game, source, inputs| {
        let program = source.with_extension("exe");
        let standard = format!("-std=c++{}", game.judge_rules().cpp_standard.unwrap_or(17));
        let flags = [&standard, "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS", "-o"];
        printed(Command::new("g++").args(flags).arg(&program).arg(source));
        one_at_a_time(&mut Command::new(program), inputs)
    });
}
