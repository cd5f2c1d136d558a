//! Input that has lost its newlines.

use super::assemble::Assembler;
use super::header::{Header, MOOYO_WIDTH};
use super::line::{Alphabet, Kind, Line, Words};
use super::{ReadCause, ReadError};
use crate::{Board, Game};

/// Whether a line starts like a header and goes on.
pub(super) fn could_be_whole(line: &Line) -> bool {
    let numbers = || line.words().filter(|word| Kind::of(word) == Kind::Digits).count();
    line.word_count > 3
        && line.words().take(2).all(|word| Kind::of(word) == Kind::Digits)
        && numbers() * 4 >= line.word_count * 3
}

/// Takes a board's cells from `words`, each of which is a cell or a packed row.
pub(super) fn push_rows(
    words: &mut Words,
    alphabet: Alphabet,
    Header { width, height, .. }: Header,
    start: usize,
    cells: &mut Vec<u8>,
) -> Result<(), ReadCause> {
    let is_packed = width > 1 && words.clone().next().is_some_and(|word| word.len() > 2 || word.len() == width);
    while cells.len() < width * height {
        let word =
            words.next().ok_or(ReadCause::MissingRows { start, found: cells.len() / width, expected: height })?;
        if is_packed { alphabet.push_packed(word, width, cells) } else { alphabet.push_cell(word, width, cells) }?;
    }
    Ok(())
}

/// One way to read a line as cases.
struct Reading {
    cases: usize,
    /// Whether a case is a single row or column, as misread numbers tend to give.
    is_thin: bool,
    /// What stopped it, and how many bytes were left.
    fault: Option<(ReadCause, usize)>,
}

fn try_reading(game: Game, mut words: Words, line: usize, keep: &mut dyn FnMut(Header, Vec<u8>)) -> Reading {
    let mut reading = Reading { cases: 0, is_thin: false, fault: None };
    while reading.fault.is_none() && words.clone().next().is_some() {
        let mut cells = Vec::new();
        let header = Header::parse(game, &mut words).and_then(|header| {
            push_rows(&mut words, Alphabet::digits(game), header, line, &mut cells).map(|()| header)
        });
        match header {
            Ok(header) => {
                reading.cases += 1;
                reading.is_thin |= header.width == 1 || header.height == 1;
                keep(header, cells);
            }
            Err(cause) => reading.fault = Some((cause, words.0.len())),
        }
    }
    reading
}

impl<'a> Assembler<'a> {
    /// Reads a line that holds whole cases, and perhaps their count first.
    pub(super) fn read_whole_line(&mut self, line: &Line<'a>) -> Result<(), ReadError> {
        let is_mooyo = line.words().skip(2).take(2).all(|word| word.len() == MOOYO_WIDTH);
        let game = self.options.game.unwrap_or(if is_mooyo { Game::Mooyo } else { Game::Bricks });
        let attempt = |words| try_reading(game, words, line.number, &mut |_, _| {});
        let mut words = line.words();
        let mut plain = attempt(words.clone());
        if game == Game::Bricks && self.count.is_none() {
            let mut after_count = words.clone();
            let stated = after_count.next().and_then(|word| word.parse().ok());
            let counted = attempt(after_count.clone());
            let is_counted = match (&counted.fault, &plain.fault) {
                (None, None) => stated == Some(counted.cases),
                (None, Some(_)) => true,
                (Some(_), None) => plain.is_thin && plain.cases > 1,
                // The reading that got further knows the fault better.
                (Some((_, left)), Some((_, plain_left))) => left <= plain_left,
            };
            if let Some(stated) = stated.filter(|_| is_counted) {
                self.open_count(line.number, Some(stated));
                (words, plain) = (after_count, counted);
            }
        }
        if let Some((cause, _)) = plain.fault {
            let is_row = self.draft.len() == 0 && line.text.starts_with("0 ");
            return Err(if is_row { ReadCause::NoHeader } else { cause }.at(line.number));
        }
        self.accept(line);
        self.before_case(game, line.number);
        try_reading(game, words, line.number, &mut |header, cells| {
            if let Ok(board) = Board::new(header.width, header.height, cells) {
                self.draft.add_board(game, header.number, &board, &|_| line.number);
            }
        });
        Ok(())
    }
}
