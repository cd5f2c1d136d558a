use serde::{Deserialize, Serialize};

use super::{Aim, Progress};
use crate::position::Position;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Task;
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Report;
pub(super) struct Plan;
pub(super) struct Searcher;

impl Plan {
    pub(super) fn new(_: Position, _: Aim) -> Self {
        Self
    }
    pub(super) fn next_task(&mut self) -> Option<Task> {
        None
    }
    pub(super) fn absorb(&mut self, _: Report) {}
    pub(super) fn progress(&self) -> Progress {
        Progress::default()
    }
}

impl Searcher {
    pub(super) fn new(_: Position, _: Aim, _memory: usize) -> Self {
        Self
    }
    pub(super) fn run(&mut self, _: Task) -> Report {
        Report
    }
}
