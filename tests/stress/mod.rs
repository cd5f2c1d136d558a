//! `chainfall stress`, on a program built from `program.rs` and on shell one-liners.
#![cfg(unix)]

mod edits;
mod own_problem;
mod safety;
mod sources;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, thread};

use chainfall::diagnosis::Mistake;
use chainfall::{ReadOptions, Scene, read};
use tempfile::TempDir;

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stress/program.rs");
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(rustc.args(["--edition=2024", "-Copt-level=1", source, "-o"]).arg(&built).status().unwrap().success());
    built
});

/// With the real Python first, since a launcher such as pyenv's takes longer than a run.
static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let python = finish(Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).out;
    let folder = Path::new(python.trim()).parent().unwrap().to_owned();
    env::join_paths([folder].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap()
});

/// A user's folder, with their program in it as `a.out`.
struct Home(TempDir);

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        std::os::unix::fs::symlink(&*PROGRAM, home.path("a.out")).unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn chainfall(&self, game: &str, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chainfall"));
        command.args(["stress", "--game", game, "--seed", "1"]).args(args);
        command.current_dir(self.0.path()).env("PATH", &*PATH).env_remove("CHAINFALL_BASE");
        // Printing a backtrace takes far longer than a run.
        command.env_remove("RUST_BACKTRACE");
        command
    }

    fn command(&self, game: &str, program: &str, flags: &str) -> Command {
        let mut command = self.chainfall(game, &["-c", program]);
        command.args(flags.split_whitespace());
        command
    }

    fn stress(&self, game: &str, program: &str, flags: &str) -> Outcome {
        finish(&mut self.command(game, program, flags))
    }

    /// The filled cells of each saved case.
    fn saved(&self) -> Vec<usize> {
        let input = read(self.read("test/hack-000.in").as_bytes(), &ReadOptions::default()).unwrap();
        input.scenes().map(|scene| scene.puzzle.board().count()).collect()
    }
}

fn finish(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

impl Outcome {
    #[track_caller]
    fn is(&self, status: i32, texts: &[&str]) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, status, "{all}");
        for text in texts.iter() {
            assert!(all.contains(text), "no {text:?} in:\n{all}");
        }
        self
    }
}

#[test]
fn a_right_program_passes_and_leaves_nothing() {
    for game in ["bricks", "mooyo", "puyo"] {
        let home = Home::new();
        home.stress(game, &format!("./a.out {game} none"), "--count 30")
            .is(0, &["30 inputs passed (seed 1)", "testing"]);
        assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
    }
}

#[test]
fn a_wrong_answer_is_shrunk_saved_named_and_linked() {
    let home = Home::new();
    let outcome = home.stress("puyo", "./a.out puyo groups", "--base https://example.org/");
    let input = home.read("test/hack-000.in");
    let expected = home.read("test/hack-000.out");
    outcome.is(1, &[&format!("WA: wrong answer\n\nInput:\n{input}\nExpected output:\n1\n\nYour output:\n2\n")]);
    outcome.is(1, &[&format!("Likely mistake: {}", sentence_of("countsGroups")), "Seed:   1\n"]);
    assert_eq!((home.saved(), &*expected), (vec![8], "1\n"));
    let link = outcome.out.split_once("Replay: https://example.org/").unwrap().1.trim();
    assert_eq!(chainfall::judge_input(&[Scene::from_link(link).unwrap().puzzle]), input);
}

#[test]
#[ignore = "it starts Python about fifty times"]
fn a_mistake_is_named_although_a_large_board_also_crashes_the_program() {
    let home = Home::new();
    home.write("a.py", include_str!("programs/falls_early.py"));
    home.stress("mooyo", "python3 a.py", "").is(1, &[&sentence_of("fallAfterEachGroup")]);
}

#[test]
fn an_unknown_mistake_is_not_given_a_name() {
    let home = Home::new();
    home.stress("bricks", "./a.out bricks no-nine", "").is(1, &["No known mistake"]);
    assert!(home.saved()[0] <= 3);
}

#[test]
fn a_bug_that_needs_two_cases_keeps_two() {
    let home = Home::new();
    home.stress("bricks", "./a.out bricks stale-best", "").is(1, &["in case 2", &sentence_of("bestNotReset")]);
    assert_eq!(home.saved(), [1, 2]);
}

