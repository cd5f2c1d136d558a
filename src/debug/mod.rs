//! Finding the mistake in someone's solution.
//!
//! - [`test_inputs`] gives boards to run by hand, and [`check_answers`] judges the outputs, finds
//!   the smallest wrong case and names the [`Mistake`]s that explain them.
//! - [`compare_prints`] lines a program's debug prints up with the steps of a [`Replay`](crate::Replay).
//! - [`trials`] gives inputs without end, and [`Trial::shrink`] cuts a failing one down.
//!
//! ```
//! use chainfall::debug::{Run, check_answers};
//!
//! // Two pairs with K = 2, and a program that leaves them standing.
//! let board = "1100000022\n";
//! let verdict = check_answers(&[Run::new(format!("1 2\n{board}"), board)])?;
//! assert_eq!(verdict.tally.wrong, 1);
//! assert!(verdict.suspects.iter().any(|suspect| suspect.mistake.id == "thresholdFixedAtFour"));
//! assert!(verdict.tiebreak.is_some());
//! # Ok::<(), chainfall::debug::DebugError>(())
//! ```

pub(crate) mod answer;
mod diagnosis;
mod error;
pub(crate) mod grids;
mod marking;
pub(crate) mod mistake;
mod output;
pub(crate) mod prints;
mod shrink;
pub(crate) mod stacks;
#[cfg(test)]
mod tests;
pub(crate) mod traps;
mod trial;
mod verdict;
pub(crate) mod wrong;

pub use answer::Answer;
pub use diagnosis::Tiebreak;
pub use error::DebugError;
pub use marking::Tally;
pub use mistake::{Mistake, Suspect};
pub use output::{Hint, Stop};
pub use prints::{Comparison, Layout, PrintedBoard, compare_prints, holds_prints};
pub use trial::{Trial, test_inputs, trials};
pub use verdict::{Run, Verdict, WrongCase, check_answers};
