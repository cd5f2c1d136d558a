//! Why a text was refused.

use std::fmt;

use serde::Serialize;

use crate::core::words::{counted, excerpt};
use crate::{Game, ImportError, LinkError, Quantity, Sentence};

/// The most bytes that [`read`](crate::read) takes.
pub const MAX_INPUT_BYTES: usize = 32 << 20;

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
    /// The sound cases before the fault, if they stand apart from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub good: Option<GoodPart>,
    /// If no game was named: the one that the text is most like, and whose fault this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub nearest: Option<Game>,
}

/// The start of a text that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GoodPart {
    /// How many cases it has.
    pub cases: usize,
    /// Give this as [`ReadOptions::last_line`](crate::ReadOptions::last_line) to read them.
    pub last_line: usize,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_placed(f, self.line, &self.cause)
    }
}

impl std::error::Error for ReadError {}

impl From<ReadCause> for ReadError {
    fn from(cause: ReadCause) -> Self {
        Self { line: None, cause, good: None, nearest: None }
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
    #[error("found no board: expected the input of one of the {} problems, or a link", Game::ALL.len())]
    NoBoard,
    /// The text can be read once the game and its number are given.
    #[error("found a grid with no header, so its game or number is not known")]
    NoHeader,
    #[error("found {found:?}, expected a header of {}: {}", title(*game), header_in_words(*game))]
    BadHeader { game: Game, found: String },
    #[error("found {found} for {quantity}; the limit is 1 to {most}")]
    OutOfRange { quantity: Quantity, found: String, most: usize },
    /// `cell` counts from 1 along the row.
    #[error("found {found:?} as cell {cell}, expected {}", game.info().cells_in_words)]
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
    #[error("the board at line {start} has {}, expected {expected} for {}", counted(*found, "row"), title(*game))]
    JudgeHeight { game: Game, start: usize, found: usize, expected: usize },
    #[error("found {}, expected {}", title(*found), title(*expected))]
    OtherGame { found: Game, expected: Game },
    #[error("{error}")]
    BadLink { error: LinkError },
    #[error("{error}")]
    BadImport { error: ImportError },
    #[error("found colour {found}, but the header at line {start} has M = {most}")]
    ColourAboveHeader { start: usize, found: i32, most: usize },
    #[error("found {} for the wall of the case at line {start}, expected {expected}", counted(*found, "number"))]
    WallLength { start: usize, found: usize, expected: usize },
    /// The text can be read once one of the games is named.
    #[error("this reads as an input of each of these: {}", games.iter().map(|&game| title(game)).collect::<Vec<_>>().join("; "))]
    SeveralGames { games: Vec<Game> },
    #[error("the wall runs out in turn {turn}, so this case has no answer; make the wall longer, or play fewer turns")]
    WallRunsOut { turn: usize },
    /// `letter` is what the statement calls the number.
    #[error("found {found:?} for {letter}, expected a number from {least} to {most}")]
    BadNumber { game: Game, letter: char, found: String, least: i32, most: i32 },
    #[error("found {found:?} for {letter}, expected one of the letters {letters}")]
    BadLetter { game: Game, letter: char, found: String, letters: &'static str },
    #[error("the input ends before its number {letter}")]
    MissingNumber { game: Game, letter: char },
    #[error("found {} after {letter} = {expected} at line {start}", counted(*found, "item"))]
    ListLength { game: Game, letter: char, start: usize, found: usize, expected: usize },
    /// The judge would never give this input.
    #[error("{promise}")]
    Promise { game: Game, promise: Sentence },
}

impl ReadCause {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), ..self.into() }
    }

    pub(super) fn out_of_range(quantity: Quantity, written: &str) -> Self {
        Self::OutOfRange { quantity, found: excerpt(written), most: quantity.most() }
    }

    pub(super) fn too_long() -> Self {
        Self::InputTooLong { mebibytes: MAX_INPUT_BYTES >> 20 }
    }
}

impl Quantity {
    pub(super) fn check_read(self, value: usize) -> Result<(), ReadCause> {
        if self.allows(value) { Ok(()) } else { Err(ReadCause::out_of_range(self, &value.to_string())) }
    }
}

fn title(game: Game) -> &'static str {
    game.info().title
}

/// What each number of a game's header means.
fn header_in_words(game: Game) -> String {
    let form = game.text_form();
    let sizes = form.header.iter().map(|(quantity, _)| quantity.to_string());
    sizes.chain(form.numbers.iter().map(|field| field.letter.to_string())).collect::<Vec<_>>().join("; then ")
}
