//! Boards made to catch mistakes, and to reach the extremes of the statement. The irregular ones
//! come from a hill-climbing search for boards that many wrong programs get wrong.

use super::random::{self, BATCH};
use super::search::BrickSolver;
use crate::core::dice::Dice;
use crate::judge::ShrinkStep;
use crate::search::Solver;
use crate::test_cases::generator::{CaseGenerator, FULL_SCALE};
use crate::test_cases::stacks::{self, CaseLiteral, Stacks};
use crate::{Game, Puzzle};

/// Spare shots, early clears, faults of gravity that only a later shot reveals, and lines that pruning loses.
#[rustfmt::skip]
const SMALL_CASES: &[CaseLiteral] = &[
    (1, 2, "1/"), (1, 2, "/"), (4, 2, "/1"), (1, 2, "11/11"), (3, 2, "11/"), (4, 3, "111/11"),
    (1, 2, "///////////1"), (1, 15, "1/"),
    (2, 8, "312/123112"), (2, 6, "1812/815/"), (2, 7, "/1211112/213/123133"), (2, 6, "21212/112"),
    (2, 4, "112/12"), (4, 5, "/1/2111"), (3, 3, "11/16/1/2"), (4, 5, "1112//51511/"),
    (2, 2, "32//15/13"), (3, 2, "13/13/21/14/43"), (4, 3, "3///21/112/313"), (2, 3, "131/2/32/5//"),
    (2, 3, "/1/112/31"), (2, 5, "/316/1112"), (2, 4, "141//"), (2, 5, "1212/1/19"),
    (2, 3, "182///112"), (2, 3, "/21/111"), (2, 3, "1/13/218"), (2, 3, "/211/13/2"),
    (2, 3, "/112/13/"), (1, 2, "1//2///6"), (2, 3, "2/131/11"), (2, 3, "/91/1"),
    // Two lines leave stacks of the same heights, but of other bricks.
    (3, 5, "21233/2/12112"), (4, 4, "2112/1133/21"), (3, 4, "1112/1122/2"),
    // The best line is far behind until its last shot.
    (3, 5, "1/1311//52111/12"),
    // Bricks must fall at the far end from the shot.
    (2, 3, "3//2/7/////112/11"), (2, 3, "11/112/////7/2//3"),
];

pub(super) struct BrickCases;

impl CaseGenerator for BrickCases {
    fn solver(&self) -> Option<&'static dyn Solver> {
        Some(&BrickSolver)
    }

    fn small(&self) -> Vec<Puzzle> {
        let written = SMALL_CASES.iter().map(|&case| Stacks::written(Game::Bricks, case));
        written.chain((2..=9).flat_map(exact_reach)).map(|case| case.puzzle()).collect()
    }

    /// They all fit one input.
    fn by_hand(&self) -> Vec<Puzzle> {
        self.small().into_iter().chain(large_bricks().iter().map(Stacks::puzzle)).collect()
    }

    fn constructed(&self) -> Vec<Puzzle> {
        self.by_hand()
    }

    fn random(&self, dice: &mut Dice, scale: usize) -> Puzzle {
        random::bricks(dice, scale, 3000).puzzle()
    }

    fn next_input(&self, dice: &mut Dice, scale: usize, listed: &mut usize) -> Vec<Puzzle> {
        if scale % 4 != 1 {
            return random::batch(dice, scale);
        }
        *listed += BATCH;
        (*listed - BATCH..*listed).map(|index| stacks::listed(Game::Bricks, 2, 3, &[2, 1, 3], index).puzzle()).collect()
    }

    /// Mostly ones, so that no line clears the board and ends a search early.
    fn full_size(&self) -> Vec<Puzzle> {
        let mut dice = Dice::new(0);
        let columns: Vec<Vec<i32>> =
            (0..12).map(|_| (0..15).map(|_| dice.pick(&[1, 1, 1, 1, 1, 1, 2, 3])).collect()).collect();
        (2..=4).map(|shots| Stacks::new(Game::Bricks, shots, 15, columns.clone()).puzzle()).collect()
    }

    fn lines(&self, case: &Puzzle) -> usize {
        case.board().width().pow(case.number() as u32)
    }

    fn shrink_steps(&self, case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
        stacks::shrink_steps(case)
    }
}

/// For each direction, a brick with another at the very end of its reach and one just beyond.
fn exact_reach(value: i32) -> [Stacks; 4] {
    let length = value as usize + 1;
    let one_shot = |height, columns| Stacks::new(Game::Bricks, 1, height, columns);
    let mut row = vec![Vec::new(); length];
    row[0] = vec![value];
    row[length - 2] = vec![1];
    row[length - 1] = vec![1];
    let mut tower = vec![1; length];
    tower[0] = value;
    let upward = one_shot(length, vec![vec![2], tower.clone()]);
    tower.reverse();
    [one_shot(2, row.clone()), one_shot(2, row).mirrored(), upward, one_shot(length, vec![Vec::new(), tower])]
}

/// The judge's limits, each with few enough shots to be cheap, and random boards of every size.
fn large_bricks() -> Vec<Stacks> {
    let full = |shots, value| Stacks::new(Game::Bricks, shots, 15, vec![vec![value; 15]; 12]);
    // The only good shot is in the last column, and its blasts go down to the bottom and along it.
    let mut corners = full(1, 1);
    for (col, level) in [(11, 14), (11, 6), (11, 0), (3, 0), (0, 0), (0, 8)] {
        corners.columns[col][level] = 9;
    }
    // The second shot only clears the bottom row once a brick has fallen the whole height.
    let long_fall = Stacks::written(Game::Bricks, (2, 15, "222222222222215/2//1/1"));
    let four_shots = Stacks::written(Game::Bricks, (4, 2, "11/12/1/11/21/1/11/1/13/11/1/12"));
    let mut cases = vec![full(1, 1), full(1, 2), full(1, 9), full(2, 2), corners, long_fall, four_shots];
    let mut dice = Dice::new(1);
    cases.extend((0..FULL_SCALE).map(|scale| random::bricks(&mut dice, scale, 6000)));
    cases
}
