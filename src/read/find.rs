//! Looking ahead from a line, to tell whether it starts a case of one game.

use super::alphabet::Alphabet;
use super::case::{PendingCase, RankedError, ReadCase};
use super::error::ReadCause;
use super::header::{Header, is_damaged, whole_cases};
use super::notes::Notes;
use super::options::ReadOptions;
use super::strip::line::{Line, LineKind};
use super::strip::lines::Lines;
use super::strip::words::{Words, is_data, is_number, split_after};
use crate::Quantity;

/// How far below a header its first row is looked for, past labels and comments.
const MOST_LABELS: usize = 8;
/// In a program or on one line, a board with fewer cells than this is too likely to be chance.
pub(super) const FEWEST_SURE_CELLS: usize = 4;
/// A longer number is a packed row, and no case count.
const LONGEST_COUNT: usize = 7;

/// One way to read a text.
#[derive(Clone, Copy)]
pub(super) struct CaseFinder<'b> {
    pub(super) alphabet: &'b Alphabet,
    pub(super) options: &'b ReadOptions,
    /// Whether every board has a header. Otherwise none has.
    pub(super) has_headers: bool,
    pub(super) is_program: bool,
}

/// A header, and the case that would follow it.
pub(super) struct CaseStart<'a> {
    pub(super) case: PendingCase<'a>,
    /// The case count that is named in it.
    pub(super) count: Option<usize>,
    /// What follows it on its line.
    pub(super) remark: &'a str,
}

