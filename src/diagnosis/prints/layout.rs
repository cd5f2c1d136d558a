//! Working out how a program lays its boards out, and reading them.

use serde::Serialize;

use super::cells::{MARK, PrintedCell, Spelling, UNKNOWN, has_numbered_letters};
use super::grid::PrintedGrid;
use super::rows::{Gap, PrintedRow};
use crate::{Board, EMPTY, GARBAGE, Game};

/// How many printed boards decide the layout.
const SAMPLE: usize = 24;
/// How many of them are used to learn which number stands for which letter.
const MAPPING_SAMPLE: usize = 4;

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
    /// Each line starts with its number.
    pub row_numbers: bool,
    /// Cells that have popped are marked with a sign, such as `*`, `X` or `#`.
    pub marked: bool,
}

/// One way to read the rows.
#[derive(Clone, Copy)]
struct LayoutGuess {
    transposed: bool,
    bottom_up: bool,
    /// Columns are lists of their filled cells, of any length.
    ragged: bool,
    /// Unused lines before each board, and unused cells before each line.
    margin: (usize, usize),
    /// The widest gap that may lie inside a board.
    gap: Gap,
    /// Our value for each printed one.
    values: ValueMap,
}

/// For each value up to garbage, and last for a mark. Any other stays as it is.
type ValueMap = [i32; GARBAGE as usize + 2];
const AS_PRINTED: ValueMap = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, GARBAGE, EMPTY];

/// A statement may list its fourth and fifth colours the other way round from ours.
fn statement_order() -> ValueMap {
    let mut values = AS_PRINTED;
    values.swap(4, 5);
    values
}

/// Keeps marks apart from empty cells.
fn unmapped() -> ValueMap {
    let mut values = AS_PRINTED;
    values[GARBAGE as usize + 1] = GARBAGE;
    values
}

/// The grids of a text, read in one way.
pub(super) struct ScoredGrids {
    /// How like the known boards they are.
    pub(super) score: usize,
    pub(super) layout: Layout,
    pub(super) grids: Vec<PrintedGrid>,
}

/// Reads the grids in the way that makes them most like the `known` boards, the first of which is the start.
pub(super) fn read_grids(game: Game, rows: &[PrintedRow], known: &[&Board]) -> Option<ScoredGrids> {
    let mut best: Option<(usize, LayoutGuess)> = None;
    for guess in layout_guesses() {
        let mut choices = vec![AS_PRINTED];
        if has_numbered_letters(game) {
            let raw = LayoutGuess { values: unmapped(), ..guess }.grids(rows, known, MAPPING_SAMPLE);
            let numbered: Vec<&PrintedGrid> =
                raw.iter().filter(|grid| grid.is_readable() && !grid.has_letters()).collect();
            // A mask may be a grid of visited cells, which says nothing of the colours.
            let examples = numbered.iter().filter(|grid| !grid.is_mask()).take(2).chain(numbered.first());
            if !numbered.is_empty() {
                choices.push(statement_order());
            }
            for grid in examples {
                choices.extend(known.iter().take(4).chain(known.last()).map(|ours| learn_values(&grid.board, ours)));
            }
        }
        for values in choices {
            let guess = LayoutGuess { values, ..guess };
            let score = guess.grids(rows, known, SAMPLE).iter().map(|grid| grid.likeness(known)).sum();
            if score > best.map_or(0, |(most, _)| most) {
                best = Some((score, guess));
            }
        }
    }
    let (score, guess) = best?;
    let grids = guess.grids(rows, known, usize::MAX);
    let LayoutGuess { transposed, bottom_up, margin, .. } = guess;
    let first_line = grids.first()?.line();
    let row_numbers = rows.iter().any(|row| row.line == first_line && row.style.has_row_number);
    let layout = Layout { transposed, bottom_up, margin: margin != (0, 0), row_numbers, ..Layout::default() };
    Some(ScoredGrids { score, layout, grids })
}

