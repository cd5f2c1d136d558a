//! Judge text and links, in and out.

use js_sys::{Array, Uint8Array};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::convert::{
    Problem, UncheckedBoard, UncheckedPuzzle, attempt, from_js, object, optional, puzzle_from, to_js,
};
use crate::{Mode, Move, Replay, Scene, StepId};

/// Reads judge text or links, pasted or saved in any of the accepted forms.
#[wasm_bindgen(unchecked_return_type = "Result<Input>")]
pub fn read(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> JsValue {
    attempt(|| {
        let input = crate::read(&bytes_from(&source)?, &optional("options", options)?);
        Ok(Input(input.map_err(|error| Problem::at(error.line, &error.cause, &error))?).into())
    })
}

fn bytes_from(source: &JsValue) -> Result<Vec<u8>, Problem> {
    let text = source.as_string().map(String::into_bytes);
    text.or_else(|| source.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec))
        .ok_or_else(|| Problem::argument("source", &"expected a string or a Uint8Array"))
}

/// The `TextDecoder` label for a saved file, as `read` sees it.
#[wasm_bindgen(js_name = encodingOf)]
pub fn encoding_of(bytes: &[u8]) -> String {
    crate::encoding_of(bytes).to_owned()
}

/// The cases of an input. They stay in the engine and cross one at a time. Calling `free` is optional.
#[wasm_bindgen]
pub struct Input(crate::Input);

#[wasm_bindgen]
impl Input {
    /// The number of cases.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// What was skipped or assumed, each with its English `message`.
    #[wasm_bindgen(getter, unchecked_return_type = "(Note & { message: string })[]")]
    pub fn notes(&self) -> JsValue {
        let notes = self.0.notes().iter().map(|note| {
            object([("line", to_js(&note.line)), ("remark", to_js(&note.remark)), ("message", note.to_string().into())])
        });
        notes.collect::<Array>().into()
    }

    /// The case at `index`.
    #[wasm_bindgen(unchecked_return_type = "Scene | null")]
    pub fn scene(&self, index: usize) -> JsValue {
        to_js(&self.0.scene(index))
    }
}

/// The part of a link after the `#`. `read` turns it back into the scene.
#[wasm_bindgen(js_name = linkFragment, unchecked_return_type = "Result<string>")]
pub fn link_fragment(#[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue) -> JsValue {
    attempt(|| Ok(scene_from(scene)?.to_fragment().into()))
}

fn scene_from(value: JsValue) -> Result<Scene, Problem> {
    #[derive(Deserialize)]
    struct UncheckedScene {
        puzzle: UncheckedPuzzle,
        moves: Vec<Move>,
        step: Option<StepId>,
        mode: Mode,
    }
    let UncheckedScene { puzzle, moves, step, mode } = from_js("scene", value)?;
    let puzzle = puzzle.check()?;
    // A link that would not open is refused here, where the caller can still mend it.
    let replay = Replay::new(&puzzle, &moves)?;
    if step.is_some_and(|id| replay.find(id).is_none()) {
        return Err(Problem::argument("scene", &"these moves have no such step"));
    }
    Ok(Scene { puzzle, moves, step, mode })
}

/// The judge's input for a puzzle. The format has no place for a queue or a goal.
#[wasm_bindgen(js_name = judgeInput, unchecked_return_type = "Result<string>")]
pub fn judge_input(#[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue) -> JsValue {
    attempt(|| Ok(crate::judge_input(&[puzzle_from(puzzle)?]).into()))
}

/// A board's rows as the judge writes them.
#[wasm_bindgen(js_name = boardText, unchecked_return_type = "Result<string>")]
pub fn board_text(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue,
) -> JsValue {
    attempt(|| {
        Ok(crate::board_text(from_js("game", game)?, &from_js::<UncheckedBoard>("board", board)?.check()?).into())
    })
}

/// The ishikawapuyo link that means the same as a scene, if there is one.
#[wasm_bindgen(js_name = ishikawaLink, unchecked_return_type = "Result<string>")]
pub fn ishikawa_link(#[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue) -> JsValue {
    attempt(|| Ok(crate::ishikawa_link(&scene_from(scene)?)?.into()))
}
