//! Building a chain backwards, by undoing pops.
//!
//! A pop is undone by pushing a group into the board, which lifts the cells above it. The new
//! group must break up those that were about to pop, so that they form again only when it goes.

use super::finder::find_groups;
use crate::core::board::DIRECTIONS;
use crate::core::dice::Dice;
use crate::{Board, Cell, EMPTY, GARBAGE, GroupRules, Puzzle, Rules, Tile};

/// Attempts to undo one round before going back to an earlier one.
const TRIES: usize = 60;
/// The most shapes drawn for an attempt, of which the one that keeps the board most level is tried.
const SHAPES: usize = 12;
/// Dead ends without getting any further, after which a new start is quicker.
const PATIENCE: usize = 200;

/// One round of the chain to build.
#[derive(Clone, Copy)]
pub(crate) struct Pop {
    pub(crate) groups: usize,
    /// Cells in each group.
    pub(crate) size: usize,
    /// Garbage beside each group.
    pub(crate) garbage: usize,
}

impl Pop {
    pub(crate) fn single(size: usize) -> Self {
        Self { groups: 1, size, garbage: 0 }
    }
}

/// A settled board, and the cells that are about to pop on it.
struct ChainState {
    board: Board,
    popping: Vec<Cell>,
}

/// The measurements of the boards to build.
pub(crate) struct Rewinder {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) colours: usize,
    pub(crate) rules: GroupRules,
}

impl Rewinder {
    /// A board that pops as `rounds` say, the last round first, and leaves `leftovers` cells.
    pub(crate) fn build(&self, dice: &mut Dice, leftovers: usize, rounds: &[Pop]) -> Board {
        // A short chain needs little steering, and is more varied without it.
        let shapes = rounds.len().min(SHAPES);
        let mut states = Vec::new();
        let mut furthest = 0;
        let mut dead_ends = 0_usize;
        loop {
            let Some(state) = states.last() else {
                states.push(ChainState { board: self.leftover_board(dice, leftovers), popping: Vec::new() });
                furthest = 0;
                dead_ends = 0;
                continue;
            };
            let to_do = &rounds[states.len() - 1..];
            let Some(&round) = to_do.first() else { return state.board.clone() };
            let needed = to_do.iter().map(|round| round.groups * round.size).sum();
            let tries = if state.popping.is_empty() || room_in_reach(state) >= needed { TRIES } else { 0 };
            if let Some(earlier) = (0..tries).find_map(|_| self.undo(dice, state, round, shapes)) {
                states.push(earlier);
                if states.len() > furthest {
                    furthest = states.len();
                    dead_ends = 0;
                }
            } else if dead_ends == PATIENCE {
                states.clear();
            } else {
                // Back 1, 2, 1, 3, 1, 2, 1, 4... rounds: mostly a little, now and then more.
                dead_ends += 1;
                states.truncate(states.len().saturating_sub(1 + dead_ends.trailing_zeros() as usize));
            }
        }
    }

    /// A chain of single groups. Some of the spare room goes to larger groups, and to cells that stay.
    pub(crate) fn chain(self, dice: &mut Dice, length: usize, game: fn(GroupRules) -> Rules) -> Puzzle {
        let pop = self.rules.pop;
        let spare = self.width * self.height - length * pop;
        let mut rounds = vec![Pop::single(pop); length];
        for _ in 0..length.min(spare / 2) / 3 {
            rounds[dice.below(length)].size += 1;
        }
        let board = self.build(dice, (spare / 5).min(2 * self.width), &rounds);
        Puzzle::new(board, game(self.rules)).expect("the colours are the game's own")
    }

    fn colour(&self, dice: &mut Dice) -> i32 {
        1 + dice.below(self.colours) as i32
    }

    /// A settled board of `count` cells where nothing pops.
    fn leftover_board(&self, dice: &mut Dice, count: usize) -> Board {
        let mut board = Board::filled(self.width, self.height, EMPTY);
        while board.count() < count {
            let floor = Cell { row: self.height - 1, col: dice.below(self.width) };
            let fuller = push_in(&board, &[Tile::new(floor, self.colour(dice))]);
            board = fuller.filter(|fuller| find_groups(fuller, &self.rules).is_empty()).unwrap_or(board);
        }
        board
    }

