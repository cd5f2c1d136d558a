//! The 27 ways to turn a block, in the judge's order. Reading plays every case, so weighing them allocates nothing.

use crate::{Board, Candidate, Cell, Move};

pub(super) const SIDE: usize = 5;
pub(super) const BLOCK: usize = 3;
const AREA: usize = SIDE * SIDE;

/// The cells around a centre, clockwise, as offsets from the block's top left.
const RING: [usize; 8] = [0, 1, 2, SIDE + 2, 2 * SIDE + 2, 2 * SIDE + 1, 2 * SIDE, SIDE];

/// A block, and how far it turns clockwise.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    pub(super) centre: Cell,
    pub(super) degrees: u16,
}

impl Rotation {
    /// In the order of the tie-breaks: by angle, then column, then row.
    pub(super) fn all() -> [Self; 27] {
        std::array::from_fn(|index| Self {
            centre: Cell { row: 1 + index % 3, col: 1 + index / 3 % 3 },
            degrees: 90 * (1 + index as u16 / 9),
        })
    }

    pub(super) fn as_move(self) -> Move {
        Move::Turn(self.centre, self.degrees)
    }

    pub(super) fn corner(self) -> Cell {
        Cell { row: self.centre.row - 1, col: self.centre.col - 1 }
    }

    /// How many cells are in relics once it is made, before any refill.
    fn worth(self, board: &Board) -> usize {
        let before: &[i32; AREA] = board.cells().try_into().expect("the board has one size");
        let mut after = *before;
        let corner = board.index(self.corner());
        // A quarter turn moves a cell two places along the ring.
        let places = usize::from(self.degrees / 45);
        for (place, from) in RING.iter().enumerate() {
            after[corner + RING[(place + places) % RING.len()]] = before[corner + from];
        }
        cells_in_relics(&after)
    }

    pub(super) fn candidate(self, worth: usize) -> Candidate {
        let Cell { row, col } = self.corner();
        let cells = (0..BLOCK * BLOCK).map(|index| Cell { row: row + index / BLOCK, col: col + index % BLOCK });
        let keys = vec![worth, self.degrees.into(), self.centre.col, self.centre.row];
        Candidate { play: self.as_move(), cells: cells.collect(), keys }
    }
}

/// Every rotation with its worth, the best first.
pub(super) fn ranked(board: &Board) -> [(Rotation, usize); 27] {
    let mut rotations = Rotation::all().map(|rotation| (rotation, rotation.worth(board)));
    // An insertion sort: a library sort would add its code to the page's first download.
    // Each goes behind all that are worth as much, which keeps the tie-breaks.
    for next in 1..rotations.len() {
        let place = rotations[..next].partition_point(|&(_, worth)| worth >= rotations[next].1);
        rotations[place..=next].rotate_right(1);
    }
    rotations
}

pub(super) fn can_make_relic(board: &Board) -> bool {
    Rotation::all().iter().any(|rotation| rotation.worth(board) > 0)
}

/// Needs no flood: a cell is in a group of three or more if it has two equal neighbours, or is one of such two.
fn cells_in_relics(values: &[i32; AREA]) -> usize {
    // A bit for each cell that equals its neighbour on that side.
    let (mut right, mut down) = (0u32, 0u32);
    for line in 0..SIDE {
        for step in 0..SIDE - 1 {
            let in_row = line * SIDE + step;
            let in_column = step * SIDE + line;
            right |= u32::from(values[in_row] == values[in_row + 1]) << in_row;
            down |= u32::from(values[in_column] == values[in_column + SIDE]) << in_column;
        }
    }
    let (left, up) = (right << 1, down << SIDE);
    let hubs = (left & right) | (up & down) | ((left | right) & (up | down));
    let beside = (hubs & right) << 1 | (hubs & left) >> 1 | (hubs & down) << SIDE | (hubs & up) >> SIDE;
    (hubs | beside).count_ones() as usize
}
