//! What the page uses rarely: new puzzles, finding bugs, and GIFs.

use wasm_bindgen::prelude::*;

use super::convert::{Problem, attempt, from_js, puzzle_from, to_js};
use crate::debug::{self, Run};
use crate::format::gif::Animation;
use crate::{Move, generate};

/// The ids of a game's known mistakes.
#[wasm_bindgen(js_name = knownMistakes, unchecked_return_type = "Result<string[]>")]
pub fn known_mistakes(#[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue) -> JsValue {
    attempt(|| Ok(to_js(&debug::Mistake::known(from_js("game", game)?))))
}

/// A new puzzle.
#[wasm_bindgen(js_name = makePuzzle, unchecked_return_type = "Result<Puzzle>")]
pub fn make_puzzle(#[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: JsValue, seed: u32) -> JsValue {
    attempt(|| Ok(to_js(&generate::puzzle(&from_js("recipe", recipe)?, seed)?)))
}

/// Judge inputs that expose mistakes.
#[wasm_bindgen(js_name = testInputs, unchecked_return_type = "Result<string[]>")]
pub fn test_inputs(#[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue) -> JsValue {
    attempt(|| Ok(to_js(&debug::test_inputs(from_js("game", game)?))))
}

/// Judges a program's outputs, and names the mistakes that explain them.
#[wasm_bindgen(js_name = checkAnswers, unchecked_return_type = "Result<Verdict>")]
pub fn check_answers(#[wasm_bindgen(unchecked_param_type = "Run[]")] runs: JsValue) -> JsValue {
    attempt(|| Ok(to_js(&debug::check_answers(&from_js::<Vec<Run>>("runs", runs)?)?)))
}

/// Lines a program's debug prints up with the steps. With null for `moves`, they are inferred.
#[wasm_bindgen(js_name = comparePrints, unchecked_return_type = "Result<Comparison>")]
pub fn compare_prints(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Move[] | null")] moves: JsValue,
    text: &str,
) -> JsValue {
    attempt(|| {
        let moves: Option<Vec<Move>> = from_js("moves", moves)?;
        Ok(to_js(&debug::compare_prints(&puzzle_from(puzzle)?, moves.as_deref(), text)?))
    })
}

/// An animated GIF in the making.
#[wasm_bindgen]
pub struct Gif(Animation);

#[wasm_bindgen]
impl Gif {
    /// Starts one of this size.
    #[wasm_bindgen(unchecked_return_type = "Result<Gif>")]
    pub fn start(width: u16, height: u16) -> JsValue {
        attempt(|| Ok(Self(Animation::new(width, height).map_err(refused)?).into()))
    }

    /// Adds a frame of RGBA pixels.
    #[wasm_bindgen(unchecked_return_type = "Result<null>")]
    pub fn add(&mut self, rgba: &[u8], milliseconds: u16) -> JsValue {
        attempt(|| self.0.add(rgba, milliseconds).map(|()| JsValue::NULL).map_err(refused))
    }

    /// The file.
    #[wasm_bindgen(unchecked_return_type = "Result<Uint8Array<ArrayBuffer>>")]
    pub fn finish(self) -> JsValue {
        attempt(|| Ok(js_sys::Uint8Array::from(&*self.0.finish().map_err(refused)?).into()))
    }
}

fn refused(error: gif::EncodingError) -> Problem {
    Problem::argument("frame", &error)
}