#[test]
fn a_crash_is_re_and_shows_its_message() {
    let home = Home::new();
    home.stress("puyo", "./a.out puyo small-queue", "").is(1, &["RE: ", "the queue is full"]);
    assert_eq!(home.saved(), [21]);
}

#[test]
fn a_hang_is_tle() {
    let mistake = sentence_of("clearBoardNeverEnds");
    Home::new()
        .stress("mooyo", "./a.out mooyo hangs-when-clear", "-t 0.5")
        .is(1, &["TLE: no answer in 0.5 s", &mistake]);
}

#[test]
fn a_few_inputs_are_no_pass() {
    Home::new().stress("mooyo", "./a.out mooyo none", "--count 3").is(0, &["No counterexample", "Not a pass"]);
}

#[test]
#[ignore = "it waits out 20 s of time limits, whose rules judge/time_limits.rs tests"]
fn a_hang_on_large_boards_alone_is_tle() {
    Home::new().stress("mooyo", "./a.out mooyo slow-when-large", "").is(1, &["TLE: no answer in 10 s"]);
}

#[test]
fn endless_printing_is_stopped_and_not_echoed() {
    let outcome = Home::new().stress("puyo", "yes \"\x1b[2J\"", "");
    outcome.is(1, &["TLE: the program prints without end"]);
    assert!(outcome.out.len() < 2000 && !outcome.out.contains('\x1b'));
}

#[test]
fn spacing_alone_gets_a_hint() {
    Home::new().stress("bricks", "./a.out bricks spaced", "--count 3").is(1, &["wrong form", "Hint: The spacing"]);
    Home::new().stress("puyo", "./a.out puyo none | sed 's/$/ \r/'", "--count 3").is(0, &[]);
}

#[test]
fn named_files_work_and_the_users_own_stay() {
    let home = Home::new();
    let own =
        ["mooyomooyo.in", "mooyomooyo.out", "input.txt", "data/5656.txt", "answer.txt", "log.txt", "test/hack-000.out"];
    for name in own.iter() {
        home.write(name, "mine");
    }
    for (files, flags) in [
        ("mooyomooyo.in mooyomooyo.out", ""),
        ("input.txt", ""),
        ("sample_input.txt output.txt", ""),
        ("data/5656.txt answer.txt", "--input-file data/5656.txt --output-file answer.txt"),
        ("../up.txt; echo more >> log.txt", "--input-file ../up.txt"),
    ] {
        home.stress("mooyo", &format!("./a.out mooyo none {files}"), &format!("--count 5 {flags}")).is(0, &[]);
    }
    home.stress("mooyo", "./a.out mooyo always-four mooyomooyo.in mooyomooyo.out", "").is(1, &["hack-001.in"]);
    for name in own.iter() {
        assert_eq!(home.read(name), "mine", "{name}");
    }
}

#[test]
fn a_script_finds_what_is_beside_it_from_any_folder() {
    let home = Home::new();
    home.write("src/helper.sh", &format!("'{}' mooyo none $1/mooyomooyo.in $1/mooyomooyo.out", PROGRAM.display()));
    home.write("src/main.sh", "sh $(dirname $0)/helper.sh $(dirname $0)");
    home.write("src/mooyomooyo.out", "mine");
    home.write("other/notes.txt", "");
    for script in [PathBuf::from("../src/main.sh"), home.path("src/main.sh")] {
        let mut command = home.command("mooyo", &format!("sh '{}'", script.display()), "--count 3");
        finish(command.current_dir(home.path("other"))).is(0, &[]);
    }
    assert_eq!(home.read("src/mooyomooyo.out"), "mine");
}

#[test]
fn a_program_that_reads_another_file_is_told_of_the_flag() {
    let home = Home::new();
    home.stress("mooyo", "./a.out mooyo none board.txt", "").is(2, &["--input-file"]);
    home.write("board.txt", "1 2\n1234567890\n");
    home.stress("mooyo", "./a.out mooyo none board.txt", "").is(1, &["the same for every input"]);
}

