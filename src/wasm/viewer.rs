//! What the page's own thread needs beyond replays: our links, descriptions, marks and edits.

use js_sys::Int32Array;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::convert::{Problem, UncheckedPuzzle, attempt, from_js, optional, puzzle_from, to_js};
use super::replay::Replay;
use super::write::scene_from;
use crate::link::{BoardSet, Link, Member, SET_LIMITS};
use crate::page::{aim, describe, line, marks, tally};
use crate::simulation::rules::CAN_RUN;
use crate::{Cell, Event, Scene, Stage, Step};

/// The part of a link after the `#`.
#[wasm_bindgen(js_name = writeLink, unchecked_return_type = "Result<string>")]
pub fn write_link(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue,
    view: Option<String>,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardSet | null")] set: JsValue,
) -> JsValue {
    attempt(|| Ok(Link { scene: scene_from(scene)?, view, set: set_from(set)? }.to_fragment().into()))
}

fn set_from(value: JsValue) -> Result<Option<BoardSet>, Problem> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct UncheckedSet {
        title: String,
        is_challenge: bool,
        shown: usize,
        boards: Vec<UncheckedMember>,
    }
    #[derive(Deserialize)]
    struct UncheckedMember {
        puzzle: UncheckedPuzzle,
        title: String,
        note: String,
    }
    let Some(set) = optional::<Option<UncheckedSet>>("set", value)? else { return Ok(None) };
    let mut boards = Vec::new();
    for UncheckedMember { puzzle, title, note } in set.boards {
        let scene = Scene::from(puzzle.check()?);
        scene.check_link_size()?;
        boards.push(Member { puzzle: scene.puzzle, title, note });
    }
    Ok(Some(BoardSet { title: set.title, is_challenge: set.is_challenge, shown: set.shown, boards }))
}

/// How large a set and its texts may be.
#[wasm_bindgen(js_name = setLimits, unchecked_return_type = "SetLimits")]
pub fn set_limits() -> JsValue {
    to_js(&SET_LIMITS)
}

/// Every game, in order.
#[wasm_bindgen(unchecked_return_type = "GameDescription[]")]
pub fn games() -> JsValue {
    to_js(&describe::games())
}

/// What can be done with a puzzle.
#[wasm_bindgen(unchecked_return_type = "Result<PuzzleInfo>")]
pub fn describe(#[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue) -> JsValue {
    attempt(|| Ok(to_js(&describe::describe(&puzzle_from(puzzle)?))))
}

/// The puzzle after an edit. No first picture needs it.
#[cfg(feature = "engine")]
#[wasm_bindgen(unchecked_return_type = "Result<Puzzle>")]
pub fn edit(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Edit")] change: JsValue,
) -> JsValue {
    attempt(|| Ok(to_js(&crate::page::edit::edit(&puzzle_from(puzzle)?, from_js("change", change)?)?)))
}

#[wasm_bindgen]
impl Replay {
    /// The step at `index`, without the cells that a stage sets. There may be a million of those.
    #[wasm_bindgen(js_name = briefStep, unchecked_return_type = "Step")]
    pub fn brief_step(&self, index: usize) -> JsValue {
        match self.played().steps().get(index) {
            Some(Step { id, event: Event::Stage(Stage { name, sentence, count, .. }) }) if CAN_RUN => {
                let sentence = sentence.clone();
                let stage = Stage { name, sentence, count: *count, changed: vec![], values: vec![], marks: vec![] };
                to_js(&Step { id: *id, event: Event::Stage(stage) })
            }
            step => to_js(&step),
        }
    }

    /// The cells of the board after the step at `index`, copied in one call.
    #[wasm_bindgen(js_name = cellsAt, unchecked_return_type = "Int32Array")]
    pub fn cells_at(&self, index: usize) -> JsValue {
        self.played().board_at(index).map(|board| Int32Array::from(board.cells())).into()
    }

    /// What to draw for the step at `index`.
    #[wasm_bindgen(unchecked_return_type = "Mark[]")]
    pub fn marks(&self, index: usize) -> JsValue {
        let replay = self.played();
        if index == 0 {
            return to_js(&replay.end().opening.marks);
        }
        let step_and_board = replay.steps().get(index).zip(replay.board_at(index - 1));
        to_js(&step_and_board.map_or(Vec::new(), |(step, before)| marks::marks(step, &before)))
    }

    /// The counts after the step at `index`.
    #[wasm_bindgen(unchecked_return_type = "Tally")]
    pub fn tally(&self, index: usize) -> JsValue {
        to_js(&tally::tally(&self.played(), index))
    }

    /// What keeps a cell on the board after the step at `index`.
    #[wasm_bindgen(js_name = whyItStays, unchecked_return_type = "Stay | null")]
    pub fn why_it_stays(&self, index: usize, row: usize, col: usize) -> JsValue {
        to_js(&tally::why_it_stays(&self.played(), index, Cell { row, col }))
    }

    /// Why the step at `index` did what it did to a cell.
    #[wasm_bindgen(unchecked_return_type = "Explanation | null")]
    pub fn explain(&self, index: usize, row: usize, col: usize) -> JsValue {
        to_js(&tally::explain(&self.played(), index, Cell { row, col }))
    }

    /// What its line comes to.
    #[wasm_bindgen(getter, unchecked_return_type = "Standing")]
    pub fn standing(&self) -> JsValue {
        to_js(&line::standing(&self.played()))
    }

    /// The moves that could be played next, as places to point at.
    #[wasm_bindgen(unchecked_return_type = "MoveOption[]")]
    pub fn options(&self) -> JsValue {
        to_js(&aim::options(&self.played()))
    }

    /// What a next move would do.
    #[wasm_bindgen(unchecked_return_type = "Result<Preview>")]
    pub fn preview(&self, #[wasm_bindgen(unchecked_param_type = "Move")] next: JsValue) -> JsValue {
        attempt(|| Ok(to_js(&aim::preview(&self.played(), from_js("move", next)?)?)))
    }

    /// The moves that the judge's rule makes from here.
    #[wasm_bindgen(js_name = ruleLine, unchecked_return_type = "Move[]")]
    pub fn rule_line(&self) -> JsValue {
        to_js(&line::rule_line(&self.played()))
    }

    /// The moves from here that each look best at once.
    #[wasm_bindgen(js_name = greedyLine, unchecked_return_type = "Move[]")]
    pub fn greedy_line(&self) -> JsValue {
        to_js(&line::greedy_line(&self.played()))
    }
}
