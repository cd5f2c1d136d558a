//! A board of up to 8 x 16 cells and six colours, as three planes of [`Bits`].
//!
//! A cell's code has one bit in each plane. Colours take codes in the order of their values.
//!
//! ```text
//! plane 2 1 0
//!       0 0 0    empty
//!       1 0 0    garbage
//!       others   a colour, so plane 0 | plane 1 is every coloured cell
//! ```

use fearless_simd::prelude::*;

use super::bits::{self, Bits, COLUMNS, Joins, ROWS, columns_of, leftwards, rightwards};
use super::field::Field;
use super::placement::{self, Placements};
use super::problem::{Problem, Shape};
use crate::rules::pairs::entry_column;
use crate::{Board, GARBAGE, Target};

const COLOUR_CODES: [u8; 6] = [1, 2, 3, 5, 6, 7];
const GARBAGE_CODE: u8 = 4;

type Cells<S> = [Bits<S>; 3];

pub(super) fn fits(problem: &Problem) -> bool {
    problem.shape.width <= COLUMNS && problem.shape.height <= ROWS && problem.colours.len() <= COLOUR_CODES.len()
}

pub(super) struct Planes<S: Simd> {
    cells: Cells<S>,
    /// For each value, a board full of it. All empty for a colour that never occurs.
    full_of: [Cells<S>; 16],
    /// For each column, its cells.
    column: [Bits<S>; COLUMNS],
    visible: Bits<S>,
    /// The cell that ends the game.
    fatal: Bits<S>,
    /// While these cells are empty, every placement is legal.
    in_the_way: Bits<S>,
    placements: Placements,
    shape: Shape,
}

pub(super) struct Round<S: Simd> {
    before: Cells<S>,
    joins: Joins<S>,
    /// Garbage included.
    gone: Bits<S>,
}

impl<S: Simd> Planes<S> {
    pub(super) fn new(simd: S, board: &Board, problem: &Problem) -> Self {
        let shape = problem.shape;
        let lowest = |rows: usize| ((1u32 << rows) - 1) as u16;
        let in_column = |col: usize, rows: u16| Bits::from_fn(simd, |lane| if lane == col { rows } else { 0 });
        let empty = [Bits::splat(simd, 0); 3];
        let mut full_of = [empty; 16];
        for (&value, code) in problem.colours.iter().zip(COLOUR_CODES).chain([(&GARBAGE, GARBAGE_CODE)]) {
            full_of[usize::from(value)] = [1, 2, 4].map(|bit| Bits::splat(simd, u16::from(code & bit != 0) * u16::MAX));
        }
        let mut field = Self {
            cells: empty,
            full_of,
            column: std::array::from_fn(|col| in_column(col, lowest(shape.height))),
            visible: Bits::splat(simd, lowest(shape.visible)),
            fatal: in_column(entry_column(shape.width), 1 << (shape.visible - 1)),
            in_the_way: Bits::splat(simd, !lowest(shape.visible.min(shape.height.max(2) - 1) - 1)),
            placements: placement::legal(&[0; COLUMNS][..shape.width], shape),
            shape,
        };
        for row in board.rows().rev() {
            row.iter().enumerate().for_each(|(col, &value)| field.add(col, value));
        }
        field
    }

    #[inline(always)]
    fn filled(&self) -> Bits<S> {
        self.cells[0] | self.cells[1] | self.cells[2]
    }

    #[inline(always)]
    fn select(&self, [a, b, c]: Cells<S>, target: Target) -> Bits<S> {
        match target {
            Target::All => a | b | c,
            Target::Coloured => a | b,
            Target::Garbage => c & !(a | b),
            Target::Colour(colour) => {
                let [x, y, z] = self.full_of[usize::from(colour & 15)];
                (a | b) & !((a ^ x) | (b ^ y) | (c ^ z))
            }
        }
    }

    #[inline(always)]
    fn joins(&self) -> Joins<S> {
        let [a, b, c] = self.cells;
        let live = (a | b) & self.visible;
        Joins {
            up: live & self.visible >> 1 & !((a ^ a >> 1) | (b ^ b >> 1) | (c ^ c >> 1)),
            right: live & !((a ^ leftwards(a)) | (b ^ leftwards(b)) | (c ^ leftwards(c))),
        }
    }

