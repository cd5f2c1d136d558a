//! Text that holds links instead of boards.

use super::error::{MAX_INPUT_BYTES, ReadCause, ReadError};
use super::input::Input;
use super::link::open;
use super::notes::{Notes, Remark};
use super::options::ReadOptions;
use crate::link::{boards_in, fragments};
use crate::{LinkError, import};

/// Reads every link in a text, as a case each.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Input, ReadError> {
    let mut cases = Input::new(options);
    let mut notes = Notes::default();
    let mut other_address = None;
    let mut cells = 0;
    for (line, number) in text.lines().map(str::trim_ascii).zip(1..) {
        let cases_before = cases.len();
        for link in line.split(' ').flat_map(|word| links_in(word, line)).flat_map(boards_in) {
            let (scene, remarks) = open(&link, options).map_err(|cause| cause.at(number))?;
            let puzzle = scene.puzzle;
            // A short link can stand for a large board, so the limit is on what they unpack to.
            cells += puzzle.board().cells().len();
            if cells > MAX_INPUT_BYTES {
                return Err(ReadCause::too_long().at(number));
            }
            if let Some(turn) = puzzle.wall_runs_out() {
                return Err(ReadCause::WallRunsOut { turn }.at(number));
            }
            cases.add_link(puzzle.game(), &link);
            notes.stop_skipping();
            for remark in remarks {
                notes.add(number, remark);
            }
            if puzzle.waits_to_fall() {
                notes.add(number, Remark::Floating { case: cases.len() });
            }
        }
        if cases.len() == cases_before && !line.is_empty() {
            notes.skip(number, false);
            other_address = other_address.or(line.contains("://").then_some(number));
        }
    }
    match other_address {
        _ if cases.len() > 0 => Ok(cases.with_notes(notes)),
        Some(number) => Err(ReadCause::BadLink { error: LinkError::LinkUnknown }.at(number)),
        None => Err(ReadCause::NoBoard.into()),
    }
}

/// Our fragments in a word, or else the word if it is another simulator's link.
fn links_in<'a>(word: &'a str, line: &str) -> impl Iterator<Item = &'a str> {
    // Among other words, a fragment needs its `#`, unless it is the `src` of a player.
    let is_placed = word.len() == line.len() || word.contains(['#', '%']) || word.starts_with("src=");
    let mut ours = fragments(if is_placed { word } else { "" }).peekable();
    // Their digits include dots, dashes and square brackets, so those have to stay.
    let address = word[word.rfind("http").unwrap_or(0)..].trim_matches(|c| "()<>,;:!*\"'`".contains(c));
    let foreign = [address, word].into_iter().find(|link| ours.peek().is_none() && import(link).is_some());
    ours.chain(foreign)
}
