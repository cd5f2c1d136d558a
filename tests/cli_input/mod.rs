//! The INPUT argument, and the `link` and `replay` commands.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use chainfall::{Mode, Scene};
use serde_json::{Value, json};

const BRICKS: &str = "1\n1 3 2\n0 2 0\n1 1 1\n";
const MOOYO: &str = "2 2\n3000000000\n1100000000\n";
/// Three reds, a red pair to place, and the goal of clearing them.
const PUZZLE: &str = "https://ishikawapuyo.net/simu/pn.html?980_01__200";

pub struct Ran {
    status: Option<i32>,
    pub out: String,
    pub err: String,
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chainfall"));
    command.args(args).env_remove("CHAINFALL_BASE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(args: &[&str], input: &str) -> Ran {
    let mut child = start(args);
    // A command that refuses its arguments never reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
pub fn output(args: &[&str], input: &str) -> String {
    let ran = run(args, input);
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    ran.out
}

#[track_caller]
pub fn refusal(args: &[&str], input: &str) -> String {
    let ran = run(args, input);
    assert_eq!((ran.status, ran.out.as_str()), (Some(2), ""));
    ran.err
}

fn replay_json(args: &[&str], input: &str) -> Value {
    serde_json::from_str(&output(&[&["replay", "--json"], args].concat(), input)).unwrap()
}

#[test]
fn input_is_a_file_a_link_or_standard_input() {
    let link = output(&["link"], BRICKS);
    assert_eq!(link, "http://127.0.0.1:8080/#cf1e0032121200N10042tIKW\n");
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(BRICKS.as_bytes()).unwrap();
    for argument in [file.path().to_str().unwrap(), link.trim(), link.trim().split_once('#').unwrap().1] {
        assert_eq!(output(&["link", argument], ""), link);
    }
    assert_eq!(output(&["link", "-"], BRICKS), link);
}

#[test]
fn the_output_of_link_is_input() {
    let links = output(&["link"], "2\n1 2 1\n1 1\n1 3 1\n1 1 1\n");
    assert_eq!(output(&["solve"], &links), "#1 1\n#2 2\n");
}

#[test]
fn a_link_longer_than_any_file_name_is_an_argument() {
    let link = output(&["link"], &format!("100 4\n{}", "1234567891\n".repeat(100)));
    assert_eq!(output(&["link", link.trim()], ""), link);
}

#[test]
fn a_missing_file_or_a_bad_link_says_so() {
    for name in ["absent.txt", "cf1234.in", "cf12"] {
        assert!(refusal(&["link", name], "").contains("there is no such file"), "{name}");
    }
    assert!(refusal(&["link", "."], "").starts_with("error: cannot read \".\""));
    assert!(refusal(&["link", "https://a.example/#cf1e00"], "").starts_with("error: the link is cut short"));
    assert!(refusal(&["link", "https://a.example/"], "").starts_with("error: this link holds no board"));
}

#[test]
fn bad_input_prints_nothing_even_after_a_good_case() {
    for command in ["link", "replay"] {
        let err = refusal(&[command], "2\n1 2 1\n1 1\n1 2 1\n1 x\n");
        assert!(err.starts_with("error: line 5: found \"x\" as cell 2, expected one digit from 0 to 9;"), "{err}");
    }
}

#[test]
fn a_grid_with_no_header_names_the_flags_that_read_it() {
    let grid = "020\n111\n";
    let err = refusal(&["link"], grid);
    assert!(["--game", "--shots", "--pop"].iter().all(|flag| err.contains(flag)), "{err}");
    let ran = run(&["link", "--game", "bricks", "--shots", "1"], grid);
    assert_eq!(ran.out, output(&["link"], BRICKS));
    assert_eq!(ran.err, "warning: line 1: read a board with no header as 3 columns by 2 rows\n");
    assert_eq!(replay_json(&["--game", "mooyo", "--pop", "3"], grid)["left"], 1);
    assert!(refusal(&["link"], "RR\nRR\n").contains("--game puyo"));
}

#[test]
fn a_text_of_two_games_names_the_flag_for_each() {
    let text = format!("10 3\n{}", "1 1 2 2 3 3 1 1 2 0\n".repeat(10));
    assert!(refusal(&["solve"], &text).ends_with("; give --game mooyo or --game shark\n"));
    assert_eq!(replay_json(&["--game", "shark"], &text)["game"], "shark");
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let mut child = start(&["link"]);
    let mut stdin = child.stdin.take().unwrap();
    let mebibytes = (0..100).take_while(|_| stdin.write_all(&vec![b'1'; 1 << 20]).is_ok()).count();
    drop(stdin);
    assert!(mebibytes <= 33, "{mebibytes}");
    assert_eq!(child.wait_with_output().unwrap().stderr, b"error: the input is over the limit of 32 MiB\n");
}

#[test]
fn a_closed_pipe_is_no_crash() {
    for args in [&["link"][..], &["replay"], &["replay", "--json"]] {
        let mut child = start(args);
        child.stdin.take().unwrap().write_all(MOOYO.repeat(5000).as_bytes()).unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
fn the_base_is_a_flag_or_a_variable() {
    let link = output(&["link", "--base", "https://a.example/app/#old"], BRICKS);
    assert!(link.starts_with("https://a.example/app/#cf1"), "{link}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_chainfall"));
    let moved = command.args(["link", link.trim()]).env("CHAINFALL_BASE", "https://b.example/").output().unwrap();
    assert_eq!(moved.stdout, link.replace("a.example/app", "b.example").as_bytes());
    assert!(refusal(&["link", "--base", "a b"], BRICKS).contains("no spaces"));
}

#[test]
fn a_challenge_link_does_not_give_the_moves_away() {
    let played = PUZZLE.replace("_01_", "_00_");
    let scene = |args: &[&str]| Scene::from_link(&output(args, "")).unwrap();
    assert_eq!(scene(&["link", &played]).moves.len(), 1);
    let challenge = scene(&["link", "--challenge", &played]);
    assert_eq!((challenge.mode, challenge.moves), (Mode::Challenge, vec![]));
}

#[test]
fn a_brick_case_is_solved_and_told_in_sentences() {
    let expected = "Case 1: Brick Breaker, 3 columns by 2 rows, 1 shot.\n\n\
        Step 0. The board at the start.\n0 2 0\n1 1 1\n\n\
        Step 1. Shot 1: the marble drops in column 1 and hits the 2 at [0][1].\n0 0 0\n1 1 1\n\n\
        Step 2. Wave 1: the 2 at [0][1] blasts the 1 at [1][1].\n0 0 0\n1 0 1\n\n\
        Result: 2 bricks left. Moves: 1.\n";
    assert_eq!(output(&["replay"], BRICKS), expected);
}

#[test]
fn a_puzzle_is_told_with_its_queue_goal_and_score() {
    let text = output(&["replay", PUZZLE, "--moves", "4r"], "");
    let expected = [
        "Case 1: Puyo Puyo, 6 columns by 13 rows (1 hidden), groups of 4 or more pop.",
        "Queue: red-red.",
        "Goal: clear every cell.",
        "Step 0. The board at the start.",
        "Step 1. Move 1 (4R): the pair lands, red at [12][3] and red at [12][4].",
        "Step 2. Round 1: found 1 group: 5 red cells from [12][0].",
        "Step 3. Round 1: 5 cells pop, for 100 points.",
        "Result: 1 round popped in the last move, for 100 points; 0 cells left. Moves: 4R. The goal is met.",
    ];
    assert_eq!(text.lines().filter(|line| line.contains(' ')).collect::<Vec<_>>(), expected);
}

#[test]
fn the_json_of_a_brick_replay_keeps_its_shape() {
    let two = json!({"row": 0, "col": 1, "value": 2});
    let one = json!({"row": 1, "col": 1, "value": 1});
    let expected = json!({
        "case": 1,
        "game": "bricks",
        "puzzle": {"board": {"width": 3, "height": 2, "cells": [0, 2, 0, 1, 1, 1]}, "rules": {"bricks": {"shots": 1}}},
        "moves": [1],
        "steps": [
            {"id": {"move": 0, "round": 0, "phase": "start"}, "event": {"kind": "start"}},
            {"id": {"move": 1, "round": 0, "phase": "marble"}, "event": {"kind": "marble", "col": 1, "hit": two}},
            {
                "id": {"move": 1, "round": 1, "phase": "blast"},
                "event": {"kind": "blast", "blasts": [{"source": two, "arms": [0, 1, 1, 1], "reached": [one]}]},
            },
        ],
        "chains": 0,
        "score": 0,
        "left": 2,
    });
    assert_eq!(replay_json(&[], BRICKS), expected);
}

#[test]
fn the_json_of_a_colour_replay_keeps_its_shape() {
    let record = replay_json(&[], MOOYO);
    let groups = json!([{"colour": 1, "cells": [{"row": 1, "col": 0}, {"row": 1, "col": 1}]}]);
    let events = [
        json!({"kind": "start"}),
        json!({"kind": "groups", "groups": groups}),
        json!({"kind": "pop", "groups": groups, "garbage": [], "score": 0}),
        json!({"kind": "fall", "falls": [{"col": 0, "row": 0, "count": 1, "distance": 1}]}),
    ];
    assert_eq!(
        record["steps"].as_array().unwrap().iter().map(|step| step["event"].clone()).collect::<Vec<_>>(),
        events
    );
    let rules = json!({"pop": 2, "hiddenRows": 0, "scoring": false, "fallFirst": false, "queue": [], "goal": null});
    assert_eq!(record["puzzle"]["rules"], json!({"mooyo": rules}));
    assert_eq!(output(&["replay", "--json"], &MOOYO.repeat(3)).lines().count(), 3);

    assert_eq!(replay_json(&[PUZZLE], "")["solved"], false);
    let won = replay_json(&[PUZZLE, "--moves", "4R"], "");
    assert_eq!(json!([won["moves"], won["chains"], won["score"], won["solved"]]), json!([["4R"], 1, 100, true]));
}

#[test]
fn given_moves_are_checked_on_every_case_first() {
    assert_eq!(replay_json(&["--shots", "3", "--moves", "[0, 2, 0]"], BRICKS)["left"], 2);
    let err = refusal(&["replay", "--moves", "2"], "2\n1 3 1\n1 1 1\n1 2 1\n1 1\n");
    assert_eq!(err, "error: case 2: move 1 (2) is not possible on this board\n");
    assert!(refusal(&["replay", "--moves", "-1"], BRICKS).starts_with("error: --moves: found \"-1\""));
}

#[test]
fn replay_settles_for_the_best_line_when_its_time_is_up() {
    let row =
        |row: usize| (0..32).map(|col| ["1 ", "2 ", "1 "][(row * row + col * 7 + col / 5) % 3]).collect::<String>();
    let input = format!("1\n40 32 100\n{}", (0..100).map(row).collect::<Vec<_>>().join("\n"));
    let ran = run(&["replay", "--json", "--time-limit", "0"], &input);
    assert!(ran.status == Some(0) && ran.err.contains("not proven"), "{}", ran.err);
    assert!(!serde_json::from_str::<Value>(&ran.out).unwrap()["moves"].as_array().unwrap().is_empty());
}

#[test]
fn the_advice_to_take_the_good_cases_gives_their_answers() {
    let text = format!("{BRICKS}\n0 0 0\n1 0 1\n");
    assert!(refusal(&["solve"], &text).contains("--last-line 4"));
    assert_eq!(output(&["solve", "--last-line", "4"], &text), output(&["solve"], BRICKS));
}

/// Add to these; never take one away.
#[test]
fn every_command_keeps_its_flags() {
    for (command, flags) in [
        ("solve", "--game --shots --pop --last-line --json --all --time-limit --threads"),
        ("replay", "--game --shots --pop --last-line --json --trace --language --moves --time-limit"),
        ("link", "--game --shots --pop --last-line --base --challenge"),
        ("gen", "--game --seed --difficulty --chain --pairs --count --base"),
        ("code", "--game --language"),
    ] {
        let help = output(&[command, "-h"], "");
        let listed: Vec<&str> = help.lines().filter_map(|line| line.split_whitespace().next()).collect();
        assert!(flags.split(' ').all(|flag| listed.contains(&flag)), "{help}");
    }
}
