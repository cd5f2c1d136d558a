//! What is a TLE, what is a pass, and what is neither.

use chainfall::diagnosis::{Finding, Given, StressPlan};
use chainfall::judge::{Activity, Conclusion, Fault, Program, Ran, Request, Untested};
use chainfall::test_cases::test_cases;
use chainfall::{Game, Puzzle, ReadOptions, Rules, judge_output, search};

use super::driver::{brisk, brisk_settings, drive, drive_test, printed};
use super::puzzles;

const FOREVER: f64 = f64::INFINITY;

/// As the page tests.
fn whole(game: Game) -> StressPlan {
    StressPlan { settings: brisk_settings(None), ..brisk(game) }
}

/// A right answer, after the time that `ms` gives for the input's cases.
fn right_after(game: Game, request: &Request, ms: impl Fn(&[Puzzle]) -> f64) -> Ran {
    let mut options = ReadOptions::default();
    options.game = Some(game);
    let input = chainfall::read(request.input.as_bytes(), &options).unwrap();
    let cases: Vec<Puzzle> = input.scenes().map(|scene| scene.puzzle).collect();
    let answer = |(case, number): (&Puzzle, usize)| {
        let has_moves = [Game::Bricks, Game::Shark, Game::Ruins].contains(&game);
        let best = has_moves.then(|| search::solve(case, &[], search::Aim::Best, |_| true).unwrap());
        let moves = best.and_then(|best| best.line).unwrap_or_default();
        judge_output(game, number, &chainfall::Replay::new(case, &moves).unwrap())
    };
    Ran { ms: ms(&cases), ..printed(&cases.iter().zip(1..).map(answer).collect::<String>()) }
}

/// `usual` is `None` where the driver has no usual solution. Each run takes 200 ms at least, to keep the search short.
fn timed(plan: StressPlan, theirs: fn(&[Puzzle]) -> f64, usual: Option<fn(&[Puzzle]) -> f64>) -> Conclusion<Finding> {
    let game = plan.game;
    drive(plan, |request| match (request.program, usual) {
        (Program::Student, _) => right_after(game, request, |cases| theirs(cases).max(200.0)),
        (_, Some(usual)) => right_after(game, request, usual),
        (_, None) => Ran::unavailable(),
    })
}

fn largest_area(cases: &[Puzzle]) -> usize {
    cases.iter().map(|case| case.board().cells().len()).max().unwrap()
}

/// One unit for a full-size board of four shots.
fn search_size(cases: &[Puzzle]) -> f64 {
    let visits = |case: &Puzzle| match *case.rules() {
        Rules::Bricks { shots } => case.board().width().pow(shots as u32) * case.board().cells().len(),
        _ => unreachable!("only bricks have a search"),
    };
    cases.iter().map(visits).sum::<usize>() as f64 / (12f64.powi(4) * 180.0)
}

fn is_pass(conclusion: &Conclusion<Finding>) -> bool {
    conclusion.finding.is_none() && conclusion.untested.is_none()
}

#[test]
fn an_endless_loop_on_large_boards_alone_is_a_tle() {
    for game in [Game::Bricks, Game::Mooyo, Game::Friends, Game::Shark] {
        for usual in [Some((|_| 5.0) as fn(&[Puzzle]) -> f64), None] {
            let conclusion = timed(whole(game), |cases| if largest_area(cases) > 100 { FOREVER } else { 0.0 }, usual);
            let finding = conclusion.finding.unwrap_or_else(|| panic!("{game:?}: {:?}", conclusion.untested));
            assert_eq!((finding.fault, finding.always, finding.suspects), (Fault::Timeout, None, vec![]), "{game:?}");
            assert!(finding.cases <= 2, "{game:?}");
        }
    }
}

#[test]
fn two_and_a_half_seconds_for_every_run_is_a_tle() {
    for game in crate::cascade_games().into_iter().chain([Game::BabyShark]) {
        let finding = timed(whole(game), |_| 2500.0, Some(|_| 200.0)).finding.unwrap_or_else(|| panic!("{game:?}"));
        assert_eq!((finding.fault, finding.limit_ms, finding.usual_ms), (Fault::Timeout, 2e3, Some(200.0)), "{game:?}");
    }
}

