//! Cells, the board and gravity.

use serde::Serialize;

use super::error::PuzzleError;
use super::quantity::MAX_HEIGHT;

/// The value of a cell that holds nothing. Bricks and colours are 1 to 9.
pub const EMPTY: i32 = 0;
/// The value of a garbage cell, which never joins a group and goes when a neighbour pops.
pub const GARBAGE: i32 = 10;
/// The value of a rainbow cell, which joins a group of any colour.
pub const RAINBOW: i32 = 11;
/// The value of a black cell, which never falls and holds up what is above it.
pub const BLACK: i32 = 12;
/// The value of the letter A. The other capitals follow it.
pub const LETTER_A: i32 = 13;
/// The value of a hard cell. One popping neighbour turns it into garbage, and two in a round remove it.
pub const HARD: i32 = LETTER_A + 26;
pub(crate) const HIGHEST_VALUE: i32 = HARD;

/// Whether a cell is garbage, hard or not.
pub(crate) fn is_nuisance(value: i32) -> bool {
    matches!(value, GARBAGE | HARD)
}

/// A place on the board, counted from 0 at the top left, as in a solution's array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    /// Rows above this one.
    pub row: usize,
    /// Columns to the left of this one.
    pub col: usize,
}

impl Cell {
    /// How many steps along rows and columns lead to another cell.
    pub(crate) fn distance_to(self, other: Cell) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// A cell and what it held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tile {
    /// Its row, from 0 at the top.
    pub row: usize,
    /// Its column, from 0.
    pub col: usize,
    /// Its value, as in a [`Board`].
    pub value: i32,
}

impl Tile {
    pub(crate) fn new(Cell { row, col }: Cell, value: i32) -> Self {
        Self { row, col, value }
    }

    pub(crate) fn cell(self) -> Cell {
        Cell { row: self.row, col: self.col }
    }
}

/// Touching cells of one column that fall together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fall {
    /// The column they are in.
    pub col: usize,
    /// The row of the highest one, before the fall.
    pub row: usize,
    /// How many there are.
    pub count: usize,
    /// How many rows they fall.
    pub distance: usize,
}

/// A grid of whole numbers, with at most 1,000 rows and 1,000 columns. A [`Puzzle`](crate::Puzzle) checks the rest.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Board {
    width: usize,
    height: usize,
    /// Row by row from the top. In the cascade games 0 is empty, 1 to 9 a brick or colour, 10 garbage, 11 rainbow,
    /// 12 black, and 13 to 38 the letters A to Z. A problem whose input is numbers has those.
    cells: Vec<i32>,
}

impl Board {
    /// Makes a board from its cells, row by row from the top.
    pub fn new(width: usize, height: usize, cells: Vec<i32>) -> Result<Self, PuzzleError> {
        Self::check_size(width, height, MAX_HEIGHT)?;
        if cells.len() != width * height {
            return Err(PuzzleError::CellCount { found: cells.len(), expected: width * height });
        }
        Ok(Self { width, height, cells })
    }

    pub(crate) fn filled(width: usize, height: usize, value: i32) -> Self {
        Self { width, height, cells: vec![value; width * height] }
    }

    /// A board whose size and values are known to be within the limits.
    pub(crate) fn from_fn(width: usize, height: usize, mut value_at: impl FnMut(Cell) -> i32) -> Self {
        let cells = (0..width * height).map(|index| value_at(Cell { row: index / width, col: index % width }));
        Self { width, height, cells: cells.collect() }
    }

    /// A board of the same size.
    pub(crate) fn with_cells(&self, cells: &[i32]) -> Self {
        Self { cells: cells.to_vec(), ..*self }
    }

    pub(crate) fn check_size(width: usize, height: usize, widest: usize) -> Result<(), PuzzleError> {
        if !(1..=widest).contains(&width) {
            return Err(PuzzleError::Width { found: width, most: widest });
        }
        if !(1..=MAX_HEIGHT).contains(&height) {
            return Err(PuzzleError::Height { found: height, most: MAX_HEIGHT });
        }
        Ok(())
    }

    pub(crate) fn check_values(&self, allowed: impl Fn(i32) -> bool) -> Result<(), PuzzleError> {
        let Some(index) = self.cells.iter().position(|&value| !allowed(value)) else {
            return Ok(());
        };
        let Cell { row, col } = self.cell_at(index);
        Err(PuzzleError::CellValue { row, col, found: self.cells[index] })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows, hidden ones included.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every value, row by row from the top.
    pub fn cells(&self) -> &[i32] {
        &self.cells
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [i32] {
        &mut self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[i32]> + ExactSizeIterator {
        self.cells.chunks_exact(self.width)
    }

    /// The number of cells that are not empty.
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&value| value != EMPTY).count()
    }

    /// The cells in which it differs from another board of its size.
    pub(crate) fn differing(&self, other: &Board) -> Vec<Cell> {
        self.places().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// Every place, in reading order.
    pub(crate) fn places(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Cell { row, col }))
    }