/// Every layout to try. The simplest come first, since the earlier one wins a tie.
fn layout_guesses() -> impl Iterator<Item = LayoutGuess> {
    let shapes =
        [(false, false, false), (true, false, false), (true, true, false), (true, true, true), (false, true, false)];
    [Gap::None, Gap::Blank].into_iter().flat_map(move |gap| {
        [(0, 0), (1, 1), (1, 0), (0, 1)].into_iter().flat_map(move |margin| {
            shapes.map(|(transposed, bottom_up, ragged)| LayoutGuess {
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

/// Pairs each printed number with the colour that it most often stands on.
fn learn_values(printed: &Board, ours: &Board) -> ValueMap {
    const SIDE: usize = GARBAGE as usize + 1;
    let mut votes = [0u32; SIDE * SIDE];
    for (&theirs, &ours) in printed.cells().iter().zip(ours.cells()) {
        votes[theirs as usize * SIDE + ours as usize] += 2;
    }
    // A weaker vote for every pairing, so that unused numbers are paired with the colours that this board lacks.
    for theirs in 1..=5 {
        for ours in 1..=5 {
            votes[theirs * SIDE + ours] += 1;
        }
    }
    let mut values = AS_PRINTED;
    while let Some(top) = (0..votes.len()).filter(|&at| votes[at] > 0).max_by_key(|&at| votes[at]) {
        let (theirs, ours) = (top / SIDE, top % SIDE);
        values[theirs] = ours as i32;
        for other in 0..SIDE {
            votes[theirs * SIDE + other] = 0;
            votes[other * SIDE + ours] = 0;
        }
    }
    values
}

impl LayoutGuess {
    /// The printed lines of a board, and the cells of each.
    fn size(&self, like: &Board) -> (usize, usize) {
        let (lines, length) =
            if self.transposed { (like.width(), like.height()) } else { (like.height(), like.width()) };
        (lines + self.margin.0, length + self.margin.1)
    }

    /// The runs of rows that are written alike, without the separator lines between boards.
    fn blocks<'a>(&self, rows: &'a [PrintedRow], like: &Board) -> impl Iterator<Item = &'a [PrintedRow]> {
        let (lines, length) = self.size(like);
        let belong_together = |row: &PrintedRow, next: &PrintedRow| {
            let is_alike =
                if self.ragged { row.is_readable() && next.is_readable() } else { row.cells.len() == next.cells.len() };
            next.gap <= self.gap && row.style == next.style && is_alike
        };
        rows.chunk_by(belong_together).flat_map(move |block| {
            // A row that may be a separator counts as a row only if the board is incomplete without it.
            let has_separators = match block.iter().filter(|row| !row.is_doubtful()).count() {
                0 => lines == 1 || block.len() != lines || block[0].cells.len() != length || !block[0].is_all_signs(),
                plain => plain.is_multiple_of(lines),
            };
            block.split(move |row| has_separators && row.is_doubtful()).filter(|part| !part.is_empty())
        })
    }

    /// Up to `most` grids of the size of the known boards.
    fn grids(&self, rows: &[PrintedRow], known: &[&Board], most: usize) -> Vec<PrintedGrid> {
        let (lines, length) = self.size(known[0]);
        let mut grids = Vec::new();
        for mut block in self.blocks(rows, known[0]) {
            if grids.len() == most {
                break;
            }
            // A board may be printed with the unused rest of a larger array.
            let unused = block[0].cells.len().checked_sub(length);
            let Some(extra) = (if self.ragged { Some(0) } else { unused }) else { continue };
            let is_filler = |row: &PrintedRow| row.cells[length..].iter().all(|&cell| cell == block[0].cells[length]);
            let is_grid = || {
                block.iter().all(|row| row.cells.len() == block[0].cells.len())
                    && block.iter().flat_map(|row| &row.cells).any(|cell| [EMPTY, MARK].contains(&cell.value))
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
            while block.len() >= lines && grids.len() < most {
                let grid_at = |skip: usize| self.grid(block.get(skip..block.len().min(skip + stride))?, known[0]);
                let rate = |skip| grid_at(skip).map_or(0, |grid| grid.likeness(known));
                let may_skip = has_strays && block[0].cells.len() <= length.max(2) && block.len() > lines;
                let prefers_next = |here, next| next > here || (next == here && block.len().is_multiple_of(lines + 1));
                let skip = usize::from(may_skip && prefers_next(rate(0), rate(1)));
                grids.extend(grid_at(skip));
                block = &block[block.len().min(skip + stride)..];
            }
        }
        grids
    }

    /// The grid that starts `rows`. Any further rows are the unused rest of its array.
    fn grid(&self, rows: &[PrintedRow], like: &Board) -> Option<PrintedGrid> {
        let (width, height) = (like.width(), like.height());
        let mut tokens = vec![PrintedCell { value: EMPTY, spelling: Spelling::Number(0) }; width * height];
        for (across, row) in rows.get(self.margin.0..self.size(like).0)?.iter().enumerate() {
            let printed = row.cells.get(self.margin.1..)?;
            if self.ragged && printed.len() > height {
                return None;
            }
            for (along, &token) in printed.iter().take(if self.transposed { height } else { width }).enumerate() {
                let (row, col) = if self.transposed { (along, across) } else { (across, along) };
                let row = if self.bottom_up { height - 1 - row } else { row };
                tokens[row * width + col] = token;
            }
        }
        let ours = |token: &PrintedCell| match token.value {
            EMPTY..=GARBAGE => self.values[token.value as usize],
            MARK => self.values[GARBAGE as usize + 1],
            UNKNOWN => EMPTY,
            other => other,
        };
        let cells = tokens.iter().map(ours).collect();
        Some(PrintedGrid {
            lines: rows[0].line..=rows.last()?.line,
            board: Board::new(width, height, cells).ok()?,
            tokens,
        })
    }
}
