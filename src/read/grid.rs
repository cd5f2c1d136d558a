//! Boards with no header, where only the layout gives the size.

use super::alphabet::{Alphabet, Row};
use super::case::{MOST_CELLS_WEIGHED, PendingCase};
use super::error::{ReadCause, ReadError};
use super::find::CaseFinder;
use super::header::Header;
use super::strip::line::Line;
use super::strip::lines::Lines;
use crate::{Game, MAX_HEIGHT, MAX_WIDTH, Quantity};

/// A program's constants and comments are often a few short words of one length.
const FEWEST_ROWS_IN_PROGRAM: usize = 3;

/// Lines that are like the rows of one board.
pub(super) struct Grid<'a, 'b> {
    finder: CaseFinder<'b>,
    first: Line<'a>,
    below: Lines<'a>,
    width: usize,
    pub(super) height: usize,
}

impl<'a, 'b> Grid<'a, 'b> {
    /// The grid that starts with `first`, if that is like a row.
    pub(super) fn at(finder: CaseFinder<'b>, first: Line<'a>, below: &Lines<'a>) -> Option<Self> {
        let alphabet = finder.alphabet;
        let row = alphabet.row(&first, 0);
        // A commented line above a plain row, such as a ruler, starts no grid.
        let is_above_row = |next: Line| first.is_comment_beside(&next) && alphabet.is_whole_row(&next, row.width);
        // A title such as `11559 Puyo Puyo` is like a packed row with a remark.
        let is_unlike = |next: Line| row.is_packed && !row.remark.is_empty() && !alphabet.row(&next, 0).is_packed;
        if row.known == 0 || below.peek().is_some_and(|next| is_above_row(next) || is_unlike(next)) {
            return None;
        }
        let mut grid = Self { finder, first, below: below.clone(), width: 0, height: 0 };
        grid.width = alphabet.usual_width(grid.lines());
        if !alphabet.row(&first, grid.width).is_like(grid.width) || grid.starts_with_title() {
            return None;
        }
        grid.height = grid.count_rows();
        Some(grid)
    }

    fn game(&self) -> Game {
        self.finder.alphabet.game
    }

