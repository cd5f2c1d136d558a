//! A board of any size, as one byte a cell: column after column, each from the bottom.

use super::field::{Field, Scratch, Strike, Strikes, Wanted, bits, stack, stir};
use crate::{Board, EMPTY, MAX_WIDTH};

/// How much of the top of each column is hashed. Boards seldom differ only below that.
const HASHED_ROWS: usize = 16;

#[derive(Clone, PartialEq)]
pub(super) struct Bytes {
    heights: [u16; MAX_WIDTH],
    width: usize,
    rows: usize,
    cells: Vec<u8>,
}

impl Bytes {
    #[inline(always)]
    fn column(&self, col: usize) -> &[u8] {
        &self.cells[col * self.rows..][..usize::from(self.heights[col])]
    }

    /// The shots that a strike costs, if there is a bomb within `most`.
    #[inline(always)]
    fn cost(&self, col: usize, most: usize) -> Option<usize> {
        self.column(col).iter().rev().take(most).position(|&value| value > 1).map(|digs| digs + 1)
    }

    /// Empties the cells that a strike removes, lists them in `scratch.taken`, and counts them.
    fn cascade(&mut self, col: usize, cost: usize, scratch: &mut Scratch) -> usize {
        let (rows, cells) = (self.rows, &mut self.cells[..]);
        scratch.taken.resize(cells.len() + 1, (0, 0, EMPTY));
        let taken = &mut scratch.taken[..];
        // Writing first and counting after spares a branch that cannot be predicted.
        let mut take = |taken: &mut [(u8, u16, u8)], count: &mut usize, col: usize, row: usize| {
            let value = std::mem::take(&mut cells[col * rows + row]);
            taken[*count] = (col as u8, row as u16, value);
            *count += usize::from(value != EMPTY);
        };
        let height = usize::from(self.heights[col]);
        let (mut count, mut next, mut span) = (0, 0, 0);
        for row in height - cost..height {
            take(taken, &mut count, col, row);
        }
        while next < count {
            let (col, row, value) = taken[next];
            let (col, row, reach) = (usize::from(col), usize::from(row), usize::from(value) - 1);
            next += 1;
            if reach > 0 {
                span += reach;
                for row in row.saturating_sub(reach)..rows.min(row + reach + 1) {
                    take(taken, &mut count, col, row);
                }
                for col in col.saturating_sub(reach)..self.width.min(col + reach + 1) {
                    take(taken, &mut count, col, row);
                }
            }
        }
        scratch.work += (2 + span + count / 2) as u32;
        count
    }
}

impl Field for Bytes {
    /// A list of cells would cost more to keep than to work out again.
    type Cells = ();

    fn new(board: &Board, rows: usize) -> Self {
        let width = board.width();
        let mut field = Self { heights: [0; MAX_WIDTH], width, rows, cells: vec![EMPTY; width * rows] };
        for col in 0..width {
            for (row, value) in stack(board, col).enumerate() {
                field.cells[col * rows + row] = value;
                field.heights[col] += 1;
            }
        }
        field
    }

    fn strikes(&mut self, wanted: Wanted, strikes: &mut Strikes<()>, scratch: &mut Scratch) -> u32 {
        let (mut possible, mut outdone) = (0, 0u32);
        for col in bits(wanted.columns) {
            let Some(cost) = self.cost(col, wanted.shots as usize).filter(|_| outdone >> col & 1 == 0) else {
                continue;
            };
            let gain = self.cascade(col, cost, scratch);
            let (mut columns, mut tops) = (0, 0);
            for &(col, row, value) in &scratch.taken[..gain] {
                self.cells[usize::from(col) * self.rows + usize::from(row)] = value;
                columns |= 1 << col;
                tops |= u32::from(row + 1 == self.heights[usize::from(col)]) << col;
            }
            if wanted.last_gain.is_some() {
                // A shot at a brick that this cascade took sets off only a part of this cascade.
                outdone |= tops;
            }
            strikes[col] = Strike { cost: cost as i32, gain: gain as i32, columns, cells: () };
            possible |= 1 << col;
        }
        possible
    }

    fn fire(&self, col: usize, (): &(), after: &mut Self, scratch: &mut Scratch) {
        after.cells.copy_from_slice(&self.cells);
        after.heights = self.heights;
        let gain = after.cascade(col, self.cost(col, self.rows).unwrap_or(0), scratch);
        let (mut lowest, mut columns) = (self.heights, 0);
        for &(col, row, _) in &scratch.taken[..gain] {
            lowest[usize::from(col)] = lowest[usize::from(col)].min(row);
            columns |= 1 << col;
        }
        for col in bits(columns) {
            let above = &mut after.cells[col * self.rows..][usize::from(lowest[col])..usize::from(self.heights[col])];
            let mut kept = 0;
            for row in 0..above.len() {
                let value = std::mem::take(&mut above[row]);
                above[kept] = value;
                kept += usize::from(value != EMPTY);
            }
            after.heights[col] = lowest[col] + kept as u16;
            scratch.work += 1 + above.len() as u32 / 8;
        }
        scratch.work += 8 + self.cells.len() as u32 / 256;
    }

    fn same_cells((): &(), (): &()) -> bool {
        false
    }

    fn hash(&self) -> u64 {
        (0..self.width).fold(0, |hash, col| {
            let top = self.column(col).iter().rev().take(HASHED_ROWS);
            let top = top.fold(0, |word, &value| word << 4 | u64::from(value));
            stir(hash ^ u64::from(self.heights[col]) << 48, top)
        })
    }

    fn heap_size(&self) -> usize {
        self.cells.len()
    }
}
