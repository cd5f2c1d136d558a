use chainfall::debug::{Answer, DebugError, Hint, Run, Verdict, check_answers, test_inputs};
use chainfall::{Cell, Game, Replay};

use crate::{GAMES, output};

/// Three cases, whose answers are 3, 1 and 0.
const BRICKS: &str = "3\n1 2 2\n1 1\n1 1\n1 2 2\n0 0\n1 1\n1 2 2\n0 0\n0 5\n";
const MOOYO: &str = "2 2\n3000000000\n1120000000\n";

fn check(input: &str, output: &str) -> Verdict {
    check_answers(&[Run::new(input, output)]).unwrap()
}

fn on_the_pages_boards(game: Game, bug: &str) -> Verdict {
    let runs: Vec<Run> = test_inputs(game).iter().map(|input| Run::new(input, output(game, bug, input))).collect();
    check_answers(&runs).unwrap()
}

fn mistakes(verdict: &Verdict) -> Vec<&'static str> {
    verdict.suspects.iter().map(|suspect| suspect.mistake.id).collect()
}

#[test]
fn a_right_program_has_nothing_wrong() {
    for game in GAMES {
        let verdict = on_the_pages_boards(game, "none");
        assert_eq!((verdict.tally.wrong, verdict.tally.missing, verdict.tally.hint), (0, 0, None));
        assert!(verdict.first.is_none() && verdict.suspects.is_empty());
    }
}

#[test]
fn a_known_mistake_is_named_and_an_unknown_one_is_not() {
    for (game, bug, mistake) in [
        (Game::Bricks, "exactly-n-hits", Some("earlyClearLost")),
        (Game::Bricks, "int-max", Some("earlyClearPrintsInitial")),
        (Game::Bricks, "stale-best", Some("bestNotReset")),
        (Game::Bricks, "long-reach", Some("reachTooLong")),
        (Game::Bricks, "top-row", Some("topRowStuck")),
        (Game::Bricks, "one-pass", Some("oneCellGravity")),
        (Game::Bricks, "no-nine", None),
        (Game::Mooyo, "always-four", Some("thresholdFixedAtFour")),
        (Game::Mooyo, "falls-at-once", Some("fallAfterEachGroup")),
        (Game::Mooyo, "depth", Some("depthAsSize")),
        (Game::Mooyo, "one-round", Some("oneRoundOnly")),
        (Game::Mooyo, "rows-run-on", None),
        (Game::Puyo, "groups", Some("countsGroups")),
        (Game::Puyo, "top-row", Some("topRowStuck")),
        (Game::Puyo, "depth", Some("depthAsSize")),
        (Game::Puyo, "ten-rounds", None),
    ] {
        let verdict = on_the_pages_boards(game, bug);
        assert!(verdict.tally.wrong > 0 && !verdict.partial, "{game:?} {bug}");
        assert_eq!(mistakes(&verdict), Vec::from_iter(mistake), "{game:?} {bug}");
    }
}

#[test]
fn brick_outputs_are_read_in_the_forms_that_people_print() {
    for (output, counts, hint) in [
        ("#1 3\r\n#2 1 \r\n#3 0\r\n\r\n", (3, 0, 0), None),
        ("# 1 3\n# 2 1\n# 3 0\n", (3, 0, 0), Some(Hint::Spacing)),
        ("# 1 3\n# 2 7\n# 3 0\n", (2, 1, 0), Some(Hint::Spacing)),
        ("#13\n#27\n#30\n", (2, 1, 0), Some(Hint::Spacing)),
        ("#1 3#2 7#3 0", (2, 1, 0), Some(Hint::Spacing)),
        ("3\n1\n0\n", (3, 0, 0), Some(Hint::Labels)),
        ("#0 3\n#1 1\n#2 0\n", (3, 0, 0), Some(Hint::Labels)),
        ("[1, 1]\n#1 3\n#####\n#2 1\n#3 0\nexit code 0", (3, 0, 0), Some(Hint::ExtraText)),
        ("#1 3\n#2 inf\n#3 99999999999\n", (1, 2, 0), None),
        ("#1 3\n#3 0\n", (2, 0, 1), None),
        ("", (0, 0, 3), None),
    ] {
        let tally = check(BRICKS, output).tally;
        assert_eq!(((tally.right, tally.wrong, tally.missing), tally.hint), (counts, hint), "{output:?}");
    }
}

