//! Test inputs: which there are, and in what order.

use super::generator::{FULL_SCALE, work};
use super::solution::right_moves;
use crate::core::dice::Dice;
use crate::core::sort::sort_by_key;
use crate::judge_text::output_after;
use crate::{Game, Puzzle, Quantity, Scene, judge_input};

/// How many constructed cases share an input, where the judge puts several in one.
const CONSTRUCTED_TOGETHER: usize = 25;

/// The inputs to try by hand, smallest first. They are always the same.
pub fn test_inputs(game: Game) -> Vec<String> {
    let cases = smallest_first(game.case_generator().map(|generator| generator.by_hand()).unwrap_or_default());
    in_inputs(game, &cases, usize::MAX).iter().map(TestCase::input).collect()
}

/// Inputs without end for a stress test, or none for a game with no test boards. The constructed boards
/// come first, smallest first. Then others grow from the smallest size to the largest, again and again.
pub fn test_cases(game: Game, seed: u32) -> impl Iterator<Item = TestCase> {
    game.case_generator().into_iter().flat_map(move |generator| {
        let mut constructed = smallest_first(generator.constructed());
        let others = in_inputs(game, &constructed.split_off(1), CONSTRUCTED_TOGETHER);
        let mut dice = Dice::new(seed);
        let mut listed = 0;
        let generated = (0..=FULL_SCALE)
            .cycle()
            .map(move |scale| TestCase { cases: generator.next_input(&mut dice, scale, &mut listed) });
        // One case alone comes first, since only that shows how long the program takes to start.
        [TestCase { cases: constructed }].into_iter().chain(others).chain(generated)
    })
}

/// How many of the [`test_cases`] are made of constructed boards.
pub(crate) fn constructed_count(game: Game) -> usize {
    let Some(generator) = game.case_generator() else { return 0 };
    1 + in_inputs(game, &generator.constructed()[1..], CONSTRUCTED_TOGETHER).len()
}

/// Some hundreds of single cases that are quick to solve, always the same.
pub(crate) fn small_test_cases(game: Game) -> impl Iterator<Item = TestCase> {
    let cases = game.case_generator().into_iter().flat_map(|generator| {
        let mut dice = Dice::new(0);
        generator.small().into_iter().chain((0..600).map(move |index| generator.random(&mut dice, index / 20)))
    });
    cases.map(|case| TestCase { cases: vec![case] })
}

/// Inputs of the judge's full size, the lightest first.
pub(crate) fn full_size_test_cases(game: Game) -> Vec<TestCase> {
    in_inputs(game, &game.case_generator().map(|generator| generator.full_size()).unwrap_or_default(), 1)
}

pub(crate) fn smallest_first(mut cases: Vec<Puzzle>) -> Vec<Puzzle> {
    sort_by_key(&mut cases, Size::of);
    cases
}

fn in_inputs(game: Game, cases: &[Puzzle], most_together: usize) -> Vec<TestCase> {
    let together = if game.text_form().has_case_count { most_together } else { 1 };
    cases.chunks(together).map(|cases| TestCase { cases: cases.to_vec() }).collect()
}

/// One input for a program under test. Those of ours keep every promise that the judge makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestCase {
    cases: Vec<Puzzle>,
}

impl TestCase {
    /// Cases from elsewhere, which may break the judge's promises. There must be at least one.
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
