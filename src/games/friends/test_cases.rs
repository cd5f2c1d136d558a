//! Boards made to catch mistakes, and to reach the extremes of the statement.

use super::generate::{puzzle_of, with_rounds};
use crate::core::dice::Dice;
use crate::generate::drawn;
use crate::judge::ShrinkStep;
use crate::test_cases::generator::CaseGenerator;
use crate::test_cases::grids;
use crate::{Board, Game, LETTER_A, Puzzle, Rules};

const LARGEST: usize = 30;

#[rustfmt::skip]
const SHAPES: &[&[&str]] = &[
    &["AB", "BA"], &["AA", "AA"], &["ZZ", "ZZ"], &["AA", "AB"], &["AAA", "AAA"], &["AA", "AA", "AA"],
    &["BAA", "BAA"], &["BB", "AA", "AA"], &["AAB", "AAA", "BAA"], &["AABB", "AABB"],
    &["BB", "AA", "AA", "BB"], &["BA", "AA", "BB", "BB", "AB"], &["CB", "AA", "AA", "CC", "BC"],
    // A program may mark cells with a letter that the board has.
    &["XXOO", "XXOO", "OXXO"],
];

pub(super) struct FriendsCases;

impl CaseGenerator for FriendsCases {
    fn small(&self) -> Vec<Puzzle> {
        SHAPES.iter().map(|rows| drawn(Rules::Friends {}, rows)).collect()
    }

    fn by_hand(&self) -> Vec<Puzzle> {
        let dice = &mut Dice::new(1);
        vec![
            drawn(Rules::Friends {}, &["BBCDD", "AAADD", "AAAED", "BBCEE"]),
            with_rounds(dice, 4, 9, 4),
            with_rounds(dice, 11, 7, 5),
            // Every letter has a square, and the last rows and columns have some too.
            puzzle_of(Board::from_fn(LARGEST, 4, |cell| LETTER_A + ((cell.row / 2 * 15 + cell.col / 2) % 26) as i32)),
            // It folds up from its middle, a round for every square.
            puzzle_of(Board::from_fn(2, LARGEST, |cell| LETTER_A + (cell.row.min(LARGEST - 1 - cell.row) % 2) as i32)),
            puzzle_of(grids::scattered(dice, LARGEST, LARGEST, &[LETTER_A, LETTER_A + 25], 20)),
            puzzle_of(Board::from_fn(LARGEST, LARGEST, |_| LETTER_A)),
        ]
    }

    fn random(&self, dice: &mut Dice, scale: usize) -> Puzzle {
        let longest = LARGEST.min(4 + scale * scale / 300);
        let width = dice.up_to(2, longest);
        let height = dice.up_to(2, longest);
        let count = dice.pick(&[2, 2, 2, 3, 3, 4, 26]);
        let letters = dice.some_of(Game::Friends.info().plain_values(), count);
        let clumping = dice.pick(&[0, 30, 60, 80]);
        puzzle_of(grids::scattered(dice, width, height, &letters, clumping))
    }

    fn shrink_steps(&self, case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
        grids::shrink_steps(case)
    }
}