#[test]
fn the_first_and_the_smallest_wrong_case_are_found() {
    let verdict = check(BRICKS, "#1 2\n#2 0\n#3 0\n");
    let (first, smallest) = (verdict.first.unwrap(), verdict.smallest.unwrap());
    assert_eq!((first.case, first.found), (1, Answer::Number { value: 2 }));
    assert_eq!((smallest.case, smallest.expected), (2, Answer::Number { value: 1 }));
    assert_eq!(Replay::new(&smallest.puzzle, &smallest.moves).unwrap().outcome().left, 1);
}

#[test]
fn a_wrong_mooyo_board_is_compared_cell_by_cell() {
    let wrong = check(MOOYO, "3000000000\n0020000000\n").smallest.unwrap();
    assert_eq!(wrong.differing, [Cell { row: 0, col: 0 }, Cell { row: 1, col: 0 }]);
    let spaced = check(MOOYO, "0 0 0 0 0 0 0 0 0 0\n3 0 2 0 0 0 0 0 0 0\n").tally;
    assert_eq!((spaced.right, spaced.hint), (1, Some(Hint::Spacing)));
    assert_eq!(check(MOOYO, "0\n\x1b302\n").first.unwrap().found, Answer::Text { text: "0  302".into() });
}

#[test]
fn a_tiebreak_tells_several_suspects_apart() {
    let mut runs = vec![Run::new(MOOYO, output(Game::Mooyo, "top-row", MOOYO))];
    let mut verdict = check_answers(&runs).unwrap();
    assert!(mistakes(&verdict).contains(&"noGravity"));
    while let Some(tiebreak) = verdict.tiebreak {
        assert_eq!(tiebreak.answers.len(), verdict.suspects.len());
        runs.push(Run::new(&tiebreak.input, output(Game::Mooyo, "top-row", &tiebreak.input)));
        verdict = check_answers(&runs).unwrap();
        assert!(verdict.suspects.len() < tiebreak.answers.len());
    }
    assert_eq!(mistakes(&verdict), ["topRowStuck"]);
}

#[test]
fn a_traceback_is_a_crash_and_silence_may_be_a_hang() {
    let huge = format!("100 7\n{}", "4444444444\n".repeat(100));
    let traceback = "Traceback (most recent call last):\n  File \"a.py\", line 9\nRecursionError: too deep\n";
    assert_eq!(mistakes(&check(&huge, traceback)), ["recursionLimit"]);
    assert_eq!(mistakes(&check("2 3\n0000000000\n1200000000\n", "")), ["emptyCellsGroup"]);
    assert_eq!(mistakes(&check("2 3\n0000000000\n1200000000\n", traceback)), [""; 0]);
}

#[test]
fn a_board_too_large_for_the_wrong_rules_is_judged_but_not_diagnosed() {
    let verdict = check(&format!("1\n7 12 15\n{}", "1 1 1 1 1 1 1 1 1 1 1 1\n".repeat(15)), "#1 5\n");
    assert_eq!(verdict.first.unwrap().expected, Answer::Number { value: 173 });
    assert!(verdict.partial && verdict.suspects.is_empty());
}

#[test]
fn runs_that_cannot_be_checked_are_refused() {
    let second = |input| check_answers(&[Run::new(BRICKS, ""), Run::new(input, "")]).unwrap_err();
    assert!(matches!(second("hello"), DebugError::CheckInput { run: 1, .. }));
    assert!(matches!(second(MOOYO), DebugError::CheckMixedGames));
}
