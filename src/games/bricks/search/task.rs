//! The messages between the planner and its runners.

use serde::{Deserialize, Serialize};

/// A path and its score. The lesser of two is the better, or else the earlier.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct ScoredPath {
    pub(super) score: i32,
    pub(super) path: Vec<u8>,
}

/// Keeps the lesser of two paths.
pub(super) fn keep_best(best: &mut Option<ScoredPath>, found: Option<ScoredPath>) {
    if found.as_ref().is_some_and(|found| best.as_ref().is_none_or(|best| found < best)) {
        *best = found;
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Task(pub(super) Vec<Job>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Report(pub(super) Vec<JobResult>);

/// Work on one subproblem: 0 for the best line, or 1 + c for the value of column c.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) subproblem: usize,
    pub(super) kind: JobKind,
    /// The best path so far. A proof must match it, and a beam varies it.
    pub(super) known: Option<ScoredPath>,
    /// The part of the tree to prove.
    pub(super) cursor: Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum JobKind {
    /// The start of the proof, which is all that a small puzzle needs. It uses no table, so it
    /// allocates little and ends in the same place on every runner.
    Opening,
    Proof,
    /// The beam with this number.
    Beam(u32),
}

/// What came of a [`Job`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct JobResult {
    pub(super) subproblem: usize,
    pub(super) kind: JobKind,
    pub(super) found: Option<ScoredPath>,
    /// What a proof did not get to.
    pub(super) rest: Option<Cursor>,
    /// The estimated share of the tree that a proof covered.
    pub(super) covered: f64,
    pub(super) positions: u32,
}

/// A part of the tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Cursor {
    /// The node at which it starts.
    pub(super) path: Vec<u8>,
    /// For the root and each node on the way there, the columns still to try.
    pub(super) todo: Vec<u32>,
}

impl Cursor {
    pub(super) fn whole_tree() -> Self {
        Self { path: Vec::new(), todo: vec![u32::MAX] }
    }

    /// The first path in it.
    pub(super) fn start(&self) -> Vec<u8> {
        let next = self.todo.last().map_or(0, |todo| todo.trailing_zeros() as u8);
        [&self.path[..], &[next]].concat()
    }

    /// Gives away the branches nearest the root, which come last, unless there is only one.
    pub(super) fn split_off(&mut self) -> Option<Self> {
        let depth = self.todo.iter().position(|&todo| todo != 0)?;
        let todo = self.todo[depth];
        let given = if depth == self.path.len() { todo & (todo - 1) } else { todo };
        self.todo[depth] ^= given;
        (given != 0).then(|| Self { path: self.path[..depth].to_vec(), todo: [&self.todo[..depth], &[given]].concat() })
    }
}
