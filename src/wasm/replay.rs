//! Step-by-step simulation.

use wasm_bindgen::prelude::*;

use super::convert::{UncheckedBoard, attempt, from_js, moves_from, puzzle_from, to_js};
use crate::{Game, judge_output};

/// Plays moves on a puzzle. A board that runs by itself takes none.
#[wasm_bindgen(unchecked_return_type = "Result<Replay>")]
pub fn replay(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Move[]")] moves: JsValue,
) -> JsValue {
    attempt(|| {
        let puzzle = puzzle_from(puzzle)?;
        Ok(Replay { game: puzzle.game(), replay: crate::Replay::new(&puzzle, &moves_from(moves)?)? }.into())
    })
}

/// The board once every floating cell has fallen.
#[wasm_bindgen(unchecked_return_type = "Result<Board>")]
pub fn settle(#[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue) -> JsValue {
    attempt(|| {
        let mut board = from_js::<UncheckedBoard>("board", board)?.check()?;
        board.settle();
        Ok(to_js(&board))
    })
}

/// The boards of the page's gallery. Later releases may change them.
#[wasm_bindgen(unchecked_return_type = "Example[]")]
pub fn examples() -> JsValue {
    to_js(&crate::generate::examples())
}

/// The steps of a cascade. They stay in the engine and cross one at a time, so that a long
/// replay costs little. Calling `free` is optional.
#[wasm_bindgen]
pub struct Replay {
    game: Game,
    pub(super) replay: crate::Replay,
}

#[wasm_bindgen]
impl Replay {
    /// The number of steps, the start included.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.replay.steps().len()
    }

    /// How things stand after the last step.
    #[wasm_bindgen(getter, unchecked_return_type = "Outcome")]
    pub fn outcome(&self) -> JsValue {
        to_js(&self.replay.outcome())
    }

    /// The step at `index`.
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn step(&self, index: usize) -> JsValue {
        to_js(&self.replay.steps().get(index))
    }

    /// The board after the step at `index`.
    #[wasm_bindgen(js_name = boardAt, unchecked_return_type = "Board | null")]
    pub fn board_at(&self, index: usize) -> JsValue {
        to_js(&self.replay.board_at(index))
    }

    /// The index of the step with this name.
    #[wasm_bindgen(unchecked_return_type = "number | null")]
    pub fn find(&self, #[wasm_bindgen(unchecked_param_type = "StepId")] id: JsValue) -> JsValue {
        to_js(&from_js("id", id).ok().and_then(|id| self.replay.find(id)))
    }

    /// The moves that could be played next.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Move[]")]
    pub fn legal_moves(&self) -> JsValue {
        to_js(&self.replay.legal_moves())
    }

    /// The judge's output for case `number`, from 1, if it ends as this replay does.
    #[wasm_bindgen(js_name = judgeOutput)]
    pub fn judge_output(&self, number: usize) -> String {
        judge_output(self.game, number, &self.replay)
    }
}
