//! A board of any size: a byte for each cell, column by column, with a log to undo moves.
//!
//! An empty column on each side and an empty cell between columns spare the flood its edge tests.
//!
//! ```text
//! index = (col + 1) x stride + height above the floor        stride = rows + 1
//! ```

use super::packed::PackedBoard;
use super::placement::{self, DOWN, LEFT, Placements, RIGHT, Shape, UP};
use super::setup::{Counts, EMPTY, GARBAGE, PACKED_HARD, Setup};
use super::spread::ColourBound;
use crate::core::board::entry_column;
use crate::{Board, MAX_WIDTH, Target};

/// Set on a cell that this round's floods have reached.
const SEEN: u8 = 0x80;
/// A hard cell that one popping cell has touched in this round.
const CRACKED: u8 = PACKED_HARD + 1;
/// Beyond this, writing and comparing a key costs more than the table saves.
const MAX_KEY_BYTES: usize = 4096;

/// A place in the byte array.
#[derive(Clone, Copy)]
struct Spot {
    index: u16,
    col: u8,
}

/// A cell that landed, if `removed` is empty; one that became garbage, if it is [`CRACKED`]; or else one that was
/// taken out of its column.
#[derive(Clone, Copy)]
struct Change {
    spot: Spot,
    removed: u8,
}

pub(super) struct Columns {
    shape: Shape,
    stride: usize,
    cells: Vec<u8>,
    heights: [usize; MAX_WIDTH],
    counts: Counts,
    /// A bit for each column that has changed since the last look for groups.
    changed: u32,
    /// The height from which each of those has changed. A new group must have a cell there.
    changed_from: [usize; MAX_WIDTH],
    log: Vec<Change>,
    /// The cells flooded in this round.
    flooded: Vec<Spot>,
    /// The cells that go in this round.
    popping: Vec<Spot>,
    /// The colour and size of each group of the latest round.
    groups: Vec<(u8, u16)>,
    garbage_gone: usize,
    effort: u64,
}

impl Columns {
    pub(super) fn new(board: &Board, setup: &Setup) -> Self {
        let shape = setup.shape;
        let stride = shape.height + 1;
        let arriving: usize = setup.dealt[setup.turns.len()].iter().sum();
        let most = (board.count() + arriving).min(board.cells().len());
        let mut packed = Self {
            shape,
            stride,
            cells: vec![EMPTY; (shape.width + 2) * stride + 1],
            heights: [0; MAX_WIDTH],
            counts: Counts::default(),
            changed: 0,
            changed_from: [0; MAX_WIDTH],
            // A cell lands, cracks and goes once each at the most.
            log: Vec::with_capacity(3 * (board.count() + arriving)),
            flooded: Vec::with_capacity(most),
            popping: Vec::with_capacity(most),
            groups: Vec::with_capacity(most / shape.pop),
            garbage_gone: 0,
            effort: 0,
        };
        for (col, value) in setup.first_cells(board) {
            packed.add(col, value);
        }
        packed.log.clear();
        packed.rewind(0);
        packed
    }

    #[inline(always)]
    fn floor(&self, col: usize) -> usize {
        (col + 1) * self.stride
    }

    #[inline(always)]
    fn note_change(&mut self, col: usize, height: usize) {
        let is_first = self.changed & 1 << col == 0;
        self.changed_from[col] = if is_first { height } else { height.min(self.changed_from[col]) };
        self.changed |= 1 << col;
    }

    /// The index and column of the neighbours. In the top visible row, the cell itself stands for the one above.
    #[inline(always)]
    fn beside(&self, Spot { index, col }: Spot) -> [(usize, u8); 4] {
        let index = usize::from(index);
        let is_below_top = index + 1 < self.floor(usize::from(col)) + self.shape.visible;
        let above = if is_below_top { index + 1 } else { index };
        let left = (index - self.stride, col.wrapping_sub(1));
        let right = (index + self.stride, col + 1);
        [(index - 1, col), (above, col), left, right]
    }

    /// Flags the visible neighbours that hold `value`, and lists them as flooded.
    #[inline(always)]
    fn spread(&mut self, spot: Spot, value: u8) {
        for (index, col) in self.beside(spot) {
            if self.cells[index] == value {
                self.cells[index] |= SEEN;
                self.flooded.push(Spot { index: index as u16, col });
            }
        }
    }

