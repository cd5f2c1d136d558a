//! A line as a row of one game's cells.

use super::error::ReadCause;
use super::strip::line::{Line, LineKind};
use super::strip::words::{Words, is_number, split_after};
use crate::core::info::GameInfo;
use crate::core::words::excerpt;
use crate::{EMPTY, Game};

/// How a game's cells may be written.
#[derive(Clone)]
pub(super) struct Alphabet {
    pub(super) game: Game,
    info: &'static GameInfo,
    /// The value of each cell that is one character.
    values: [Option<i32>; 128],
    /// Whether one word may be a whole row. Where a cell can be two characters, the user must name the game for that.
    may_pack: bool,
}

/// A line that may be a row.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    /// What follows it on its line, such as `answer: 3`.
    pub(super) remark: &'a str,
    /// How many cells it has, and how many of those the game knows.
    pub(super) width: usize,
    pub(super) known: usize,
    pub(super) is_packed: bool,
}

impl Alphabet {
    pub(super) fn new(game: Game, is_named: bool, has_lower_case: bool) -> Self {
        let info = game.info();
        // Garbage comes only in links.
        let filled = info.alphabet.iter().filter(|kind| kind.is_plain || info.starts_full());
        let empty = Some((info.empty, EMPTY)).filter(|_| !info.starts_full());
        let mut alphabet = Self {
            game,
            info,
            values: [None; 128],
            may_pack: is_named || info.scale.is_none_or(|scale| scale.most <= 9),
        };
        for digit in 1..=info.scale.map_or(0, |scale| scale.most.min(9)) {
            alphabet.values[usize::from(b'0' + digit as u8)] = Some(digit);
        }
        for (text, value) in filled.map(|kind| (kind.text, kind.value)).chain(empty) {
            if let &[byte] = text.as_bytes() {
                let other_case = if has_lower_case { byte.to_ascii_lowercase() } else { byte };
                alphabet.values[usize::from(byte.to_ascii_uppercase())] = Some(value);
                alphabet.values[usize::from(byte)] = Some(value);
                alphabet.values[usize::from(other_case)] = Some(value);
            } else {
                alphabet.may_pack = is_named;
            }
        }
        alphabet
    }

    /// The same cells, each written as the digit of its value.
    pub(super) fn in_digits(&self) -> Self {
        let mut values = [None; 128];
        for value in self.values.into_iter().flatten().filter(|&value| value <= 9) {
            values[usize::from(b'0' + value as u8)] = Some(value);
        }
        Self { values, ..*self }
    }

    #[inline]
    fn value(&self, cell: &str) -> Option<i32> {
        match *cell.as_bytes() {
            [byte] => self.values[usize::from(byte)],
            _ => self.value_of_longer(cell),
        }
    }

    #[inline(never)]
    fn value_of_longer(&self, cell: &str) -> Option<i32> {
        if is_number(cell) { self.info.value_of(cell) } else { None }
    }

