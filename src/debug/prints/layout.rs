//! Working out how a program lays its boards out, and reading them.

use serde::Serialize;

use super::align::distance;
use super::rows::{Gap, NEGATIVE, Row, has_numbered_letters};
use crate::{Board, EMPTY, GARBAGE, Game};

/// How many printed boards decide the layout.
const SAMPLE: usize = 24;

/// How the boards were printed. All false is rows from the top, as in the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Layout {
    /// Each printed line is a column.
    pub transposed: bool,
    /// The bottom of the board comes first.
    pub bottom_up: bool,
    /// There is an unused row 0, column 0 or both.
    pub margin: bool,
    /// Letters are printed as numbers.
    pub numbered: bool,
}

/// One way to read the rows.
#[derive(Clone, Copy)]
struct Reading {
    transposed: bool,
    bottom_up: bool,
    /// Columns are lists of their filled cells, of any length.
    ragged: bool,
    /// Unused lines before each board, and unused cells before each line.
    margin: (usize, usize),
    /// The widest gap that may lie inside a board.
    gap: Gap,
    /// Our value for each printed one.
    values: Values,
}

type Values = [u8; NEGATIVE as usize + 1];
const AS_PRINTED: Values = {
    let (mut values, mut value) = ([EMPTY; _], 0);
    while value < NEGATIVE {
        values[value as usize] = value;
        value += 1;
    }
    values
};

/// A statement may list its fourth and fifth colours the other way round from ours.
fn statement_order() -> Values {
    let mut values = AS_PRINTED;
    values.swap(4, 5);
    values
}

/// Keeps negative numbers apart from empty cells.
fn unmapped() -> Values {
    let mut values = AS_PRINTED;
    values[usize::from(NEGATIVE)] = GARBAGE;
    values
}

/// A board, and the line where it starts.
pub(super) type Print = (usize, Board);

/// Reads the boards in the way that makes them most like the `known` ones, the first of which is the start.
pub(super) fn read_boards(game: Game, rows: &[Row], known: &[&Board]) -> Option<(Layout, Vec<Print>)> {
    let mut best: Option<(usize, Reading)> = None;
    for reading in readings() {
        let mut choices = vec![AS_PRINTED];
        if has_numbered_letters(game) {
            let raw = Reading { values: unmapped(), ..reading }.boards(rows, known, 1);
            if let Some((_, first)) = raw.first().filter(|(line, _)| is_numbered(rows, *line)) {
                choices.push(statement_order());
                choices.extend(known.iter().take(4).chain(known.last()).map(|ours| learn_values(first, ours)));
            }
        }
        for values in choices {
            let reading = Reading { values, ..reading };
            let boards = reading.boards(rows, known, SAMPLE);
            let score = boards.iter().map(|(_, board)| likeness(board, known)).sum();
            if score > best.map_or(0, |(most, _)| most) {
                best = Some((score, reading));
            }
        }
    }
    let (_, reading) = best?;
    let boards = reading.boards(rows, known, usize::MAX);
    let Reading { transposed, bottom_up, margin, .. } = reading;
    let numbered = has_numbered_letters(game) && is_numbered(rows, boards.first()?.0);
    Some((Layout { transposed, bottom_up, margin: margin != (0, 0), numbered }, boards))
}

/// Every reading, the plainest first, since the first of equals wins.
fn readings() -> impl Iterator<Item = Reading> {
    let shapes =
        [(false, false, false), (true, false, false), (true, true, false), (true, true, true), (false, true, false)];
    [Gap::None, Gap::Blank].into_iter().flat_map(move |gap| {
        [(0, 0), (1, 1), (1, 0), (0, 1)].into_iter().flat_map(move |margin| {
            shapes.map(|(transposed, bottom_up, ragged)| Reading {
                transposed,
                bottom_up,
                ragged,
                margin,
                gap,
                values: AS_PRINTED,
            })
        })
    })
}

fn is_numbered(rows: &[Row], line: usize) -> bool {
    rows.iter().find(|row| row.line == line).is_some_and(|row| !row.has_letters)
}

