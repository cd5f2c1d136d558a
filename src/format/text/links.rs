//! Text that holds links instead of boards.

use super::input::Draft;
use super::{Input, MAX_INPUT_BYTES, ReadCause, ReadError, ReadOptions, Remark};
use crate::format::link::fragments;
use crate::{LinkError, Puzzle, Rules, Scene, import};

/// Reads every link in a text, as a case each.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Input, ReadError> {
    let mut draft = Draft::new(options);
    let mut other_address = None;
    let mut cells = 0;
    for (line, number) in text.lines().map(str::trim_ascii).zip(1..) {
        let cases_before = draft.len();
        for link in line.split(' ').flat_map(|word| links_in(word, line)) {
            let (scene, remarks) = open(link, options).map_err(|cause| cause.at(number))?;
            let (board, rules) = (scene.puzzle.board(), scene.puzzle.rules());
            // A short link can stand for a large board, so the limit is on what they unpack to.
            cells += board.cells().len();
            if cells > MAX_INPUT_BYTES {
                return Err(ReadCause::too_long().at(number));
            }
            draft.add_link(rules.game(), link);
            remarks.into_iter().for_each(|remark| draft.notes.add(number, remark));
            let falls_first = rules.groups().is_some_and(|rules| rules.fall_first || !rules.queue.is_empty());
            if !falls_first && board.first_floating().is_some() {
                draft.notes.add(number, Remark::Floating { case: draft.len() });
            }
        }
        if draft.len() == cases_before && !line.is_empty() {
            draft.notes.skip(number, false);
            other_address = other_address.or(line.contains("://").then_some(number));
        }
    }
    draft.finish().ok_or(match other_address {
        Some(number) => ReadCause::BadLink { error: LinkError::LinkUnknown }.at(number),
        None => ReadCause::NoBoard.into(),
    })
}

/// Our fragments in a word, or else the word if it is another simulator's link.
fn links_in<'a>(word: &'a str, line: &str) -> impl Iterator<Item = &'a str> {
    // Among other words, a fragment needs its `#`.
    let is_placed = word.len() == line.len() || word.contains(['#', '%']);
    let mut ours = fragments(if is_placed { word } else { "" }).peekable();
    // Their digits include dots, dashes and square brackets, so those have to stay.
    let address = word[word.rfind("http").unwrap_or(0)..].trim_matches(|c| "()<>,;:!*\"'`".contains(c));
    let foreign = [address, word].into_iter().find(|link| ours.peek().is_none() && import(link).is_some());
    ours.chain(foreign)
}

/// Opens one link, under the user's options.
pub(super) fn open(link: &str, options: &ReadOptions) -> Result<(Scene, Vec<Remark>), ReadCause> {
    let bad_link = |error| ReadCause::BadLink { error };
    let (scene, mut remarks): (_, Vec<_>) = match import(link) {
        Some(Ok(imported)) => {
            (imported.scene, imported.remarks.into_iter().map(|remark| Remark::Imported { remark }).collect())
        }
        Some(Err(error)) => return Err(ReadCause::BadImport { error }),
        None => (Scene::from_link(link).map_err(bad_link)?, Vec::new()),
    };
    let found = scene.puzzle.game();
    if let Some(expected) = options.game.filter(|&expected| expected != found) {
        return Err(ReadCause::OtherGame { found, expected });
    }
    let mut rules = scene.puzzle.rules().clone();
    let number = match &mut rules {
        Rules::Bricks { shots } => shots,
        Rules::Mooyo(rules) | Rules::Puyo(rules) => &mut rules.pop,
    };
    let Some(given) = options.number(found).filter(|given| given != number) else { return Ok((scene, remarks)) };
    *number = given;
    remarks.extend((!scene.moves.is_empty()).then_some(Remark::MovesDropped));
    let puzzle = Puzzle::new(scene.puzzle.board().clone(), rules).map_err(|error| bad_link(error.into()))?;
    Ok((Scene { mode: scene.mode, ..puzzle.into() }, remarks))
}
