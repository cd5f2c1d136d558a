//! From lines to cases: deciding what each line outside a board is.

use super::grids::{is_puyo_title, is_remark};
use super::header::{Header, bad_header};
use super::input::Draft;
use super::line::{Kind, Line};
use super::lines::Lines;
use super::one_line::could_be_whole;
use super::previous::Previous;
use super::{Input, ReadCause, ReadError, ReadOptions, Remark};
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
    // What passed for a header can be a grid's first row only if the second is like it.
    let mut lengths = Lines::new(text).filter(Line::is_data).map(|line| line.word_count);
    let is_even = lengths.next().zip(lengths.next()).is_none_or(|(first, second)| first == second && first > 1);
    if !has_no_header && !is_even {
        return Err(error);
    }
    let game = options.bare_game();
    let starts_with_grid = |input: &Input| input.scene(0).is_some_and(|first| first.puzzle.board().height() > 1);
    match Assembler::new(text, options, game.or(Some(Game::Bricks))).run() {
        Ok(input) if game.is_some() && (input.len() == 1 || (has_no_header && starts_with_grid(&input))) => Ok(input),
        // There is no use in asking for the game of a grid that is over the limits.
        Err(bare) if has_no_header && (game.is_some() || matches!(bare.cause, ReadCause::OutOfRange { .. })) => {
            Err(bare)
        }
        _ => Err(error),
    }
}

/// The `T` that a run of brick cases came under.
#[derive(Clone, Copy)]
pub(super) struct Count {
    line: usize,
    stated: Option<usize>,
    cases_before: usize,
}

impl Count {
    /// Whether it promises more than the text's first `cases`.
    pub(super) fn wants_more(&self, cases: usize) -> bool {
        self.stated > Some(cases - self.cases_before)
    }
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
                if kind == Kind::Digits {
                    self.damaged_header().map_or(Ok(()), Err)?;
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
        if self.options.game.is_none() && is_puyo_title(line, &self.lines) {
            return None;
        }
        if !line.is_data() {
            let row = self.lines.peek().filter(|row| row.is_data() && line.is_damaged_row(row.kind, row.width()))?;
            return Some((game_of(row.kind)?, row.kind));
        }
        let game = game_of(line.kind)?;
        let row = self.lines.peek().filter(|row| row.kind == line.kind || row.is_damaged_row(line.kind, line.width()));
        let starts = match (row, &self.previous) {
            (_, Some(previous)) if line.kind == Kind::Digits => {
                !is_remark(line, previous.header.width) && !line.is_aside_from(&previous.last_row)
            }
            (Some(row), _) if line.kind == Kind::Colours => !is_remark(line, row.width()),
            (Some(row), _) => {
                let stands_apart = row.gap > 0 || row.margin != line.margin;
                let is_title =
                    line.lone_number().is_some() && stands_apart && row.width() != line.width() && row.word_count != 3;
                !is_title && !line.is_aside_from(&row)
            }
            (None, Some(previous)) => previous.header.game == game && line.width() + 1 >= previous.header.width,
            (None, None) if line.kind == Kind::Digits && line.lone_number().is_none() => true,
            // A row by itself could be a word, an ellipsis or a title.
            (None, None) => self.lines.peek_data().is_none() && (self.options.game.is_some() || line.width() > 4),
        };
        starts.then_some((game, line.kind))
    }

    fn read_line(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let takes_headers = self.bare_game.is_none();
        if takes_headers && self.is_whole(&line) {
            return self.read_whole_line(&line);
        }
        if takes_headers && line.kind == Kind::Digits {
            return self.read_numbers(line);
        }
        if self.is_claimed(&line) {
            return Err(self.stray(&line));
        }
        self.skip(&line);
        Ok(())
    }

    /// Digits outside a board are a header, a count, an answer, or a row that should not be there.
    fn read_numbers(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let next = self.lines.peek_data();
        let line = self.without_count(line, next);
        // The first row of a narrow grid is as long as a header.
        let starts_grid = self.count.is_none() && next.is_some_and(|row| row.word_count == line.word_count);
        if let Some(previous) = self.previous.filter(|previous| previous.is_answered_by(&line, &self.lines, self.above))
        {
            self.skip_answer_board(&line, previous);
        } else if Header::fits(&line, &self.lines, self.options.game) {
            self.read_case(&line)?;
        } else if self.is_claimed(&line) {
            return Err(self.stray(&line));
        } else if let Some(value) = line.lone_number() {
            self.read_number(&line, value, next)?;
        } else if self.is_beside_boards(&line, next) {
            self.skip(&line);
        } else if Header::game_of(&line, self.options.game).is_some() && !starts_grid {
            // It is a header that does not fit, and reading on says why.
            self.read_case(&line)?;
        } else {
            return Err(self.stray(&line));
        }
        Ok(())
    }

    /// Whether numbers are a comment or code beside the boards, or too long to be the count above them.
    fn is_beside_boards(&self, line: &Line, next: Option<Line>) -> bool {
        match self.previous {
            Some(previous) => line.is_aside_from(&previous.last_row),
            None => next.is_some_and(|next| {
                line.is_aside_from(&next) || (line.is_packed() && next.word_count == 3 && line.width() > 3)
            }),
        }
    }

    fn is_claimed(&self, line: &Line) -> bool {
        self.previous.is_some_and(|previous| previous.claims(line, self.above.is_none()))
    }

    /// A number by itself is the count of the brick cases below it, or else an answer or a title.
    fn read_number(&mut self, line: &Line<'a>, value: usize, next: Option<Line>) -> Result<(), ReadError> {
        let heads_bricks =
            |next: &Line| Header::game_of(next, self.options.game) == Some(Game::Bricks) || could_be_whole(next);
        let is_like = |next: &Line| next.kind == Kind::Digits && next.is_packed() && next.width() == line.width();
        let is_wide = line.width() >= if self.previous.is_some() { 4 } else { 2 };
        if next.is_some_and(|next| heads_bricks(&next) && !line.is_aside_from(&next)) {
            self.accept(line);
            self.open_count(line.number, Some(value));
        } else if is_wide && self.lines.peek().is_some_and(|next| is_like(&next)) {
            return Err(self.stray(line));
        } else {
            self.skip(line);
        }
        Ok(())
    }

    fn skip_answer_board(&mut self, first: &Line<'a>, previous: Previous<'a>) {
        self.previous = Some(Previous { has_answer: true, ..previous });
        self.skip(first);
        for _ in 1..previous.header.height {
            if let Some(row) = self.lines.next() {
                self.skip(&row);
            }
        }
    }

    /// Why a row that belongs to no board is there.
    fn stray(&self, line: &Line) -> ReadError {
        self.damaged_header().unwrap_or_else(|| match &self.previous {
            Some(previous) => previous.extra_row(line),
            None if self.count.is_some() => bad_header(line.text).at(line.number),
            None => ReadCause::NoHeader.at(line.number),
        })
    }

    fn damaged_header(&self) -> Option<ReadError> {
        let above = self.above.filter(|above| above.kind == Kind::Text && Header::is_damaged(above))?;
        Some(bad_header(above.text).at(above.number))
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