    /// The cells that hold a value, in reading order.
    pub(crate) fn find_all(&self, value: i32) -> Vec<Cell> {
        let indices = self.cells.iter().enumerate().filter(|&(_, &held)| held == value);
        indices.map(|(index, _)| self.cell_at(index)).collect()
    }

    pub(crate) fn is_on_border(&self, Cell { row, col }: Cell) -> bool {
        row == 0 || col == 0 || row + 1 == self.height || col + 1 == self.width
    }

    /// The cells that share an edge with `cell`, in the order of [`DIRECTIONS`].
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = (self.width, self.height);
        // A step off the top or the left wraps round to a huge number, so one test covers all four edges.
        let step = move |&(down, right): &(isize, isize)| Cell {
            row: cell.row.wrapping_add_signed(down),
            col: cell.col.wrapping_add_signed(right),
        };
        DIRECTIONS.iter().map(step).filter(move |next| next.row < height && next.col < width)
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.col
    }

    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell { row: index / self.width, col: index % self.width }
    }

    pub(crate) fn get(&self, cell: Cell) -> i32 {
        self.cells[self.index(cell)]
    }

    pub(crate) fn set_all(&mut self, cells: &[Cell], value: i32) {
        for &cell in cells {
            self.set(cell, value);
        }
    }

    pub(crate) fn set(&mut self, cell: Cell, value: i32) {
        let index = self.index(cell);
        self.cells[index] = value;
    }

    /// The highest filled cell of a column.
    pub(crate) fn top(&self, col: usize) -> Option<Cell> {
        (0..self.height).map(|row| Cell { row, col }).find(|&cell| self.get(cell) != EMPTY)
    }

    /// How high each column stands, up to its highest filled cell.
    pub(crate) fn heights(&self) -> Vec<usize> {
        (0..self.width).map(|col| self.top(col).map_or(0, |top| self.height - top.row)).collect()
    }

    /// The cell `distance` away in a direction from [`DIRECTIONS`], if it is on the board.
    pub(crate) fn offset(&self, from: Cell, (down, right): (isize, isize), distance: isize) -> Option<Cell> {
        let row = from.row.checked_add_signed(down * distance)?;
        let col = from.col.checked_add_signed(right * distance)?;
        (row < self.height && col < self.width).then_some(Cell { row, col })
    }

    /// The highest filled cell that has an empty one right below it.
    pub(crate) fn first_floating(&self) -> Option<Cell> {
        let mut pairs = self.cells.iter().zip(&self.cells[self.width..]);
        let index = pairs.position(|(&upper, &lower)| can_fall(upper) && lower == EMPTY)?;
        Some(self.cell_at(index))
    }

    /// Lets everything fall. The falls are listed column by column, lowest first.
    pub(crate) fn settle(&mut self) -> Vec<Fall> {
        let mut falls: Vec<Fall> = Vec::new();
        for col in 0..self.width {
            let mut distance = 0;
            for row in (0..self.height).rev() {
                let value = self.get(Cell { row, col });
                if value == EMPTY {
                    distance += 1;
                } else if value == BLACK {
                    distance = 0;
                } else if distance > 0 {
                    match falls.last_mut() {
                        Some(fall) if fall.col == col && fall.row == row + 1 => {
                            fall.row = row;
                            fall.count += 1;
                        }
                        _ => falls.push(Fall { col, row, count: 1, distance }),
                    }
                }
            }
        }
        self.apply_falls(&falls);
        falls
    }

    /// The black cells that keep others from falling into a gap below.
    pub(crate) fn holders(&self) -> Vec<Cell> {
        if !self.cells.contains(&BLACK) {
            return Vec::new();
        }
        let holds = |&Cell { row, col }: &Cell| {
            let value_in = |row| self.get(Cell { row, col });
            let has_gap_below = || (row..self.height).any(|below| value_in(below) == EMPTY);
            value_in(row) == BLACK && row > 0 && can_fall(value_in(row - 1)) && has_gap_below()
        };
        self.places().filter(holds).collect()
    }

    /// Turns the square of `size` cells from `corner` clockwise, by a multiple of 90 degrees.
    pub(crate) fn turn(&mut self, corner: Cell, size: usize, degrees: i32) {
        let at = |row: usize, col: usize| Cell { row: corner.row + row, col: corner.col + col };
        for _ in 0..(degrees / 90).rem_euclid(4) {
            let before = self.clone();
            for row in 0..size {
                for col in 0..size {
                    self.set(at(col, size - 1 - row), before.get(at(row, col)));
                }
            }
        }
    }

    pub(crate) fn apply_falls(&mut self, falls: &[Fall]) {
        for &Fall { col, row, count, distance } in falls {
            for row in (row..row + count).rev() {
                let from = self.index(Cell { row, col });
                self.cells[from + distance * self.width] = std::mem::take(&mut self.cells[from]);
            }
        }
    }
}

/// The column where pairs enter: the middle one, or the left of the middle two.
pub(crate) fn entry_column(width: usize) -> usize {
    (width - 1) / 2
}

fn can_fall(value: i32) -> bool {
    value != EMPTY && value != BLACK
}

/// Up, right, down and left, as (rows down, columns right).
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
