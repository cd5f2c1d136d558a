//! Boards that run for a chosen number of rounds.

use crate::core::dice::Dice;
use crate::core::position::Position;
use crate::generate::{Generator, Recipe};
use crate::test_cases::grids::scattered;
use crate::{Board, Cell, LETTER_A, Puzzle, Rules};

pub(super) const GENERATOR: Generator = Generator { longest_chain: Some(20), ..Generator::new(puzzle) };

fn puzzle(dice: &mut Dice, recipe: &Recipe) -> Puzzle {
    let rounds = recipe.chain.unwrap_or(recipe.difficulty.select([2, 4, 8]));
    with_rounds(dice, 5 + rounds.min(7), 4 + rounds, rounds)
}

pub(super) fn puzzle_of(board: Board) -> Puzzle {
    Puzzle::new(board, Rules::Friends {}).expect("the board is full of letters")
}

/// Changes a cell at a time, and keeps each change that comes no further from the wanted number of rounds.
pub(super) fn with_rounds(dice: &mut Dice, width: usize, height: usize, rounds: usize) -> Puzzle {
    let letters = [0, 1, 2, 3].map(|index| LETTER_A + index);
    let rated = |board: Board| {
        let puzzle = puzzle_of(board);
        (Position::start(&puzzle).0.outcome.chains.abs_diff(rounds), puzzle)
    };
    let (mut off_by, mut best) = rated(scattered(dice, width, height, &letters, 30));
    while off_by > 0 {
        let mut board = best.board().clone();
        let cell = Cell { row: dice.below(height), col: dice.below(width) };
        // A neighbour's letter is the likeliest to complete a square.
        let neighbour = board.offset(cell, dice.pick(&[(0, 1), (0, -1), (1, 0), (-1, 0)]), 1);
        board.set(cell, neighbour.filter(|_| dice.one_in(2)).map_or(dice.pick(&letters), |it| board.get(it)));
        let changed = rated(board);
        if changed.0 <= off_by {
            (off_by, best) = changed;
        }
    }
    best
}
