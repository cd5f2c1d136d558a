//! Colour boards in the judges' sizes, with a chain of a chosen length.

use super::Dice;
use super::rewind::{Pop, Rewinder};
use crate::{GroupRules, Puzzle, Rules};

/// Eighteen groups of four fill the judge's 6 x 12 board.
pub(super) const MAX_PUYO_CHAIN: usize = 18;
pub(super) const MAX_MOOYO_CHAIN: usize = 200;

pub(super) fn puyo(dice: &mut Dice, chain: usize) -> Puzzle {
    let colours = if chain <= 8 { 4 } else { 5 };
    fill(dice, Rewinder { width: 6, height: 12, colours, rules: GroupRules::default() }, chain, Rules::Puyo)
}

pub(super) fn mooyo(dice: &mut Dice, chain: usize) -> Puzzle {
    let pop = if chain <= 30 { 3 + dice.below(3) } else { 4 };
    let height = (4 + chain * pop / 6).clamp(6, 100);
    let colours = (4 + chain / 4).min(9);
    fill(dice, Rewinder { width: 10, height, colours, rules: GroupRules::popping(pop) }, chain, Rules::Mooyo)
}

/// Spends some of the room that the chain does not need on larger groups and on cells that stay.
fn fill(dice: &mut Dice, rewinder: Rewinder, chain: usize, game: fn(GroupRules) -> Rules) -> Puzzle {
    let pop = rewinder.rules.pop;
    let spare = rewinder.width * rewinder.height - chain * pop;
    let mut rounds = vec![Pop::single(pop); chain];
    for _ in 0..chain.min(spare / 2) / 3 {
        rounds[dice.below(chain)].size += 1;
    }
    let board = rewinder.build(dice, (spare / 5).min(2 * rewinder.width), &rounds);
    Puzzle::new(board, game(rewinder.rules)).expect("the colours are the game's own")
}
