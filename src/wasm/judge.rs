//! Finding the bug in a user's program.

use wasm_bindgen::prelude::*;

use super::convert::{attempt, from_js, puzzle_from, to_js};
use crate::diagnosis::{self, Run};
use crate::test_cases;
use crate::{Game, Move};

/// The id and the English sentence of each of a game's known mistakes.
#[wasm_bindgen(js_name = knownMistakes, unchecked_return_type = "Result<[string, string][]>")]
pub fn known_mistakes(#[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue) -> JsValue {
    attempt(|| {
        let known = diagnosis::Mistake::known(from_js("game", game)?);
        Ok(to_js(&known.iter().map(|mistake| (mistake.id, mistake.to_string())).collect::<Vec<_>>()))
    })
}

/// A mistake beside the right rule, on a puzzle.
#[wasm_bindgen(unchecked_return_type = "Result<Contrast | null>")]
pub fn contrast(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    mistake: &str,
    variant: u8,
) -> JsValue {
    attempt(|| Ok(to_js(&diagnosis::contrast(&puzzle_from(puzzle)?, mistake, variant))))
}

/// The same on a board that exposes it.
#[wasm_bindgen(unchecked_return_type = "Result<Contrast | null>")]
pub fn demonstrate(#[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue, mistake: &str) -> JsValue {
    attempt(|| Ok(to_js(&diagnosis::demonstrate(from_js("game", game)?, mistake))))
}

/// Judge inputs that expose mistakes.
#[wasm_bindgen(js_name = testInputs, unchecked_return_type = "Result<string[]>")]
pub fn test_inputs(#[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue) -> JsValue {
    attempt(|| Ok(to_js(&test_cases::test_inputs(from_js("game", game)?))))
}

/// Judges a program's outputs, and names the mistakes that explain them.
#[wasm_bindgen(js_name = checkAnswers, unchecked_return_type = "Result<Verdict>")]
pub fn check_answers(#[wasm_bindgen(unchecked_param_type = "Run[]")] runs: JsValue) -> JsValue {
    attempt(|| Ok(to_js(&diagnosis::check_answers(&from_js::<Vec<Run>>("runs", runs)?)?)))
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
        Ok(to_js(&diagnosis::compare_prints(&puzzle_from(puzzle)?, moves.as_deref(), text)?))
    })
}

/// Whether a program's output holds printed boards, besides its answer.
#[wasm_bindgen(js_name = holdsPrints, unchecked_return_type = "Result<boolean>")]
pub fn holds_prints(#[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue, text: &str) -> JsValue {
    attempt(|| Ok(diagnosis::holds_prints(&puzzle_from(puzzle)?, text).into()))
}

/// A game that a program's source looks more like than the assumed one.
#[wasm_bindgen(js_name = likelierGame, unchecked_return_type = "Result<Game | null>")]
pub fn likelier_game(source: &str, #[wasm_bindgen(unchecked_param_type = "Game")] assumed: JsValue) -> JsValue {
    attempt(|| Ok(to_js(&diagnosis::likelier_game(source, from_js("game", assumed)?))))
}

/// The source of the usual solution, for the extension of its file.
#[wasm_bindgen(js_name = usualProgram, unchecked_return_type = "Result<string | null>")]
pub fn usual_program(#[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue, extension: &str) -> JsValue {
    attempt(|| Ok(to_js(&from_js::<Game>("game", game)?.usual_program(extension))))
}

/// What a recording of a program shows.
#[wasm_bindgen(unchecked_return_type = "Result<Analysis>")]
pub fn analyse(#[wasm_bindgen(unchecked_param_type = "Recorded")] recorded: JsValue) -> JsValue {
    attempt(|| Ok(to_js(&diagnosis::analyse(&from_js("recorded", recorded)?)?)))
}

/// Where the boards of two recorded programs part.
#[wasm_bindgen(js_name = compareRuns, unchecked_return_type = "Result<Parting>")]
pub fn compare_runs(#[wasm_bindgen(unchecked_param_type = "RunsToCompare")] runs: JsValue) -> JsValue {
    attempt(|| Ok(to_js(&diagnosis::compare_runs(&from_js("runs", runs)?))))
}
