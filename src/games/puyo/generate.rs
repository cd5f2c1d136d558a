//! Boards of the judge's size, with a chain of a chosen length.

use super::pair_puzzles;
use crate::core::dice::Dice;
use crate::games::groups::rewind::Rewinder;
use crate::generate::{Generator, Recipe};
use crate::{GroupRules, Puzzle, Rules};

/// Eighteen groups of four fill the judge's 6 x 12 board.
pub(super) const GENERATOR: Generator = Generator { make: puzzle, longest_chain: Some(18), has_pairs: true };

fn puzzle(dice: &mut Dice, recipe: &Recipe) -> Puzzle {
    if recipe.pairs {
        return pair_puzzles::puzzle(dice, recipe.difficulty, recipe.chain);
    }
    let chain = recipe.chain.unwrap_or(recipe.difficulty.select([4, 8, 14]));
    let colours = if chain <= 8 { 4 } else { 5 };
    Rewinder { width: 6, height: 12, colours, rules: GroupRules::default() }.chain(dice, chain, Rules::Puyo)
}
