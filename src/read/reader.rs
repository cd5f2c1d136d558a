//! Reading a text as one game's input, from its first line to its last.

use super::case::{FULL_POINTS, PendingCase, RankedError, note_decoration};
use super::error::{ReadCause, ReadError};
use super::find::{CaseFinder, FEWEST_SURE_CELLS};
use super::grid::Grid;
use super::header::Header;
use super::input::Input;
use super::notes::{Notes, Remark};
use super::stray::{PreviousCase, Stray};
use super::strip::line::{Line, LineKind};
use super::strip::lines::Lines;

/// What came of reading a text as one game's.
pub(super) struct Reading {
    pub(super) result: Result<Input, ReadError>,
    /// How much of the text is like that game's input.
    pub(super) likeness: usize,
    /// How many numbers and cells it took from the text.
    pub(super) words_read: usize,
    /// Whether the size of a board had to be assumed, or the spaces between its cells.
    pub(super) is_guess: bool,
}

impl Reading {
    /// Whether it is one game's input, or that of several.
    pub(super) fn fits_a_game(&self) -> bool {
        matches!(self.result, Ok(_) | Err(ReadError { cause: ReadCause::SeveralGames { .. }, .. }))
    }
}

/// The `T` that a run of cases came under.
#[derive(Clone, Copy)]
struct Count {
    line: usize,
    stated: Option<usize>,
    cases_before: usize,
}

struct TextReader<'a, 'b> {
    finder: CaseFinder<'b>,
    lines: Lines<'a>,
    input: Input,
    notes: Notes,
    likeness: usize,
    words_read: usize,
    is_guess: bool,
    count: Option<Count>,
    previous: Option<PreviousCase<'a>>,
    /// Commented or labelled data above the first case. It is a fault only if the cases are written like it.
    deferred_error: Option<(Line<'a>, RankedError)>,
    has_skipped_numbers: bool,
}

pub(super) fn read(text: &str, finder: CaseFinder) -> Reading {
    let mut lines = Lines::new(text);
    lines.hash_is_cell = finder.alphabet.has_hash();
    let mut reader = TextReader {
        finder,
        lines,
        input: Input::new(finder.options),
        notes: Notes::default(),
        likeness: 0,
        words_read: 0,
        is_guess: false,
        count: None,
        previous: None,
        deferred_error: None,
        has_skipped_numbers: false,
    };
    let outcome = reader.read_all();
    let TextReader { input, notes, likeness, words_read, is_guess, .. } = reader;
    match outcome {
        Ok(()) => Reading { result: Ok(input.with_notes(notes)), likeness, words_read, is_guess },
        Err(fault) => Reading { result: Err(fault.error), likeness: likeness + fault.likeness, words_read, is_guess },
    }
}

impl<'a> TextReader<'a, '_> {
    fn read_all(&mut self) -> Result<(), RankedError> {
        while let Some(line) = self.lines.next() {
            let previous = self.previous;
            if let Err(mut fault) = self.read_line(line) {
                fault.error.good = previous.and_then(|previous| previous.good_part(&line, &fault.error));
                return Err(fault);
            }
        }
        self.close_count();
        // A few numbers among other text can match a strict form by chance.
        let is_tiny = self.finder.alphabet.game.text_form().is_strict && self.words_read <= FEWEST_SURE_CELLS;
        let is_chance = is_tiny && !self.notes.is_empty() && !self.finder.is_named();
        if is_chance {
            self.likeness = 0;
        }
        match self.deferred_error.take() {
            Some((_, fault)) => Err(fault),
            None if self.previous.is_none() || is_chance => {
                Err(RankedError { error: ReadCause::NoBoard.into(), likeness: 0 })
            }
            None => Ok(()),
        }
    }

    fn read_line(&mut self, line: Line<'a>) -> Result<(), RankedError> {
        // A program's tables of numbers, such as its directions, are data only below a header.
        let is_table = self.finder.is_program && line.kind == LineKind::List;
        if is_table || line.kind == LineKind::Answer {
            self.pass_over(line, None)
        } else if self.finder.has_headers {
            self.read_with_header(line)
        } else {
            self.read_without_header(line)
        }
    }

    fn read_with_header(&mut self, line: Line<'a>) -> Result<(), RankedError> {
        // A case on one line looks like a long row, so accept it only where a case is expected.
        let may_be_flat = match self.previous {
            Some(previous) => previous.start == previous.last.number,
            None => !self.has_skipped_numbers && (self.count.is_some() || self.finder.stands_alone(&self.lines)),
        };
        if let Some(stated) = self.finder.count_at(&line, &self.lines, may_be_flat && self.count.is_none())
            && !self.previous.is_some_and(|previous| previous.has_extra_row(&self.finder, &line))
        {
            // Whatever follows the count on its line is read next.
            self.lines.put_back(line);
            self.lines.next_words(1);
            note_decoration(&mut self.notes, &line, "");
            self.open_count(line.number, Some(stated));
            self.likeness += FULL_POINTS;
            self.words_read += 1;
            return Ok(());
        }
        match self.finder.case_at(line, &self.lines, may_be_flat) {
            Some(found) if self.finder.fits(&found.case, self.previous.is_some()) => {
                if found.count.is_some() {
                    self.words_read += 1;
                    self.open_count(line.number, found.count);
                } else if self.count.is_none() && self.finder.alphabet.game.text_form().has_case_count {
                    self.notes.add(line.number, Remark::NoCount);
                    self.open_count(line.number, None);
                }
                note_decoration(&mut self.notes, &line, found.remark);
                self.read_case(found.case)
            }
            found => self.pass_over(line, found.map(|found| found.case)),
        }
    }

