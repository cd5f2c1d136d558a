//! Finding the moves of an answer, and sharing that work out.
//!
//! A [`Search`] cuts a problem into short [`Task`]s and puts their [`Report`]s together. A
//! [`Searcher`] runs tasks. The two share no memory, so the same code serves threads and Web
//! Workers, and a search can be stopped between any two tasks.
//!
//! Where the judge has a rule for choosing moves, the line is that rule's, and there are no tasks.

mod progress;
mod solver;

use std::hash::{DefaultHasher, Hasher};

use serde::{Deserialize, Serialize};

use crate::core::position::Position;
use crate::core::rule_set::Solving;
use crate::{Move, MoveError, Puzzle};
pub use progress::{Aim, ColumnValue, MAX_SOLUTIONS, Progress};
pub(crate) use solver::{AnyPlanner, AnyRunner, Planner, Runner, Solver};

/// A short piece of a search. Its contents are no promise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task {
    question: Fingerprint,
    work: Vec<u8>,
}

/// What came of a [`Task`]. Its contents are no promise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    question: Fingerprint,
    task: Fingerprint,
    result: Vec<u8>,
}

/// A hash that fits a JavaScript number.
type Fingerprint = u64;

fn fingerprint(bytes: &[u8]) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish() >> 12
}

/// Identifies a search by its position and aim.
fn question(position: &Position, aim: Aim) -> Fingerprint {
    let Position { board, rules, outcome, gone, .. } = position;
    fingerprint(&postcard::to_allocvec(&(board, rules, outcome.used, &gone[..], aim)).unwrap_or_default())
}

/// Hands out tasks and knows the best answer so far.
pub struct Search {
    question: Fingerprint,
    /// The tasks that are out.
    awaited: Vec<Fingerprint>,
    planner: Box<dyn AnyPlanner>,
}

impl Search {
    /// Starts a search from the position after `moves`.
    pub fn new(puzzle: &Puzzle, moves: &[Move], aim: Aim) -> Result<Self, MoveError> {
        Self::with(puzzle.game().solver(), puzzle, moves, aim)
    }

    fn with(solver: Option<&dyn Solver>, puzzle: &Puzzle, moves: &[Move], aim: Aim) -> Result<Self, MoveError> {
        let mut position = Position::after(puzzle, moves)?;
        let question = question(&position, aim);
        let planner = match solver {
            Some(solver) => solver.planner(position, aim),
            None => {
                let line = if puzzle.solving() == Solving::Rule { position.follow_rule() } else { Vec::new() };
                let left = position.outcome.left;
                Box::new(Progress { proven: true, fraction: 1.0, line: Some(line), left, ..Progress::default() })
            }
        };
        Ok(Self { question, awaited: Vec::new(), planner })
    }

    /// The next task, or `None` while there is none. With no task out, `None` means the end.
    pub fn next_task(&mut self) -> Option<Task> {
        let work = self.planner.next_task()?;
        self.awaited.push(fingerprint(&work));
        Some(Task { question: self.question, work })
    }

    /// Takes in the report of one of this search's tasks, in any order. Any other report is passed over.
    pub fn absorb(&mut self, report: Report) {
        let awaited = self.awaited.iter().position(|&task| task == report.task);
        if let Some(index) = awaited.filter(|_| self.asked_for(&report)) {
            self.awaited.swap_remove(index);
            self.planner.absorb(&report.result);
        }
    }

    /// Whether a report is about this position and aim.
    pub(crate) fn asked_for(&self, report: &Report) -> bool {
        report.question == self.question
    }

    /// What is known so far.
    pub fn progress(&self) -> Progress {
        self.planner.progress()
    }
}

/// Runs the tasks of one search, and remembers positions from one task to the next.
pub struct Searcher {
    question: Fingerprint,
    runner: Option<Box<dyn AnyRunner>>,
}

impl Searcher {
    /// Takes the same puzzle, moves and aim as its [`Search`], and the most bytes it may hold.
    /// The largest boards need 6 MB whatever that says.
    pub fn new(puzzle: &Puzzle, moves: &[Move], aim: Aim, memory: usize) -> Result<Self, MoveError> {
        Ok(Self::with(puzzle.game().solver(), Position::after(puzzle, moves)?, aim, memory))
    }

    fn with(solver: Option<&dyn Solver>, position: Position, aim: Aim, memory: usize) -> Self {
        Self { question: question(&position, aim), runner: solver.map(|solver| solver.runner(position, aim, memory)) }
    }

    /// Runs a task, or gives `None` for one from another search.
    pub fn run(&mut self, Task { question, work }: Task) -> Option<Report> {
        let runner = self.runner.as_mut().filter(|_| question == self.question)?;
        runner.run(&work).map(|result| Report { question, task: fingerprint(&work), result })
    }
}

/// What [`solve`] may hold in memory.
const SOLVE_MEMORY: usize = 64 << 20;

/// Searches on this thread until the answer is proven, or until `keep_going` says no.
pub fn solve(
    puzzle: &Puzzle,
    moves: &[Move],
    aim: Aim,
    keep_going: impl FnMut(&Search) -> bool,
) -> Result<Progress, MoveError> {
    solve_with(puzzle.game().solver(), puzzle, moves, aim, keep_going)
}

/// The same with a given solver, so that a wasm module that calls only this holds no other.
pub(crate) fn solve_with(
    solver: Option<&dyn Solver>,
    puzzle: &Puzzle,
    moves: &[Move],
    aim: Aim,
    mut keep_going: impl FnMut(&Search) -> bool,
) -> Result<Progress, MoveError> {
    let mut search = Search::with(solver, puzzle, moves, aim)?;
    let mut searcher = Searcher::with(solver, Position::after(puzzle, moves)?, aim, SOLVE_MEMORY);
    while let Some(report) = search.next_task().and_then(|task| searcher.run(task)) {
        search.absorb(report);
        if !keep_going(&search) {
            break;
        }
    }
    Ok(search.progress())
}