#[test]
fn a_run_that_the_driver_could_not_stop_on_time_is_late_all_the_same() {
    let mut test = whole(Game::Puyo).start().unwrap();
    let mut now = 0.0;
    while let chainfall::judge::Next::Run(request) = test.next() {
        let ms = if request.program == Program::Student { 2500.0 } else { 5.0 };
        now += ms;
        test.absorb(right_after(Game::Puyo, request, |_| ms), now);
    }
    assert_eq!(drive_test(test, |_| unreachable!()).finding.unwrap().fault, Fault::Timeout);
}

#[test]
fn a_slow_start_is_not_accused_where_the_usual_solution_is_as_slow_or_unknown() {
    let slow_runtime = timed(whole(Game::Puyo), |_| 2500.0, Some(|_| 2000.0));
    assert_eq!((slow_runtime.finding, slow_runtime.untested), (None, Some(Untested::FewInputs)));
    let unknown = timed(whole(Game::Puyo), |_| 2500.0, None);
    assert_eq!((unknown.finding, unknown.untested), (None, Some(Untested::Slow { ms: 2500.0, limit_ms: 1e3 })));
}

#[test]
fn one_stall_of_the_machine_is_forgiven() {
    let mut runs = 0;
    let conclusion = drive(whole(Game::Puyo), |request| {
        runs += 1;
        right_after(Game::Puyo, request, |_| if runs == 20 { FOREVER } else { 40.0 })
    });
    assert!(is_pass(&conclusion), "{conclusion:?}");
}

#[test]
fn a_right_search_that_needs_half_a_minute_for_four_shots_passes() {
    for usual in [Some((|cases| 3e3 * search_size(cases)) as fn(&[Puzzle]) -> f64), None] {
        let conclusion = timed(whole(Game::Bricks), |cases| 30e3 * search_size(cases), usual);
        assert!(is_pass(&conclusion), "{conclusion:?}");
    }
}

#[test]
fn with_no_usual_solution_a_fast_language_does_not_get_the_time_of_a_slow_one() {
    let passes = |is_fast_language| {
        let mut plan = whole(Game::Bricks);
        plan.settings.is_fast_language = is_fast_language;
        is_pass(&timed(plan, |cases| 30e3 * search_size(cases), None))
    };
    assert_eq!([passes(false), passes(true)], [true, false]);
}

#[test]
fn a_largest_input_that_nobody_would_wait_for_is_no_pass_and_no_tle() {
    let theirs = |cases: &[Puzzle]| if search_size(cases) > 0.9 { 100e3 } else { 0.0 };
    let conclusion = timed(whole(Game::Bricks), theirs, Some(|cases| 8e3 * search_size(cases)));
    assert_eq!((conclusion.finding, conclusion.untested), (None, Some(Untested::Skipped { limit_ms: 60e3 })));
}

#[test]
fn a_little_over_the_judges_limit_is_no_pass_and_no_tle() {
    let theirs = |cases: &[Puzzle]| if largest_area(cases) == 1000 { 4e3 } else { 0.0 };
    let conclusion = timed(whole(Game::Mooyo), theirs, Some(|_| 5.0));
    assert_eq!((conclusion.finding, conclusion.untested), (None, Some(Untested::Slow { ms: 4e3, limit_ms: 2e3 })));
}

#[test]
fn a_pass_includes_the_largest_inputs_and_compares_their_time() {
    for (usual_ms, is_slow) in [(100.0, false), (5.0, true)] {
        let mut heights = Vec::new();
        let conclusion = drive(whole(Game::Mooyo), |request| {
            if request.stage == Activity::FullSize {
                heights.push(puzzles(&request.input)[0].board().height());
            }
            right_after(Game::Mooyo, request, |_| if request.program == Program::Student { 300.0 } else { usual_ms })
        });
        assert!(is_pass(&conclusion) && heights == [100; 10]);
        assert_eq!(conclusion.timing.map(|timing| (timing.inputs, timing.is_slow)), Some((5, is_slow)));
    }
}

