use chainfall::diagnosis::{Answer, CheckError, Hint, Run, Verdict, check_answers};
use chainfall::test_cases::test_inputs;
use chainfall::{Cell, Game, Replay};

use super::{GAMES, output};

/// Three cases, whose answers are 3, 1 and 0.
const BRICKS: &str = "3\n1 2 2\n1 1\n1 1\n1 2 2\n0 0\n1 1\n1 2 2\n0 0\n0 5\n";
const MOOYO: &str = "2 2\n3000000000\n1120000000\n";

fn check(input: &str, output: &str) -> Verdict {
    check_answers(&[Run::new(input, output)]).unwrap()
}

fn on_the_pages_boards(game: Game, bug: &str) -> Verdict {
    followed_up(game, bug, test_inputs(game))
}

/// Runs these inputs, and then those that the verdict asks for.
fn followed_up(game: Game, bug: &str, mut inputs: Vec<String>) -> Verdict {
    let runs: Vec<Run> = inputs.iter().map(|input| Run::new(input, output(game, bug, input))).collect();
    let verdict = check_answers(&runs).unwrap();
    let Some(next) = verdict.next.clone() else { return verdict };
    assert!(verdict.suspects.is_empty() && !inputs.contains(&next));
    inputs.push(next);
    followed_up(game, bug, inputs)
}

fn mistakes(verdict: &Verdict) -> Vec<&'static str> {
    verdict.suspects.iter().map(|suspect| suspect.mistake.id).collect()
}

#[test]
fn a_right_program_has_nothing_wrong() {
    for game in GAMES {
        let verdict = on_the_pages_boards(game, "none");
        assert_eq!((verdict.tally.wrong, verdict.tally.missing, verdict.tally.hint), (0, 0, None));
        assert!(verdict.wrong.is_none() && verdict.suspects.is_empty());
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
        ("#1 3\n#2 1\n#3 0\n#4 3\n", (3, 0, 0), Some(Hint::ExtraAnswers)),
        ("#1 3\n#2 inf\n#3 99999999999\n", (1, 2, 0), None),
        ("#1 3\n#3 0\n", (2, 0, 1), None),
        ("Process finished with exit code 0", (0, 0, 3), None),
    ] {
        let tally = check(BRICKS, output).tally;
        assert_eq!(((tally.right, tally.wrong, tally.missing), tally.hint), (counts, hint), "{output:?}");
    }
}

#[test]
fn the_cases_with_a_wrong_or_missing_answer_are_listed() {
    assert_eq!(check(BRICKS, "#1 9\n#2 1\n").wrong_cases, [1, 3]);
    assert!(check(BRICKS, "#1 3\n#2 1\n#3 0\n").wrong_cases.is_empty());
}

#[test]
fn what_only_looks_like_the_right_number_is_a_wrong_answer() {
    let twelve = "2 6\nAABBCC\nAABBCC\n";
    assert_eq!(check(twelve, "12\n").wrong, None);
    for output in ["\"12\"\n", "[12]\n", "12.0\n", "None\n", "1\n2\n"] {
        assert_eq!(check(twelve, output).tally.wrong, 1, "{output}");
    }
}

#[test]
fn the_smallest_wrong_case_is_found() {
    let smallest = check(BRICKS, "#1 2\n#2 0\n#3 0\n").wrong.unwrap();
    assert_eq!((smallest.case, smallest.expected), (2, Answer::Number { value: 1 }));
    assert_eq!(Replay::new(&smallest.puzzle, &smallest.moves).unwrap().outcome().left, 1);
}

#[test]
fn a_wrong_mooyo_board_is_compared_cell_by_cell() {
    let wrong = check(MOOYO, "3000000000\n0020000000\n").wrong.unwrap();
    assert_eq!(wrong.differing, [Cell { row: 0, col: 0 }, Cell { row: 1, col: 0 }]);
    let spaced = check(MOOYO, "0 0 0 0 0 0 0 0 0 0\n3 0 2 0 0 0 0 0 0 0\n").tally;
    assert_eq!((spaced.right, spaced.hint), (1, Some(Hint::Spacing)));
    assert_eq!(check(MOOYO, "0\n\x1b302\n").wrong.unwrap().found, Answer::Text { text: "0  302".into() });
}

#[test]
fn one_output_names_nothing_and_the_next_inputs_do() {
    let verdict = check(MOOYO, &output(Game::Mooyo, "top-row", MOOYO));
    assert!(verdict.wrong.is_some() && verdict.suspects.is_empty() && verdict.next.is_some());
    assert_eq!(mistakes(&followed_up(Game::Mooyo, "top-row", vec![MOOYO.into()])), ["topRowStuck"]);
}

#[test]
fn a_case_keeps_the_earlier_ones_unless_its_mistake_needs_none() {
    let cases = |bug| super::puzzles(&on_the_pages_boards(Game::Bricks, bug).wrong.unwrap().input).len();
    assert!(cases("stale-best") > 1);
    assert_eq!(cases("long-reach"), 1);
    assert_eq!(super::puzzles(&check(BRICKS, "#1 3\n#2 77\n#3 0\n").wrong.unwrap().input).len(), 2);
}