    /// The word that is all of a text, if its characters are the cells.
    fn packed<'a>(&self, text: &'a str) -> Option<&'a str> {
        let mut words = Words(text);
        words.next().filter(|word| self.may_pack && words.next().is_none() && self.value(word).is_none())
    }

    pub(super) fn cells<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let (packed, spaced) = self.packed(text).map_or(("", text), |word| (word, ""));
        packed.split_inclusive(|_| true).chain(Words(spaced))
    }

    /// Appends the cells of a text. A bad cell is named by its place after the first `skipped`.
    pub(super) fn push(&self, text: &str, skipped: usize, cells: &mut Vec<i32>) -> Result<(), ReadCause> {
        let outcome = match self.packed(text) {
            Some(_) => self.push_all(self.cells(text), cells),
            None => self.push_all(Words(text), cells),
        };
        outcome.map_err(|cell| ReadCause::BadCell {
            game: self.game,
            cell: cells.len() - skipped + 1,
            found: excerpt(cell),
        })
    }

    /// Appends cells up to the first bad one, which is the error.
    fn push_all<'a>(&self, written: impl Iterator<Item = &'a str>, cells: &mut Vec<i32>) -> Result<(), &'a str> {
        for cell in written {
            cells.push(self.value(cell).ok_or(cell)?);
        }
        Ok(())
    }

    /// A line as a row. Words after its cells are a remark, unless they make it exactly `width` wide.
    pub(super) fn row<'a>(&self, line: &Line<'a>, width: usize) -> Row<'a> {
        let whole = self.measure(if line.kind == LineKind::Answer { "" } else { line.text }, "");
        if whole.known == whole.width || whole.width == width {
            return whole;
        }
        self.split_at_remark(line.text).map_or(whole, |(text, remark)| self.measure(text, remark))
    }

    pub(super) fn is_whole_row(&self, line: &Line, width: usize) -> bool {
        let row = self.row(line, width);
        row.is_sound() && row.width == width
    }

    /// The width that most of the first three rows have, so that a fault in the first is blamed on it.
    pub(super) fn usual_width<'a>(&self, lines: impl Iterator<Item = Line<'a>>) -> usize {
        let rows: Vec<Row> = lines.take(3).map(|line| self.row(&line, 0)).collect();
        match rows[..] {
            [_, second, third] if second.width == third.width && second.is_sound() && third.is_sound() => second.width,
            _ => rows.first().map_or(0, |first| first.width),
        }
    }

    /// Whether `#` is a cell, and so starts no comment.
    pub(super) fn has_hash(&self) -> bool {
        self.values[usize::from(b'#')].is_some()
    }

    /// Whether a text has a lower-case letter that the judge does not write.
    pub(super) fn is_in_other_case(&self, text: &str) -> bool {
        let is_written = |letter| self.info.alphabet.iter().any(|kind| kind.text.starts_with(letter));
        text.contains(|letter: char| letter.is_lowercase() && !is_written(letter))
    }

    pub(super) fn has_every_letter(&self) -> bool {
        (b'A'..=b'Z').all(|letter| self.values[usize::from(letter)].is_some())
    }

    fn measure<'a>(&self, text: &'a str, remark: &'a str) -> Row<'a> {
        let mut row = Row { text, remark, width: 0, known: 0, is_packed: self.packed(text).is_some() };
        let (mut lower_case, mut capitals) = (0, 0);
        for cell in self.cells(text) {
            row.width += 1;
            if self.value(cell).is_some() {
                row.known += 1;
                lower_case += usize::from(cell.as_bytes()[0].is_ascii_lowercase());
                capitals += usize::from(cell.as_bytes()[0].is_ascii_uppercase());
            }
        }
        // A row keeps to one case, which tells it from a word such as "Buggy".
        row.known -= lower_case.min(capitals);
        row
    }

    fn split_at_remark<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let is_cells = |word: &str| self.cells(word).all(|cell| self.value(cell).is_some());
        // Korean may follow a row with no space.
        let ascii = text.split(|c: char| !c.is_ascii()).next()?;
        let first = Words(ascii).next()?;
        let words = if first.len() > 2 && is_cells(first) {
            1
        } else {
            Words(ascii).take_while(|word| is_number(word) || self.value(word).is_some()).count()
        };
        let (cells, remark) = text.split_at(split_after(ascii, words).0.len());
        // If more cells or one stray character follow, this is a mistyped row and has no remark.
        let next = Words(remark).next()?;
        let is_slip = remark.trim_ascii().chars().count() == 1 && !is_number(next);
        let row_goes_on =
            is_cells(next) || Words(remark).skip(1).take_while(|word| self.value(word).is_some()).count() > 2;
        (words > 0 && !row_goes_on && !is_slip && !remark.ends_with(':')).then_some((cells, remark.trim_ascii()))
    }
}

impl Row<'_> {
    pub(super) fn is_sound(&self) -> bool {
        self.width > 0 && self.known == self.width
    }

    pub(super) fn is_mostly_cells(&self) -> bool {
        self.known * 2 > self.width
    }

    pub(super) fn has_lower_case(&self) -> bool {
        self.text.contains(char::is_lowercase)
    }

    /// Whether it has the size of a row of this width, whatever it holds.
    pub(super) fn has_size(&self, width: usize) -> bool {
        self.width == width && !self.text.ends_with([':', '='])
    }

    /// Whether it is a row, sound or damaged, of a board of this width.
    pub(super) fn is_like(&self, width: usize) -> bool {
        if self.has_size(width) && self.known > 0 && self.known + 1 >= width {
            return true;
        }
        if self.is_sound() {
            let is_answer_or_word = self.width <= 2 && (is_number(self.text.trim_ascii()) || self.has_lower_case());
            let is_title = !self.remark.is_empty() && self.width.abs_diff(width) > 1;
            return self.text != "..." && !is_answer_or_word && !is_title;
        }
        let has_dots = self.has_size(width) && self.known > 1 && self.text.contains("..");
        has_dots || (self.is_mostly_cells() && self.width.abs_diff(width) <= 1 && !self.text.ends_with([':', '=']))
    }
}
