//! The Brick Breaker solver.
//!
//! # Strikes
//!
//! Call a brick of 2 or more a *bomb*. On a settled board, shooting a 1 only *digs*: nothing blasts
//! and nothing falls. A dig can be put off past a shot in another column. That shot sets off the
//! same cascade, and either leaves the 1 on top to be dug next, or takes it and saves a shot. So
//! some best line is a row of *strikes*, each digging one column down to its first bomb and setting
//! it off, and then spare shots that take one brick each. Only such lines are searched. A *path*
//! names one by the columns of its strikes.
//!
//! The argument fails on a floating board, where any shot, even in an empty column, brings on the
//! first fall. There, and for the value of a column, a path starts with one plain shot.
//!
//! The *score* of a path is the bricks it leaves minus the shots it spares. Above 0 that is the
//! answer. Below 0 the board is clear with shots to spare, so lower is still better.
//!
//! # Parts
//!
//! - [`field`] is what a search needs of a board, in the form of [`planes`] or [`bytes`].
//! - [`tree`] walks paths. [`proof`] tries them all, with a [`table`]; [`beam`] looks for good ones.
//! - [`plan`] shares out the work of each [`quest`], and turns the best path into a [`line`].

mod beam;
mod bytes;
mod field;
mod line;
mod plan;
mod planes;
mod proof;
mod quest;
mod searcher;
mod table;
mod tree;

use serde::{Deserialize, Serialize};

use crate::core::position::Position;
use crate::search::{Aim, AnyPlanner, AnyRunner, Solver};
use plan::Plan;
use searcher::Searcher;

pub(crate) struct BrickSolver;

impl Solver for BrickSolver {
    fn planner(&self, position: Position, aim: Aim) -> Box<dyn AnyPlanner> {
        Box::new(Plan::new(position, aim))
    }

    fn runner(&self, position: Position, aim: Aim, memory: usize) -> Box<dyn AnyRunner> {
        Box::new(Searcher::new(position, aim, memory))
    }
}

/// A path and its score. The lesser of two is the better, or else the earlier.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Found {
    score: i32,
    path: Vec<u8>,
}

/// Keeps the lesser of two finds.
fn keep_best(best: &mut Option<Found>, found: Option<Found>) {
    if found.as_ref().is_some_and(|found| best.as_ref().is_none_or(|best| found < best)) {
        *best = found;
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Task(Vec<Job>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Report(Vec<Finding>);

/// Work on one quest: 0 for the best line, or 1 + c for the value of column c.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Job {
    quest: usize,
    stage: Stage,
    /// The best find so far. A proof must match it, and a beam varies it.
    known: Option<Found>,
    /// The part of the tree to prove.
    cursor: proof::Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    /// The start of the proof, which is all that a small puzzle needs. It uses no table, so it
    /// allocates little and ends in the same place on every searcher.
    Opening,
    Proof,
    /// The beam with this number.
    Beam(u32),
}

/// What came of a [`Job`].
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Finding {
    quest: usize,
    stage: Stage,
    found: Option<Found>,
    /// What a proof did not get to.
    rest: Option<proof::Cursor>,
    /// The estimated share of the tree that a proof covered.
    covered: f64,
    positions: u32,
}
