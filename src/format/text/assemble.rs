//! From lines to cases: deciding what each line outside a board is.

use super::grids::is_remark;
use super::header::{Header, MOOYO_WIDTH, bad_header};
use super::input::Draft;
use super::line::{Kind, Line};
use super::lines::Lines;
use super::one_line::could_be_whole;
use super::rows::{Previous, check_judge_width, holds_board, usual_width};
use super::{Input, Quantity, ReadCause, ReadError, ReadOptions, Remark};
use crate::Game;

/// Reads a text by its headers, or failing that as bare grids, if the user said how to play those.
pub(super) fn boards(text: &str, options: &ReadOptions) -> Result<Input, ReadError> {
    let error = match Assembler::new(text, options, None).run() {
        Ok(input) => return Ok(input),
        Err(error) => error,
    };
    if let Some(expected) = options.game
        && let Ok(input) = Assembler::new(text, &ReadOptions::default(), None).run()
        && let Some(found) = input.scenes().map(|scene| scene.puzzle.game()).find(|&found| found != expected)
    {
        return Err(ReadCause::OtherGame { found, expected }.into());
    }
    let has_no_header = matches!(error.cause, ReadCause::NoHeader | ReadCause::NoBoard);
    match options.bare_game() {
        Some(game) => {
            let bare = Assembler::new(text, options, Some(game)).run();
            bare.map_err(|bare_error| if has_no_header { bare_error } else { error })
        }
        // There is no use in asking for the game of a grid that is over the limits.
        None if has_no_header => match Assembler::new(text, options, Some(Game::Bricks)).run() {
            Err(over @ ReadError { cause: ReadCause::OutOfRange { .. }, .. }) => Err(over),
            _ => Err(error),
        },
        None => Err(error),
    }
}

/// The `T` that a run of brick cases came under.
#[derive(Clone, Copy)]
pub(super) struct Count {
    line: usize,
    stated: Option<usize>,
    cases_before: usize,
}

pub(super) struct Assembler<'a> {
    pub(super) lines: Lines<'a>,
    pub(super) options: ReadOptions,
    pub(super) draft: Draft,
    pub(super) count: Option<Count>,
    pub(super) previous: Option<Previous<'a>>,
    /// The last line that was skipped since the previous board.
    pub(super) above: Option<Line<'a>>,
    /// The game of every grid of digits, when the text is read as having no headers.
    bare_game: Option<Game>,
}

impl<'a> Assembler<'a> {
    fn new(text: &'a str, options: &ReadOptions, bare_game: Option<Game>) -> Self {
        let (lines, draft) = (Lines::new(text), Draft::new(options));
        Self { lines, options: *options, draft, count: None, previous: None, above: None, bare_game }
    }

    fn run(mut self) -> Result<Input, ReadError> {
        loop {
            let before = self.lines.clone();
            let Some(line) = self.lines.next() else { break };
            if let Some((game, kind)) = self.grid_at(&line) {
                if let Some(expected) = self.options.game.filter(|&named| named != game) {
                    return Err(ReadCause::OtherGame { found: game, expected }.at(line.number));
                }
                self.close_count();
                self.lines = before;
                self.read_grids(game, kind)?;
            } else {
                self.read_line(line)?;
            }
        }
        self.close_count();
        self.draft.finish().ok_or(ReadCause::NoBoard.into())
    }

    /// The game and the kind of rows, if a board with no header starts at `line`.
    fn grid_at(&self, line: &Line) -> Option<(Game, Kind)> {
        let game_of = |kind| if kind == Kind::Colours { Some(Game::Puyo) } else { self.bare_game };
        if !line.is_data() {
            let row = self.lines.peek().filter(|row| row.is_data() && line.is_damaged_row(row.kind, row.width()))?;
            return Some((game_of(row.kind)?, row.kind));
        }
        let game = game_of(line.kind)?;
        let row = self.lines.peek().filter(|row| row.kind == line.kind || row.is_damaged_row(line.kind, line.width()));
        let starts = match (row, &self.previous) {
            (_, Some(previous)) if line.kind == Kind::Digits => !is_remark(line, previous.header.width),
            (Some(row), _) => !(line.kind == Kind::Colours && is_remark(line, row.width())),
            (None, Some(previous)) => previous.header.game == game && line.width() + 1 >= previous.header.width,
            // A row by itself could be a word, an ellipsis or a title.
            (None, None) => self.lines.peek_data().is_none() && (self.options.game.is_some() || line.width() > 4),
        };
        starts.then_some((game, line.kind))
    }

