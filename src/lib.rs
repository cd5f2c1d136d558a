//! Steps through, solves and shares three cascade puzzles: Brick Breaker (SWEA 5656), Mooyo Mooyo
//! (BOJ 16768) and Puyo Puyo (BOJ 11559), the last also with pairs to place and a goal.
//!
//! A game is a [`Puzzle`] and a list of [`Move`]s, and all else is computed from those two.
//!
//! | To | Use |
//! |---|---|
//! | Get a puzzle | [`read`] for text and links, [`Puzzle::new`], or [`generate`] |
//! | Find moves | [`search::solve`], or [`search::Search`] to share the work out |
//! | See what happens | [`Replay`], whose [`Step`]s say what went, and why |
//! | Write it down | [`judge_output`], [`judge_input`], [`Scene::to_fragment`] |
//!
//! ```
//! use chainfall::search::{Aim, solve};
//! use chainfall::{Event, Move, ReadOptions, Replay, Scene, judge_output, read};
//!
//! let input = read(b"1\n1 3 2\n0 2 0\n1 1 3\n", &ReadOptions::default())?;
//! let mut scene = input.scene(0).expect("one case");
//!
//! let best = solve(&scene.puzzle, &[], Aim::Best, |_| true)?;
//! scene.moves = best.line.expect("bricks always have a line");
//! assert_eq!((best.proven, &scene.moves[..]), (true, &[Move::Shot(2)][..]));
//!
//! let replay = Replay::new(&scene.puzzle, &scene.moves)?;
//! let Event::Blast { blasts, .. } = &replay.steps()[2].event else { panic!("the 3 blasts") };
//! assert_eq!(blasts[0].reached.len(), 2);
//! assert_eq!(judge_output(scene.puzzle.game(), 1, &replay), "#1 1\n");
//!
//! let link = format!("https://example.org/#{}", scene.to_fragment());
//! assert_eq!(Scene::from_link(&link)?, scene);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
// Public only so that the `chainfall` command can use it.
#[doc(hidden)]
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
