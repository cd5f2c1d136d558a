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
    /// Whether a case is outside the judge's limits, as misread numbers tend to be.
    is_odd: bool,
    /// What stopped it, and how many bytes were left.
    fault: Option<(ReadCause, usize)>,
}

fn try_reading(game: Game, mut words: Words, line: usize, keep: &mut dyn FnMut(Header, Vec<u8>)) -> Reading {
    let mut reading = Reading { cases: 0, is_odd: false, fault: None };
    while reading.fault.is_none() && words.clone().next().is_some() {
        let mut cells = Vec::new();
        let header = Header::parse(game, &mut words).and_then(|header| {
            push_rows(&mut words, Alphabet::digits(game), header, line, &mut cells).map(|()| header)
        });
        match header {
            Ok(header) => {
                reading.cases += 1;
                reading.is_odd |=
                    header.number > 4 || !(2..=12).contains(&header.width) || !(2..=15).contains(&header.height);
                keep(header, cells);
            }
            Err(cause) => reading.fault = Some((cause, words.0.len())),
        }
    }
    reading
}

impl<'a> Assembler<'a> {
    /// Whether a line has whole cases: it is all the data there is, or the count still wants a case.
    pub(super) fn is_whole(&self, line: &Line) -> bool {
        if !could_be_whole(line) {
            return false;
        }
        let is_data = |line: &Line| could_be_whole(line) || (line.is_data() && line.lone_number().is_none());
        let mut words = line.words();
        let is_one_case =
            Header::parse(Game::Bricks, &mut words).is_ok_and(|case| words.count() == case.width * case.height);
        let is_wanted = self.count.is_some_and(|count| count.wants_more(self.draft.len()));
        (is_one_case && is_wanted && self.previous.is_none())
            || (self.draft.len() == 0 && !self.lines.clone().any(|line| is_data(&line) && line.text != "..."))
    }

    /// Takes the count off `T N W H [...] [...]`.
    pub(super) fn without_count(&mut self, line: Line<'a>, next: Option<Line>) -> Line<'a> {
        let mut words = line.words();
        let stated = words.next().and_then(|word| word.parse().ok());
        let header = Line { text: words.0, word_count: line.word_count - 1, ..line };
        let is_before_list = next.is_some_and(|row| row.number == line.number) && line.text.ends_with(' ');
        if self.draft.len() == 0 && line.word_count == 4 && is_before_list && Header::fits(&header, &self.lines, None) {
            self.open_count(line.number, stated);
            return header;
        }
        line
    }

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
                (None, None) if counted.is_odd != plain.is_odd => plain.is_odd,
                (None, None) => stated == Some(counted.cases),
                (None, Some(_)) => true,
                (Some(_), None) => plain.is_odd && plain.cases > 1,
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
