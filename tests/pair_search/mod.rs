//! The solver for colour puzzles, held equal to exhaustive search through the plain rules.

mod cases;
mod long;
mod plain;
mod sharing;
mod spread;

use chainfall::search::{Aim, MAX_SOLUTIONS, Progress, solve};
use chainfall::{Board, Condition, Goal, GroupRules, Measure, Move, Piece, Puzzle, Replay, Target};
use fastrand::Rng;

/// Sizes on both sides of what fits in bit planes, with the most pairs that the plain search can afford.
const SIZES: [((usize, usize), usize); 12] = [
    ((6, 13), 2),
    ((6, 13), 2),
    ((6, 12), 2),
    ((8, 16), 2),
    ((9, 5), 2),
    ((3, 17), 3),
    ((4, 5), 3),
    ((3, 6), 3),
    ((2, 7), 4),
    ((1, 9), 6),
    ((5, 2), 2),
    ((32, 3), 1),
];

fn solved(puzzle: &Puzzle, played: &[Move], aim: Aim) -> Progress {
    let progress = solve(puzzle, played, aim, |_| true).unwrap();
    assert!(progress.proven && progress.fraction == 1.0);
    progress
}

/// Checks both aims, and gives the number of solutions.
fn check(puzzle: &Puzzle, played: &[Move]) -> usize {
    let expected = plain::solutions(puzzle, played);
    let all = solved(puzzle, played, Aim::All);
    assert_eq!(all.solutions, expected[..expected.len().min(MAX_SOLUTIONS)], "{puzzle:?} after {played:?}");
    assert_eq!((all.line.as_ref(), all.cut), (expected.first(), expected.len() > MAX_SOLUTIONS));

    let best = solved(puzzle, played, Aim::Best);
    assert_eq!(best.line.as_ref(), expected.iter().min_by_key(|line| line.len()), "{puzzle:?} after {played:?}");
    for progress in [all, best] {
        let moves = [played, &progress.line.unwrap_or_default()].concat();
        assert_eq!(progress.left, Replay::new(puzzle, &moves).unwrap().outcome().left);
    }
    expected.len()
}

/// Tries one kind of goal on every size: exact and at least, alone and with a clear.
fn equals_plain_search(seed: u64, measure: Option<Measure>) {
    let rounds = crate::rounds(3) as usize;
    let rng = &mut Rng::with_seed(seed);
    for (exact, clears) in [(true, false), (false, false), (true, true), (false, true)] {
        let mut solvable = 0;
        for (size, pairs) in SIZES.repeat(rounds) {
            let skipped = rng.usize(..4) / 2 * rng.usize(1..3);
            let (board, mut rules) = cases::setting(rng, size, pairs + skipped);
            let (mut played, replay) = cases::lively_line(rng, &cases::puzzle(&board, &rules));
            rules.goal = Some(cases::goal(rng, &replay, measure, exact, clears));
            let puzzle = cases::puzzle(&board, &rules);
            played.truncate(skipped);
            while Replay::new(&puzzle, &played).is_err() {
                played.pop();
            }
            solvable += usize::from(check(&puzzle, &played) > 0);
        }
        assert!(6 * solvable >= SIZES.len() * rounds, "only {solvable} cases have a solution");
    }
}

macro_rules! goal_tests {
    ($($name:ident: $seed:literal, $measure:expr;)*) => {$(
        #[test]
        fn $name() {
            equals_plain_search($seed, $measure);
        }
    )*};
}

goal_tests! {
    clear_goals_equal_plain_search: 0, None;
    chain_goals_equal_plain_search: 1, Some(Measure::Chain);
    colour_goals_equal_plain_search: 2, Some(Measure::Colours);
    cell_goals_equal_plain_search: 3, Some(Measure::Cells);
    group_goals_equal_plain_search: 4, Some(Measure::Groups);
    group_size_goals_equal_plain_search: 5, Some(Measure::GroupSize);
    total_colour_goals_equal_plain_search: 6, Some(Measure::TotalColours);
    total_cell_goals_equal_plain_search: 7, Some(Measure::TotalCells);
}

/// Four pairs are too many for the plain search. A board that is too tall for bit planes checks them instead.
#[test]
fn both_forms_of_the_board_agree_on_deeper_puzzles() {
    let rng = &mut Rng::with_seed(8);
    let mut solvable = 0;
    for measure in [None, Some(Measure::Chain), Some(Measure::Groups), Some(Measure::TotalCells)].repeat(6) {
        let (low, mut rules) = cases::setting(rng, (6, 5), 4);
        rules.queue.retain(|piece| matches!(piece, Piece::Pair(_)));
        let with_rows = |rows: usize| Board::new(6, rows, [&vec![0; 6 * (rows - 5)], low.cells()].concat()).unwrap();
        let (_, replay) = cases::lively_line(rng, &cases::puzzle(&with_rows(16), &rules));
        rules.goal = Some(cases::goal(rng, &replay, measure, true, false));
        let [planes, columns] = [16, 17].map(|rows| solved(&cases::puzzle(&with_rows(rows), &rules), &[], Aim::All));
        assert_eq!(planes.solutions, columns.solutions, "{low:?} {rules:?}");
        solvable += usize::from(planes.line.is_some());
    }
    assert!(solvable >= 12, "only {solvable} cases have a solution");
}

fn red_pairs(pairs: usize, goal: Option<Goal>) -> Puzzle {
    let mut rules = GroupRules::default();
    rules.queue = vec![Piece::Pair([1, 1]); pairs];
    rules.goal = goal;
    cases::puzzle(&Board::new(6, 13, vec![0; 78]).unwrap(), &rules)
}

#[test]
fn a_solved_position_has_the_empty_line() {
    let puzzle = red_pairs(3, Some(Goal { main: None, clear: Some(Target::All) }));
    let played = ["1U", "1U"].map(|text| text.parse().unwrap());
    assert_eq!(solved(&puzzle, &played, Aim::Best).line, Some(vec![]));
    assert_eq!(solved(&puzzle, &played, Aim::All).solutions, [[]]);
}

#[test]
fn no_goal_no_queue_or_too_few_cells_is_proven_without_a_move() {
    let chain = Condition { measure: Measure::Chain, target: Target::All, count: 6, exact: false };
    let goal = Some(Goal { main: Some(chain), clear: None });
    for puzzle in [red_pairs(11, None), red_pairs(0, goal), red_pairs(11, goal)] {
        let progress = solved(&puzzle, &[], Aim::All);
        assert_eq!((progress.line, progress.positions), (None, 0.0));
    }
}
