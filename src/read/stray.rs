//! Lines that start no case. Most are titles, answers or prose, but some can only be a fault.

use super::alphabet::Alphabet;
use super::case::{PendingCase, RankedError};
use super::error::{GoodPart, ReadCause, ReadError};
use super::find::CaseFinder;
use super::notes::Notes;
use super::strip::line::{Line, LineKind};
use super::strip::lines::Lines;
use super::strip::words::is_data;
use crate::core::info::AnswerKind;
use crate::core::words::excerpt;

/// A longer number is a packed row.
const LONGEST_ANSWER: usize = 6;
/// Up to this width, a labelled answer such as `A 12` is nearly a row.
const NARROW: usize = 3;
/// No row takes more bytes for a cell, with its quotes and separators.
const LONGEST_CELL: usize = 8;

/// The last case that was read, as far as the lines below it need to know.
#[derive(Clone, Copy)]
pub(super) struct PreviousCase<'a> {
    /// How many cases there are with it.
    pub(super) cases: usize,
    pub(super) start: usize,
    pub(super) last: Line<'a>,
    pub(super) width: usize,
    pub(super) height: usize,
    /// Whether a line has been skipped since.
    pub(super) is_closed: bool,
    /// Whether a board has been skipped as its answer.
    pub(super) has_answer: bool,
}

impl PreviousCase<'_> {
    fn is_apart_from(&self, line: &Line) -> bool {
        self.is_closed || line.gap > self.last.gap
    }

    /// Whether a line that could be prose or an answer is rather one more row of this board.
    pub(super) fn has_extra_row(&self, finder: &CaseFinder, line: &Line) -> bool {
        let (alphabet, width) = (finder.alphabet, self.width);
        // After a case on one line, one more number is a cell too many, and no answer.

        let is_rest_of_line = line.number == self.start && line.gap == 0 && line.kind == LineKind::Plain;
        if is_rest_of_line && self.last.is_spaced() && !line.is_spaced() && line.is_numbers() {
            return true;
        }
        if alphabet.game.text_form().has_tail()
            || line.is_aside_from(&self.last)
            || line.text.len() > LONGEST_CELL * width
        {
            return false;
        }
        let row = alphabet.row(line, width);
        let above = alphabet.row(&self.last, width);
        let is_word = row.has_lower_case() && above.text.contains(char::is_uppercase);
        if is_word || !row.remark.is_empty() || row.is_packed != above.is_packed || !row.is_like(width) {
            return false;
        }
        if row.width == width {
            // Where answers have no label, a narrow line of short words right below a board is a damaged row.
            let is_damaged_row = alphabet.game.info().answer != AnswerKind::Labelled
                && !self.is_apart_from(line)
                && line.words().all(|word| word.chars().count() <= 2);
            return (row.is_sound() || width > NARROW || is_damaged_row)
                && !(finder.is_program && self.is_apart_from(line));
        }
        // Spaced numbers of another width may be the next header.
        let may_be_header = !row.is_packed && line.is_numbers();
        row.width > NARROW && !may_be_header && !self.is_apart_from(line)
    }

    /// Whether exactly as many rows follow as this board has, set apart from it, in a game whose answer is a board.
    pub(super) fn is_answered_by<'a>(&self, alphabet: &Alphabet, line: Line<'a>, below: &Lines<'a>) -> bool {
        let may_be_answer = !self.has_answer && (self.is_closed || line.gap > 0) && !line.is_aside_from(&self.last);
        let lines = std::iter::once(line).chain(below.clone()).take(self.height + 1);
        let rows = lines.take_while(|line| alphabet.is_whole_row(line, self.width));
        alphabet.game.info().answer == AnswerKind::Board && may_be_answer && rows.count() == self.height
    }

    /// The cases up to this one, if the fault from `line` on stands apart from them or lies in a later case.
    pub(super) fn good_part(&self, line: &Line, error: &ReadError) -> Option<GoodPart> {
        let is_cut_off = matches!(error.cause, ReadCause::MissingRows { .. } | ReadCause::WallLength { .. });
        let is_below_header = error.line.is_some_and(|at| at > line.number);
        let is_separate = line.number > self.last.number && (is_cut_off || is_below_header || self.is_apart_from(line));
        is_separate.then_some(GoodPart { cases: self.cases, last_line: self.last.number })
    }
}

/// A line outside any case.
pub(super) struct Stray<'a> {
    pub(super) line: Line<'a>,
    pub(super) next: Option<Line<'a>>,
    /// What it would start, as a header.
    pub(super) case: Option<PendingCase<'a>>,
    pub(super) follows_case: bool,
    pub(super) follows_count: bool,
}

impl Stray<'_> {
    /// The error to report, if the line looks too much like a header or a row to be skipped.
    pub(super) fn fault(self, finder: &CaseFinder) -> Option<RankedError> {
        let (line, game) = (self.line, finder.alphabet.game);
        let has_rows = self.case.as_ref().is_some_and(|case| finder.has_rows(case));
        let is_one_word = !line.is_spaced();
        let is_like_answer =
            if is_one_word { line.text.len() <= LONGEST_ANSWER } else { game.info().answer == AnswerKind::Numbers };
        if self.follows_case && line.is_numbers() && is_like_answer && !has_rows {
            return None;
        }
        let expects_header = finder.has_headers && (self.follows_case || self.follows_count);
        let starts_grid = self.starts_grid();
        // Read a header that does not fit, to get its error. A narrow grid's first row only looks like a header.
        if let Some(mut case) = self.case
            && ((line.is_numbers() && (!is_one_word || (self.next.is_none() && finder.is_named()))) || has_rows)
            && (!starts_grid || (expects_header && !case.is_flat))
            && let Err(fault) = finder.read(&mut case, &mut Notes::default())
        {
            return Some(fault);
        }
        let cause = if expects_header {
            ReadCause::BadHeader { game, found: excerpt(line.text.trim_ascii()) }
        } else {
            ReadCause::NoHeader
        };
        let is_data = starts_grid || (line.is_numbers() && !is_one_word);
        is_data.then(|| RankedError { error: cause.at(line.number), likeness: 0 })
    }

    /// Whether it and the next line are two like rows, in any game.
    fn starts_grid(&self) -> bool {
        let Some(next) = self.next.filter(|next| next.words().chain(self.line.words()).all(is_data)) else {
            return false;
        };
        let packed_width = |line: &Line| line.words().next().map_or(0, str::len);
        match (self.line.words().count(), next.words().count()) {
            (1, 1) => {
                packed_width(&self.line) > 2 && packed_width(&self.line) == packed_width(&next) && next.text != "..."
            }
            // Two words in capitals are a title.
            (2, 2) => self.line.is_numbers(),
            (words, next_words) => words == next_words,
        }
    }
}
