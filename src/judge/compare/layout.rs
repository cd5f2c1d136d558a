//! Finding the board among a program's variables by its contents, however it is kept.

use std::collections::HashSet;
use std::ops::Range;

use serde::Serialize;

use super::checkpoints::{Snapshot, distance};
use super::recording::{Grid, Recording, Variable};
use crate::core::sort::sort_by_key;

/// Unused places before the board, the commonest first.
const PADDINGS: [[usize; 2]; 7] = [[0, 0], [1, 1], [1, 0], [0, 1], [2, 2], [2, 0], [0, 2]];
/// The most cells in all the snapshots of one recording.
const MOST_CELLS: usize = 8_000_000;

/// Where each cell of the board is in a program's grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Arrangement {
    /// The first index is the column.
    pub is_transposed: bool,
    /// Row 0 is at the bottom.
    pub is_bottom_up: bool,
    /// Column 0 is at the right.
    pub is_mirrored: bool,
    /// Unused places before the board, in the first index and in the second.
    pub padding: [usize; 2],
}

impl Arrangement {
    /// The eight ways to turn and flip a board, the plain one first.
    pub fn turns() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(|bits| Self {
            is_transposed: bits & 1 > 0,
            is_bottom_up: bits & 2 > 0,
            is_mirrored: bits & 4 > 0,
            padding: [0, 0],
        })
    }

    /// A grid's values in reading order, if it is large enough. A column kept as a stack has none above its top.
    pub fn read(self, grid: &Grid, (width, height): (usize, usize)) -> Option<Vec<Option<i32>>> {
        let is_stack = self.is_transposed && self.is_bottom_up && self.padding == [0, 0] && grid.len() == width;
        let stride = if self.is_transposed { height } else { width } + 2 * self.padding[1];
        let value = |index: usize| {
            let row = if self.is_bottom_up { height - 1 - index / width } else { index / width };
            let col = if self.is_mirrored { width - 1 - index % width } else { index % width };
            let [first, second] = if self.is_transposed { [col, row] } else { [row, col] };
            let (first, second) = (first + self.padding[0], second + self.padding[1]);
            let value = match &grid[..] {
                [flat] => flat.get(first * stride + second),
                _ => grid.get(first)?.get(second),
            };
            (value.is_some() || is_stack).then_some(value.copied())
        };
        (0..width * height).map(value).collect()
    }
}

/// The board to look for.
pub struct Sought {
    /// Its width and height.
    pub size: (usize, usize),
    /// Its cells in the input.
    pub start: Vec<i32>,
    /// Each way in which the input writes a cell, as a number or a character's code, and that cell.
    pub spellings: Vec<(i32, i32)>,
    /// Whether any positive number is a cell of that amount.
    pub has_amounts: bool,
    /// What a mark of the program's own, such as -1 or a day's number, may stand for.
    pub meanings: Vec<i32>,
    /// Cells that are read as empty.
    pub ignored: Vec<i32>,
}

/// How a program keeps its board.
#[derive(Clone, PartialEq)]
pub struct Layout {
    /// Where the cells are.
    pub arrangement: Arrangement,
    /// The program's value for each cell, if that is not the input's.
    pub own_values: Option<Vec<(i32, i32)>>,
    /// What any other value stands for.
    pub meaning: i32,
}

/// Where a variable first held the input.
#[derive(Clone)]
pub struct Origin {
    /// The life of that variable.
    pub slot: usize,
    /// The event.
    pub at: usize,
    /// How it held it.
    pub layout: Layout,
}

impl Sought {
    fn cell(&self, value: i32, layout: &Layout) -> i32 {
        let pairs = layout.own_values.as_ref().unwrap_or(&self.spellings);
        match pairs.iter().find(|pair| pair.0 == value) {
            Some(&(_, cell)) if self.ignored.contains(&cell) => 0,
            Some(&(_, cell)) => cell,
            None if self.has_amounts && value > 0 => value,
            None => layout.meaning,
        }
    }

    fn decode(&self, values: &[Option<i32>], layout: &Layout) -> Vec<i32> {
        values.iter().map(|value| value.map_or(0, |value| self.cell(value, layout))).collect()
    }

    /// For each variable, every layout in which it first holds the input, the plainest first.
    pub fn origins(&self, recording: &Recording, from: usize) -> Vec<Origin> {
        let mut origins: Vec<Origin> = Vec::new();
        for (index, slot) in recording.slots.iter().enumerate() {
            let is_found = |origins: &[Origin]| {
                let is_spelled = |origin: &&Origin| origin.layout.own_values.is_none();
                origins.iter().filter(is_spelled).any(|it| recording.slots[it.slot].variable == slot.variable)
            };
            // Reading comes early in a grid's life.
            let mut tries = 200;
            recording.replay(slot, |at, grid, is_passing| {
                if at >= from && !is_passing && !is_found(&origins) {
                    tries -= 1;
                    let is_new = |layout: &Layout| origins.iter().all(|known| known.layout != *layout);
                    let found: Vec<Layout> = self.layouts(grid).into_iter().filter(is_new).collect();
                    origins.extend(found.into_iter().map(|layout| Origin { slot: index, at, layout }));
                }
                tries > 0 && !is_found(&origins)
            });
        }
        sort_by_key(&mut origins, |origin| origin.layout.own_values.is_some());
        origins
    }

