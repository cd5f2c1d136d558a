//! Seeded test boards of every density.

use super::chain;
use super::finder::find_groups;
use crate::core::dice::Dice;
use crate::test_cases::stacks::{Stacks, skyline};
use crate::{Game, GroupRules, Quantity};

/// A board up to a scale and a height: a built chain, or scattered or clumped colours.
pub(crate) fn colours(game: Game, dice: &mut Dice, scale: usize, tallest: usize) -> Stacks {
    let form = game.text_form();
    let width = form.width.unwrap_or(1);
    let height = dice.up_to(1, tallest);
    let pop = dice.pick(&[2, 2, 3, 3, 4, 5, 6, 7]);
    let spare_rows = if dice.one_in(4) { dice.roll(0, tallest - height) } else { 0 };
    let mut stacks = Stacks::new(game, pop, height + spare_rows, Vec::new());
    if dice.one_in(3) {
        chain::grow(&mut stacks, dice, 2 + scale / 3);
        return stacks;
    }

    let count = dice.pick(&[2, 2, 3, 3, 3, 4, 5, 9]);
    let palette = dice.some_of(game.info().plain_values(), count);
    let clumping = dice.pick(&[0, 0, 30, 60, 85]);
    // The columns in use may wrap, to put cells at both ends of a row.
    let first = dice.roll(0, width - 1);
    let used = dice.up_to(2, width.min(4 + scale / 4));
    for (offset, stack) in skyline(dice, used, height).into_iter().enumerate() {
        let col = (first + offset) % width;
        for level in 0..stack {
            let beside = stacks.columns[(col + width - 1) % width].get(level);
            let neighbour = if dice.one_in(2) { beside } else { stacks.columns[col].last() };
            let copied = neighbour.copied().filter(|_| dice.percent(clumping));
            stacks.columns[col].push(copied.unwrap_or(dice.pick(&palette)));
        }
    }
    if form.judges(Quantity::Pop).is_some() && dice.one_in(3) {
        stacks.number = boundary_pop(&stacks, dice).min(stacks.area());
    }
    stacks
}

/// Any K, or more often one that a group just meets or just misses.
fn boundary_pop(stacks: &Stacks, dice: &mut Dice) -> usize {
    let groups = find_groups(stacks.puzzle().board(), &GroupRules::popping(1));
    let sizes: Vec<usize> = groups.iter().map(|group| group.cells.len()).collect();
    match sizes.iter().max() {
        Some(largest) if dice.one_in(2) => largest + dice.roll(0, 1),
        Some(_) if dice.one_in(2) => dice.pick(&sizes),
        _ => dice.roll(1, stacks.area()),
    }
}