    /// Its lines and all below them, without the comments among them.
    fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let first = self.first;
        std::iter::once(first).chain(self.below.clone().filter(move |line| !line.is_comment_beside(&first)))
    }

    fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        self.lines().take(self.height).map(|line| self.finder.alphabet.row(&line, self.width))
    }

    /// Whether a line is one more row. A labelled one, such as `shots: 2 2 6`, must be whole.
    fn is_row(&self, line: &Line) -> bool {
        if line.is_aside_from(&self.first) {
            return self.finder.alphabet.is_whole_row(line, self.width);
        }
        self.finder.alphabet.row(line, self.width).is_like(self.width)
    }

    /// Whether the first line is a word such as `RGB`, and the judge's board below it is whole.
    fn starts_with_title(&self) -> bool {
        let Header { width, height, .. } = Header::usual(self.game());
        let is_whole = |line: &Line| self.finder.alphabet.is_whole_row(line, width);
        if height == 0 || self.first.text.matches('.').count() > 1 || is_whole(&self.first) {
            return false;
        }
        let rows = self.lines().skip(1).take(MAX_HEIGHT).take_while(is_whole).count();
        rows > 0 && rows.is_multiple_of(height)
    }

    fn count_rows(&self) -> usize {
        // Rows may all be double-spaced, so only a wider gap separates two boards.
        let spacing = self.lines().skip(1).take(2).filter(|line| self.is_row(line)).map(|line| line.gap).min();
        let goes_on = |line: &Line| Some(line.gap) <= spacing && self.is_row(line);
        let count = |most: usize| 1 + self.lines().skip(1).take(most - 1).take_while(goes_on).count();
        let columns = self.game().text_form().header.iter().find(|(quantity, _)| *quantity == Quantity::Columns);
        if self.width > columns.map_or(0, |(_, allowed)| *allowed.end()).max(2 * MAX_WIDTH) {
            // It is far too wide whatever its height.
            return count(2 * MOST_CELLS_WEIGHED / self.width + 2);
        }
        let usual = Header::usual(self.game());
        let is_named = self.finder.is_named();
        if usual.height == 0 || (is_named && self.width != usual.width) {
            return count(MAX_HEIGHT + 1);
        }
        if !is_named && count(2 * usual.height) == 2 * usual.height {
            return usual.height;
        }
        // Stray blank lines, or one unreadable line, do not split a board of the judge's size.
        let lines: Vec<Line> = self.lines().take(usual.height + 1).collect();
        let rows = lines.iter().take(usual.height).filter(|line| self.is_row(line)).count();
        let has_last_row = lines.get(usual.height - 1).is_some_and(|last| self.is_row(last));
        let ends_there = has_last_row && !lines.get(usual.height).is_some_and(goes_on);
        if ends_there && rows + usize::from(!is_named) >= usual.height { usual.height } else { count(MAX_HEIGHT + 1) }
    }

    /// Whether it is a board, and no list of words. `above` is the last row of the board before it.
    pub(super) fn is_board(&self, above: Option<Line>) -> bool {
        let form = self.game().text_form();
        let has_sound_row = self.rows().any(|row| row.is_sound() && (row.remark.is_empty() || row.width > 2));
        // Where every letter is a cell, any prose in lower case would be a board.
        let first = self.finder.alphabet.row(&self.first, self.width);
        let is_prose = self.finder.alphabet.is_in_other_case(first.text)
            && (self.height == 1 || self.finder.alphabet.has_every_letter());
        let is_code = self.finder.is_program && (self.height < FEWEST_ROWS_IN_PROGRAM || !self.repeats_cells());
        if !has_sound_row || is_prose || is_code {
            return false;
        }
        if self.height == 1 {
            let is_whole_text = self.first.number == 1 && self.below.peek().is_none();
            let is_aside = above.is_some_and(|above| self.first.is_aside_from(&above));
            let is_judges_row = form.width.is_some_and(|width| self.width + 1 >= width);
            return (is_whole_text && self.finder.is_named()) || (is_judges_row && !is_aside);
        }
        let is_asked_for = self.finder.is_named() || self.finder.options.number(self.game()).is_some();
        is_asked_for || form.header.is_empty() || above.is_some() || (self.width > 1 && self.shows_its_game())
    }

    /// Whether no other game that needs only a board has all of its cells.
    fn shows_its_game(&self) -> bool {
        let others = Game::ALL.iter().filter(|&&game| game != self.game() && game.text_form().numbers.is_empty());
        let others: Vec<Alphabet> = others.map(|&game| Alphabet::new(game, true, true)).collect();
        let holds_all = |other: &Alphabet| {
            self.rows().filter(Row::is_sound).all(|row| other.push(row.text, 0, &mut Vec::new()).is_ok())
        };
        !others.iter().any(holds_all)
    }

    /// Whether it uses the same few cells again and again, as a board does and a list of words does not.
    fn repeats_cells(&self) -> bool {
        let mut seen = Vec::new();
        for cell in self.rows().flat_map(|row| self.finder.alphabet.cells(row.text)).take(MAX_HEIGHT) {
            if !seen.contains(&cell) {
                seen.push(cell);
            }
        }
        seen.len() * 2 <= self.width * self.height
    }

    /// The case that it is, under the header that it lacks.
    pub(super) fn case(&self) -> PendingCase<'a> {
        let info = self.game().info();
        let mut header = Header::usual(self.game());
        let (width, height) = info.sizes.nearest(self.width, self.height);
        if self.finder.is_named() || header.width == 0 {
            header.set(self.game(), Quantity::Columns, width, &width.to_string());
        }
        header.set(self.game(), Quantity::Rows, height, &height.to_string());
        if info.number == Some(Quantity::Colours) {
            header.number = 0;
        }
        let mut lines = self.below.clone();
        lines.put_back(self.first);
        PendingCase { header, start: self.first, header_end: self.first.number, lines, labels: 0, is_flat: false }
    }

    /// Unless the game is named, refuses a height other than the one that its judge takes for granted.
    pub(super) fn check_judges_height(&self) -> Result<(), ReadError> {
        let game = self.game();
        let expected = game.text_form().height.unwrap_or(self.height);
        if self.finder.is_named() || self.height == expected {
            return Ok(());
        }
        let last = self.lines().take(self.height.min(expected + 1)).last().unwrap_or(self.first);
        Err(ReadCause::JudgeHeight { game, start: self.first.number, found: self.height, expected }.at(last.number))
    }
}
