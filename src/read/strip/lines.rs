//! Cutting a text into lines that each hold one row, one header, or something else.

pub(crate) use super::code::is_program;
use super::code::{QUOTES, Segment, first_segment, header_in, split_at_literal};
use super::line::{Line, LineKind, is_rule, split_at_label};
use super::words::{Words, any_in_bulk, is_data, is_number, named_numbers, split_after};

/// A number of more digits may be a packed row.
const LONGEST_HEADER_NUMBER: usize = 3;
/// No input has a larger number in a cell.
const LARGEST_CELL: u32 = 1024;
const LONGEST_LABEL: usize = 100;

type Cut = fn(&str) -> Segment<'_>;

/// The lines that hold a word. A clone looks ahead, so that no list of lines is ever built.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    unread: &'a str,
    /// The number of the line that `unread` starts with.
    number: usize,
    /// What is left of the current line of the text, and how to split it into rows.
    current: Line<'a>,
    cut: Cut,
    put_back: Option<Line<'a>>,
    /// Whether `#` is a cell, and so starts no comment.
    pub(crate) hash_is_cell: bool,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { unread: text, number: 1, current: Line::default(), cut: whole, put_back: None, hash_is_cell: false }
    }

    pub(crate) fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    /// Makes `line` the next line.
    pub(crate) fn put_back(&mut self, line: Line<'a>) {
        self.put_back = Some(line);
    }

    /// The first words of the next line. The rest of it stays as the next line.
    pub(crate) fn next_words(&mut self, count: usize) -> Option<Line<'a>> {
        let line = self.next()?;
        let (text, rest) = split_after(line.text, count);
        if Words(rest).next().is_some() {
            self.put_back(Line { text: rest, gap: 0, has_comment: false, ..line });
        }
        Some(Line { text, ..line })
    }

    /// The next line of the text, as it was written.
    fn next_of_text(&mut self) -> Option<Line<'a>> {
        if self.unread.is_empty() {
            return None;
        }
        let length = memchr::memchr2(b'\n', b'\r', self.unread.as_bytes());
        let (text, end) = self.unread.split_at(length.unwrap_or(self.unread.len()));
        let line = Line { number: self.number, text, ..Line::default() };
        let end = end.strip_prefix('\r').unwrap_or(end);
        self.number += usize::from(end.starts_with('\n'));
        self.unread = end.strip_prefix('\n').unwrap_or(end);
        Some(line)
    }

    /// Makes a line the current one, without its code or label. Returns any header that stood in the code.
    fn start(&mut self, mut line: Line<'a>) -> Option<Line<'a>> {
        let mut header = None;
        self.cut = whole;
        if !named_numbers(line.text).is_empty() {
            // Its colons and brackets are part of the header.
        } else if let Some((code, literal)) = split_at_literal(line.text) {
            header = header_in(code).map(|text| Line { text, ..line });
            line.kind = if literal.contains(QUOTES) { LineKind::Quoted } else { LineKind::List };
            (line.label, line.text) = (code, literal);
            self.cut = first_segment;
        } else {
            (line.label, line.text) = split_at_label(line.text).unwrap_or(("", line.text));
            if line.text.matches(" / ").count() > 1 {
                self.cut = up_to_slash;
            } else if has_packed_rows(line.text) {
                self.cut = header_or_packed_row;
            }
        }
        // Every row on the line carries the label, so it must be short.
        line.label = line.label.char_indices().nth(LONGEST_LABEL).map_or(line.label, |(end, _)| &line.label[..end]);
        self.current = line;
        header.filter(|header| header.words().next().is_some())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if let Some(line) = self.put_back.take() {
            return Some(line);
        }
        let mut gap = 0;
        loop {
            while !self.current.text.is_empty() {
                let piece = (self.cut)(self.current.text);
                self.current.text = piece.rest;
                if Words(piece.text).next().is_some() {
                    let has_comment = std::mem::take(&mut self.current.has_comment);
                    return Some(Line { text: piece.text, gap, has_comment, ..self.current });
                }
                gap += usize::from(piece.closes_list);
            }
            let written = self.next_of_text()?;
            if is_plain_row(written.text) {
                return Some(Line { gap, ..written });
            }
            let line = Line::new(written.number, written.text, self.hash_is_cell);
            if line.kind == LineKind::Answer {
                return Some(Line { gap, ..line });
            } else if is_rule(line.text) {
                // The rule under a table's first row does not end the board.
                gap += usize::from(!line.text.contains('|'));
            } else if line.words().next().is_none() {
                gap += 1;
            } else if let Some(header) = self.start(line) {
                return Some(Line { gap, ..header });
            }
        }
    }
}

/// Whether a line is nothing but numbers. Most lines of a large input are, and need no more care.
fn is_plain_row(text: &str) -> bool {
    let bytes = text.as_bytes();
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    let has_other_sign = any_in_bulk(bytes.iter().map(|byte| !matches!(byte, b'0'..=b'9' | b' ' | b'-')));
    let has_dash = any_in_bulk(pairs.clone().map(|(&sign, next)| (sign == b'-') & !next.is_ascii_digit()));
    if has_other_sign || has_dash || text.ends_with('-') || text.trim_ascii().is_empty() {
        return false;
    }
    let has_two_digits = any_in_bulk(pairs.map(|(first, second)| first.is_ascii_digit() & second.is_ascii_digit()));
    let is_short = |number: &str| number.len() <= LONGEST_HEADER_NUMBER;
    !has_two_digits || !text.contains([' ', '-']) || text.split([' ', '-']).all(is_short)
}

fn is_header_number(word: &&str) -> bool {
    is_number(word) && word.len() <= LONGEST_HEADER_NUMBER
}

/// Whether packed rows share a line: two after a header, or else three, since a title may be two like words.
fn has_packed_rows(text: &str) -> bool {
    let numbers = Words(text).take_while(is_header_number).count();
    let rows = Words(text).skip(numbers);
    let width = rows.clone().next().map_or(0, str::len);
    // A row of tiles such as `1024 1024 1024` is no packed rows, and nor is one of `-1`s.
    let is_amount = |row: &str| !row.starts_with('0') && row.parse().is_ok_and(|value: u32| value <= LARGEST_CELL);
    let is_packed = |row: &str| is_data(row) && !row.starts_with('-') && !is_amount(row);
    let fewest = if numbers > 1 { 2 } else { 3 };
    width > 1 && rows.take(fewest).filter(|row| row.len() == width && is_packed(row)).count() == fewest
}

fn whole(text: &str) -> Segment<'_> {
    Segment { text, closes_list: false, rest: "" }
}

fn up_to_slash(text: &str) -> Segment<'_> {
    let (text, rest) = text.split_once(" / ").unwrap_or((text, ""));
    Segment { rest, ..whole(text) }
}

fn header_or_packed_row(text: &str) -> Segment<'_> {
    let (piece, rest) = split_after(text, Words(text).take_while(is_header_number).count().max(1));
    Segment { rest: if piece.is_empty() { "" } else { rest }, ..whole(piece) }
}