    /// The cells in groups of at least K, for a K other than 4.
    #[inline(always)]
    fn other_groups(&self, joins: Joins<S>) -> Option<Bits<S>> {
        let cells = match self.shape.pop {
            1 => (self.cells[0] | self.cells[1]) & self.visible,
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
        (a, b, c) = (a & !gone, b & !gone, c & !gone);
        loop {
            let filled = a | b | c;
            // Adding 1 carries through the cells that stand on the floor.
            let floating = filled & (filled + 1);
            if bits::is_empty(floating) {
                break;
            }
            a = (a & !floating) | (a & floating) >> 1;
            b = (b & !floating) | (b & floating) >> 1;
            c = (c & !floating) | (c & floating) >> 1;
        }
        self.cells = [a, b, c];
    }

    /// The places that touch at least one, two and three cells' worth of groups of a colour.
    /// Nothing is above a place where a cell can land, so three sides count.
    #[inline(always)]
    fn touching(&self, colour: u8, in_twos: Bits<S>, in_threes: Bits<S>) -> [Bits<S>; 3] {
        let cells = self.select(self.cells, Target::Colour(colour)) & self.visible;
        let (below, left, right) = (cells << 1, rightwards(cells), leftwards(cells));
        let two_sides = (below & (left | right)) | (left & right);
        let (twos, threes) = (cells & in_twos, cells & in_threes);
        let by_two = twos << 1 | rightwards(twos) | leftwards(twos);
        let by_three = threes << 1 | rightwards(threes) | leftwards(threes);
        [below | left | right, by_two | two_sides, by_three | (by_two & two_sides) | (below & left & right)]
    }
}

/// The placements, given for each side the columns where the axis may be.
#[inline(always)]
fn placements<S: Simd>([up, right, down, left]: [Bits<S>; 4]) -> Placements {
    // The product gathers the low four bits of four lanes at its top.
    const GATHER: u64 = 0x0001_0010_0100_1000;
    let sides = (columns_of(up) & 1 | columns_of(right) & 2) | (columns_of(down) & 4 | columns_of(left) & 8);
    let [low, high] = bits::words(sides);
    Placements::from(low.wrapping_mul(GATHER) >> 48 | high.wrapping_mul(GATHER) >> 48 << 16)
}

impl<S: Simd> Field for Planes<S> {
    type Mark = Cells<S>;
    type Round = Round<S>;

    #[inline(always)]
    fn vectorize<T>(mark: Cells<S>, work: impl FnOnce() -> T) -> T {
        mark[0].simd.vectorize(work)
    }

    #[inline(always)]
    fn mark(&self) -> Cells<S> {
        self.cells
    }

    #[inline(always)]
    fn rewind(&mut self, mark: Cells<S>) {
        self.cells = mark;
    }

    #[inline(always)]
    fn legal(&self) -> Placements {
        let filled = self.filled();
        if bits::is_empty(filled & self.in_the_way) {
            return self.placements;
        }
        placement::legal(&filled.count_ones().to_array().map(usize::from)[..self.shape.width], self.shape)
    }

    #[inline(always)]
    fn popping(&self, [axis, child]: [u8; 2]) -> Placements {
        if self.shape.pop < 4 {
            return Placements::MAX;
        }
        let joins = self.joins();
        let [in_twos, with_two_joins, _] = joins.degrees();
        let in_threes = joins.grow(with_two_joins);
        let lower = self.filled() + 1;
        let upper = lower << 1;
        let [one, two, three] = self.touching(axis, in_twos, in_threes);
        if axis != child {
            // Halves of two colours cannot help each other: one of them must touch three cells.
            let (axis, child) = (three, self.touching(child, in_twos, in_threes)[2]);
            let (axis_low, child_low) = (axis & lower, child & lower);
            return placements([
                axis_low | (child & upper),
                axis_low | leftwards(child_low),
                child_low | (axis & upper),
                axis_low | rightwards(child_low),
            ]);
        }
        // Halves that touch each other need two more cells. Halves apart need more than that.
        let upright = (two & (lower | upper)) | (one & one >> 1 & lower);
        let (one, two, three) = (columns_of(one & lower), columns_of(two & lower), three & lower);
        let (both_one, either_two) = (one & leftwards(one), two | leftwards(two));
        let level = lower & leftwards(lower);
        let flat = three | leftwards(three) | (both_one & either_two) | (level & (both_one | either_two));
        placements([upright, flat, upright, rightwards(flat)])
    }

    #[inline(always)]
    fn add(&mut self, col: usize, value: u8) {
        let place = (self.filled() + 1) & self.column[col % COLUMNS];
        let ([a, b, c], [x, y, z]) = (self.cells, self.full_of[usize::from(value & 15)]);
        self.cells = [a | (x & place), b | (y & place), c | (z & place)];
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Round<S>> {
        let (before, joins) = (self.cells, self.joins());
        let groups = if self.shape.pop == 4 { joins.fours()? } else { self.other_groups(joins)? };
        let gone = groups | (bits::beside(groups) & (self.select(before, Target::Garbage) & self.visible));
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
    fn is_dead(&self) -> bool {
        !bits::is_empty(self.filled() & self.fatal)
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
        0
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}
