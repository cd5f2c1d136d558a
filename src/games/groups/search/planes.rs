//! A board of up to 8 x 16 cells and six colours, as three planes of [`Bits`].
//!
//! A cell's code has one bit in each plane. Colours take codes in the order of their values.
//!
//! ```text
//! plane 2 1 0
//!       0 0 0    empty
//!       1 0 0    garbage
//!       1 1 1    hard, in a puzzle that has such cells and so at most five colours
//!       others   a colour
//! ```

use fearless_simd::prelude::*;

use super::bits::{self, Bits, COLUMNS, Joins, ROWS, leftwards};
use super::packed::PackedBoard;
use super::placement::{self, Placements, Shape};
use super::setup::{GARBAGE, PACKED_HARD, Setup};
use super::spread::{BoundCache, ColourBound};
use super::triggers;
use crate::core::board::entry_column;
use crate::{Board, Target};

const COLOUR_CODES: [u8; 6] = [1, 2, 3, 5, 6, 7];
const GARBAGE_CODE: u8 = 4;
const HARD_CODE: u8 = 7;

type Cells<S> = [Bits<S>; 3];

pub(super) fn fits(setup: &Setup) -> bool {
    let Shape { width, height, .. } = setup.shape;
    let kinds = setup.colours.len() + usize::from(setup.has_hard);
    // Lanes are read back as words, with the leftmost lowest.
    cfg!(target_endian = "little") && width <= COLUMNS && height <= ROWS && kinds <= COLOUR_CODES.len()
}

pub(super) struct Planes<S: Simd> {
    cells: Cells<S>,
    /// For each value, a board full of it. All empty for a colour that never occurs.
    full_of: [Cells<S>; 16],
    /// For each column, its cells.
    column: [Bits<S>; COLUMNS],
    visible: Bits<S>,
    /// Every cell if the highest code means hard, and otherwise none.
    may_be_hard: Bits<S>,
    /// The cell that ends the game.
    fatal: Bits<S>,
    /// While these cells are empty, every placement is legal.
    in_the_way: Bits<S>,
    placements: Placements,
    shape: Shape,
    bound_cache: BoundCache,
}

pub(super) struct Round<S: Simd> {
    before: Cells<S>,
    joins: Joins<S>,
    /// Garbage included.
    gone: Bits<S>,
}

impl<S: Simd> Planes<S> {
    pub(super) fn new(simd: S, board: &Board, setup: &Setup) -> Self {
        let shape = setup.shape;
        let lowest = |rows: usize| ((1u32 << rows) - 1) as u16;
        let in_column = |col: usize, rows: u16| Bits::from_fn(simd, |lane| if lane == col { rows } else { 0 });
        let empty = [Bits::splat(simd, 0); 3];
        let mut full_of = [empty; 16];
        let nuisance = [(&GARBAGE, GARBAGE_CODE), (&PACKED_HARD, HARD_CODE)];
        for (&value, code) in setup.colours.iter().zip(COLOUR_CODES).chain(nuisance) {
            full_of[usize::from(value)] = [1, 2, 4].map(|bit| Bits::splat(simd, u16::from(code & bit != 0) * u16::MAX));
        }
        let mut packed = Self {
            cells: empty,
            full_of,
            column: std::array::from_fn(|col| in_column(col, lowest(shape.height))),
            visible: Bits::splat(simd, lowest(shape.visible)),
            may_be_hard: Bits::splat(simd, u16::from(setup.has_hard) * u16::MAX),
            fatal: in_column(entry_column(shape.width), 1 << (shape.visible - 1)),
            in_the_way: Bits::splat(simd, !lowest(shape.visible.min(shape.height.max(2) - 1) - 1)),
            placements: placement::legal(&[0; COLUMNS][..shape.width], shape),
            shape,
            bound_cache: BoundCache::new(shape.pop),
        };
        for (col, value) in setup.first_cells(board) {
            packed.add(col, value);
        }
        packed
    }

    #[inline(always)]
    fn filled(&self) -> Bits<S> {
        self.cells[0] | self.cells[1] | self.cells[2]
    }

    #[inline(always)]
    fn hard(&self, [a, b, c]: Cells<S>) -> Bits<S> {
        (a & b) & (c & self.may_be_hard)
    }

    #[inline(always)]
    fn select(&self, cells @ [a, b, c]: Cells<S>, target: Target) -> Bits<S> {
        match target {
            Target::All => a | b | c,
            Target::Coloured => (a | b) ^ self.hard(cells),
            Target::Garbage => (c & !(a | b)) | self.hard(cells),
            Target::Colour(colour) => {
                let [x, y, z] = self.full_of[usize::from(colour & 15)];
                (a | b) & !((a ^ x) | (b ^ y) | (c ^ z))
            }
        }
    }

    #[inline(always)]
    fn joins(&self) -> Joins<S> {
        let [a, b, c] = self.cells;
        let live = self.select(self.cells, Target::Coloured) & self.visible;
        Joins {
            up: live & self.visible >> 1 & !((a ^ a >> 1) | (b ^ b >> 1) | (c ^ c >> 1)),
            right: live & !((a ^ leftwards(a)) | (b ^ leftwards(b)) | (c ^ leftwards(c))),
        }
    }

