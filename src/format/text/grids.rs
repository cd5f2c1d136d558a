//! Boards with no header, where only the layout says where one ends.

use super::assemble::Assembler;
use super::header::{Header, MOOYO_WIDTH};
use super::line::{Alphabet, Kind, Line};
use super::lines::Lines;
use super::rows::{check_judge_width, usual_width};
use super::{Quantity, ReadCause, ReadError, Remark};
use crate::{Game, GroupRules};

const PUYO_WIDTH: usize = 6;
const PUYO_HEIGHT: usize = 12;

/// Looks ahead over rows of one kind, as far as the next prose.
#[derive(Clone)]
struct Rows<'a> {
    lines: Lines<'a>,
    kind: Kind,
    last: Option<Line<'a>>,
}

impl<'a> Iterator for Rows<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut lines = self.lines.clone();
        let mut line = lines.next()?;
        if let Some(last) = self.last {
            // A comment among the rows parts them as a blank line does.
            while line.is_aside_from(&last) {
                let gap = line.gap + 1;
                line = lines.next()?;
                line.gap += gap;
            }
            let is_row = line.kind == self.kind && !is_remark(&line, last.width());
            if !is_row && !line.is_damaged_row(self.kind, last.width()) {
                return None;
            }
        }
        (self.lines, self.last) = (lines, Some(line));
        Some(line)
    }
}

/// Whether a line beside rows of `width` cells is an ellipsis, an answer or a word, though it has only cells.
pub(super) fn is_remark(line: &Line, width: usize) -> bool {
    (line.text == "..." && width != 3) || (line.is_packed() && line.width() <= 2 && line.width() + 1 < width)
}

/// Whether a line is a word such as `RGB` or `Buggy`: no row of the judge's, and the board below is whole without it.
pub(super) fn is_puyo_title(line: &Line, below: &Lines) -> bool {
    let is_row = |row: &Line| row.kind == Kind::Colours && row.width() == PUYO_WIDTH;
    let is_word = line.kind != Kind::Digits && line.text.bytes().filter(|&byte| byte == b'.').count() <= 1;
    is_word && !is_row(line) && {
        let rows = below.clone().take_while(is_row).count();
        rows > 0 && rows.is_multiple_of(PUYO_HEIGHT)
    }
}

impl Rows<'_> {
    /// Takes the rows up to the next gap wider than `spacing`, and counts them.
    fn take_block(&mut self, spacing: usize) -> usize {
        let mut height = 0;
        let mut ahead = self.clone();
        while ahead.next().is_some_and(|row| height == 0 || row.gap <= spacing) {
            height += 1;
            *self = ahead.clone();
        }
        height
    }
}

impl<'a> Assembler<'a> {
    /// Reads the boards from the next line up to the next prose.
    pub(super) fn read_grids(&mut self, game: Game, kind: Kind) -> Result<(), ReadError> {
        let mut rows = Rows { lines: self.lines.clone(), kind, last: None };
        // Rows may all be double-spaced, so only a gap wider than the narrowest parts two boards.
        let (total, spacing) =
            rows.clone().skip(1).fold((1, usize::MAX), |(total, spacing), row| (total + 1, spacing.min(row.gap)));
        let is_named = self.options.game.is_some();
        while let Some(first) = rows.clone().next() {
            let block = rows.clone();
            let mut height = rows.take_block(spacing);
            // Stray blank lines do not part a board of the judge's size.
            while game == Game::Puyo && (!is_named || total == PUYO_HEIGHT) && height < PUYO_HEIGHT {
                let mut ahead = rows.clone();
                match ahead.take_block(spacing) {
                    more if more > 0 && height + more <= PUYO_HEIGHT => (height, rows) = (height + more, ahead),
                    _ => break,
                }
            }
            let width = usual_width(block.clone().take(height));
            let placed = |cause: ReadCause| cause.at(first.number);
            Quantity::Columns.check(width).map_err(placed)?;
            let mut header = Header { game, number: GroupRules::default().pop, width, height };
            if !is_named && game != Game::Bricks {
                header.width = if game == Game::Puyo { PUYO_WIDTH } else { MOOYO_WIDTH };
                check_judge_width(game, header.width, width, &self.lines)?;
            }
            if !is_named && game == Game::Puyo {
                self.read_judge_puyo(block, header)?;
                continue;
            }
            Quantity::Rows.check(height).map_err(placed)?;
            if (game, width, height) != (Game::Puyo, PUYO_WIDTH, PUYO_HEIGHT) {
                self.draft.notes.add(first.number, Remark::AssumedSize { width, height });
            }
            self.read_grid(&first, header, kind)?;
        }
        Ok(())
    }

    fn read_grid(&mut self, first: &Line<'a>, header: Header, kind: Kind) -> Result<(), ReadError> {
        while let Some(aside) = self.lines.peek().filter(|line| line.number < first.number) {
            self.skip(&aside);
            self.lines.next();
        }
        self.read_board(first, header, kind)
    }

    /// Reads `header.height` rows as boards of twelve.
    fn read_judge_puyo(&mut self, rows: Rows<'a>, header: Header) -> Result<(), ReadError> {
        if !header.height.is_multiple_of(PUYO_HEIGHT) {
            return Err(wrong_height(rows, header.height, self.above));
        }
        for first in rows.take(header.height).step_by(PUYO_HEIGHT) {
            self.read_grid(&first, Header { height: PUYO_HEIGHT, ..header }, Kind::Colours)?;
        }
        Ok(())
    }
}

/// The first fault in a Puyo Puyo board that has the wrong number of rows.
fn wrong_height(mut rows: Rows, found: usize, above: Option<Line>) -> ReadError {
    let alphabet = Alphabet { game: Game::Puyo, kind: Kind::Colours };
    let fault_in =
        |row: &Line| alphabet.push_row(row, PUYO_WIDTH, &mut Vec::new()).err().map(|cause| cause.at(row.number));
    let start = rows.clone().next().map_or(0, |first| first.number);
    let mut place = start;
    for (index, row) in rows.by_ref().take(found).enumerate() {
        if let Some(fault) = fault_in(&row) {
            return fault;
        }
        if index <= PUYO_HEIGHT {
            place = row.number;
        }
    }
    // The row that is missing may be there, but damaged past recognition.
    let is_at_edge = |line: &Line| {
        let has_dots = line.has_size_of_row(PUYO_WIDTH) && line.text.contains('.');
        found + 1 == PUYO_HEIGHT && (line.kind == Kind::Colours || has_dots)
    };
    let rest = Rows { last: None, ..rows.clone() };
    let is_within = found + 1 < PUYO_HEIGHT && found + rest.take(PUYO_HEIGHT).count() == PUYO_HEIGHT;
    let below = rows.lines.peek().filter(|line| is_at_edge(line) || (is_within && line.kind != Kind::Frame));
    let fault = above.filter(is_at_edge).or(below).and_then(|line| fault_in(&line));
    fault.unwrap_or_else(|| ReadCause::JudgeHeight { start, found, expected: PUYO_HEIGHT }.at(place))
}
