//! Telling a grid of visited cells from a board.
//!
//! Both may be all zeros and ones, so the evidence is in the boards around: a program's board never
//! regains a cell, and its visited marks lie on filled cells of a board.

use std::collections::HashMap;

use super::cells::{Spelling, has_letters, has_numbered_letters};
use super::grid::PrintedGrid;
use crate::judge::compare::distance;
use crate::{Board, EMPTY, Game, RAINBOW};

/// How many grids ahead the next board is looked for.
const LOOK_AHEAD: usize = 4;

/// For each grid, whether it shows visited cells. The first of the `known` boards is the start.
pub(super) fn find_visited(game: Game, grids: &[PrintedGrid], known: &[&Board]) -> Vec<bool> {
    let boards_have_letters =
        has_letters(game) && (!has_numbered_letters(game) || grids.iter().any(PrintedGrid::has_letters));
    let refills = game.text_form().has_wall();
    let mut around = Surroundings {
        known,
        boards_have_letters,
        refills,
        is_simulation: game.is_simulation(),
        earlier: known[0],
        before: known[0],
        later: grids,
        is_due: false,
    };
    let (mut boards_since, mut period) = (0, None);
    let mut found = Vec::new();
    for (at, grid) in grids.iter().enumerate() {
        around.later = &grids[at + 1..grids.len().min(at + 1 + LOOK_AHEAD)];
        around.is_due = period == Some(boards_since);
        let is_visited = around.shows_visited(grid);
        if is_visited {
            period = Some(std::mem::take(&mut boards_since));
        } else if grid.is_readable() {
            boards_since += 1;
            if grid.board != *around.before {
                (around.earlier, around.before) = (around.before, &grid.board);
            }
        }
        found.push(is_visited);
    }
    found
}

/// What is printed around a grid.
struct Surroundings<'a> {
    known: &'a [&'a Board],
    boards_have_letters: bool,
    refills: bool,
    is_simulation: bool,
    /// The last two boards.
    earlier: &'a Board,
    before: &'a Board,
    later: &'a [PrintedGrid],
    /// Whether as many boards have come since the last grid of visited cells as came before it.
    is_due: bool,
}