    /// The cells in groups of at least K, for a K other than 4.
    #[inline(always)]
    fn other_groups(&self, joins: Joins<S>) -> Option<Bits<S>> {
        let cells = match self.shape.pop {
            1 => self.select(self.cells, Target::Coloured) & self.visible,
            2 => joins.degrees()[0],
            3 => joins.grow(joins.degrees()[1]),
            pop => {
                let mut unmeasured = joins.fours()?;
                let mut cells = unmeasured;
                while let Some(group) = joins.take_group(&mut unmeasured) {
                    if bits::count(group) < pop {
                        cells ^= group;
                    }
                }
                cells
            }
        };
        if bits::is_empty(cells) { None } else { Some(cells) }
    }

    /// Removes cells. Then, in all columns at once, whatever is above the lowest gap falls a row.
    #[inline(always)]
    fn remove(&mut self, gone: Bits<S>) {
        let [mut a, mut b, mut c] = self.cells;
        let mut filled = (a | b | c) & !gone;
        (a, b, c) = (a & !gone, b & !gone, c & !gone);
        loop {
            // Adding 1 carries through the cells that stand on the floor.
            let above = filled + 1;
            let falling = filled & above;
            if bits::is_empty(falling) {
                break;
            }
            filled = (filled & !above) | falling >> 1;
            a = (a & !above) | (a & above) >> 1;
            b = (b & !above) | (b & above) >> 1;
            c = (c & !above) | (c & above) >> 1;
        }
        self.cells = [a, b, c];
    }
}

impl<S: Simd> PackedBoard for Planes<S> {
    type Snapshot = Cells<S>;
    type Round = Round<S>;

    #[inline(always)]
    fn vectorize<T>(snapshot: Cells<S>, work: impl FnOnce() -> T) -> T {
        snapshot[0].simd.vectorize(work)
    }

    #[inline(always)]
    fn snapshot(&self) -> Cells<S> {
        self.cells
    }

    #[inline(always)]
    fn rewind(&mut self, snapshot: Cells<S>) {
        self.cells = snapshot;
    }

    #[inline(always)]
    fn legal(&self) -> Placements {
        let filled = self.filled();
        if bits::is_empty(filled & self.in_the_way) {
            return self.placements;
        }
        placement::legal(&bits::column_counts(filled).to_le_bytes().map(usize::from)[..self.shape.width], self.shape)
    }

    #[inline(always)]
    fn popping(&self, [axis, child]: [u8; 2]) -> Placements {
        if self.shape.pop < 4 {
            return Placements::MAX;
        }
        let axis_cells = self.select(self.cells, Target::Colour(axis)) & self.visible;
        let child_cells = self.select(self.cells, Target::Colour(child)) & self.visible;
        triggers::of_pair(self.filled(), self.joins(), axis_cells, (axis != child).then_some(child_cells))
    }

    #[inline(always)]
    fn add(&mut self, col: usize, value: u8) {
        let place = (self.filled() + 1) & self.column[col % COLUMNS];
        let [a, b, c] = self.cells;
        let [x, y, z] = self.full_of[usize::from(value & 15)];
        self.cells = [a | (x & place), b | (y & place), c | (z & place)];
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Round<S>> {
        let before = self.cells;
        let joins = self.joins();
        let groups = if self.shape.pop == 4 { joins.fours()? } else { self.other_groups(joins)? };
        let garbage = self.select(before, Target::Garbage) & self.visible;
        let mut gone = groups;
        if !bits::is_empty(garbage) {
            let hit = bits::beside(groups) & garbage;
            let cracked = hit & self.hard(before) & !bits::twice_beside(groups);
            self.cells = [before[0] ^ cracked, before[1] ^ cracked, before[2]];
            gone |= hit ^ cracked;
        }
        self.remove(gone);
        Some(Round { before, joins, gone })
    }

    #[inline(always)]
    fn cells_gone(&self, round: &Round<S>, target: Target) -> usize {
        bits::count(self.select(round.before, target) & round.gone)
    }

    #[inline(always)]
    fn groups_gone(&self, round: &Round<S>, target: Target, mut each: impl FnMut(usize)) {
        let mut cells = self.select(round.before, target) & self.select(round.before, Target::Coloured) & round.gone;
        while let Some(group) = round.joins.take_group(&mut cells) {
            each(bits::count(group));
        }
    }

    #[inline(always)]
    fn count(&self, target: Target) -> usize {
        bits::count(self.select(self.cells, target))
    }

    #[inline(always)]
    fn colour_bound(&mut self, colour: u8, spare: usize) -> ColourBound {
        self.bound_cache.colour_bound(bits::column_counts(self.select(self.cells, Target::Colour(colour))), spare)
    }

    #[inline(always)]
    fn is_dead(&self) -> bool {
        !bits::is_empty(self.filled() & self.fatal)
    }

    #[inline(always)]
    fn tallest(&self) -> usize {
        bits::column_counts(self.filled()).to_le_bytes().into_iter().max().map_or(0, usize::from)
    }

    #[inline(always)]
    fn join_count(&self) -> usize {
        let Joins { up, right } = self.joins();
        bits::count(up) + bits::count(right)
    }

    fn key_len(&self) -> Option<usize> {
        Some(6)
    }

    #[inline(always)]
    fn write_key(&self, key: &mut [u64]) {
        let [a, b, c] = self.cells;
        key.copy_from_slice([bits::words(a), bits::words(b), bits::words(c)].as_flattened());
    }

    #[inline(always)]
    fn effort(&self) -> u64 {
        self.bound_cache.effort
    }

    fn heap_bytes(&self) -> usize {
        BoundCache::BYTES
    }
}