    fn layouts(&self, grid: &Grid) -> Vec<Layout> {
        let mut layouts = Vec::new();
        for arrangement in Arrangement::turns().flat_map(|turn| PADDINGS.map(|padding| Arrangement { padding, ..turn }))
        {
            let Some(values) = arrangement.read(grid, self.size) else { continue };
            let held: Vec<i32> = values.iter().map(|value| value.unwrap_or(i32::MIN)).collect();
            let own = one_to_one(&held, &self.start).filter(|_| !self.has_amounts);
            for own_values in [None].into_iter().chain(own.map(Some)) {
                let layout = |&meaning| Layout { arrangement, own_values: own_values.clone(), meaning };
                layouts.extend(self.meanings.iter().map(layout).filter(|it| self.decode(&values, it) == self.start));
            }
        }
        layouts
    }

    /// The board that comes nearest to the input, if it is the first that its grid holds, and is at least half right.
    pub fn misreading(&self, recording: &Recording) -> Option<(Origin, Vec<i32>)> {
        let mut candidates = Vec::new();
        for padding in [[0, 0], [1, 1]] {
            let arrangement = Arrangement { padding, ..Arrangement::default() };
            let layout = Layout { arrangement, own_values: None, meaning: 0 };
            let (boards, _) =
                snapshots(recording, arrangement, self.size, 0..usize::MAX, &|it, _| Some(self.cell(it, &layout)));
            let mut filled = HashSet::new();
            for Snapshot { cells, holder, at, is_passing } in boards {
                if !is_passing && cells.iter().zip(&self.start).any(|(own, right)| own == right && *own != 0) {
                    candidates.push((
                        cells,
                        filled.insert(holder),
                        Origin { slot: holder, at, layout: layout.clone() },
                    ));
                }
            }
        }
        let (cells, is_first, origin) =
            candidates.into_iter().min_by_key(|(cells, ..)| distance(cells, &self.start))?;
        (is_first && (1..=cells.len() / 2).contains(&distance(&cells, &self.start))).then_some((origin, cells))
    }

    /// Every change to any grid during some events, read like the origin's. The flag says that none was left out.
    pub fn snapshots(&self, recording: &Recording, origin: &Origin, events: Range<usize>) -> (Vec<Snapshot>, bool) {
        let may_be_boolean = recording.variables[recording.slots[origin.slot].variable].is_boolean;
        let cell = |value, variable: &Variable| {
            (may_be_boolean || !variable.is_boolean).then(|| self.cell(value, &origin.layout))
        };
        snapshots(recording, origin.layout.arrangement, self.size, events, &cell)
    }
}

/// Each value of one board with its like in another, if the two differ only in the values that they use.
pub fn one_to_one(one: &[i32], other: &[i32]) -> Option<Vec<(i32, i32)>> {
    let mut pairs: Vec<(i32, i32)> = Vec::new();
    for pair in one.iter().copied().zip(other.iter().copied()) {
        match pairs.iter().find(|known| known.0 == pair.0 || known.1 == pair.1) {
            Some(known) if *known != pair => return None,
            Some(_) => {}
            None => pairs.push(pair),
        }
    }
    Some(pairs)
}

/// Every change to a grid of this size during some events, in order of time. A grid is left out if `cell` gives nothing
/// for its values. The flag says that there was room for them all.
pub fn snapshots(
    recording: &Recording,
    arrangement: Arrangement,
    size: (usize, usize),
    events: Range<usize>,
    cell: &dyn Fn(i32, &Variable) -> Option<i32>,
) -> (Vec<Snapshot>, bool) {
    let room = MOST_CELLS / (size.0 * size.1);
    let mut boards: Vec<Snapshot> = Vec::new();
    for (holder, slot) in recording.slots.iter().enumerate() {
        let decode =
            |value: Option<i32>| value.map_or(Some(0), |value| cell(value, &recording.variables[slot.variable]));
        recording.replay(slot, |at, grid, is_passing| {
            let values = events.contains(&at).then(|| arrangement.read(grid, size)).flatten();
            if let Some(cells) = values.and_then(|values| values.into_iter().map(decode).collect()) {
                // Gravity often lifts a cell out, and sets it down where it stood.
                if let [.., before, lifted] = &boards[..]
                    && (before.holder, &before.cells) == (holder, &cells)
                    && recording.runs_straight_on(lifted.at, at)
                {
                    boards.pop();
                }
                match boards.last_mut().filter(|last| last.holder == holder && last.cells == cells) {
                    Some(last) => last.is_passing &= is_passing,
                    None => boards.push(Snapshot { cells, holder, at, is_passing }),
                }
            }
            at < events.end && boards.len() < room
        });
    }
    sort_by_key(&mut boards, |board| board.at);
    let is_whole = boards.len() < room;
    (boards, is_whole)
}
