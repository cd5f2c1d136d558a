//! Picking the rows of cells out of debug output.

use super::cells::{MARK, PrintedCell, Spelling, UNKNOWN, tokens, words};
use crate::{EMPTY, Game};

/// Cells that were printed together: a row of a board, a column, or something else altogether.
pub(super) struct PrintedRow {
    /// The line of the text, from 1.
    pub(super) line: usize,
    pub(super) cells: Vec<PrintedCell>,
    /// How it is written. The rows of one board are all written alike.
    pub(super) style: Style,
    pub(super) gap: Gap,
}

impl PrintedRow {
    /// Whether it is all signs: a row that has popped whole, or a separator line between boards.
    pub(super) fn is_all_signs(&self) -> bool {
        self.style.bracket.is_none()
            && self.cells.iter().all(|cell| cell.value >= MARK && cell.spelling == Spelling::Sign)
    }

    /// Whether it could also be a separator line, or an answer such as `# 1 2`.
    pub(super) fn is_doubtful(&self) -> bool {
        let is_number = |cell: &PrintedCell| matches!(cell.spelling, Spelling::Number(_));
        let is_answer = matches!(self.cells[..], [mark, case, answer]
            if mark.value == MARK && !is_number(&mark) && is_number(&case) && is_number(&answer));
        self.is_all_signs() || (is_answer && self.style.bracket.is_none() && !self.style.is_packed)
    }

    pub(super) fn is_readable(&self) -> bool {
        self.cells.iter().all(|cell| cell.value != UNKNOWN)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) bracket: Option<char>,
    pub(super) has_row_number: bool,
    is_packed: bool,
    has_label: bool,
}

/// What lies between a row and the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Blank,
    Text,
}

/// The rows of one width in a program's output, however they are written.
pub(crate) fn rows_of_width(game: Game, text: &str, width: usize) -> Vec<Vec<i32>> {
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
    let is_cell = |cell: &PrintedCell| cell.value < MARK || cell.spelling == Spelling::Number(0);
    let rows =
        scan(game, &lines, &[]).into_iter().filter(|row| row.cells.len() == width && row.cells.iter().all(is_cell));
    rows.map(|row| row.cells.iter().map(|cell| if cell.value == MARK { EMPTY } else { cell.value }).collect()).collect()
}

/// The rows in `lines`. Where `unnumbered` has what follows a line's row number, that is read in its place.
pub(super) fn scan(game: Game, lines: &[&str], unnumbered: &[Option<&str>]) -> Vec<PrintedRow> {
    let mut rows = Vec::new();
    let mut gap = Gap::Text;
    for (index, text) in lines.iter().enumerate() {
        let (before, rest) = (rows.len(), unnumbered.get(index).copied().flatten());
        for (piece, bracket, has_label) in pieces(rest.unwrap_or(text)) {
            let Some((cells, is_packed)) = tokens(game, piece, bracket.is_some()) else { continue };
            let style = Style { bracket, has_row_number: rest.is_some(), is_packed, has_label };
            rows.push(PrintedRow { line: index + 1, cells, style, gap });
            gap = Gap::None;
        }
        if rows.len() == before {
            gap = gap.max(if text.trim().is_empty() { Gap::Blank } else { Gap::Text });
        }
    }
    rows
}

/// For each line, what follows its first number, if that counts up or down with the line before or after.
pub(super) fn after_row_numbers<'a>(lines: &[&'a str], has_one_row: bool) -> Vec<Option<&'a str>> {
    let split = |line: &&'a str| {
        let (first, rest) = line.trim_start().split_once(char::is_whitespace)?;
        Some((first.trim_end_matches(['.', ')', '>']).parse::<u16>().ok()?, rest))
    };
    let numbered: Vec<Option<(u16, &str)>> = lines.iter().map(split).collect();
    let rest_of = |at: usize| {
        let (number, rest) = numbered[at]?;
        let mut beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|other| *numbered.get(other)?);
        (beside.any(|(other, _)| other.abs_diff(number) == 1) || (has_one_row && number <= 1)).then_some(rest)
    };
    (0..lines.len()).map(rest_of).collect()
}

/// The parts of a line that may be rows, each with its bracket and whether a label comes before it.
fn pieces(line: &str) -> Vec<(&str, Option<char>, bool)> {
    let mut pieces = Vec::new();
    let mut open = None;
    let mut rest = line;
    for (at, symbol) in line.char_indices() {
        match (symbol, open) {
            ('[' | '(' | '{', _) => open = Some((at + 1, symbol)),
            (']' | ')' | '}', Some((start, bracket))) => {
                // In `board[3] = ...` the brackets hold an index, and the row comes after them.
                let is_index = line[at + 1..].trim_start().starts_with(['=', ':']);
                if !is_index {
                    push_list(&mut pieces, &line[start..at], Some(bracket));
                }
                (open, rest) = (None, &line[at + 1..]);
            }
            _ => {}
        }
    }
    let is_cell = |byte: &u8| byte.is_ascii_digit() || byte.is_ascii_uppercase() || b".*#".contains(byte);
    if let Some((start, bracket)) = open {
        push_list(&mut pieces, &line[start..], Some(bracket));
    } else if rest.len() < line.len()
        && matches!(pieces[..], [(index, ..)] if words(index).count() == 1)
        && rest.bytes().filter(is_cell).count() > 2
    {
        pieces = vec![(rest, None, true)];
    } else if pieces.is_empty() {
        let after_bar = rest.split_once('|').filter(|(_, row)| !row.trim_end_matches(['|', ' ']).contains('|'));
        match rest.rsplit_once([':', '=']).or(after_bar) {
            Some((_, row)) => pieces.push((row, None, true)),
            None => push_list(&mut pieces, rest, None),
        }
    }
    pieces
}

/// A list of cells is one row. A list of quoted words, such as `['..RR..', '..GG..']`, is several.
fn push_list<'a>(pieces: &mut Vec<(&'a str, Option<char>, bool)>, list: &'a str, bracket: Option<char>) {
    if list.contains(['\'', '"']) && words(list).all(|word| word.len() > 2) {
        pieces.extend(words(list).map(|word| (word, None, false)));
    } else {
        pieces.push((list, bracket, false));
    }
}
