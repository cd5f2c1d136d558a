//! `chainfall code` and `chainfall replay --trace`.

use std::process::Command;

use serde_json::{Value, json};

/// One shot at `0 2 0` above `1 1 1`.
const LINK: &str = "cf1e0032121200N10042tIKW";

fn printed(args: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_chainfall")).args(args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_traced_replay_names_the_lines_of_the_printed_program() {
    for language in ["python", "java", "cpp"] {
        let source = printed(&["code", "--game", "bricks", "--language", language]);
        let replay = printed(&["replay", LINK, "--moves", "1", "--trace", "--language", language]);
        let told = replay.lines().find(|line| line.ends_with("Remove the brick at [0][1].")).unwrap();
        let number: usize = told.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!(source.lines().nth(number - 1).unwrap().contains("board[row][col] = 0"));
    }
}

#[test]
fn json_has_a_trace_for_each_step_only_when_asked() {
    let record = |more: &[&str]| -> Value {
        serde_json::from_str(&printed(&[&["replay", LINK, "--moves", "1", "--json"], more].concat())).unwrap()
    };
    let mut traced = record(&["--trace"]);
    let traces = traced.as_object_mut().unwrap().remove("traces").unwrap();
    assert_eq!(traced, record(&[]));
    assert_eq!(traces.as_array().unwrap().len(), traced["steps"].as_array().unwrap().len());
    let hit = &traces[1][1];
    assert_eq!((&hit["variables"], &hit["times"]), (&json!({ "col": 1, "row": 0 }), &json!(1)));
    assert_eq!(hit["writes"], json!([{ "row": 0, "col": 1, "value": 0 }]));
    assert_eq!(hit["queue"], json!([{ "row": 0, "col": 1, "value": 2 }]));
}