#[test]
fn misuse_is_status_2() {
    let home = Home::new();
    for (program, flags, message) in [
        ("./absent", "", "cannot run \"./absent\""),
        ("./absent | cat; exit 127", "", "does not start"),
        ("sh absent.sh", "", "absent.sh"),
        (" ", "", "empty"),
        ("'a.out", "", "quote"),
        ("true", "-t 0", "expected seconds"),
        ("true", "--count 0", "--count"),
        ("true", "-d a.out", "not a folder"),
        ("true", "--output-file /answer.txt", "absolute"),
    ] {
        assert_eq!(home.stress("puyo", program, flags).is(2, &[message]).out, "");
    }
}

#[test]
fn children_end_with_the_program_on_a_timeout_and_on_ctrl_c() {
    for (flags, status) in [("-t 0.3", 1), ("-t 100", 130)] {
        let home = Home::new();
        let program = format!("sleep 100 & echo $! >> '{}'; wait", home.path("pids").display());
        let mut stress =
            home.command("puyo", &program, flags).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let shell = |line: String| Command::new("sh").args(["-c", &line]).output().unwrap();
        let wait_for = |is_done: &dyn Fn() -> bool| {
            assert!((0..3000).any(|_| is_done() || (thread::sleep(Duration::from_millis(10)), false).1));
        };
        wait_for(&|| fs::read(home.path("pids")).is_ok_and(|pids| !pids.is_empty()));
        if status == 130 {
            shell(format!("kill -INT {}", stress.id()));
        }
        assert_eq!(stress.wait().unwrap().code(), Some(status));
        for pid in home.read("pids").lines() {
            // In a container nothing may reap an orphan, which then stays as a zombie.
            let is_zombie = || fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z"));
            wait_for(&|| !shell(format!("kill -0 {pid}")).status.success() || is_zombie());
        }
    }
}

#[test]
fn a_program_has_ended_though_its_child_has_not() {
    Home::new().stress("puyo", "./a.out puyo leaves-a-child", "--count 3 -t 20").is(0, &["3 inputs passed"]);
}

#[test]
fn what_korean_windows_says_is_understood() {
    let home = Home::new();
    home.stress("puyo", "./a.out puyo fails-in-cp949", "").is(1, &["RE: ", "배열의 범위를 벗어났습니다"]);
    home.write("cmd.sh", "echo \"'pyton'은(는) 내부 또는 외부 명령, 실행할 수 있는 프로그램\" >&2; exit 1");
    home.stress("puyo", "sh cmd.sh", "").is(2, &["the command does not start"]);
}

#[test]
fn a_command_that_cmd_cut_at_its_spaces_is_whole_again() {
    Home::new().stress("puyo", "'./a.out", "puyo none' --count 3").is(0, &["3 inputs passed"]);
}

#[test]
fn the_flags_are_these() {
    let help = finish(Command::new(env!("CARGO_BIN_EXE_chainfall")).args(["stress", "-h"])).out;
    let lines = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
    let flags: Vec<&str> = lines.map(|line| line.split("  ").next().unwrap()).collect();
    let promised = [
        "--game <GAME>",
        "--right <FILE>",
        "--generator <FILE>",
        "-c, --command <COMMAND>",
        "--seed <N>",
        "--count <N>",
        "-t, --tle <SECONDS>",
        "-d, --directory <DIR>",
        "--input-file <FILE>",
        "--output-file <FILE>",
        "--base <URL>",
        "-h, --help",
    ];
    assert_eq!(flags, promised);
}

fn sentence_of(id: &str) -> String {
    let mut known = chainfall::Game::ALL.iter().flat_map(|&game| Mistake::known(game));
    known.find(|mistake| mistake.id == id).expect("a known mistake").to_string()
}

#[test]
fn a_shark_that_leaves_the_column_to_its_order_of_search_is_caught() {
    let usual = chainfall::Game::BabyShark.usual_program("py").unwrap();
    let by_row = usual.replace("min(edible)", "min(edible, key=lambda cell: cell[0])");
    // With up, left, down, right, hardly any random sea shows the mistake.
    let program = by_row.replace("(r, c + 1), (r + 1, c), (r, c - 1)", "(r, c - 1), (r + 1, c), (r, c + 1)");
    assert!(usual != by_row && by_row != program);
    let home = Home::new();
    home.write("shark.py", &program);
    finish(&mut home.chainfall("baby-shark", &["shark.py"])).is(1, &["WA: wrong answer"]);
}
