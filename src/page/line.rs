//! Lines of moves: what one comes to, and how it could go on.

use serde::Serialize;

use crate::core::position::Position;
use crate::core::rule_set::Solving;
use crate::{Move, Replay, Status};

/// The result of a line of moves.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// Ranks the lines of one puzzle: more is better.
    pub merit: f64,
    /// The numbers of the judge's answer if the game ends here. Empty if the answer is the board.
    pub answer: Vec<i32>,
    /// Whether the line could be the puzzle's answer: it has met the goal, or if there is none, has ended.
    pub is_complete: bool,
}

/// The result of a replay's line.
pub fn standing(replay: &Replay) -> Standing {
    let end = replay.end();
    let rule_set = end.rules.game().rule_set();
    let is_complete = match rule_set.solving(&end.rules) {
        Solving::Goal => end.outcome.status == Status::Solved,
        _ => !end.is_playing(),
    };
    Standing { merit: end.merit() as f64, answer: rule_set.answer(end), is_complete }
}

/// The moves that the judge's rule makes from the end of a replay.
pub fn rule_line(replay: &Replay) -> Vec<Move> {
    replay.end().clone().follow_rule()
}

/// The moves from the end of a replay that each look best at once. A tie goes to the first.
pub fn greedy_line(replay: &Replay) -> Vec<Move> {
    let after = |from: &Position, next: Move| {
        let mut position = from.clone();
        position.play(next).ok().map(|_| (position, next))
    };
    let mut position = replay.end().clone();
    let mut line = Vec::new();
    loop {
        let tried = position.legal_moves().into_iter().rev().filter_map(|next| after(&position, next));
        let Some((best, next)) = tried.max_by_key(|(position, _)| position.merit()) else { return line };
        position = best;
        line.push(next);
    }
}
