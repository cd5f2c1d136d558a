//! Stress tests of the games.

use chainfall::diagnosis::{Finding, Given, StressPlan, likelier_game};
use chainfall::judge::{Activity, Always, Conclusion, Ending, Fault, Next, Program, Ran, Request, Untested};
use chainfall::{Game, ReadOptions, Replay};

use super::driver::{brisk, drive, ended, printed, student};
use super::{output, puzzles};

fn named(conclusion: &Conclusion<Finding>) -> Vec<&'static str> {
    conclusion.finding.as_ref().unwrap().suspects.iter().map(|suspect| suspect.mistake.id).collect()
}

#[test]
fn a_program_written_apart_from_the_models_gets_its_mistake_or_none() {
    for (game, bug, mistake) in [
        (Game::Bricks, "exactly-n-hits", Some("earlyClearLost")),
        (Game::Bricks, "int-max", Some("earlyClearPrintsInitial")),
        (Game::Bricks, "stale-best", Some("bestNotReset")),
        (Game::Bricks, "one-pass", Some("oneCellGravity")),
        (Game::Bricks, "no-nine", None),
        (Game::Mooyo, "always-four", Some("thresholdFixedAtFour")),
        (Game::Mooyo, "falls-at-once", Some("fallAfterEachGroup")),
        (Game::Mooyo, "rows-run-on", None),
        (Game::Puyo, "groups", Some("countsGroups")),
        (Game::Puyo, "depth", Some("depthAsSize")),
        (Game::Puyo, "no-fifth-colour", None),
    ] {
        let conclusion = drive(brisk(game), student(game, bug));
        assert_eq!(named(&conclusion), Vec::from_iter(mistake), "{game:?} {bug}");
        let finding = conclusion.finding.unwrap();
        assert_eq!(finding.ran.output, output(game, bug, &finding.input));
        assert_eq!(finding.expected, output(game, "none", &finding.input));
        assert!((1..=14).contains(&finding.wrong.puzzle.board().count()), "{bug}: {}", finding.input);
    }
}

#[test]
fn a_program_that_is_broken_on_every_input_is_told_just_that() {
    for &game in crate::sample(4, Game::ALL) {
        for (ran, always) in [
            (printed(""), Always::PrintsNothing),
            (printed("0\n"), Always::PrintsTheSame),
            (ended(Ending::Crashed, ""), Always::Crashes),
            (ended(Ending::TimedOut, ""), Always::Hangs),
        ] {
            let run =
                |request: &Request| if request.program == Program::Student { ran.clone() } else { Ran::unavailable() };
            let finding = drive(brisk(game), run).finding.unwrap();
            assert_eq!((finding.always, finding.suspects), (Some(always), vec![]), "{game:?}");
        }
    }
}

#[test]
fn doing_nothing_or_a_typo_in_one_branch_is_no_known_mistake() {
    let echo = |request: &Request| printed(request.input.split_once('\n').unwrap().1);
    assert_eq!(named(&drive(brisk(Game::Mooyo), echo)), [""; 0]);
    for game in [Game::Mooyo, Game::Puyo] {
        let conclusion = drive(brisk(game), |request| {
            let pops = Replay::new(&puzzles(&request.input)[0], &[]).unwrap().outcome().chains > 0;
            if pops { ended(Ending::Crashed, "") } else { student(game, "none")(request) }
        });
        assert_eq!(named(&conclusion), [""; 0]);
        assert_eq!(conclusion.finding.unwrap().always, None);
    }
}

#[test]
fn a_crash_is_not_said_to_be_on_every_input_if_a_smaller_one_ran() {
    // It runs only on some of the inputs that shrinking makes.
    let conclusion = drive(given("3 2\n1000000000\n2000000000\n3400000000\n"), |request| {
        let is_shrunk = matches!(request.stage, Activity::Shrinking { .. }) && request.input.starts_with("1 ");
        if is_shrunk { student(Game::Mooyo, "none")(request) } else { ended(Ending::Crashed, "") }
    });
    let finding = conclusion.finding.unwrap();
    assert_eq!((finding.fault, finding.always), (Fault::Crash, None));
}

fn given(input: &str) -> StressPlan {
    StressPlan { given: Some(Given { input: input.into(), options: ReadOptions::default() }), ..brisk(Game::Mooyo) }
}

#[test]
fn a_given_input_runs_first() {
    let input = "2 2\n3450000000\n1120000099\n";
    assert!(matches!(given(input).start().unwrap().next(), Next::Run(request) if request.input == input));
    assert_eq!(drive(given(input), student(Game::Mooyo, "none")).score.passed, 60);
    let failed = drive(given(input), student(Game::Mooyo, "always-four"));
    assert_eq!((named(&failed), failed.score.passed), (vec!["thresholdFixedAtFour"], 0));
    assert!(!failed.finding.unwrap().is_outside_limits);

    let floating = "2 2\n1100000000\n0000000000\n";
    let failed = drive(given(floating), |request| {
        if request.input == floating { ended(Ending::Crashed, "") } else { student(Game::Mooyo, "none")(request) }
    });
    assert!(failed.finding.unwrap().is_outside_limits);
    assert!(given("1\n1 2 2\n1 1\n1 1\n").start().is_err());
}

#[test]
fn a_stopped_test_gives_what_it_has() {
    for (bug, stage_is_reached) in [
        ("none", (|request| request.score.passed == 5) as fn(&Request) -> bool),
        ("groups", |request| matches!(request.stage, Activity::Shrinking { .. })),
    ] {
        let mut test = brisk(Game::Puyo).start().unwrap();
        while let Next::Run(request) = test.next().clone() {
            if stage_is_reached(&request) { test.stop() } else { test.absorb(student(Game::Puyo, bug)(&request), 0.0) }
        }
        let Next::Done(conclusion) = test.next() else { unreachable!() };
        assert_eq!(conclusion.untested, (bug == "none").then_some(Untested::Stopped));
        assert_eq!(conclusion.finding.as_ref().map(|finding| finding.fault), (bug != "none").then_some(Fault::Answer));
    }
}

#[test]
fn a_source_is_only_taken_for_another_games_with_clues() {
    for &game in Game::ALL {
        for source in ["py", "cpp", "js"].into_iter().filter_map(|extension| game.usual_program(extension)) {
            assert_eq!(likelier_game(&source, game), None, "{source}");
        }
    }
    let puyo = "board = [input() for _ in range(12)]\nfor x in range(6):\n  if board[0][x] != '.': pass";
    assert_eq!(likelier_game(puyo, Game::Bricks), Some(Game::Puyo));
    assert_eq!(likelier_game("print(f'#{tc} {best}')", Game::Puyo), Some(Game::Bricks));
    assert_eq!(likelier_game("x = [126, '.']", Game::Bricks), None);
}