    /// Floods the group at `start`, and notes it if it is big enough.
    #[inline(always)]
    fn flood(&mut self, start: Spot, colour: u8) {
        let first = self.flooded.len();
        self.cells[usize::from(start.index)] |= SEEN;
        self.flooded.push(start);
        let mut next = first;
        while let Some(&spot) = self.flooded.get(next) {
            self.spread(spot, colour);
            next += 1;
        }
        if next - first >= self.shape.pop {
            self.groups.push((colour, (next - first) as u16));
            self.popping.extend_from_slice(&self.flooded[first..]);
        }
    }

    /// Lists as flooded the hard cells that two popping cells touch, and turns those that one touches into garbage.
    fn hit_hard_cells(&mut self) {
        for next in 0..self.popping.len() {
            for (index, col) in self.beside(self.popping[next]) {
                if self.cells[index] == CRACKED {
                    self.cells[index] = PACKED_HARD | SEEN;
                    self.flooded.push(Spot { index: index as u16, col });
                } else if self.cells[index] == PACKED_HARD {
                    self.cells[index] = CRACKED;
                }
            }
        }
        for next in 0..self.popping.len() {
            for (index, col) in self.beside(self.popping[next]) {
                if self.cells[index] == CRACKED {
                    self.replace(index, PACKED_HARD, GARBAGE);
                    self.log.push(Change { spot: Spot { index: index as u16, col }, removed: CRACKED });
                }
            }
        }
    }

    fn replace(&mut self, index: usize, old: u8, new: u8) {
        self.cells[index] = new;
        self.counts[usize::from(old)] -= 1;
        self.counts[usize::from(new)] += 1;
    }

    /// Lists the groups and the cells that go in this round.
    fn find_popping(&mut self) {
        self.groups.clear();
        self.popping.clear();
        while self.changed != 0 {
            let col = self.changed.trailing_zeros() as usize;
            self.changed &= self.changed - 1;
            let floor = self.floor(col);
            for index in floor + self.changed_from[col]..floor + self.heights[col].min(self.shape.visible) {
                self.effort += 1;
                if self.cells[index] < GARBAGE {
                    self.flood(Spot { index: index as u16, col: col as u8 }, self.cells[index]);
                }
            }
        }
        let coloured = self.flooded.len();
        for next in 0..self.popping.len() {
            self.spread(self.popping[next], GARBAGE);
        }
        if self.counts[usize::from(PACKED_HARD)] > 0 {
            self.hit_hard_cells();
        }
        self.garbage_gone = self.flooded.len() - coloured;
        self.popping.extend_from_slice(&self.flooded[coloured..]);
        self.effort += (self.flooded.len() / 2 + 2 * self.popping.len()) as u64;
        while let Some(spot) = self.flooded.pop() {
            self.cells[usize::from(spot.index)] &= !SEEN;
        }
    }

    /// Takes the popping cells out. Each column is swept once, from its lowest such cell.
    fn remove_popping(&mut self) {
        while let Some(spot) = self.popping.pop() {
            let index = usize::from(spot.index);
            let col = usize::from(spot.col);
            self.cells[index] |= SEEN;
            self.note_change(col, index - self.floor(col));
        }
        let mut columns = self.changed;
        while columns != 0 {
            let col = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            let floor = self.floor(col);
            let lowest = floor + self.changed_from[col];
            let mut free = lowest;
            for index in lowest..floor + self.heights[col] {
                let value = std::mem::take(&mut self.cells[index]);
                if value & SEEN == 0 {
                    self.cells[free] = value;
                    free += 1;
                } else {
                    let removed = value & !SEEN;
                    self.counts[usize::from(removed)] -= 1;
                    self.log.push(Change { spot: Spot { index: free as u16, col: col as u8 }, removed });
                }
            }
            self.heights[col] = free - floor;
        }
    }
}

impl PackedBoard for Columns {
    type Snapshot = usize;
    type Round = ();

    fn snapshot(&self) -> usize {
        self.log.len()
    }

    fn rewind(&mut self, snapshot: usize) {
        while self.log.len() > snapshot
            && let Some(Change { spot, removed }) = self.log.pop()
        {
            let index = usize::from(spot.index);
            let col = usize::from(spot.col);
            if removed == EMPTY {
                self.counts[usize::from(std::mem::take(&mut self.cells[index]))] -= 1;
                self.heights[col] -= 1;
            } else if removed == CRACKED {
                self.replace(index, GARBAGE, PACKED_HARD);
            } else {
                let top = self.floor(col) + self.heights[col];
                self.cells.copy_within(index..top, index + 1);
                self.cells[index] = removed;
                self.counts[usize::from(removed)] += 1;
                self.heights[col] += 1;
            }
        }
        self.changed = 0;
        // Only the first board can hold groups that are ready to pop.
        if snapshot == 0 {
            for col in 0..self.shape.width {
                self.note_change(col, 0);
            }
        }
    }

