//! Reading one case, once its header and the place of its first row are known.

use super::alphabet::{Alphabet, Row};
use super::error::{ReadCause, ReadError};
use super::form::{Field, List};
use super::header::Header;
use super::list::{is_item, read_list};
use super::notes::{Notes, Remark};
use super::strip::line::{Line, LineKind};
use super::strip::lines::Lines;
use super::strip::words::is_number;
use crate::core::sentence::say;
use crate::core::words::excerpt;
use crate::{Board, EMPTY, Game, MAX_HEIGHT, MAX_WIDTH, Puzzle, PuzzleError, Quantity};

/// The points of [`PendingCase::likeness`] for a cell or number that is just as the judge writes it.
pub(super) const FULL_POINTS: usize = 4;

/// How many cells of a case count towards its likeness.
pub(super) const MOST_CELLS_WEIGHED: usize = MAX_WIDTH * MAX_HEIGHT;
/// The same in lines, for a case that is only lists.
const MOST_ITEMS_WEIGHED: usize = 250;
const PLACE: [Field; 2] = [Field::row('r', 1..=MAX_HEIGHT as i32), Field::column('c', 1..=MAX_HEIGHT as i32)];

/// An error, and the likeness of the case that it is in.
pub(super) struct RankedError {
    pub(super) error: ReadError,
    pub(super) likeness: usize,
}

/// A case that is about to be read.
#[derive(Clone)]
pub(super) struct PendingCase<'a> {
    pub(super) header: Header,
    /// The line of its header, or else of its first row.
    pub(super) start: Line<'a>,
    /// The number of its header's last line.
    pub(super) header_end: usize,
    /// What is left to read.
    pub(super) lines: Lines<'a>,
    /// How many labels stand before its first row.
    pub(super) labels: usize,
    /// Whether all its cells are on one line.
    pub(super) is_flat: bool,
}

/// A case that has been read.
pub(super) struct ReadCase<'a> {
    pub(super) puzzle: Puzzle,
    /// The line of each row.
    pub(super) row_lines: Vec<usize>,
    /// Its last row, or the end of its wall or list.
    pub(super) last: Line<'a>,
}

