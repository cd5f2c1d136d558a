//! Picking the rows of cells out of debug output.

use crate::core::board::HIGHEST_VALUE;
use crate::{EMPTY, Game};

/// Stands for a negative number that is no cell, which programs use for "empty" or "about to go".
pub(super) const NEGATIVE: u8 = HIGHEST_VALUE + 1;

/// Cells that were printed together: a row of a board, a column, or something else altogether.
pub(super) struct Row {
    /// The line of the text, from 1.
    pub(super) line: usize,
    pub(super) cells: Vec<u8>,
    /// How it is written. The rows of one board are all written alike.
    pub(super) style: Style,
    pub(super) gap: Gap,
    pub(super) has_letters: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) bracket: Option<char>,
    pub(super) is_packed: bool,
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
pub(in crate::debug) fn rows_of_width(game: Game, text: &str, width: usize) -> Vec<Vec<u8>> {
    scan(game, text).into_iter().map(|row| row.cells).filter(|cells| cells.len() == width).collect()
}

pub(super) fn scan(game: Game, text: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut gap = Gap::Text;
    for (text, line) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        let before = rows.len();
        for (piece, bracket, has_label) in pieces(text) {
            let Some((cells, is_packed)) = cells(game, piece, bracket.is_some()) else { continue };
            let has_letters = piece.bytes().any(|byte| byte.is_ascii_alphabetic() || byte == b'.');
            rows.push(Row { line, cells, style: Style { bracket, is_packed, has_label }, gap, has_letters });
            gap = Gap::None;
        }
        if rows.len() == before {
            gap = gap.max(if text.trim().is_empty() { Gap::Blank } else { Gap::Text });
        }
    }
    rows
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
    if let Some((start, bracket)) = open {
        push_list(&mut pieces, &line[start..], Some(bracket));
    } else if rest.len() < line.len() && pieces.len() == 1 && rest.bytes().filter(u8::is_ascii_digit).count() > 2 {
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

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",|'\"\0".contains(c)).filter(|word| !word.is_empty())
}

/// The cells in a piece of a line, and whether they are packed into one word.
fn cells(game: Game, piece: &str, may_be_empty: bool) -> Option<(Vec<u8>, bool)> {
    let is_packed = words(piece).count() == 1 && !may_be_empty;
    let mut cells = Vec::new();
    for word in words(piece) {
        // `%2d` leaves no space before a minus sign.
        for (index, part) in word.split('-').enumerate() {
            let mut part = part.as_bytes();
            if index > 0 {
                let digit;
                (digit, part) = part.split_first().filter(|(digit, _)| digit.is_ascii_digit())?;
                cells.push(game.info().value_of(&format!("-{}", char::from(*digit))).unwrap_or(NEGATIVE));
            }
            if is_packed {
                for &byte in part {
                    cells.push(symbol(game, byte)?);
                }
            } else if !part.is_empty() {
                cells.push(value(game, part)?);
            }
        }
    }
    (may_be_empty || !cells.is_empty()).then_some((cells, is_packed))
}

fn value(game: Game, word: &[u8]) -> Option<u8> {
    match *word {
        [byte] | [b'0', byte] | [byte @ b'0'..=b'9', b'.'] => symbol(game, byte),
        // A C or Java `char`, printed as a number.
        [tens @ b'4'..=b'9', ones @ b'0'..=b'9'] if has_numbered_letters(game) => {
            symbol(game, (tens - b'0') * 10 + (ones - b'0')).filter(|_| tens != b'5' && word != b"49")
        }
        [b'N', b'o', b'n', b'e'] | [b'n', b'u', b'l', b'l'] => Some(EMPTY),
        _ => None,
    }
}

/// Whether the game has so few letters that programs turn them into numbers.
pub(super) fn has_numbered_letters(game: Game) -> bool {
    let info = game.info();
    info.highest_value() <= 9 && info.text_of(1).bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn symbol(game: Game, byte: u8) -> Option<u8> {
    let info = game.info();
    let own = str::from_utf8(&[byte]).ok().and_then(|text| info.value_of(text));
    own.or(match byte {
        b'.' => Some(EMPTY),
        // A full board's input has no empty cell, so every program picks a mark of its own.
        b'0'..=b'9' | b'_' | b'*' if info.starts_full() => Some(EMPTY),
        b'0'..=b'9' => Some(byte - b'0'),
        _ => None,
    })
}
