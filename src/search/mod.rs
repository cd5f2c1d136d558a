//! The solvers, and how their work is shared out.
//!
//! A [`Search`] cuts a problem into short [`Task`]s and puts their [`Report`]s together. A
//! [`Searcher`] runs tasks. The two share no memory, so the same code serves threads and Web
//! Workers, and a search can be stopped between any two tasks.

mod bricks;
mod pairs;
mod progress;

use serde::{Deserialize, Serialize};

use crate::position::Position;
use crate::{Game, Move, MoveError, Puzzle};
pub use progress::{Aim, ColumnValue, MAX_SOLUTIONS, Progress};

#[derive(Clone, Debug, Serialize, Deserialize)]
enum ByFamily<Bricks, Pairs> {
    Bricks(Bricks),
    Pairs(Pairs),
}

/// A short piece of a search. Its contents are no promise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task(ByFamily<bricks::Task, pairs::Task>);

/// What came of a [`Task`]. Its contents are no promise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report(ByFamily<bricks::Report, pairs::Report>);

/// Hands out tasks and knows the best answer so far.
pub struct Search(ByFamily<bricks::Plan, pairs::Plan>);

impl Search {
    /// Starts a search from the position after `moves`.
    pub fn new(puzzle: &Puzzle, moves: &[Move], aim: Aim) -> Result<Self, MoveError> {
        let position = Position::after(puzzle, moves)?;
        Ok(Self(match puzzle.game() {
            Game::Bricks => ByFamily::Bricks(bricks::Plan::new(position, aim)),
            _ => ByFamily::Pairs(pairs::Plan::new(position, aim)),
        }))
    }

    /// The next task, or `None` while there is none. With no task out, `None` means the end.
    pub fn next_task(&mut self) -> Option<Task> {
        match &mut self.0 {
            ByFamily::Bricks(plan) => plan.next_task().map(ByFamily::Bricks),
            ByFamily::Pairs(plan) => plan.next_task().map(ByFamily::Pairs),
        }
        .map(Task)
    }

    /// Takes in the report of one of this search's tasks, in any order.
    pub fn absorb(&mut self, report: Report) {
        match (&mut self.0, report.0) {
            (ByFamily::Bricks(plan), ByFamily::Bricks(report)) => plan.absorb(report),
            (ByFamily::Pairs(plan), ByFamily::Pairs(report)) => plan.absorb(report),
            _ => {}
        }
    }

    /// What is known so far.
    pub fn progress(&self) -> Progress {
        match &self.0 {
            ByFamily::Bricks(plan) => plan.progress(),
            ByFamily::Pairs(plan) => plan.progress(),
        }
    }
}

/// Runs the tasks of one search, and remembers positions from one task to the next.
pub struct Searcher(ByFamily<bricks::Searcher, pairs::Searcher>);

impl Searcher {
    /// Takes the same puzzle, moves and aim as its [`Search`], and the most bytes it may hold.
    /// The largest boards need 6 MB whatever that says.
    pub fn new(puzzle: &Puzzle, moves: &[Move], aim: Aim, memory: usize) -> Result<Self, MoveError> {
        let position = Position::after(puzzle, moves)?;
        Ok(Self(match puzzle.game() {
            Game::Bricks => ByFamily::Bricks(bricks::Searcher::new(position, aim, memory)),
            _ => ByFamily::Pairs(pairs::Searcher::new(position, aim, memory)),
        }))
    }

    /// Runs a task, or gives `None` for one from another kind of puzzle.
    pub fn run(&mut self, task: Task) -> Option<Report> {
        match (&mut self.0, task.0) {
            (ByFamily::Bricks(searcher), ByFamily::Bricks(task)) => Some(ByFamily::Bricks(searcher.run(task))),
            (ByFamily::Pairs(searcher), ByFamily::Pairs(task)) => Some(ByFamily::Pairs(searcher.run(task))),
            _ => None,
        }
        .map(Report)
    }
}

/// What [`solve`] may hold in memory.
const SOLVE_MEMORY: usize = 64 << 20;

/// Searches on this thread until the answer is proven, or until `keep_going` says no.
pub fn solve(
    puzzle: &Puzzle,
    moves: &[Move],
    aim: Aim,
    mut keep_going: impl FnMut(&Search) -> bool,
) -> Result<Progress, MoveError> {
    let mut search = Search::new(puzzle, moves, aim)?;
    let mut searcher = Searcher::new(puzzle, moves, aim, SOLVE_MEMORY)?;
    while let Some(report) = search.next_task().and_then(|task| searcher.run(task)) {
        search.absorb(report);
        if !keep_going(&search) {
            break;
        }
    }
    Ok(search.progress())
}
