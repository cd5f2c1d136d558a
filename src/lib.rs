//! Steps through, solves and shares the grid problems that [`Game`] lists: six cascade games, and twelve problems that
//! run by themselves. Puyo Puyo also has puzzles with pairs to place and a goal.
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

mod core;
// Public only so that the `chainfall` command and the tests can use them, like `internal`.
#[doc(hidden)]
pub mod diagnosis;
mod games;
pub mod generate;
#[doc(hidden)]
pub mod judge;
mod judge_text;
#[doc(hidden)]
pub mod lesson;
mod link;
#[doc(hidden)]
pub mod own_problem;
#[doc(hidden)]
pub mod page;
mod puyo_sites;
mod read;
pub mod search;
mod sentences;
mod simulation;
#[doc(hidden)]
pub mod test_cases;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use self::core::board::{BLACK, Board, Cell, EMPTY, Fall, GARBAGE, HARD, LETTER_A, RAINBOW, Tile};
pub use self::core::error::PuzzleError;
pub use self::core::moves::{Move, MoveError, Side};
pub use self::core::position::{Outcome, Status};
pub use self::core::puzzle::Puzzle;
pub use self::core::quantity::{MAX_HEIGHT, MAX_SHOTS, MAX_WIDTH, Quantity};
pub use self::core::replay::Replay;
pub use self::core::scene::{Mode, Scene};
pub use self::core::sentence::Sentence;
pub use self::core::step::{Blast, Candidate, Event, Group, Phase, Stage, Step, StepId};
pub use games::{Condition, Game, Goal, GroupRules, MAX_QUEUE, Measure, Piece, Rules, Target};
pub use judge_text::{board_text, judge_input, judge_output};
pub use link::LinkError;
pub use puyo_sites::{
    ExportError, ImportError, ImportPart, ImportRemark, Imported, Site, SpecialCell, import, ishikawa_link, pon2_link,
};
pub use read::{GoodPart, Input, MAX_INPUT_BYTES, Note, ReadCause, ReadError, ReadOptions, Remark, encoding_of, read};

#[doc(hidden)]
pub mod internal {
    pub use crate::core::info::AnswerKind;
    pub use crate::core::rule_set::{MoveKind, Solving, Stay};
    pub use crate::judge_text::{answer_text, output_after};
    pub use crate::link::{BoardSet, Link, Member, SET_LIMITS};
    pub use crate::read::decode;
    pub use crate::sentences::{of_puzzle, of_result, of_step};
}