    fn legal(&self) -> Placements {
        placement::legal(&self.heights[..self.shape.width], self.shape)
    }

    fn popping(&self, [axis, child]: [u8; 2]) -> Placements {
        if self.shape.pop < 3 {
            return Placements::MAX;
        }
        // A pair alone is too small, so one half must land beside its own colour.
        let touches = |index: usize, colour: u8| {
            let is_like = |index: usize| self.cells[index] == colour;
            15 * Placements::from(is_like(index - 1) | is_like(index - self.stride) | is_like(index + self.stride))
        };
        let mut axis_low = 0;
        let mut child_low = 0;
        let mut on_top = 0;
        for col in (0..self.shape.width).rev() {
            let lower = self.floor(col) + self.heights[col];
            axis_low = axis_low << 4 | touches(lower, axis);
            child_low = child_low << 4 | touches(lower, child);
            on_top = on_top << 4 | (touches(lower + 1, child) & UP) | (touches(lower + 1, axis) & DOWN);
        }
        on_top | (axis_low & !DOWN) | (child_low & DOWN) | (child_low >> 4 & RIGHT) | (child_low << 4 & LEFT)
    }

    #[inline(always)]
    fn add(&mut self, col: usize, value: u8) {
        let height = self.heights[col];
        self.effort += 1;
        if height < self.shape.height {
            let index = self.floor(col) + height;
            self.cells[index] = value;
            self.heights[col] += 1;
            self.counts[usize::from(value)] += 1;
            self.log.push(Change { spot: Spot { index: index as u16, col: col as u8 }, removed: EMPTY });
            self.note_change(col, height);
        }
    }

    fn pop(&mut self) -> Option<()> {
        self.find_popping();
        (!self.groups.is_empty()).then(|| self.remove_popping())
    }

    fn cells_gone(&self, round: &(), target: Target) -> usize {
        let mut cells = if target.includes(GARBAGE) { self.garbage_gone } else { 0 };
        self.groups_gone(round, target, |size| cells += size);
        cells
    }

    fn groups_gone(&self, _: &(), target: Target, each: impl FnMut(usize)) {
        self.groups.iter().filter(|group| target.includes(group.0)).map(|group| usize::from(group.1)).for_each(each);
    }

    #[inline(always)]
    fn count(&self, target: Target) -> usize {
        match target {
            Target::All => self.counts.iter().sum(),
            Target::Coloured => self.counts[..usize::from(GARBAGE)].iter().sum(),
            Target::Garbage => self.counts[usize::from(GARBAGE)..].iter().sum(),
            Target::Colour(colour) => self.counts[usize::from(colour)],
        }
    }

    fn colour_bound(&mut self, colour: u8, spare: usize) -> ColourBound {
        ColourBound::by_count(self.counts[usize::from(colour)], spare, self.shape.pop)
    }

    fn is_dead(&self) -> bool {
        self.heights[entry_column(self.shape.width)] >= self.shape.visible
    }

    fn tallest(&self) -> usize {
        self.heights.into_iter().max().unwrap_or(0)
    }

    fn key_len(&self) -> Option<usize> {
        let bytes = self.shape.width * self.stride;
        (bytes <= MAX_KEY_BYTES).then_some(bytes.div_ceil(16))
    }

    fn write_key(&self, key: &mut [u64]) {
        // A value takes four bits, so two runs of eight cells share a word.
        for (word, cells) in key.iter_mut().zip(self.cells[self.stride..].chunks(16)) {
            let mut bytes = [EMPTY; 16];
            bytes[..cells.len()].copy_from_slice(cells);
            let both = u128::from_le_bytes(bytes);
            *word = both as u64 | ((both >> 64) as u64) << 4;
        }
    }

    fn effort(&self) -> u64 {
        self.effort
    }

    fn heap_bytes(&self) -> usize {
        let entries = self.log.capacity() + self.flooded.capacity() + self.popping.capacity() + self.groups.capacity();
        self.cells.len() + entries * size_of::<Change>()
    }
}
