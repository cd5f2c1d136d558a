//! What a program's source shows before it runs.

use wasm_bindgen::prelude::*;

use super::convert::{attempt, from_js, to_js};
use crate::Game;
use crate::judge::submission::{self, JudgeRules, ProgramIo, Source};

/// The lines that the game's real judge would fail or refuse, in order. With no game, there are none.
#[wasm_bindgen(js_name = neededEdits, unchecked_return_type = "Result<NeededEdit[]>")]
pub fn needed_edits(
    #[wasm_bindgen(unchecked_param_type = "Game | null")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SourceLanguage")] language: JsValue,
    source: &str,
) -> JsValue {
    attempt(|| {
        let source = Source::new(source, from_js("language", language)?);
        let game: Option<Game> = from_js("game", game)?;
        Ok(to_js(&game.map(|game| submission::needed_edits(&source, game.judge_rules())).unwrap_or_default()))
    })
}

/// How to give a program its input and get its answers.
#[wasm_bindgen(js_name = programIo, unchecked_return_type = "Result<ProgramIo>")]
pub fn program_io(
    #[wasm_bindgen(unchecked_param_type = "Game | null")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SourceLanguage")] language: JsValue,
    source: &str,
) -> JsValue {
    attempt(|| {
        let source = Source::new(source, from_js("language", language)?);
        let game: Option<Game> = from_js("game", game)?;
        Ok(to_js(&ProgramIo::of(&[source], game.map_or(&JudgeRules::UNKNOWN, |game| game.judge_rules()))))
    })
}
