//! Reading boards as people paste and save them. `docs/input.md` lists the forms.
//!
//! Bytes are decoded and cleaned (`decode`) and cut into lines without their decoration (`lines`).
//! The games of release 1.0 have the first claim on those (`assemble`), and then links (`links`).
//! What is left goes to each other game in turn (`tables`). Every game is known only by its `TextForm`.

mod assemble;
mod cursor;
mod decode;
mod error;
mod form;
mod grids;
mod header;
mod input;
mod line;
mod lines;
mod link_case;
mod links;
mod notes;
mod one_line;
mod options;
mod pieces;
mod previous;
mod rows;
mod spelling;
mod tables;

use crate::Game;
pub use decode::encoding_of;
pub use error::{MAX_INPUT_BYTES, ReadCause, ReadError};
pub(crate) use form::TextForm;
pub use form::lettered_game;
pub use input::Input;
pub use notes::{Note, Remark};
pub use options::ReadOptions;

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
    read_decoded(&decode::text_of(bytes), options)
}

/// Reads what is already text.
pub(crate) fn read_text(text: &str, options: &ReadOptions) -> Result<Input, ReadError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(ReadCause::too_long().into());
    }
    read_decoded(text, options)
}

fn read_decoded(text: &str, options: &ReadOptions) -> Result<Input, ReadError> {
    for (quantity, given) in options.given() {
        quantity.check(given)?;
    }
    let text = decode::clean(text);
    if text.trim_ascii().is_empty() {
        return Err(ReadCause::InputEmpty.into());
    }
    let Some(expected) = options.game else { return detect(&text, options) };
    let result = if expected.text_form().reads_first {
        assemble::boards(&text, options)
    } else {
        tables::read(&text, expected, options).map_err(|refusal| refusal.error)
    };
    or_links(result, &text, options).map_err(|error| {
        let detected = detect(&text, &ReadOptions::default()).ok();
        match detected.and_then(|input| input.games().find(|&found| found != expected)) {
            // A narrow grid can pass for a later game, and only lacks its number.
            Some(found) if error.cause == ReadCause::NoHeader && !found.text_form().reads_first => error,
            Some(found) if !matches!(error.cause, ReadCause::OtherGame { .. }) => {
                ReadCause::OtherGame { found, expected }.into()
            }
            _ => error,
        }
    })
}

fn or_links(result: Result<Input, ReadError>, text: &str, options: &ReadOptions) -> Result<Input, ReadError> {
    match result {
        Err(ReadError { cause: ReadCause::NoBoard, .. }) => links::read(text, options),
        result => result,
    }
}

/// Reads a text whose game is not named.
fn detect(text: &str, options: &ReadOptions) -> Result<Input, ReadError> {
    let later_games = Game::ALL.iter().copied().filter(|game| !game.text_form().reads_first);
    let mut error = match or_links(assemble::boards(text, options), text, options) {
        Ok(mut input) => {
            let rivals: Vec<Game> = later_games.filter(|&game| input.could_be(game)).collect();
            for game in rivals.into_iter().filter(|&game| tables::read(text, game, options).is_ok()) {
                input.add_note(Remark::AlsoGame { game });
            }
            return Ok(input);
        }
        Err(error) => error,
    };
    let has_no_header = matches!(error.cause, ReadCause::NoBoard | ReadCause::NoHeader);
    // Of the games that the text resembles, the one that read further knows the fault better.
    // An error about a whole board stands at its first row, which is at most two lines below its header.
    let mut reached =
        if error.cause.is_about_a_row() { error.line } else { error.line.and_then(|line| line.checked_sub(3)) };
    for game in later_games {
        match tables::read(text, game, options) {
            Ok(input) if has_no_header || !input.assumes_size() => return Ok(input),
            Err(refusal) if refusal.resembles && refusal.error.line > reached => {
                (reached, error) = (refusal.error.line, refusal.error);
            }
            _ => {}
        }
    }
    Err(error)
}
