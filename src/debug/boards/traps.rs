//! Boards made to catch mistakes, and to reach the extremes of each statement.
//!
//! A written board is its columns, each from the bottom up. See [`Sketch::written`].

use super::chain;
use super::random::{self, Dice, FULL_SCALE};
use super::sketch::Sketch;
use crate::Game;

/// Shots, height and columns of the smallest boards that searches found for rare mistakes.
const BRICK_TRAPS: &[(usize, usize, &str)] = &[(1, 2, "1/"), (1, 2, "/"), (4, 2, "/1"), (1, 2, "11/11")];

/// K, height and columns.
const MOOYO_TRAPS: &[(usize, usize, &str)] = &[(2, 2, "1/1/2"), (1, 1, "1"), (1, 1, "")];

const PUYO_TRAPS: &[&str] = &["11/11/2", "", "111", "1111"];

/// The small constructed boards.
pub(super) fn small(game: Game) -> Vec<Sketch> {
    let written = |&(number, height, text): &(usize, usize, &str)| Sketch::written(game, number, height, text);
    match game {
        Game::Bricks => BRICK_TRAPS.iter().map(written).chain((2..=9).flat_map(exact_reach)).collect(),
        Game::Mooyo => MOOYO_TRAPS.iter().map(written).collect(),
        Game::Puyo => PUYO_TRAPS.iter().map(|text| written(&(4, 12, text))).collect(),
    }
}

/// For each direction, a brick with another at the very end of its reach and one just beyond.
fn exact_reach(value: u8) -> [Sketch; 4] {
    let length = usize::from(value) + 1;
    let one_shot = |height, columns| Sketch::new(Game::Bricks, 1, height, columns);
    let mut row = vec![Vec::new(); length];
    (row[0], row[length - 2], row[length - 1]) = (vec![value], vec![1], vec![1]);
    let mut tower = vec![1; length];
    tower[0] = value;
    let upward = one_shot(length, vec![vec![2], tower.clone()]);
    tower.reverse();
    [one_shot(2, row.clone()), one_shot(2, row).mirrored(), upward, one_shot(length, vec![Vec::new(), tower])]
}

/// The boards of the page: the cases of one input for bricks, an input each for colours.
pub(super) fn series(game: Game) -> Vec<Sketch> {
    let mut dice = Dice::new(1);
    match game {
        Game::Bricks => {
            let mut cases = small(game);
            cases.extend((0..120).map(|index| random::bricks(&mut dice, index * FULL_SCALE / 119, 8000)));
            cases
        }
        _ => {
            let mut cases: Vec<Sketch> = (0..6).map(|at| random::colours(game, &mut dice, at * 20)).collect();
            let mut longest = Sketch::new(game, 2, 100, Vec::new());
            chain::grow(&mut longest, &mut dice, 500, true);
            cases.extend([longest, Sketch::new(game, 1000, 100, vec![vec![5; 100]; 10])]);
            cases
        }
    }
}
