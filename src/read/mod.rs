//! Reading boards as people paste and save them. `README.md` lists the forms.
//!
//! | Step | Files |
//! |---|---|
//! | Bytes become text | `decode` |
//! | The text becomes lines without their decoration | `strip` |
//! | Every game is tried, and one is chosen | `choose` |
//! | One game's try goes through the lines | `reader` |
//! | It looks for the start of a case | `find`, with `header` and `grid` |
//! | It reads the case | `case`, with `alphabet` and `list` |
//! | It skips or refuses any other line | `stray` |
//!
//! A game is known only by its [`TextForm`] and its alphabet.

mod alphabet;
mod case;
mod choose;
mod decode;
mod error;
mod find;
mod form;
mod grid;
mod header;
mod input;
mod link;
mod links;
mod list;
mod notes;
mod options;
mod reader;
mod stray;
mod strip;

use choose::read_any;
pub use decode::{decode, encoding_of};
pub use error::{GoodPart, MAX_INPUT_BYTES, ReadCause, ReadError};
pub(crate) use form::{Field, List, Meaning, TextForm};
pub use input::Input;
use notes::Notes;
pub use notes::{Note, Remark};
pub use options::ReadOptions;
use reader::Reading;
use strip::{markup, numbering, sections};

/// A longer text was made by a program, so it has no line numbers or problem statement.
const LONGEST_PASTE: usize = 1 << 20;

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
    read_decoded(&decode(bytes), options)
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
        quantity.check_read(given)?;
    }
    let text = decode::clean(text);
    let text =
        options.last_line.map_or(&*text, |count| &text[..text.split_inclusive('\n').take(count).map(str::len).sum()]);
    if text.trim_ascii().is_empty() {
        return Err(ReadCause::InputEmpty.into());
    }
    let input = match read_boards(&markup::remove(text), options) {
        Err(ReadError { cause: ReadCause::NoBoard, .. }) => links::read(text, options),
        result => result,
    };
    input.map(Input::with_unused_numbers)
}

/// Tries the text as it is first, since stripping line numbers or a statement could remove real data.
fn read_boards(text: &str, options: &ReadOptions) -> Result<Input, ReadError> {
    let as_written = read_any(text, options);
    if as_written.fits_a_game() || text.len() > LONGEST_PASTE {
        return as_written.result;
    }
    let (unnumbered, starts) = numbering::remove(text);
    // Data can look like line numbers, so a page's samples are first tried as they are.
    let samples = sections::keep_inputs(text).filter(|_| !starts.is_empty());
    if let Some(reading) = samples.map(|samples| read_any(&samples, options)).filter(Reading::fits_a_game) {
        return reading.result;
    }
    let stripped = sections::keep_inputs(&unnumbered).unwrap_or(unnumbered);
    if stripped == text {
        return as_written.result;
    }
    let reading = read_any(&stripped, options);
    let mut notes = Notes::default();
    for line in starts {
        notes.add(line, Remark::SkippedNumbering);
    }
    match reading.result {
        Ok(input) => Ok(input.with_notes(notes)),
        Err(error) if reading.likeness > as_written.likeness => Err(error),
        Err(_) => as_written.result,
    }
}