    fn read_line(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let is_row = self.previous.is_some_and(|previous| previous.claims(&line, self.above.is_none()));
        if self.bare_game.is_none() && self.is_whole(&line) {
            return self.read_whole_line(&line);
        }
        if line.kind != Kind::Digits || self.bare_game.is_some() {
            return if is_row { Err(self.stray(&line)) } else { Ok(self.skip(&line)) };
        }
        let next = self.lines.peek_data();
        let line = self.without_count(line, next);
        if Header::fits(&line, next, self.options.game) && !line.is_named && !self.is_answer_board(&line) {
            return self.read_case(&line);
        }
        if self.is_answer_board(&line) {
            return self.skip_answer_board(line);
        }
        let is_aside = self.previous.is_some_and(|previous| line.is_commented && !previous.last_row.is_commented);
        match line.lone_number() {
            _ if is_row => Err(self.stray(&line)),
            Some(value) => self.read_number(&line, value, next),
            None if is_aside || (line.is_named && line.word_count <= 4 && self.previous.is_some()) => {
                Ok(self.skip(&line))
            }
            None if Header::game_of(&line, self.options.game).is_none() => Err(self.stray(&line)),
            // A narrow grid, whose first row only has the length of a header.
            None if self.count.is_none() && next.is_some_and(|row| row.word_count == line.word_count) => {
                Err(self.stray(&line))
            }
            None => self.read_case(&line),
        }
    }

    /// Whether a line has whole cases: it is all the data there is, or the count still wants a case.
    fn is_whole(&self, line: &Line) -> bool {
        if !could_be_whole(line) {
            return false;
        }
        let is_data = |line: &Line| could_be_whole(line) || (line.is_data() && line.lone_number().is_none());
        let mut words = line.words();
        let is_one_case =
            Header::parse(Game::Bricks, &mut words).is_ok_and(|case| words.count() == case.width * case.height);
        let is_wanted = self.count.is_some_and(|count| count.stated > Some(self.draft.len() - count.cases_before));
        (is_one_case && is_wanted && self.previous.is_none())
            || (self.draft.len() == 0 && !self.lines.clone().any(|line| is_data(&line) && line.text != "..."))
    }