impl CaseFinder<'_> {
    pub(super) fn is_named(&self) -> bool {
        self.options.game.is_some()
    }

    /// How many numbers the first line of a header has.
    pub(super) fn header_length(&self) -> usize {
        self.alphabet.game.text_form().first_line_length()
    }

    /// Whether the line above `below` may be a whole input, since it is no row of a grid.
    pub(super) fn stands_alone(&self, below: &Lines) -> bool {
        below.peek().is_none_or(|next| next.words().take(4).take_while(|word| is_number(word)).count() < 4)
    }

    /// The number of cases, if a line starts with it.
    pub(super) fn count_at(&self, line: &Line, below: &Lines, may_be_flat: bool) -> Option<usize> {
        let (game, numbers) = (self.alphabet.game, self.header_length());
        let first =
            line.words().next().filter(|word| game.text_form().has_case_count && word.len() <= LONGEST_COUNT)?;
        let stated = first.parse().ok()?;
        let leading_numbers = |line: &Line| line.words().take(numbers + 2).take_while(|word| is_number(word)).count();
        let is_count = if !line.is_spaced() {
            let mut ahead = below.clone().take(MOST_LABELS).filter(|next| next.comment_mark == line.comment_mark);
            ahead.find(|next| leading_numbers(next) > 0).is_some_and(|next| leading_numbers(&next) >= numbers)
        } else if leading_numbers(line) == numbers + 1 && below.peek().is_some_and(|row| row.number == line.number) {
            // The count and the first header stand before lists or packed rows, on one line.
            line.label.is_empty() && !line.text.contains(',')
        } else if may_be_flat && leading_numbers(line) > numbers && line.kind != LineKind::List {
            // An input on one line starts with its count, unless it is whole cases only without one.
            let is_counted = whole_cases(game, line.words().skip(1)) == Some(stated);
            is_counted || (stated > 0 && whole_cases(game, line.words()).is_none())
        } else {
            false
        };
        is_count.then_some(stated)
    }

    /// The case that a line would start, if it is or begins with a header.
    pub(super) fn case_at<'a>(&self, line: Line<'a>, below: &Lines<'a>, may_be_flat: bool) -> Option<CaseStart<'a>> {
        let game = self.alphabet.game;
        let form = game.text_form();
        let numbers = form.header_length();
        let mut lines = below.clone();
        let (text, mut remark) = split_after(line.text, numbers);
        let mut words: Vec<&str> = Words(text).collect();
        let mut end = line;
        if form.numbers_start_line && words.len() == form.header.len() && line.is_numbers() {
            end = lines.next().unwrap_or(Line { text: "", ..line });
            let more;
            (more, remark) = split_after(end.text, form.numbers.len());
            words.extend(Words(more));
        }
        let starts_with_header = words.len() == numbers && words.iter().all(|word| is_number(word));
        let is_flat = starts_with_header && Words(remark).next().is_some_and(|word| is_number(word) || word.len() == 1);
        if is_flat {
            if !may_be_flat || line.kind == LineKind::List || !(game.info().is_spaced || self.is_named()) {
                return None;
            }
            lines.put_back(Line { text: std::mem::take(&mut remark), has_comment: false, ..end });
        }
        let (header, count) = if starts_with_header || is_damaged(&line, self.header_length()) {
            (Header::new(game, &words), None)
        } else {
            remark = "";
            Header::named(game, &line, &mut lines)?
        };
        let mut case = PendingCase { header, start: line, header_end: end.number, lines, labels: 0, is_flat };
        if !is_flat && form.places.is_none() {
            self.find_rows(&mut case);
        }
        Some(CaseStart { case, count, remark: if Words(remark).next().is_some() { remark } else { "" } })
    }

    /// Finds where the rows below a header start and how they are laid out.
    fn find_rows(&self, case: &mut PendingCase) {
        let Header { width, height, .. } = case.header;
        let ahead = || case.lines.clone().take(MOST_LABELS).enumerate();
        let could_be_row = |(_, line): &(usize, Line)| {
            let row = self.alphabet.row(line, width);
            let is_spaced_row = !row.is_packed && row.is_mostly_cells();
            row.is_like(width) || row.has_size(width) || is_spaced_row || line.is_numbers()
        };
        let Some((mut labels, mut first)) = ahead().find(could_be_row) else { return };
        // The rows may all be commented where the header is not. But skip comments above plain rows.
        if first.is_comment_beside(&case.start)
            && let Some(plain) = ahead().find(|(_, line)| line.comment_mark == case.start.comment_mark)
            && self.alphabet.row(&plain.1, width).has_size(width)
        {
            (labels, first) = plain;
        }
        case.labels = labels;
        let cells = first.words().take(case.header.area() + case.header.wall + 1).count();
        case.is_flat =
            height > 1 && width > 0 && (cells == case.header.area() || cells == case.header.area() + case.header.wall);
        if self.is_named() && self.alphabet.game.text_form().width.is_some() && !case.is_flat {
            let width = self.alphabet.usual_width(case.rows().take(height.max(1)));
            case.header.set(self.alphabet.game, Quantity::Columns, width, &width.to_string());
        }
    }

    /// Whether a header agrees with one of the two rows after it, so that any fault from there on is an error.
    pub(super) fn fits(&self, case: &PendingCase, follows_case: bool) -> bool {
        let Header { width, height, .. } = case.header;
        let area = case.header.area();
        let is_row = |line: &Line| {
            let row = self.alphabet.row(line, width);
            row.width == width && row.is_mostly_cells()
        };
        if case.header.fault.is_some() || (self.is_program && area < FEWEST_SURE_CELLS) {
            return false;
        }
        if self.alphabet.game.text_form().places.is_some() {
            // A program has many lone numbers, so there the whole case must be sound.
            let is_sound = || self.read(&mut case.clone(), &mut Notes::default()).is_ok();
            return self.has_rows(case) && (!self.is_program || is_sound());
        }
        if case.is_flat {
            let cells = Words(case.lines.clone().nth(case.labels).map_or("", |line| line.text)).take(area);
            let is_whole = cells.clone().count() == area && cells.filter(|cell| is_data(cell)).count() * 2 > area;
            return is_whole && (area >= FEWEST_SURE_CELLS || self.alphabet.game.text_form().has_case_count);
        }
        let mut rows = case.rows().take(height.min(2));
        let Some(first) = rows.next() else { return false };
        // An answer may look like a header, with the next header as its first row.
        let is_next_header = follows_case && first.is_numbers() && first.words().count() == self.header_length();
        is_row(&first) || (!is_next_header && rows.any(|second| is_row(&second)))
    }

    /// Whether a row that is no header follows, whatever the header says.
    pub(super) fn has_rows(&self, case: &PendingCase) -> bool {
        if self.alphabet.game.text_form().places.is_some() {
            return case.starts_places();
        }
        let first = case.rows().next().map(|line| self.alphabet.row(&line, 0));
        first.is_some_and(|row| {
            row.is_sound() && row.width > self.header_length() && !self.alphabet.is_in_other_case(row.text)
        })
    }

    /// Reads a case, under any number that the user gave for it.
    pub(super) fn read<'a>(&self, case: &mut PendingCase<'a>, notes: &mut Notes) -> Result<ReadCase<'a>, RankedError> {
        let game = self.alphabet.game;
        case.header.number = self.options.number(game).unwrap_or(case.header.number);
        let unread = case.clone();
        case.read(self.alphabet, notes).map_err(|mut error| {
            // Rows that are evenly too wide or too narrow for the judge can be read once the game is named.
            if let ReadCause::RowLength { found, expected } = error.cause
                && game.text_form().width.is_some()
                && !self.is_named()
                && unread.rows().next().is_some_and(|first| Some(first.number) == error.line)
                && self.alphabet.usual_width(unread.rows().take(unread.header.height)) == found
            {
                let over_limit = Quantity::Columns.check_read(found).err();
                error.cause = over_limit.unwrap_or(ReadCause::JudgeWidth { game, found, expected });
            }
            RankedError { error, likeness: unread.likeness(self.alphabet) }
        })
    }
}
