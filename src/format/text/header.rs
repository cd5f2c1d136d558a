//! The numbers that come before a board.

use super::line::{Kind, Line, Words};
use super::lines::Lines;
use super::{Quantity, ReadCause};
use crate::Game;

pub(super) const MOOYO_WIDTH: usize = 10;

/// What is known of a board before its rows are read.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) game: Game,
    /// The shots, or the smallest group that pops.
    pub(super) number: usize,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Header {
    /// The game whose header has as many numbers as this line, unless the user named another.
    pub(super) fn game_of(line: &Line, named: Option<Game>) -> Option<Game> {
        let game = match (line.kind, line.word_count) {
            (Kind::Digits, 3) => Game::Bricks,
            (Kind::Digits, 2) => Game::Mooyo,
            _ => return None,
        };
        named.is_none_or(|named| named == game).then_some(game)
    }

    /// Takes `N W H` for bricks, or else `N K`.
    pub(super) fn parse(game: Game, words: &mut Words) -> Result<Self, ReadCause> {
        let whole = words.0;
        let mut next = |quantity: Quantity| match words.next() {
            Some(word) => quantity.parse(word),
            None => Err(bad_header(whole)),
        };
        Ok(if game == Game::Bricks {
            Self {
                game,
                number: next(Quantity::Shots)?,
                width: next(Quantity::Columns)?,
                height: next(Quantity::Rows)?,
            }
        } else {
            Self { game, height: next(Quantity::Rows)?, number: next(Quantity::Pop)?, width: MOOYO_WIDTH }
        })
    }

    /// Whether `line` is a valid header that agrees with one of the two rows after it.
    pub(super) fn fits(line: &Line, below: &Lines, named: Option<Game>) -> bool {
        let header = Self::game_of(line, named).and_then(|game| Self::parse(game, &mut line.words()).ok());
        header.is_some_and(|header| {
            let mut rows = below.clone().filter(Line::is_data_or_damaged).take(header.height.min(2));
            rows.any(|row| row.width() == header.width || named == Some(Game::Mooyo))
        })
    }

    /// Whether `line` is a header but for a sign, a fraction or a slip of one key.
    pub(super) fn is_damaged(line: &Line) -> bool {
        let is_numeric = |word: &str| word.bytes().filter(|byte| !byte.is_ascii_digit()).count() <= 1;
        (2..=3).contains(&line.word_count)
            && line.text.bytes().any(|byte| byte.is_ascii_digit())
            && line.words().all(is_numeric)
    }
}

pub(super) fn bad_header(text: &str) -> ReadCause {
    ReadCause::BadHeader { found: super::error::excerpt(text.trim_ascii()) }
}
