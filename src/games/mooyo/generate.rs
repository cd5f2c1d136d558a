//! Boards of the judge's width, with a chain of a chosen length.

use crate::core::dice::Dice;
use crate::games::groups::rewind::Rewinder;
use crate::generate::{Generator, Recipe};
use crate::{GroupRules, Puzzle, Rules};

pub(super) const GENERATOR: Generator = Generator { longest_chain: Some(200), ..Generator::new(puzzle) };

fn puzzle(dice: &mut Dice, recipe: &Recipe) -> Puzzle {
    let chain = recipe.chain.unwrap_or(recipe.difficulty.select([4, 10, 30]));
    let pop = if chain <= 30 { 3 + dice.below(3) } else { 4 };
    let height = (4 + chain * pop / 6).clamp(6, 100);
    let colours = (4 + chain / 4).min(9);
    Rewinder { width: 10, height, colours, rules: GroupRules::popping(pop) }.chain(dice, chain, Rules::Mooyo)
}
