//! Which groups pop, and what they take along.

use super::options::GroupRules;
use super::score;
use crate::core::cascade::{Finder, Found, Round};
use crate::core::flood::{groups_in, neighbours};
use crate::{Board, Cell, EMPTY, GARBAGE, Group};

impl Finder for &GroupRules {
    fn find(&mut self, board: &Board) -> Option<Found> {
        let found = Found::groups(find_groups(board, self))?;
        Some(Found { garbage: garbage_beside(board, &found.groups, self), ..found })
    }

    fn score(&self, round: &Round) -> u32 {
        if self.scoring { score::of_round(round, self.pop) } else { 0 }
    }
}

/// The groups big enough to pop, in reading order of their first cell.
pub(crate) fn find_groups(board: &Board, rules: &GroupRules) -> Vec<Group> {
    let mut colours: Vec<u8> =
        board.cells().iter().map(|&value| if value == GARBAGE { EMPTY } else { value }).collect();
    colours[..rules.hidden_rows * board.width()].fill(EMPTY);
    groups_in(board, colours, rules.pop)
}

fn garbage_beside(board: &Board, groups: &[Group], rules: &GroupRules) -> Vec<Cell> {
    let popping = groups.iter().flat_map(|group| &group.cells);
    let beside = popping.flat_map(|&cell| neighbours(board, cell)).filter(|cell| cell.row >= rules.hidden_rows);
    let mut is_hit = vec![false; board.cells().len()];
    beside
        .filter(|&cell| board.get(cell) == GARBAGE && !std::mem::replace(&mut is_hit[board.index(cell)], true))
        .collect()
}
