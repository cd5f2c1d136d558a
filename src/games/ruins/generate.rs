//! Boards on which every turn scores, and a player can score more than the judge's rule.

use super::promises::promised_end;
use super::ranking::SIDE;
use super::rules::relics;
use crate::core::dice::Dice;
use crate::generate::{Recipe, beats_the_rule};
use crate::{Board, Puzzle, Rules};

pub(super) fn puzzle(dice: &mut Dice, recipe: &Recipe) -> Puzzle {
    let (turns, wall) = recipe.difficulty.select([(2, 50), (4, 100), (7, 170)]);
    loop {
        let puzzle = random(dice, turns, wall, 7);
        // Half of the wall is left for a player who does better.
        let is_roomy =
            promised_end(&puzzle).is_some_and(|end| end.scores.len() == turns && end.cells_gone() <= wall / 2);
        if is_roomy && beats_the_rule(&puzzle) {
            return puzzle;
        }
    }
}

/// A board with no relic and a wall, both of `kinds` different numbers. It may break the judge's other promises.
pub(super) fn random(dice: &mut Dice, turns: usize, wall: usize, kinds: usize) -> Puzzle {
    let values = dice.some_of(1..=7, kinds);
    let mut board = Board::from_fn(SIDE, SIDE, |_| dice.pick(&values));
    while let Some(relic) = relics(&board).first() {
        board.set(dice.pick(&relic.cells), dice.pick(&values));
    }
    let wall = (0..wall).map(|_| dice.pick(&values)).collect();
    Puzzle::new(board, Rules::Ruins { turns, wall }).expect("the board and the wall hold the game's numbers")
}
