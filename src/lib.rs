//! The engine of Chainfall.

#![warn(missing_docs)]

mod board;
pub mod debug;
mod format;
pub mod generate;
mod moves;
mod position;
mod puzzle;
mod replay;
mod rules;
mod scene;
pub mod search;
mod step;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::{Board, Cell, EMPTY, Fall, GARBAGE, MAX_HEIGHT, MAX_WIDTH};
pub use format::*;
pub use moves::{Move, MoveError, Side};
pub use position::{Outcome, Status};
pub use puzzle::{Game, GroupRules, MAX_QUEUE, MAX_SHOTS, Piece, Puzzle, PuzzleError, Rules};
pub use replay::Replay;
pub use rules::goal::{Condition, Goal, Measure, Target};
pub use scene::{Mode, Scene};
pub use step::{Blast, Event, Group, Phase, Step, StepId, Tile};
