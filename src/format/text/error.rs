//! Why a text was refused.

use std::fmt;

use serde::Serialize;

use super::MAX_INPUT_BYTES;
use crate::puzzle::MAX_POP;
use crate::{Game, ImportError, LinkError, MAX_HEIGHT, MAX_SHOTS, MAX_WIDTH};

/// Why a text was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: ReadCause,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_placed(f, self.line, &self.cause)
    }
}

impl std::error::Error for ReadError {}

impl From<ReadCause> for ReadError {
    fn from(cause: ReadCause) -> Self {
        Self { line: None, cause }
    }
}

pub(super) fn write_placed(f: &mut fmt::Formatter, line: Option<usize>, what: &dyn fmt::Display) -> fmt::Result {
    match line {
        Some(line) => write!(f, "line {line}: {what}"),
        None => what.fmt(f),
    }
}

/// What is wrong with a text. `start` is the line where the board or its header starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ReadCause {
    #[error("the input is empty")]
    InputEmpty,
    #[error("the input is over the limit of {mebibytes} MiB")]
    InputTooLong { mebibytes: usize },
    #[error("found no board: expected the input of Brick Breaker, Mooyo Mooyo or Puyo Puyo, or a link")]
    NoBoard,
    /// The text can be read once the game and its number are given.
    #[error("found a grid with no header, so its game or number is not known")]
    NoHeader,
    #[error("found {found:?}, expected a header of whole numbers: N W H, or N K")]
    BadHeader { found: String },
    #[error("found {found} for {quantity}; the limit is 1 to {most}")]
    OutOfRange { quantity: Quantity, found: String, most: usize },
    /// `cell` counts from 1 along the row.
    #[error("found {found:?} as cell {cell}, expected {}", cell_kinds(*game))]
    BadCell { game: Game, cell: usize, found: String },
    #[error("found {}, expected {expected}", counted(*found, "cell"))]
    RowLength { found: usize, expected: usize },
    #[error("the case at line {start} ends after {}, expected {expected}", counted(*found, "row"))]
    MissingRows { start: usize, found: usize, expected: usize },
    #[error("found an extra row: the case at line {start} ends after {}", counted(*expected, "row"))]
    ExtraRow { start: usize, expected: usize },
    /// The text can be read once the game is named.
    #[error("found rows of {}, expected {expected} for {}", counted(*found, "cell"), title(*game))]
    JudgeWidth { game: Game, found: usize, expected: usize },
    /// The text can be read once the game is named.
    #[error("the board at line {start} has {}, expected {expected} for Puyo Puyo", counted(*found, "row"))]
    JudgeHeight { start: usize, found: usize, expected: usize },
    #[error("found {}, expected {}", title(*found), title(*expected))]
    OtherGame { found: Game, expected: Game },
    #[error("{error}")]
    BadLink { error: LinkError },
    #[error("{error}")]
    BadImport { error: ImportError },
}

impl ReadCause {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }

    pub(super) fn too_long() -> Self {
        Self::InputTooLong { mebibytes: MAX_INPUT_BYTES >> 20 }
    }
}

/// A number that has a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Quantity {
    /// A board's width.
    Columns,
    /// A board's height.
    Rows,
    /// The marbles to drop.
    Shots,
    /// The smallest group that pops.
    Pop,
}

impl Quantity {
    fn most(self) -> usize {
        match self {
            Quantity::Columns => MAX_WIDTH,
            Quantity::Rows => MAX_HEIGHT,
            Quantity::Shots => MAX_SHOTS,
            Quantity::Pop => MAX_POP,
        }
    }

    fn refuse(self, found: String) -> ReadCause {
        ReadCause::OutOfRange { quantity: self, found, most: self.most() }
    }

    pub(super) fn check(self, value: usize) -> Result<usize, ReadCause> {
        if (1..=self.most()).contains(&value) { Ok(value) } else { Err(self.refuse(value.to_string())) }
    }

    pub(super) fn parse(self, word: &str) -> Result<usize, ReadCause> {
        match word.parse() {
            Ok(value) => self.check(value),
            Err(_) if word.bytes().all(|byte| byte.is_ascii_digit()) => Err(self.refuse(excerpt(word))),
            Err(_) => Err(ReadCause::BadHeader { found: excerpt(word) }),
        }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Quantity::Columns => "the number of columns",
            Quantity::Rows => "the number of rows",
            Quantity::Shots => "the number of shots",
            Quantity::Pop => "K, the smallest group that pops",
        })
    }
}

/// Enough of the user's text to find it by.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn cell_kinds(game: Game) -> &'static str {
    if game == Game::Puyo { "one of . R G B P Y" } else { "one digit from 0 to 9" }
}

fn title(game: Game) -> &'static str {
    match game {
        Game::Bricks => "Brick Breaker",
        Game::Mooyo => "Mooyo Mooyo",
        Game::Puyo => "Puyo Puyo",
    }
}
