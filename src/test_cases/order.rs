//! A game's test inputs, in the order in which they are tried.

use super::generator::FULL_SCALE;
use super::test_case::{Size, TestCase};
use crate::core::dice::Dice;
use crate::core::sort::sort_by_key;
use crate::{Game, Puzzle};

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
            .map(move |scale| TestCase::of(generator.next_input(&mut dice, scale, &mut listed)));
        // One case alone comes first, since only that shows how long the program takes to start.
        [TestCase::of(constructed)].into_iter().chain(others).chain(generated)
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
    cases.map(|case| TestCase::of(vec![case]))
}

/// Inputs of the judge's full size, the lightest first.
pub(crate) fn full_size_test_cases(game: Game) -> Vec<TestCase> {
    in_inputs(game, &game.case_generator().map(|generator| generator.full_size()).unwrap_or_default(), 1)
}

fn smallest_first(mut cases: Vec<Puzzle>) -> Vec<Puzzle> {
    sort_by_key(&mut cases, Size::of);
    cases
}

fn in_inputs(game: Game, cases: &[Puzzle], most_together: usize) -> Vec<TestCase> {
    let together = if game.text_form().has_case_count { most_together } else { 1 };
    cases.chunks(together).map(|cases| TestCase::of(cases.to_vec())).collect()
}