const TRACEBACK: &str = "Traceback (most recent call last):\n  File \"a.py\", line 9\nRecursionError: too deep\n";

#[test]
fn a_crash_is_matched_to_a_crash_and_only_beside_answers() {
    let huge = format!("100 7\n{}", "4444444444\n".repeat(100));
    let named = |ending: &str, others: &dyn Fn(&str) -> String| {
        let small = [MOOYO, "1 2\n1100000022\n", "1 3\n1200000000\n"].map(|input| Run::new(input, others(input)));
        mistakes(&check_answers(&[&[Run::new(&huge, ending)], &small[..]].concat()).unwrap())
    };
    let right = |input: &str| output(Game::Mooyo, "none", input);
    assert_eq!(named(TRACEBACK, &right), ["recursionLimit"]);
    for ending in ["^C", "Process finished with exit code 0"] {
        assert_eq!(named(ending, &right), [""; 0]);
        assert_eq!(named(ending, &|_| ending.into()), [""; 0]);
    }
    assert_eq!(named(TRACEBACK, &|_| TRACEBACK.into()), [""; 0]);
}

#[test]
fn what_a_console_adds_is_no_answer() {
    let puyo = format!("{}RRRRG.\n", "......\n".repeat(11));
    let mooyo_answer = output(Game::Mooyo, "none", MOOYO);
    for (input, answer) in [(&*puyo, "1\n"), (MOOYO, &*mooyo_answer), (BRICKS, "#1 3\n#2 1\n#3 0\n")] {
        for (before, after) in [
            ("", "\nProcess finished with exit code 0\n"),
            ("C:\\Python\\python.exe C:\\boj\\2.py \n", "\n종료 코드 0(으)로 완료된 프로세스"),
            ("/usr/bin/python3 /home/me/7.py\n", "me@home:~/boj$ "),
            ("PS C:\\Users\\me> & python 3.py\n", "PS C:\\Users\\me> "),
            (
                "",
                "\nC:\\a\\b.exe(프로세스 412)이(가) 0 코드로 인해 종료되었습니다.\n이 창을 닫으려면 아무 키나 누르세요...",
            ),
            ("", "\n--------------------------------\nProcess exited after 1.2 seconds with return value 0"),
            ("[Running] python -u a.py\n", "\n[Done] exited with code=0 in 0.05 seconds"),
        ] {
            for echo in ["", input, input.trim_end()] {
                let pasted = format!("{before}{echo}{answer}{after}");
                let verdict = check(input, &pasted);
                assert_eq!((verdict.wrong, verdict.tally.hint), (None, None), "{pasted}");
                let silent = check(input, &format!("{before}{echo}\n{after}")).wrong.unwrap();
                assert_eq!(silent.found, Answer::Missing, "{before}{echo}{after}");
            }
        }
        for (ending, found) in [
            (TRACEBACK, Answer::Crash),
            (
                "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: 12\n\tat A.f(A.java:3)",
                Answer::Crash,
            ),
            ("Process finished with exit code -1073741819 (0xC0000005)", Answer::Crash),
            ("Process finished with exit code 130", Answer::Hang),
            ("Traceback (most recent call last):\nKeyboardInterrupt", Answer::Hang),
        ] {
            assert_eq!(check(input, &format!("{input}{ending}")).wrong.unwrap().found, found, "{ending}");
        }
    }
    let between = "3\n1 2 2\n1 1\n1 1\n#1 3\n1 2 2\n0 0\n1 1\n#2 1\n1 2 2\n0 0\n0 5#3 0\n";
    let within = "3\n1 2 2\n1 1\n1 1\n1 2 2\n#1 3\n0 0\n1 1\n1 2 2\n0 0#2 1\n0 5\n#3 0\n";
    for pasted in [between, within] {
        let tally = check(BRICKS, pasted).tally;
        assert_eq!((tally.right, tally.hint), (3, None), "{pasted}");
    }
}

#[test]
fn a_board_too_large_for_the_wrong_rules_is_judged_but_not_diagnosed() {
    let verdict = check(&format!("1\n7 12 15\n{}", "1 1 1 1 1 1 1 1 1 1 1 1\n".repeat(15)), "#1 5\n");
    assert_eq!(verdict.wrong.unwrap().expected, Answer::Number { value: 173 });
    assert!(verdict.partial && verdict.suspects.is_empty());
}

#[test]
fn runs_that_cannot_be_checked_are_refused() {
    let second = |input| check_answers(&[Run::new(BRICKS, "1"), Run::new(input, "1")]).unwrap_err();
    assert!(matches!(second("hello"), CheckError::CheckInput { .. }));
    assert!(matches!(second(MOOYO), CheckError::CheckMixedGames));
    assert!(matches!(check_answers(&[Run::new(BRICKS, " \n")]), Err(CheckError::CheckEmpty)));
}
