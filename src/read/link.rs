//! One link as a case.

use super::error::ReadCause;
use super::notes::Remark;
use super::options::ReadOptions;
use crate::{Puzzle, Scene, import};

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
    let Some(given) = options.number(found).filter(|&given| given != scene.puzzle.number()) else {
        return Ok((scene, remarks));
    };
    let rules = found.editing().with_number(&scene.puzzle, given);
    if !scene.moves.is_empty() {
        remarks.push(Remark::MovesDropped);
    }
    let puzzle = Puzzle::new(scene.puzzle.board().clone(), rules).map_err(|error| bad_link(error.into()))?;
    Ok((Scene { mode: scene.mode, ..puzzle.into() }, remarks))
}