    fn read_without_header(&mut self, line: Line<'a>) -> Result<(), RankedError> {
        let Some(grid) = Grid::at(self.finder, line, &self.lines) else { return self.pass_over(line, None) };
        if !grid.is_board(self.previous.map(|previous| previous.last)) {
            self.pass_over(line, None)?;
            // A comment among its lines may be a board, and is looked at in its turn.
            let rest = self.lines.clone().take(grid.height - 1).take_while(|next| !next.is_comment_beside(&line));
            self.skip_lines(rest.count(), false);
            return Ok(());
        }
        let case = grid.case();
        let usual = Header::usual(self.finder.alphabet.game);
        let Header { width, height, .. } = case.header;
        if (width, height) != (usual.width, usual.height) {
            self.is_guess = true;
            self.notes.add(line.number, Remark::AssumedSize { width, height });
        }
        self.read_case(case)?;
        grid.check_judges_height().map_err(|error| RankedError { error, likeness: 0 })
    }

    fn read_case(&mut self, mut case: PendingCase<'a>) -> Result<(), RankedError> {
        if let Some((above, fault)) = self.deferred_error.take()
            && above.label.is_empty()
            && above.comment_mark == case.start.comment_mark
        {
            return Err(fault);
        }
        let alphabet = self.finder.alphabet;
        let game = alphabet.game;
        let form = game.text_form();
        // For rows with no spaces, prefer a game whose judge writes them that way.
        let is_packed = case.rows().next().is_some_and(|first| alphabet.row(&first, 0).is_packed);
        self.is_guess |= is_packed && form.is_strict && game.info().is_spaced && form.places.is_none();
        let read = self.finder.read(&mut case, &mut self.notes)?;
        self.input.add_puzzle(&read.puzzle);
        let cases = self.input.len();
        if let Some(cell) = read.puzzle.first_floating() {
            self.notes.add(read.row_lines[cell.row], Remark::Floating { case: cases });
        }
        let Header { width, height, allowed, .. } = case.header;
        let cells = if form.places.is_some() { 2 * read.puzzle.board().count() } else { width * height };
        let listed = read.puzzle.list().len() - form.numbers.len();
        self.likeness += FULL_POINTS * (allowed + cells + listed);
        self.words_read += cells + listed + if self.finder.has_headers { form.header_length() } else { 0 };
        self.lines = case.lines;
        let start = case.start.number;
        self.previous = Some(PreviousCase {
            cases,
            start,
            last: read.last,
            width,
            height,
            is_closed: form.list.is_some(),
            has_answer: false,
        });
        Ok(())
    }

    /// Skips a line that starts no case, unless it must be part of one. `case` is what it would start as a header.
    fn pass_over(&mut self, line: Line<'a>, case: Option<PendingCase<'a>>) -> Result<(), RankedError> {
        if let Some(previous) = self.previous {
            if previous.is_answered_by(self.finder.alphabet, line, &self.lines) {
                self.lines.put_back(line);
                self.skip_lines(previous.height, true);
                self.previous = Some(PreviousCase { is_closed: true, has_answer: true, ..previous });
                return Ok(());
            } else if previous.has_extra_row(&self.finder, &line) {
                let cause = ReadCause::ExtraRow { start: previous.start, expected: previous.height };
                return Err(RankedError { error: cause.at(line.number), likeness: 2 * previous.width });
            }
        }
        let follows_case = self.previous.is_some();
        let is_aside = line.is_aside_from(&self.previous.map_or_else(Line::default, |previous| previous.last));
        let is_note = self.finder.is_program || (is_aside && (follows_case || self.deferred_error.is_some()));
        // Only a line that starts with a cell or a number is worth looking below.
        if !is_note && (case.is_some() || line.starts_with_data()) {
            let stray =
                Stray { line, next: self.lines.peek(), case, follows_case, follows_count: self.count.is_some() };
            match stray.fault(&self.finder) {
                Some(fault) if is_aside => self.deferred_error = Some((line, fault)),
                Some(fault) => return Err(fault),
                None => {}
            }
        }
        self.notes.skip(line.number, line.kind == LineKind::Answer || (follows_case && line.is_numbers()));
        self.has_skipped_numbers |= line.kind != LineKind::List && line.is_numbers() && line.is_spaced();
        self.previous = self.previous.map(|previous| PreviousCase { is_closed: true, ..previous });
        Ok(())
    }

    fn skip_lines(&mut self, count: usize, are_answer: bool) {
        for line in self.lines.by_ref().take(count) {
            self.notes.skip(line.number, are_answer);
        }
    }

    fn open_count(&mut self, line: usize, stated: Option<usize>) {
        self.close_count();
        self.count = Some(Count { line, stated, cases_before: self.input.len() });
    }

    fn close_count(&mut self) {
        if let Some(Count { line, stated: Some(stated), cases_before }) = self.count.take() {
            let found = self.input.len() - cases_before;
            if found != stated && found > 0 {
                self.notes.add(line, Remark::CountDiffers { stated, found });
            }
        }
    }
}
