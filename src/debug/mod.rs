//! Finding the mistake in someone's solution.
//!
//! - [`test_inputs`] gives boards to run by hand, and [`check_answers`] judges the outputs, finds
//!   the smallest wrong case and names the [`Mistake`]s that explain them.
//! - [`compare_prints`] lines a program's debug prints up with the steps of a [`Replay`](crate::Replay).
//! - [`trials`] gives inputs without end, and [`Trial::shrink`] cuts a failing one down.
//!
//! ```
//! use chainfall::debug::{Mistake, Run, check_answers};
//!
//! // Two pairs with K = 2, and a program that leaves them standing.
//! let board = "1100000022\n";
//! let verdict = check_answers(&[Run::new(format!("1 2\n{board}"), board)])?;
//! assert_eq!(verdict.tally.wrong, 1);
//! assert!(verdict.suspects.iter().any(|suspect| suspect.mistake == Mistake::ThresholdFixedAtFour));
//! assert!(verdict.tiebreak.is_some());
//! # Ok::<(), chainfall::debug::DebugError>(())
//! ```

mod answers;
mod boards;
mod mistake;
mod prints;
#[cfg(test)]
mod tests;
mod wrong;

use serde::Serialize;

use crate::{Board, Cell, MoveError, ReadError};
pub use answers::{Answer, Hint, Run, Stop, Tally, Tiebreak, Verdict, WrongCase, check_answers};
pub use boards::{Trial, test_inputs, trials};
pub use mistake::{Mistake, Suspect};
pub use prints::{Comparison, Layout, PrintedBoard, compare_prints};

/// Why answers or prints could not be checked. `run` is an index, from 0, and `case` a number, from 1.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum DebugError {
    #[error("the input cannot be read: {cause}")]
    CheckInput { run: usize, cause: ReadError },
    #[error("the inputs are of different games")]
    CheckMixedGames,
    #[error("a puzzle with a queue of pairs has no judge's answer to check")]
    CheckQueue,
    #[error("case {case} takes too long to solve here; try fewer shots")]
    CheckTooHard { run: usize, case: usize },
    #[error("found no printed board of {rows} rows and {columns} columns")]
    PrintsNoBoard { rows: usize, columns: usize },
    #[error("this board has too many steps to compare with prints")]
    PrintsTooManySteps,
    #[error("{cause}")]
    PrintsMoves { cause: MoveError },
}

/// The cells in which two boards of one size differ.
fn differing(one: &Board, other: &Board) -> Vec<Cell> {
    let pairs = one.cells().iter().zip(other.cells()).enumerate();
    pairs.filter(|(_, (one, other))| one != other).map(|(index, _)| one.cell_at(index)).collect()
}
