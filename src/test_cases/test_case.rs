//! One test input, and how large it is.

use super::generator::work;
use super::solution::right_moves;
use crate::judge_text::output_after;
use crate::{Puzzle, Quantity, Scene, judge_input};

/// One input for a program under test. Those of ours keep every promise that the judge makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestCase {
    cases: Vec<Puzzle>,
}

impl TestCase {
    /// There must be at least one case. They are not checked against the judge's promises.
    pub(crate) fn of(cases: Vec<Puzzle>) -> Self {
        Self { cases }
    }

    /// Whether its numbers are within the judge's limits, and no cell floats.
    pub(crate) fn keeps_limits(&self) -> bool {
        self.cases.iter().all(|case| {
            let form = case.game().text_form();
            let mut quantities =
                form.header.iter().map(|&(quantity, _)| quantity).chain([Quantity::Columns, Quantity::Rows]);
            case.fits_judge()
                && !case.waits_to_fall()
                && quantities.all(|quantity| {
                    form.judges(quantity).is_none_or(|allowed| allowed.contains(&case.amount(quantity)))
                })
        })
    }

    /// The judge's input.
    pub fn input(&self) -> String {
        judge_input(&self.cases)
    }

    /// The judge's output.
    pub fn expected(&self) -> String {
        let output = |(case, number): (&Puzzle, usize)| Some(output_after(case, &right_moves(case)?, number).ok()?.1);
        self.cases.iter().zip(1..).filter_map(output).collect()
    }

    /// Each case with the moves of its answer, to replay.
    pub fn scenes(&self) -> Vec<Scene> {
        let scene = |puzzle| Scene { moves: right_moves(&puzzle).unwrap_or_default(), ..Scene::from(puzzle) };
        self.cases.iter().cloned().map(scene).collect()
    }

    /// The filled cells in all its cases.
    pub fn filled(&self) -> usize {
        self.cases.iter().map(|case| case.board().count()).sum()
    }

    /// A figure that grows with the time that a plain solution takes.
    pub fn work(&self) -> usize {
        self.cases.iter().map(work).sum()
    }

    /// Those of its cases that fit in this much [`work`](Self::work), if any do.
    pub fn within(mut self, mut most: usize) -> Option<TestCase> {
        self.cases.retain(|case| {
            let Some(rest) = most.checked_sub(work(case)) else { return false };
            most = rest;
            true
        });
        (!self.cases.is_empty()).then_some(self)
    }

    /// Whether any sound program, however slow, answers at once: at most 100 cells and 300 lines of moves.
    pub fn is_small(&self) -> bool {
        let total = |measure: fn(&Puzzle) -> usize| self.cases.iter().map(measure).sum::<usize>();
        total(|case| case.board().cells().len()) <= 100
            && total(|case| case.game().case_generator().map_or(1, |generator| generator.lines(case))) <= 300
    }

    pub(crate) fn puzzles(&self) -> &[Puzzle] {
        &self.cases
    }
}

/// What "smaller" means, most important first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    /// An empty board teaches little, so it comes last.
    is_empty: bool,
    filled: usize,
    area: usize,
    number: usize,
    list: usize,
    /// The places of its cells in the alphabet, or else their values, added up.
    values: usize,
}

impl Size {
    pub(crate) fn of(case: &Puzzle) -> Self {
        let board = case.board();
        let alphabet = case.game().info().alphabet;
        let rank = |&value: &i32| match alphabet.iter().position(|symbol| symbol.value == value) {
            Some(index) if !case.game().is_simulation() => index + 1,
            _ => value.unsigned_abs() as usize,
        };
        Self {
            is_empty: board.count() == 0,
            filled: board.count(),
            area: board.cells().len(),
            number: case.number(),
            list: case.list().len(),
            values: board.cells().iter().chain(case.list()).map(rank).sum(),
        }
    }
}