    /// One attempt at a board that becomes `state` after `round`.
    fn undo(&self, dice: &mut Dice, state: &ChainState, round: Pop, shapes: usize) -> Option<ChainState> {
        let mut board = state.board.clone();
        let mut starts = state.popping.clone();
        for _ in 0..round.groups {
            let heights = board.heights();
            let size = round.size + round.garbage;
            let first = dice.below(self.width);
            let lowest = (first..self.width).chain(0..first).min_by_key(|&col| heights[col])?;
            let drawn = (0..shapes).filter_map(|_| self.shape(dice, &board, &heights, &starts, size));
            let shape = drawn.min_by_key(|shape| self.unevenness(shape, &heights, lowest))?;
            let colour = self.colour(dice);
            let tile = |(index, &cell)| Tile::new(cell, if index < round.size { colour } else { GARBAGE });
            board = push_in(&board, &shape.iter().enumerate().map(tile).collect::<Vec<_>>())?;
            // Groups that share a column can all be broken up by one push.
            starts = shape.iter().filter_map(|&cell| board.offset(cell, DIRECTIONS[0], 1)).collect();
            starts.retain(|cell| !shape.contains(cell));
        }
        let groups = find_groups(&board, &self.rules);
        let popping: Vec<Cell> = groups.iter().flat_map(|group| &group.cells).copied().collect();
        // A new group pops by construction, so the right totals mean that nothing else does.
        let is_exact = groups.len() == round.groups && popping.len() == round.groups * round.size;
        is_exact.then_some(ChainState { board, popping })
    }

    /// Joined cells, grown from one of `starts` or else from anywhere, in columns that have room for them.
    fn shape(
        &self,
        dice: &mut Dice,
        board: &Board,
        heights: &[usize],
        starts: &[Cell],
        size: usize,
    ) -> Option<Vec<Cell>> {
        let start = if starts.is_empty() {
            let col = dice.below(self.width);
            Cell { row: self.height.checked_sub(1 + dice.below(heights[col] + 1))?, col }
        } else {
            dice.pick(starts)
        };
        let mut shape: Vec<Cell> = Vec::new();
        let mut next = Some(start);
        for _ in 0..8 * size {
            if let Some(cell) = next.filter(|cell| !shape.contains(cell)) {
                let filled = heights[cell.col] + shape.iter().filter(|other| other.col == cell.col).count();
                if filled < self.height && cell.row + filled + 1 >= self.height {
                    shape.push(cell);
                }
            }
            if shape.is_empty() || shape.len() == size {
                break;
            }
            next = board.offset(dice.pick(&shape), dice.pick(&DIRECTIONS), 1);
        }
        (shape.len() == size).then_some(shape)
    }

    /// How tall a shape's columns are, and how far it is from the top of the lowest column. A
    /// chain that is not drawn there climbs into a tower, and cannot come down again.
    fn unevenness(&self, shape: &[Cell], heights: &[usize], lowest: usize) -> usize {
        let distance = |cell: &Cell| cell.col.abs_diff(lowest) + (self.height - 1 - cell.row).abs_diff(heights[lowest]);
        shape.iter().map(|cell| heights[cell.col] + distance(cell)).sum()
    }
}

/// The most empty cells in adjoining columns that the chain can still spread to.
fn room_in_reach(state: &ChainState) -> usize {
    let room: Vec<usize> = state.board.heights().iter().map(|height| state.board.height() - height).collect();
    let around = |cell: &Cell| {
        let (left, right) = room.split_at(cell.col);
        let is_open = |room: &&usize| **room > 0;
        left.iter().rev().take_while(is_open).chain(right.iter().take_while(is_open)).sum()
    };
    state.popping.iter().filter(|cell| room[cell.col] > 0).map(around).max().unwrap_or(0)
}

/// The board with these tiles in it and its own cells lifted to make way, if that is a settled one.
fn push_in(board: &Board, tiles: &[Tile]) -> Option<Board> {
    let mut pushed = board.clone();
    for col in (0..board.width()).filter(|&col| tiles.iter().any(|tile| tile.col == col)) {
        let cells = || (0..board.height()).rev().map(|row| Cell { row, col });
        let mut lifted = cells().map(|cell| board.get(cell));
        for cell in cells() {
            let tile = tiles.iter().find(|tile| tile.cell() == cell);
            pushed.set(cell, tile.map(|tile| tile.value).or_else(|| lifted.next())?);
        }
    }
    (pushed.count() == board.count() + tiles.len() && pushed.first_floating().is_none()).then_some(pushed)
}
