//! Every game as a problem for the judge.

use super::grading::{AnswerCounts, Graded};
use crate::core::rule_set::Solving;
use crate::judge::compare::Arrangement;
use crate::judge::{Attempt, DEFAULT_TIME_LIMIT_MS, Driver, Ending, Input, Problem, Ran, ShrinkStep};
use crate::test_cases::order::{constructed_count, full_size_test_cases};
use crate::test_cases::{TestCase, test_cases};
use crate::{Board, Game, Puzzle};

/// A game's test cases for one seed, with the engine's answers to them.
pub struct GameProblem {
    game: Game,
    inputs: Box<dyn Iterator<Item = TestCase>>,
    /// As in [`StressPlan`](super::StressPlan).
    pub(super) is_recorded: bool,
}

impl GameProblem {
    /// `seed` picks the random inputs.
    pub fn new(game: Game, seed: u32) -> Self {
        Self { game, inputs: Box::new(test_cases(game, seed)), is_recorded: false }
    }
}

impl Problem for GameProblem {
    type Input = TestCase;

    async fn next_input(&mut self, _: &mut Driver) -> Option<TestCase> {
        self.inputs.next()
    }

    fn constructed_count(&self) -> u32 {
        constructed_count(self.game) as u32
    }

    async fn right_output(&self, input: &TestCase, _: &mut Driver) -> Option<String> {
        Some(input.expected())
    }

    fn full_size_inputs(&self) -> Vec<TestCase> {
        full_size_test_cases(self.game)
    }

    fn is_unambiguous(&self, input: &TestCase) -> bool {
        !self.is_recorded || input.puzzles().iter().all(is_unambiguous)
    }

    fn time_limit_ms(&self) -> f64 {
        self.game.info().source.seconds.map_or(DEFAULT_TIME_LIMIT_MS, |seconds| 1e3 * f64::from(seconds))
    }

    fn has_right_answers(&self, input: &TestCase, _expected: &str, output: &str) -> bool {
        Graded::new(input.puzzles().to_vec(), output, Ending::Done).is_ok_and(|graded| {
            let mut tally = AnswerCounts::default();
            graded.count_into(&mut tally);
            tally.wrong + tally.missing == 0
        })
    }
}

impl Input for TestCase {
    fn text(&self) -> String {
        self.input()
    }

    fn size(&self) -> usize {
        self.filled()
    }

    fn work(&self) -> usize {
        TestCase::work(self)
    }

    fn is_small(&self) -> bool {
        TestCase::is_small(self)
    }

    fn shrink_steps(&self) -> Vec<ShrinkStep<Self>> {
        crate::test_cases::shrink::steps(self)
    }
}

/// Judges a run that was made outside a stress test.
pub(super) fn judged(input: TestCase, ran: Ran, limit_ms: f64) -> Attempt<TestCase> {
    let problem = GameProblem::new(input.puzzles()[0].game(), 0);
    let expected = input.expected();
    Attempt::new(&problem, input, expected, ran, limit_ms)
}

/// Whether no turn or flip leaves the board as it is, and a search has no move that changes nothing.
fn is_unambiguous(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    let size = (board.width(), board.height());
    let numbered = Board::from_fn(size.0, size.1, |cell| board.index(cell) as i32);
    let keeps = |turn: Arrangement, board: &Board| {
        let turned = turn.read(&board.rows().map(<[i32]>::to_vec).collect(), size);
        turned.is_some_and(|values| values.into_iter().eq(board.cells().iter().copied().map(Some)))
    };
    let has_idle_move = || puzzle.solving() == Solving::Fewest && board.heights().contains(&0);
    // Ignore a flip that moves no cell, such as that of a single row.
    let is_symmetric = || Arrangement::turns().any(|turn| keeps(turn, board) && !keeps(turn, &numbered));
    !has_idle_move() && !is_symmetric()
}
