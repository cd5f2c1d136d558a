//! A program's answers beside the right ones.

use serde::Serialize;

use super::answer::Answer;
use super::output::{self, Hint};
use crate::judge::{Attempt, Ending};
use crate::test_cases::TestCase;
use crate::test_cases::solution::right_end;
use crate::{Move, Puzzle};

/// How many cases came out which way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AnswerCounts {
    /// Cases with the right answer, whatever its form.
    pub right: usize,
    /// Cases with another answer.
    pub wrong: usize,
    /// Cases with none.
    pub missing: usize,
    /// A fault in the form of the output, which the judge would refuse.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Hint | null"))]
    pub hint: Option<Hint>,
}

/// A run: its cases, their right answers, and the answers read from its output.
#[derive(Clone)]
pub(super) struct Graded {
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) moves: Vec<Vec<Move>>,
    pub(super) expected: Vec<Answer>,
    pub(super) found: Vec<Answer>,
    pub(super) hint: Option<Hint>,
}

impl Graded {
    /// Fails with the number of a case that is too hard to solve.
    pub(super) fn new(puzzles: Vec<Puzzle>, output: &str, ending: Ending) -> Result<Self, usize> {
        let mut moves = Vec::new();
        let mut expected = Vec::new();
        for (puzzle, number) in puzzles.iter().zip(1usize..) {
            let (line, end) = right_end(puzzle).ok_or(number)?;
            expected.push(Answer::of(&end));
            moves.push(line);
        }
        let (found, hint) = output::read_answers(&puzzles, &expected, output, ending);
        Ok(Self { puzzles, moves, expected, found, hint })
    }

    /// `None` if the input is too hard to solve, which none of ours is.
    pub(super) fn of(attempt: &Attempt<TestCase>) -> Option<Self> {
        Self::new(attempt.input.puzzles().to_vec(), &attempt.ran.output, attempt.ran.ending).ok()
    }

    /// Each case that is evidence about the program, with the right answer and the program's. A crash or hang may
    /// lie in any case without an answer, so it only counts where there is just one.
    pub(super) fn evidence(&self) -> impl Iterator<Item = (&Puzzle, &Answer, &Answer)> {
        let absent = self.found.iter().filter(|found| found.is_absent()).count();
        let cases = (0..self.puzzles.len()).filter(move |&case| absent == 1 || !self.found[case].is_absent());
        cases.map(|case| (&self.puzzles[case], &self.expected[case], &self.found[case]))
    }

    /// Counted from 1.
    pub(super) fn wrong_cases(&self) -> Vec<usize> {
        (1..=self.found.len()).filter(|&case| self.found[case - 1] != self.expected[case - 1]).collect()
    }

    pub(super) fn count_into(&self, tally: &mut AnswerCounts) {
        for (found, expected) in self.found.iter().zip(&self.expected) {
            if found == expected {
                tally.right += 1;
            } else if found.is_absent() {
                tally.missing += 1;
            } else {
                tally.wrong += 1;
            }
        }
        tally.hint = tally.hint.or(self.hint);
    }
}