#[test]
fn a_count_that_ends_early_is_no_pass() {
    for (game, count, untested) in [
        (Game::Mooyo, 3, Some(Untested::FewInputs)),
        (Game::Bricks, 30, Some(Untested::NotFullSize)),
        (Game::Mooyo, 60, None),
    ] {
        let conclusion = timed(StressPlan { settings: brisk_settings(Some(count)), ..brisk(game) }, |_| 0.0, None);
        assert_eq!((conclusion.score.passed, conclusion.untested), (count, untested));
    }
}

#[test]
fn a_heavy_input_that_is_given_gets_the_same_limits() {
    let input = format!("2\n{}", format!("4 12 15\n{}", "1 1 1 1 1 1 1 1 1 1 1 1\n".repeat(15)).repeat(2));
    let given = Given { input, options: ReadOptions::default() };
    let plan = StressPlan { given: Some(given), ..whole(Game::Bricks) };
    let conclusion = timed(plan, |cases| 25e3 * search_size(cases), Some(|cases| 3e3 * search_size(cases)));
    assert_eq!((conclusion.finding, conclusion.score.passed, conclusion.score.too_slow), (None, 1, 0));
}

/// Every request of a right program's test, where each run takes `ms`.
fn requests_of(game: Game, mut ms: impl FnMut(&Request) -> f64) -> Vec<Request> {
    let mut requests = Vec::new();
    let conclusion = drive(whole(game), |request| {
        requests.push(request.clone());
        let ms = ms(request);
        right_after(game, request, |_| ms)
    });
    assert!(is_pass(&conclusion), "{game:?}: {conclusion:?}");
    requests
}

#[test]
fn a_program_that_uses_up_the_time_for_the_search_still_meets_every_constructed_input() {
    let constructed_under = |seed| test_cases(Game::Puyo, seed).map(|case| case.input());
    let same_for_any_seed = constructed_under(1).zip(constructed_under(2)).take_while(|(one, other)| one == other);
    let constructed: Vec<String> = same_for_any_seed.map(|(input, _)| input).collect();
    let requests = requests_of(Game::Puyo, |_| 300.0);
    let tried = requests.iter().filter(|request| request.stage == Activity::Testing).map(|request| &request.input);
    assert!(constructed.len() > 50 && tried.eq(&constructed));
}

#[test]
fn full_size_inputs_come_early_and_take_no_time_from_the_search() {
    let requests = requests_of(Game::Friends, |request| if request.stage == Activity::FullSize { 1e3 } else { 25.0 });
    let stages = requests.chunk_by(|one, other| one.stage == other.stage).map(|same| (same[0].stage, same.len()));
    assert_eq!(Vec::from_iter(stages), [(Activity::Testing, 41), (Activity::FullSize, 10), (Activity::Testing, 160)]);
}

#[test]
fn runs_are_announced_in_their_order_once_the_constructed_inputs_have_passed() {
    let requests = requests_of(Game::Friends, |_| 25.0);
    assert!(requests[..20].iter().all(|request| request.ahead.is_empty()));
    for stage in [Activity::Testing, Activity::FullSize] {
        let of_stage: Vec<&Request> = requests.iter().filter(|request| request.stage == stage).collect();
        let is_announced = |pair: &&[&Request]| {
            pair[0].ahead.first().is_some_and(|job| (job.program, &job.input) == (pair[1].program, &pair[1].input))
        };
        let announced = of_stage.windows(2).filter(is_announced).count();
        assert!(announced >= of_stage.len() / 2, "{stage:?}: {announced} of {}", of_stage.len());
    }
}

#[test]
fn a_run_that_was_late_beside_others_is_tried_again_alone() {
    for stage in [Activity::Testing, Activity::FullSize] {
        let mut late = None;
        let mut was_crowded = false;
        let requests = requests_of(Game::Friends, |request| {
            let is_crowded = std::mem::replace(&mut was_crowded, !request.ahead.is_empty());
            if is_crowded && request.stage == stage && request.program == Program::Student && late.is_none() {
                late = Some(request.input.clone());
                return FOREVER;
            }
            25.0
        });
        let is_late_input =
            |request: &&Request| request.program == Program::Student && Some(&request.input) == late.as_ref();
        let mut of_late_input = requests.iter().filter(is_late_input).skip_while(|request| request.stage != stage);
        assert!(of_late_input.nth(1).is_some_and(|again| again.ahead.is_empty()), "{stage:?}");
    }
}
