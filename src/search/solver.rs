//! What a game's solver supplies.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::progress::{Aim, Progress};
use crate::core::position::Position;

/// The side of a search that hands out tasks and knows the best answer so far.
pub(crate) trait Planner: Send + Sync {
    type Task: Serialize;
    type Report: DeserializeOwned;

    fn next_task(&mut self) -> Option<Self::Task>;
    fn absorb(&mut self, report: Self::Report);
    fn progress(&self) -> Progress;
}

/// The side of a search that runs tasks.
pub(crate) trait Runner: Send + Sync {
    type Task: DeserializeOwned;
    type Report: Serialize;

    fn run(&mut self, task: Self::Task) -> Self::Report;
}

pub(crate) trait Solver: Sync {
    fn planner(&self, position: Position, aim: Aim) -> Box<dyn AnyPlanner>;
    /// `memory` is the most bytes that it may hold.
    fn runner(&self, position: Position, aim: Aim, memory: usize) -> Box<dyn AnyRunner>;
}

/// A [`Planner`] whose tasks and reports are bytes, so that nothing else needs to know their types.
pub(crate) trait AnyPlanner: Send + Sync {
    fn next_task(&mut self) -> Option<Vec<u8>>;
    fn absorb(&mut self, report: &[u8]);
    fn progress(&self) -> Progress;
}

/// The same for a [`Runner`]. It gives `None` for bytes that are no task of its own.
pub(crate) trait AnyRunner: Send + Sync {
    fn run(&mut self, task: &[u8]) -> Option<Vec<u8>>;
}

impl<P: Planner> AnyPlanner for P {
    fn next_task(&mut self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&Planner::next_task(self)?).ok()
    }

    fn absorb(&mut self, report: &[u8]) {
        if let Ok(report) = postcard::from_bytes(report) {
            Planner::absorb(self, report);
        }
    }

    fn progress(&self) -> Progress {
        Planner::progress(self)
    }
}

impl<R: Runner> AnyRunner for R {
    fn run(&mut self, task: &[u8]) -> Option<Vec<u8>> {
        postcard::to_allocvec(&Runner::run(self, postcard::from_bytes(task).ok()?)).ok()
    }
}

/// An answer that needed no search.
impl Planner for Progress {
    type Task = ();
    type Report = ();

    fn next_task(&mut self) -> Option<()> {
        None
    }

    fn absorb(&mut self, (): ()) {}

    fn progress(&self) -> Progress {
        self.clone()
    }
}