impl Surroundings<'_> {
    fn shows_visited(&self, grid: &PrintedGrid) -> bool {
        let Some(numbers) = grid.numbers() else {
            return grid.tokens.iter().all(|token| token.spelling == Spelling::Boolean);
        };
        if self.is_simulation && !grid.is_mask() {
            // In a simulation cells come as well as go, so any grid of several numbers may be a board.
            false
        } else if self.boards_have_letters && numbers.iter().any(|&number| number != 0) {
            true
        } else if self.is_known(grid) {
            grid.is_mask() && self.is_regained(grid)
        } else if grid.is_mask() {
            self.is_visited_mask(grid, &numbers)
        } else {
            self.has_group_ids(grid, &numbers)
        }
    }

    fn is_known(&self, grid: &PrintedGrid) -> bool {
        grid.is_readable() && self.known.contains(&&grid.board)
    }

    /// Whether the next board has cells that this grid, as a board, has lost.
    fn is_regained(&self, grid: &PrintedGrid) -> bool {
        let is_board = |next: &&PrintedGrid| {
            next.is_readable() && gained(&next.board, self.before) == 0 && (!next.is_mask() || self.is_known(next))
        };
        !self.refills && self.later.iter().find(is_board).is_some_and(|next| gained(&next.board, &grid.board) > 0)
    }

    /// The boards whose visited cells a grid may show.
    fn bases(&self) -> impl Iterator<Item = &Board> {
        [self.before, self.earlier].into_iter().chain(self.known.iter().copied())
    }

    fn is_visited_mask(&self, grid: &PrintedGrid, numbers: &[u32]) -> bool {
        let marked = numbers.iter().filter(|&&number| number != 0).count();
        let marks_just = |is_marked: &dyn Fn(usize) -> bool| {
            marked > 0 && numbers.iter().enumerate().all(|(at, &number)| (number != 0) == is_marked(at))
        };
        let marks_what_goes =
            |from: &Board, to: &Board| marks_just(&|at| from.cells()[at] != EMPTY && to.cells()[at] == EMPTY);
        let next = self.later.first().filter(|next| next.is_readable() && next.board.count() > 0);
        let marks_a_pop = marks_what_goes(self.earlier, self.before)
            || next.is_some_and(|next| marks_what_goes(self.before, &next.board));
        let has_new_cells = gained(&grid.board, self.before) > 0;
        // Gravity that copies a cell also makes new ones, but stays close to a right board.
        let is_far = self.known.iter().all(|ours| 2 * distance(ours.cells(), grid.board.cells()) > marked);
        let marks_all = marks_just(&|_| true) || self.bases().any(|base| marks_just(&|at| base.cells()[at] != EMPTY));
        self.refills
            || !grid.is_readable()
            || self.is_regained(grid)
            || marks_a_pop
            || (has_new_cells && (is_far || marks_all))
            || (self.is_due && self.bases().take(2).any(|base| lies_on(numbers, base)))
    }

    fn has_group_ids(&self, grid: &PrintedGrid, numbers: &[u32]) -> bool {
        let numbered = numbers.iter().filter(|&&number| number != 0).count();
        let new_cells = gained(&grid.board, self.before) + numbered.saturating_sub(grid.board.count());
        let is_unlike_a_board = new_cells > 0 || self.is_regained(grid);
        if is_unlike_a_board && self.bases().any(|base| numbers_the_groups(numbers, base)) {
            return true;
        }
        let has_a_base = numbered == numbers.len() || self.bases().any(|base| lies_on(numbers, base));
        let is_mostly_new = 2 * new_cells >= numbered || self.is_regained(grid);
        has_a_base && is_mostly_new && !self.bases().any(|base| mostly_agree(&grid.board, base))
    }
}

/// How many more cells of each kind `board` has than `before`, in all.
fn gained(board: &Board, before: &Board) -> usize {
    let mut counts: HashMap<i32, isize> = HashMap::new();
    for (&now, &earlier) in board.cells().iter().zip(before.cells()).filter(|(now, earlier)| now != earlier) {
        *counts.entry(now).or_default() += 1;
        *counts.entry(earlier).or_default() -= 1;
    }
    counts.remove(&EMPTY);
    counts.values().map(|&count| count.max(0).unsigned_abs()).sum()
}

fn lies_on(numbers: &[u32], base: &Board) -> bool {
    numbers.iter().zip(base.cells()).all(|(&number, &value)| number == 0 || value != EMPTY)
}

/// Whether the numbers count up in reading order, each on cells of one colour.
fn numbers_the_groups(numbers: &[u32], base: &Board) -> bool {
    let (mut colours, mut highest) = (HashMap::new(), None);
    let mut ids = numbers.iter().zip(base.cells()).filter(|&(&number, _)| number != 0);
    lies_on(numbers, base)
        && ids.all(|(&number, &value)| {
            let counts_up =
                colours.contains_key(&number) || highest.replace(number).is_none_or(|last| last == number - 1);
            let colour = colours.entry(number).or_insert(value);
            if *colour == RAINBOW {
                *colour = value;
            }
            counts_up && (value == RAINBOW || value == *colour)
        })
}

/// Whether two boards are the same in most of the cells that both fill, and in more than one colour.
fn mostly_agree(one: &Board, other: &Board) -> bool {
    let both = one.cells().iter().zip(other.cells()).filter(|&(&a, &b)| a != EMPTY && b != EMPTY);
    let same: Vec<i32> = both.clone().filter(|(a, b)| a == b).map(|(&value, _)| value).collect();
    2 * same.len() > both.count() && same.iter().any(|&value| value != same[0])
}
