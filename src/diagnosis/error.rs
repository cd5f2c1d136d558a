//! Why a check could not be made.

use serde::Serialize;

use crate::{MoveError, ReadError};

/// Why answers or prints could not be checked. A `case` counts from 1.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum CheckError {
    #[error("the input cannot be read: {cause}")]
    CheckInput { cause: ReadError },
    #[error("there is no output to check")]
    CheckEmpty,
    #[error("the inputs are of different games")]
    CheckMixedGames,
    #[error("a puzzle with a queue of pairs has no judge's answer to check")]
    CheckQueue,
    #[error("case {case} takes too long to solve here; try fewer shots")]
    CheckTooHard { case: usize },
    #[error("found no printed board of {rows} rows and {columns} columns")]
    PrintsNoBoard { rows: usize, columns: usize },
    #[error("this board has too many steps to compare with prints")]
    PrintsTooManySteps,
    #[error("{cause}")]
    PrintsMoves { cause: MoveError },
}
