//! Reading the rows of one board, whose size is known.

use super::assemble::Assembler;
use super::header::Header;
use super::line::{Alphabet, Kind, Line};
use super::lines::Lines;
use super::{ReadCause, ReadError, one_line};
use crate::{Board, Game};

/// A board that has been read, as far as the lines below it need to know.
#[derive(Clone, Copy)]
pub(super) struct Previous<'a> {
    pub(super) header: Header,
    /// The line of its header, or else of its first row.
    pub(super) start: usize,
    pub(super) last_row: Line<'a>,
}

impl Previous<'_> {
    pub(super) fn extra_row(&self, line: &Line) -> ReadError {
        ReadCause::ExtraRow { start: self.start, expected: self.header.height }.at(line.number)
    }

    /// Whether a line that could be prose or an answer is rather one more row.
    pub(super) fn claims(&self, line: &Line, follows_at_once: bool) -> bool {
        let (row, width) = (&self.last_row, self.header.width);
        let is_attached = follows_at_once && line.gap <= row.gap;
        if line.is_commented && !row.is_commented {
            return false;
        }
        if line.kind != row.kind {
            return is_attached && line.is_damaged_row(row.kind, width);
        }
        let is_nearly_as_wide = line.width() * 2 > width || line.width() > 3;
        line.is_packed() == row.is_packed()
            && line.is_named <= row.is_named
            && (line.width() == width || (is_attached && is_nearly_as_wide))
    }
}

/// The width that most of the first three rows have, so that a fault in the first is blamed on it.
pub(super) fn usual_width<'a>(rows: impl Iterator<Item = Line<'a>>) -> usize {
    let mut widths = rows.map(|row| row.width());
    match (widths.next(), widths.next(), widths.next()) {
        (_, Some(second), Some(third)) if second == third => second,
        (first, ..) => first.unwrap_or(0),
    }
}

/// Refuses a board that is evenly wider or narrower than the judge's.
pub(super) fn check_judge_width(game: Game, expected: usize, found: usize, lines: &Lines) -> Result<(), ReadError> {
    match lines.peek_data() {
        Some(row) if found != expected && row.width() == found => {
            super::Quantity::Columns.check(found).map_err(|cause| cause.at(row.number))?;
            Err(ReadCause::JudgeWidth { game, found, expected }.at(row.number))
        }
        _ => Ok(()),
    }
}

impl<'a> Assembler<'a> {
    /// Reads a board into the draft. `start` is its header, or else its first row.
    pub(super) fn read_board(&mut self, start: &Line<'a>, header: Header, kind: Kind) -> Result<(), ReadError> {
        let Header { game, number, width, height } = header;
        let alphabet = Alphabet { game, kind };
        let mut cells = Vec::with_capacity(width * height);
        let mut row_lines = Vec::with_capacity(height);
        let mut last = *start;
        while row_lines.len() < height {
            let missing = ReadCause::MissingRows { start: start.number, found: row_lines.len(), expected: height };
            let Some(line) = self.lines.next() else { return Err(missing.at(last.number)) };
            let is_first = row_lines.is_empty();
            let is_row = line.kind == kind || line.is_damaged_row(kind, width);
            let is_aside = if is_first {
                !is_row && !line.is_data() && line.kind != Kind::Answer && !line.has_size_of_row(width)
            } else {
                line.is_commented && !last.is_commented && (line.kind == Kind::Text || kind == Kind::Digits)
            };
            if is_aside {
                self.skip(&line);
                continue;
            }
            let is_next_case = line.width() != width && Header::fits(&line, self.lines.peek(), None) && !is_first;
            if is_next_case || !(is_row || line.is_data() || line.has_size_of_row(width)) {
                return Err(missing.at(line.number));
            }
            let read = if is_first && line.width() != width && holds_board(&line, header) {
                one_line::push_rows(&mut line.words(), alphabet, header, line.number, &mut cells)
            } else if !is_first && !last.is_packed() && width <= 3 && line.lone_number().is_some() {
                // Among spaced rows, a short number is an answer or a bad cell, and no packed row.
                Err(ReadCause::RowLength { found: 1, expected: width })
            } else {
                alphabet.push_row(&line, width, &mut cells)
            };
            read.map_err(|cause| cause.at(line.number))?;
            row_lines.resize(cells.len() / width, line.number);
            self.accept(&line);
            last = line;
        }
        if let Ok(board) = Board::new(width, height, cells) {
            self.draft.add_board(game, number, &board, &|row| row_lines[row]);
        }
        self.previous = Some(Previous { header, start: start.number, last_row: last });
        self.above = None;
        Ok(())
    }
}

/// Whether one line has every cell of a board.
pub(super) fn holds_board(line: &Line, header: Header) -> bool {
    !line.is_packed() && line.words().map(str::len).sum::<usize>() == header.width * header.height
}
