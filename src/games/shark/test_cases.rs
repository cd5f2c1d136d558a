//! Boards made to catch mistakes, and to reach the extremes of the statement.

use super::generate::random;
use crate::core::dice::Dice;
use crate::generate::drawn;
use crate::judge::ShrinkStep;
use crate::test_cases::generator::CaseGenerator;
use crate::test_cases::grids;
use crate::{Board, Cell, Puzzle, RAINBOW, Rules};

const LARGEST: usize = 20;

#[rustfmt::skip]
const SHAPES: &[&[&str]] = &[
    &[" 1"], &[" 0"], &["-1 "],
    &["0 0", "0 0"], &["1 1", "1 1"], &["1 0", "-1 -1"], &["1 2", "2 1"], &["-1 -1", "-1 -1"], &["1 0", "0 2"],
    &["5 5", "-1 5"], &["1 0 2", "-1 -1 2", "-1 -1 -1"], &["1 -1 -1", "2 2 -1", "1 -1 -1"],
];

pub(super) struct SharkCases;

impl CaseGenerator for SharkCases {
    fn small(&self) -> Vec<Puzzle> {
        SHAPES.iter().map(|rows| drawn(Rules::Shark { colours: 5 }, rows)).collect()
    }

    fn by_hand(&self) -> Vec<Puzzle> {
        let dice = &mut Dice::new(1);
        let mut cases: Vec<Puzzle> = [(4, 3), (6, 4), (9, 5), (12, 3), (LARGEST, 5)]
            .map(|(side, colours)| random(dice, side, colours, [1; 3], 0))
            .into();
        // Two groups tie, and their rainbows stand in another order than their anchors.
        cases.push(drawn(Rules::Shark { colours: 3 }, &["1 2 1 0", "-1 -1 3 -1", "0 3 1 3", "1 -1 -1 0"]));
        // Rainbows alone are no group; one colour among them makes the largest there is.
        cases.extend([
            largest(|_| RAINBOW),
            largest(|cell| if cell == (Cell { row: 19, col: 19 }) { 5 } else { RAINBOW }),
        ]);
        // Two hundred pairs make the longest game.
        cases.push(largest(|Cell { row, col }| 1 + ((row * 2 + col / 2) % 5) as i32));
        cases
    }

    fn random(&self, dice: &mut Dice, scale: usize) -> Puzzle {
        let side = dice.up_to(2, LARGEST.min(3 + scale * scale / 500 + scale / 15));
        let colours = dice.up_to(1, 5);
        let weights = dice.pick(&[[1, 1, 1], [1, 1, 1], [1, 0, 1], [1, 1, 0], [1, 3, 1], [1, 1, 3], [3, 1, 1]]);
        let clumping = dice.pick(&[0, 0, 0, 40]);
        random(dice, side, colours as i32, weights, clumping)
    }

    /// The board is scanned once a move, and a move takes at least two cells.
    fn lines(&self, case: &Puzzle) -> usize {
        1 + case.board().cells().len() / 2
    }

    fn shrink_steps(&self, case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
        grids::shrink_steps(case)
    }
}

fn largest(value_at: fn(Cell) -> i32) -> Puzzle {
    Puzzle::new(Board::from_fn(LARGEST, LARGEST, value_at), Rules::Shark { colours: 5 })
        .expect("the board is square and full")
}