impl<'a> PendingCase<'a> {
    fn next_row(&mut self) -> Option<Line<'a>> {
        if self.is_flat { self.lines.next_words(self.header.width) } else { self.lines.next() }
    }

    /// The lines from its first row on, without the comments among them.
    pub(super) fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let mut ahead = self.clone();
        ahead.lines.by_ref().take(self.labels).count();
        let first = ahead.lines.peek().unwrap_or(self.start);
        std::iter::from_fn(move || ahead.next_row()).filter(move |line| !line.is_comment_beside(&first))
    }

    /// Whether a count of places follows, and then the first of them.
    pub(super) fn starts_places(&self) -> bool {
        let mut ahead = self.lines.clone().take(MOST_ITEMS_WEIGHED).filter(Line::starts_with_data);
        let Some(count) = ahead.next() else { return false };
        if self.is_flat {
            return count.words().any(|word| !is_number(word));
        }
        let is_count = count.is_numbers() && count.words().count() == 1;
        is_count && (count.words().eq(["0"]) || ahead.next().is_some_and(|first| is_item(&first, &PLACE)))
    }

    /// How much a case that cannot be read looks like this game's. The error of the game with the most points is reported.
    pub(super) fn likeness(&self, alphabet: &Alphabet) -> usize {
        let Header { width, height, wall, allowed, .. } = self.header;
        let form = alphabet.game.text_form();
        let mut points = 2 * (form.first_line_length() + allowed);
        if let Some(List { item, .. }) = form.list.as_ref().filter(|_| form.places.is_some()) {
            let ahead = self.lines.clone().take(MOST_ITEMS_WEIGHED).filter(|_| self.starts_places());
            let items = ahead.filter(|line| is_item(line, &PLACE) || is_item(line, item));
            return points + 2 * FULL_POINTS * items.count();
        }
        let mut rows = self.rows().map(|line| alphabet.row(&line, width));
        let mut count = 0;
        let mut widest = 0;
        let row_length = self.rows().next().map_or(1, |first| first.text.len().max(1));
        let weighed = height.min(MAX_HEIGHT).min(2 * MOST_CELLS_WEIGHED / row_length + 1);
        for row in rows.by_ref().take(weighed).filter(Row::is_mostly_cells) {
            let is_oddly_packed = row.is_packed && alphabet.game.info().is_spaced;
            let per_cell =
                2 * usize::from(row.width == width) + usize::from(!is_oddly_packed) + usize::from(row.is_sound());
            points += per_cell * row.width.min(width);
            count += 1;
            widest = widest.max(row.width);
        }
        let goes_on = rows.next().is_some_and(|row| row.is_sound() && row.width > 3);
        let ends_right = count > 1 && count == height && goes_on == (wall > 0);
        if ends_right {
            points += 2 * width.min(widest);
        }
        if !form.is_strict {
            return points;
        }
        // Many strict forms have the same header, so it earns few points or none unless the rows agree with it.
        let mut first_rows = self.rows().take(if self.is_flat { 1 } else { 2 });
        if !first_rows.any(|line| alphabet.row(&line, width).width == width) {
            0
        } else if self.header.fault.is_some() || self.is_flat {
            points / 2
        } else {
            points
        }
    }

    pub(super) fn read(&mut self, alphabet: &Alphabet, notes: &mut Notes) -> Result<ReadCase<'a>, ReadError> {
        let (game, start) = (alphabet.game, self.start.number);
        if let Some(fault) = self.header.fault.clone() {
            let is_on_last_line =
                matches!(fault, ReadCause::BadNumber { letter, .. } if !game.text_form().letters.contains(letter));
            return Err(fault.at(if is_on_last_line { self.header_end } else { start }));
        }
        for label in self.lines.by_ref().take(self.labels) {
            notes.skip(label.number, false);
        }
        let form = game.text_form();
        let mut last = self.start;
        let (cells, row_lines) = match &form.places {
            Some((count, value)) => self.read_places(game, (count, *value), &mut last, notes)?,
            None => self.read_rows(alphabet, &mut last, notes)?,
        };
        let mut list = self.read_wall(alphabet, &mut last, notes)?;
        list.extend(&self.header.numbers);
        let mut list_lines = vec![self.header_end; list.len()];
        if let Some(List { count, item }) = &form.list {
            let items = read_list(game, (count, item), &mut self.lines, &mut last, notes)?;
            list.extend(items.numbers);
            list_lines.extend(items.lines);
        }

        let info = game.info();
        let highest = || cells.iter().copied().filter(|&cell| cell <= info.highest_value()).max();
        let lacks_colours = self.header.number == 0 && info.number == Some(Quantity::Colours);
        let number = if lacks_colours { highest().map_or(1, |highest| highest as usize) } else { self.header.number };
        let puzzle = Board::new(self.header.width, self.header.height, cells)
            .and_then(|board| Puzzle::new(board, game.rule_set().rules(number, &list)))
            .map_err(|error| match error {
                PuzzleError::CellValue { row, found, .. } => {
                    ReadCause::ColourAboveHeader { start, found, most: number }.at(row_lines[row])
                }
                PuzzleError::Promise { promise, row, number, .. } => {
                    let line = row.map(|row| row_lines[row]).or(number.map(|index| list_lines[index]));
                    ReadCause::Promise { game, promise: *promise }.at(line.unwrap_or(start))
                }
                _ => ReadCause::BadHeader { game, found: excerpt(self.start.text) }.at(start),
            })?;
        match puzzle.wall_runs_out() {
            Some(turn) => Err(ReadCause::WallRunsOut { turn }.at(last.number)),
            None => Ok(ReadCase { puzzle, row_lines, last }),
        }
    }

    /// The cells, and the line of each row. Moves `last` to the last row.
    fn read_rows(
        &mut self,
        alphabet: &Alphabet,
        last: &mut Line<'a>,
        notes: &mut Notes,
    ) -> Result<(Vec<i32>, Vec<usize>), ReadError> {
        let mut cells = Vec::with_capacity(self.header.area());
        let mut row_lines = Vec::with_capacity(self.header.height);
        let start = self.start.number;
        while row_lines.len() < self.header.height {
            let missing = ReadCause::MissingRows { start, found: row_lines.len(), expected: self.header.height };
            let Some(line) = self.next_row() else { return Err(missing.at(last.number)) };
            if !row_lines.is_empty() && line.is_comment_beside(last) {
                notes.skip(line.number, false);
                continue;
            }
            let above = Some(&*last).filter(|_| !row_lines.is_empty());
            let remark = self
                .read_row(alphabet, &line, above, &mut cells)
                .map_err(|fault| fault.unwrap_or(missing).at(line.number))?;
            note_decoration(notes, &line, remark);
            row_lines.push(line.number);
            *last = line;
        }
        Ok((cells, row_lines))
    }

    /// The same for a board that is a list of the places that hold `value`. A row's line is that of its first place.
    fn read_places(
        &mut self,
        game: Game,
        (count, value): (&Field, i32),
        last: &mut Line<'a>,
        notes: &mut Notes,
    ) -> Result<(Vec<i32>, Vec<usize>), ReadError> {
        let Header { width, height, .. } = self.header;
        let place = [Field::row('r', 1..=height as i32), Field::column('c', 1..=width as i32)];
        let items = read_list(game, (count, &place), &mut self.lines, last, notes)?;
        let mut cells = vec![EMPTY; width * height];
        let mut first_places = vec![(width, self.start.number); height];
        for (pair, lines) in items.numbers.chunks(2).zip(items.lines.chunks(2)) {
            let (row, col) = (pair[0] as usize - 1, pair[1] as usize - 1);
            if std::mem::replace(&mut cells[row * width + col], value) == value {
                let promise =
                    say!("placeTwice", "row {row}, column {column} is listed twice", row = pair[0], column = pair[1]);
                return Err(ReadCause::Promise { game, promise }.at(lines[0]));
            }
            first_places[row] = first_places[row].min((col, lines[0]));
        }
        Ok((cells, first_places.into_iter().map(|(_, line)| line).collect()))
    }

    /// Appends a row, and returns the remark after it. Fails with no cause if the line is no row at all.
    fn read_row(
        &self,
        alphabet: &Alphabet,
        line: &Line<'a>,
        above: Option<&Line>,
        cells: &mut Vec<i32>,
    ) -> Result<&'a str, Option<ReadCause>> {
        let (width, before) = (self.header.width, cells.len());

        // Among spaced rows, a short number is an answer, and no packed row.
        if width <= 3 && above.is_some_and(Line::is_spaced) && !line.is_spaced() && line.is_numbers() && width > 1 {
            return Err(Some(ReadCause::RowLength { found: 1, expected: width }));
        }
        if alphabet.push(line.text, before, cells).is_ok() && cells.len() == before + width {
            return Ok("");
        }
        cells.truncate(before);
        let row = alphabet.row(line, width);
        let words: Vec<&str> = line.words().take(MAX_WIDTH).collect();
        let next_width = Header::new(alphabet.game, &words).width;
        let heads_rows =
            next_width != width && self.lines.peek().is_some_and(|next| alphabet.row(&next, 0).width == next_width);
        let is_header =
            !self.is_flat && line.is_numbers() && words.len() == alphabet.game.text_form().first_line_length();
        let is_next_header = is_header && (heads_rows || row.width.abs_diff(width) > 1);
        if is_next_header || !(row.is_like(width) || row.has_size(width) || line.is_numbers()) {
            return Err(None);
        }
        alphabet.push(row.text, before, cells)?;
        if row.width == width {
            Ok(row.remark)
        } else {
            Err(Some(ReadCause::RowLength { found: row.width, expected: width }))
        }
    }

    /// Reads a wall, which may stand below a label and be wrapped over several lines. Moves `last` to its end.
    fn read_wall(
        &mut self,
        alphabet: &Alphabet,
        last: &mut Line<'a>,
        notes: &mut Notes,
    ) -> Result<Vec<i32>, ReadError> {
        let expected = self.header.wall;
        let (mut wall, mut widths, row_gap) = (Vec::new(), Vec::new(), last.gap);
        while wall.len() < expected {
            let Some(line) = self.lines.next() else { break };
            let row = alphabet.row(&line, expected - wall.len());
            if line.is_comment_beside(last) || (wall.is_empty() && !row.is_mostly_cells() && !line.is_numbers()) {
                notes.skip(line.number, false);
                continue;
            }
            if (!wall.is_empty() && line.gap > row_gap) || !self.continues_wall(&row, &widths, expected - wall.len()) {
                break;
            }
            alphabet.push(row.text, 0, &mut wall).map_err(|cause| cause.at(line.number))?;
            note_decoration(notes, &line, row.remark);
            widths.push(row.width);
            *last = line;
        }
        if wall.len() != expected {
            return Err(ReadCause::WallLength { start: self.start.number, found: wall.len(), expected }.at(last.number));
        }
        Ok(wall)
    }

    /// Whether a row is more of a wall, whose lines so far have `widths`, and not the answer below a short one.
    fn continues_wall(&self, row: &Row, widths: &[usize], missing: usize) -> bool {
        if row.width == 1 || (row.is_packed && row.width <= 3) {
            // A number by itself is more likely the answer, unless the lines above were wrapped and are full.
            let is_wrapped = matches!(widths, [first, .., last] if first == last);
            return row.width == missing && (is_wrapped || widths.is_empty());
        }
        // An answer has at most a number a turn. A line as wide as the first is the wall's, even with a bad cell.
        let may_be_answer = row.width <= self.header.number.max(2) && widths.first() != Some(&row.width);
        row.is_mostly_cells() && (!may_be_answer || (row.is_sound() && row.width <= missing))
    }
}

/// Notes what was left out of a line that was read.
pub(super) fn note_decoration(notes: &mut Notes, line: &Line, remark: &str) {
    notes.stop_skipping();
    if line.has_comment {
        notes.add(line.number, Remark::SkippedComment);
    }
    let label = if line.kind == LineKind::Plain { line.label } else { "" };
    if !label.is_empty() || !remark.is_empty() {
        notes.add(line.number, Remark::SkippedBeside { found: excerpt(format!("{label} {remark}").trim_ascii()) });
    }
}