    /// Takes the count off `T N W H [...] [...]`.
    fn without_count(&mut self, line: Line<'a>, next: Option<Line>) -> Line<'a> {
        let mut words = line.words();
        let stated = words.next().and_then(|word| word.parse().ok());
        let header = Line { text: words.0, word_count: line.word_count - 1, ..line };
        let is_before_list = next.is_some_and(|row| row.number == line.number) && line.text.ends_with(' ');
        if self.draft.len() == 0 && line.word_count == 4 && is_before_list && Header::fits(&header, next, None) {
            self.open_count(line.number, stated);
            return header;
        }
        line
    }

    /// A number by itself is the count of the brick cases below it, or else an answer or a title.
    fn read_number(&mut self, line: &Line<'a>, value: usize, next: Option<Line>) -> Result<(), ReadError> {
        let heads_bricks =
            |next: &Line| Header::game_of(next, self.options.game) == Some(Game::Bricks) || could_be_whole(next);
        let is_like = |next: &Line| next.kind == Kind::Digits && next.is_packed() && next.width() == line.width();
        let is_wide = line.width() >= if self.previous.is_some() { 4 } else { 2 };
        if next.is_some_and(|next| heads_bricks(&next) && line.is_commented <= next.is_commented) {
            self.accept(line);
            self.open_count(line.number, Some(value));
        } else if is_wide && self.lines.peek().is_some_and(|next| is_like(&next)) {
            return Err(self.stray(line));
        } else {
            self.skip(line);
        }
        Ok(())
    }

    fn read_case(&mut self, line: &Line<'a>) -> Result<(), ReadError> {
        let game = if line.word_count == 3 { Game::Bricks } else { Game::Mooyo };
        let mut header = Header::parse(game, &mut line.words()).map_err(|cause| cause.at(line.number))?;
        if game == Game::Mooyo
            && let Some(row) =
                self.lines.peek_data().filter(|row| row.width() == MOOYO_WIDTH || !holds_board(row, header))
        {
            let width = usual_width(self.lines.clone().filter(Line::is_data).take(header.height));
            if self.options.game.is_some() {
                header.width = Quantity::Columns.check(width).map_err(|cause| cause.at(row.number))?;
            } else {
                check_judge_width(game, MOOYO_WIDTH, width, &self.lines)?;
            }
        }
        self.accept(line);
        self.before_case(game, line.number);
        self.read_board(line, header, Kind::Digits)
    }

    /// Whether `line` starts exactly as many rows as the Mooyo Mooyo board above has, set apart from it.
    fn is_answer_board(&self, line: &Line) -> bool {
        self.previous.is_some_and(|Previous { header, .. }| {
            let is_row = |row: &Line| row.kind == Kind::Digits && row.width() == header.width;
            // A header is as wide as a spaced row of two.
            let is_header = |row: &Line| header.width == 2 && row.is_packed() != line.is_packed();
            let has_answer = self.above.is_some_and(|above| is_row(&above));
            let below = self.lines.clone().take(header.height).take_while(|row| is_row(row) && !is_header(row));
            header.game == Game::Mooyo
                && (line.gap > 0 || self.above.is_some())
                && !has_answer
                && is_row(line)
                && below.count() + 1 == header.height
        })
    }

    fn skip_answer_board(&mut self, first: Line<'a>) -> Result<(), ReadError> {
        self.skip(&first);
        for _ in 1..self.previous.map_or(0, |previous| previous.header.height) {
            if let Some(row) = self.lines.next() {
                self.skip(&row);
            }
        }
        Ok(())
    }

    /// Why a row that belongs to no board is there.
    fn stray(&self, line: &Line) -> ReadError {
        match (self.above.filter(|above| above.kind == Kind::Text && Header::is_damaged(above)), &self.previous) {
            (Some(above), _) => bad_header(above.text).at(above.number),
            (None, Some(previous)) => previous.extra_row(line),
            (None, None) if self.count.is_some() => bad_header(line.text).at(line.number),
            (None, None) => ReadCause::NoHeader.at(line.number),
        }
    }

    pub(super) fn skip(&mut self, line: &Line<'a>) {
        let is_answer = line.kind == Kind::Answer || (line.kind == Kind::Digits && self.draft.len() > 0);
        self.draft.notes.skip(line.number, is_answer);
        self.above = Some(*line);
    }

    pub(super) fn accept(&mut self, line: &Line) {
        self.draft.notes.stop_skipping();
        if line.has_comment {
            self.draft.notes.add(line.number, Remark::SkippedComment);
        }
    }

    pub(super) fn before_case(&mut self, game: Game, line: usize) {
        if game != Game::Bricks {
            self.close_count();
        } else if self.count.is_none() {
            self.draft.notes.add(line, Remark::NoCount);
            self.open_count(line, None);
        }
    }

    pub(super) fn open_count(&mut self, line: usize, stated: Option<usize>) {
        self.close_count();
        self.count = Some(Count { line, stated, cases_before: self.draft.len() });
    }

    fn close_count(&mut self) {
        if let Some(Count { line, stated: Some(stated), cases_before }) = self.count.take() {
            let found = self.draft.len() - cases_before;
            if found != stated {
                self.draft.notes.add(line, Remark::CountDiffers { stated, found });
            }
        }
    }
}
