//! Boards that each show one idea.

use serde::Serialize;

use crate::{Board, EMPTY, Game, Puzzle, Rules};

/// A puzzle that shows one idea.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Example {
    /// The game or `pairs`, a hyphen, and the idea, as in `bricks-greedy`.
    pub id: &'static str,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Whether its idea shows best beside the line that takes the most at every move.
    #[serde(rename = "offersGreedy")]
    pub offers_greedy: bool,
}

impl Example {
    pub(crate) fn new(id: &'static str, puzzle: Puzzle) -> Self {
        Self { id, puzzle, offers_greedy: false }
    }

    pub(crate) fn with_greedy(self) -> Self {
        Self { offers_greedy: true, ..self }
    }
}

/// A few examples of every game, and of puzzles with pairs.
pub fn examples() -> Vec<Example> {
    Game::ALL.iter().flat_map(|game| game.examples()).collect()
}

/// A puzzle whose board is written out: a character a cell, or cells parted by spaces. A dot is empty.
pub(crate) fn drawn(rules: Rules, rows: &[&str]) -> Puzzle {
    let info = rules.game().info();
    let mut cells = Vec::new();
    for row in rows {
        let is_spaced = row.contains(' ');
        let words =
            row.split_inclusive(|c| !is_spaced || c == ' ').map(str::trim_ascii).filter(|word| !word.is_empty());
        cells.extend(words.map(|word| info.value_of(word).unwrap_or(EMPTY)));
    }
    let board = Board::new(cells.len() / rows.len(), rows.len(), cells);
    board.and_then(|board| Puzzle::new(board, rules)).expect("the drawings are tested")
}
