//! Reading boards as people paste and save them. `docs/input.md` lists the forms.
//!
//! Bytes are decoded and cleaned (`decode`), cut into lines without their decoration (`lines`),
//! classified (`line`) and assembled into cases (`assemble`). Text with no board is read as links.

mod assemble;
mod decode;
mod error;
mod grids;
mod header;
mod input;
mod line;
mod lines;
mod links;
mod notes;
mod one_line;
mod previous;
mod rows;

use serde::Deserialize;

use crate::Game;
pub use decode::encoding_of;
pub use error::{Quantity, ReadCause, ReadError};
pub use input::Input;
pub use notes::{Note, Remark};

/// The most bytes that [`read`] takes.
pub const MAX_INPUT_BYTES: usize = 32 << 20;

/// What the user says about a text, where detection is not enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The game. Naming it allows boards of any size within the limits.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Game | null"))]
    pub game: Option<Game>,
    /// The shots of every brick case, whatever its header says.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub shots: Option<usize>,
    /// The smallest group that pops in every colour case, whatever its header says.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub pop: Option<usize>,
}

impl ReadOptions {
    /// The number that the user gave for this game.
    fn number(&self, game: Game) -> Option<usize> {
        if game == Game::Bricks { self.shots } else { self.pop }
    }

    /// The game of a grid of digits with no header, if enough was given to play it.
    fn bare_game(&self) -> Option<Game> {
        match (self.game, self.shots, self.pop) {
            (Some(game), ..) => (game == Game::Puyo || self.number(game).is_some()).then_some(game),
            (None, Some(_), None) => Some(Game::Bricks),
            (None, None, Some(_)) => Some(Game::Mooyo),
            _ => None,
        }
    }
}

/// Reads a judge's input, our links, or other simulators' links.
///
/// ```
/// let input = chainfall::read(b"My case:\n1 3 2\n[[0, 2, 0], [1, 1, 1]]", &Default::default())?;
/// assert_eq!(input.scene(0).unwrap().puzzle.board().cells(), [0, 2, 0, 1, 1, 1]);
/// assert_eq!(input.notes()[0].to_string(), "line 1: skipped text that is not part of a board");
/// # Ok::<(), chainfall::ReadError>(())
/// ```
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Input, ReadError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(ReadCause::too_long().into());
    }
    for (quantity, given) in [(Quantity::Shots, options.shots), (Quantity::Pop, options.pop)] {
        given.map(|given| quantity.check(given)).transpose()?;
    }
    let text = decode::clean_text(bytes);
    if text.trim_ascii().is_empty() {
        return Err(ReadCause::InputEmpty.into());
    }
    match assemble::boards(&text, options) {
        Err(ReadError { cause: ReadCause::NoBoard, .. }) => links::read(&text, options),
        result => result,
    }
}