/// Pairs each printed number with the colour that it most often stands on.
fn learn_values(printed: &Board, ours: &Board) -> Values {
    const SIDE: usize = GARBAGE as usize + 1;
    let mut votes = [0u32; SIDE * SIDE];
    for (&theirs, &ours) in printed.cells().iter().zip(ours.cells()) {
        votes[usize::from(theirs) * SIDE + usize::from(ours)] += 1;
    }
    // Numbers and colours that this board lacks are left for each other.
    votes.iter_mut().for_each(|count| *count *= 2);
    (1..=5).for_each(|theirs| (1..=5).for_each(|ours| votes[theirs * SIDE + ours] += 1));
    let mut values = AS_PRINTED;
    while let Some(top) = (0..votes.len()).filter(|&at| votes[at] > 0).max_by_key(|&at| votes[at]) {
        values[top / SIDE] = (top % SIDE) as u8;
        (0..votes.len()).filter(|at| at / SIDE == top / SIDE || at % SIDE == top % SIDE).for_each(|at| votes[at] = 0);
    }
    values
}

/// From 1, for a board like none of ours, to about 2,000 for one of them.
fn likeness(board: &Board, known: &[&Board]) -> usize {
    let score = |ours: &&Board| {
        let filled = ours.cells().iter().zip(board.cells()).filter(|&(&a, &b)| a != EMPTY || b != EMPTY).count();
        match distance(board, ours) {
            // An empty board fits too many readings to count in full.
            0 if filled == 0 => 500,
            0 => 2000,
            differing => 1 + (30 * (filled - differing) / filled).pow(2),
        }
    };
    known.iter().map(score).max().unwrap_or(0)
}

impl Reading {
    /// Up to `most` boards of the size of the known ones.
    fn boards(&self, rows: &[Row], known: &[&Board], most: usize) -> Vec<Print> {
        let (width, height) = (known[0].width(), known[0].height());
        let (lines, length) = if self.transposed { (width, height) } else { (height, width) };
        let (lines, length) = (lines + self.margin.0, length + self.margin.1);
        let belong_together = |row: &Row, next: &Row| {
            next.gap <= self.gap && row.style == next.style && (self.ragged || row.cells.len() == next.cells.len())
        };
        let mut boards = Vec::new();
        for mut block in rows.chunk_by(belong_together) {
            // A board may be printed with the unused rest of a larger array.
            let unused = |row: &Row| row.cells.get(length..).map(<[u8]>::len);
            let Some(extra) = (if self.ragged { Some(0) } else { unused(&block[0]) }) else { continue };
            let is_filler = |row: &Row| row.cells[length..].iter().all(|&cell| cell == block[0].cells[length]);
            let is_grid = || {
                block.iter().all(|row| row.cells.len() == block[0].cells.len())
                    && block.iter().any(|row| row.cells.contains(&EMPTY))
            };
            let is_no_list = self.ragged && (block[0].style.bracket == Some('(') || is_grid());
            if is_no_list || (extra > 0 && !block.iter().all(is_filler)) {
                continue;
            }
            let stride = match extra {
                0 if block.len() == lines + 1 && self.margin.0 == 1 => lines + 1,
                0 => lines,
                1 if block.len().is_multiple_of(lines + 1) => lines + 1,
                _ if block.len().is_multiple_of(lines) => lines,
                _ => block.len().max(lines),
            };
            // A bracketed pair or a lone number between boards can look just like a short line of one.
            let has_strays = stride == lines && (length <= 2 || self.ragged || !block.len().is_multiple_of(lines));
            while block.len() >= lines && boards.len() < most {
                let board_at = |skip: usize| self.board(block.get(skip..skip + lines)?, known[0]);
                let rate = |skip| board_at(skip).map_or(0, |board| likeness(&board, known));
                let may_skip = has_strays && block[0].cells.len() <= length.max(2) && block.len() > lines;
                let prefers_next = |here, next| next > here || (next == here && block.len().is_multiple_of(lines + 1));
                let skip = usize::from(may_skip && prefers_next(rate(0), rate(1)));
                boards.extend(board_at(skip).map(|board| (block[skip].line, board)));
                block = &block[block.len().min(skip + stride)..];
            }
        }
        boards
    }

    fn board(&self, rows: &[Row], like: &Board) -> Option<Board> {
        let (width, height) = (like.width(), like.height());
        let mut cells = vec![EMPTY; width * height];
        for (across, row) in rows[self.margin.0..].iter().enumerate() {
            let printed = row.cells.get(self.margin.1..)?;
            if self.ragged && printed.len() > height {
                return None;
            }
            for (along, &value) in printed.iter().take(if self.transposed { height } else { width }).enumerate() {
                let (row, col) = if self.transposed { (along, across) } else { (across, along) };
                let row = if self.bottom_up { height - 1 - row } else { row };
                cells[row * width + col] = self.values[usize::from(value)];
            }
        }
        Board::new(width, height, cells).ok()
    }
}
