//! What a search is asked, and what it answers.

use serde::{Deserialize, Serialize};

use crate::Move;

/// The most solutions that a search lists.
pub const MAX_SOLUTIONS: usize = 1000;

/// What to search for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Aim {
    /// The line that leaves the fewest bricks, one solution of a goal, or the line of the judge's rule.
    Best,
    /// As well as that: the best result through every column, or every solution of a goal.
    All,
}

/// The best result that starts with a shot in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ColumnValue {
    /// Bricks left at the end.
    pub left: usize,
    /// Whether no line through this column leaves fewer.
    pub proven: bool,
}

/// What a search knows.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Progress {
    /// Whether the search has ended, so that everything here is final.
    pub proven: bool,
    /// An estimate of the work done, from 0 to 1.
    pub fraction: f64,
    /// How many positions have been tried.
    pub positions: f64,
    /// The best moves from the searched position. `None` while a goal has no known solution.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Move[] | null"))]
    pub line: Option<Vec<Move>>,
    /// Filled cells after `line`.
    pub left: usize,
    /// With [`Aim::All`] on bricks: a value for every column, once each has one.
    pub columns: Vec<ColumnValue>,
    /// With [`Aim::All`] on a goal: the solutions found, in order.
    pub solutions: Vec<Vec<Move>>,
    /// Whether there are more than [`MAX_SOLUTIONS`] solutions, so that the list is cut.
    pub cut: bool,
}
