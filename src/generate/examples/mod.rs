//! Boards that each show one idea.

mod drawings;
mod weave;

use serde::Serialize;

use crate::{Board, EMPTY, Game, GroupRules, Piece, Puzzle, PuzzleError, Rules};
use drawings::{DRAWINGS, Kind};

/// A puzzle that shows one idea.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Example {
    /// `bricks`, `mooyo`, `puyo` or `pairs`, a hyphen, and the idea, as in `bricks-greedy`.
    pub id: &'static str,
    /// The puzzle.
    pub puzzle: Puzzle,
}

/// Five examples each of Brick Breaker, Mooyo Mooyo, Puyo Puyo, and puzzles with pairs.
pub fn examples() -> Vec<Example> {
    let example = |&(id, kind, rows)| Example { id, puzzle: read(kind, rows).expect("the examples are tested") };
    DRAWINGS.iter().map(example).collect()
}

fn read(kind: Kind, rows: &[&str]) -> Result<Puzzle, PuzzleError> {
    let (height, rules) = match kind {
        Kind::Bricks { shots } => (rows.len(), Rules::Bricks { shots }),
        Kind::Mooyo { pop } => (rows.len(), Rules::Mooyo(GroupRules::popping(pop))),
        Kind::Weave => return weave::puzzle(),
        Kind::Puyo => (12, Rules::Puyo(GroupRules::default())),
        Kind::Pairs { queue, goal } => {
            let queue = queue.split(' ').map(piece).collect();
            (13, Rules::Puyo(GroupRules { queue, goal: Some(goal), ..GroupRules::tsu() }))
        }
    };
    let width = rows[0].len();
    let mut cells = vec![EMPTY; (height - rows.len()) * width];
    cells.extend(rows.iter().flat_map(|row| row.bytes()).map(value));
    Puzzle::new(Board::new(width, height, cells)?, rules)
}

/// Two colours, or a count of garbage for every column.
fn piece(text: &str) -> Piece {
    match *text.as_bytes() {
        [axis, child] => Piece::Pair([value(axis), value(child)]),
        _ => Piece::Garbage(text.bytes().map(value).collect()),
    }
}

fn value(symbol: u8) -> u8 {
    let letter = Game::Puyo.symbols().iter().position(|&known| known == symbol);
    letter.map_or_else(|| symbol - b'0', |value| value as u8)
}
