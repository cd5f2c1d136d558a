//! The exact solver for colour puzzles: a depth-first search over placements.
//!
//! [`plan`] shares the tree out and [`walk`] searches a stretch of it, on [`planes`] if the board
//! fits them and on [`columns`] if not. [`bound`] and [`table`] say which positions need no search.

mod bits;
mod bound;
mod columns;
mod field;
mod judge;
mod placement;
mod plan;
mod planes;
mod problem;
mod spread;
mod table;
mod triggers;
mod walk;

use fearless_simd::{Level, dispatch};
use serde::{Deserialize, Serialize};

use crate::core::position::Position;
use crate::search::{Aim, AnyPlanner, AnyRunner, MAX_SOLUTIONS, Runner, Solver};
use columns::Columns;
use field::Field;
use plan::Plan;
use planes::Planes;
use problem::Problem;
use walk::Walk;

/// The most moves that the pass allows, and then placement codes. Paths sort in the order of the search.
type Path = Vec<u8>;

/// The paths from `from` onwards that share its first `fixed` entries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stretch {
    from: Path,
    fixed: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Task {
    stretch: Stretch,
    /// The effort after which to stop, where a quick move costs 1.
    budget: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Report {
    stretch: Stretch,
    /// In order, each with the number of cells that it leaves.
    solutions: Vec<(Path, usize)>,
    /// The first path not tried, if the budget ran out.
    rest: Option<Path>,
    positions: u32,
}

/// How many solutions end a search. One more than a full list shows that the list is cut.
fn wanted(aim: Aim) -> usize {
    if aim == Aim::All { MAX_SOLUTIONS + 1 } else { 1 }
}

pub(crate) struct PairSolver;

impl Solver for PairSolver {
    fn planner(&self, position: Position, aim: Aim) -> Box<dyn AnyPlanner> {
        Box::new(Plan::new(position, aim))
    }

    fn runner(&self, position: Position, aim: Aim, memory: usize) -> Box<dyn AnyRunner> {
        let board = &position.board;
        // The walk is compiled for whichever form and processor features suit.
        Box::new(match Problem::new(&position) {
            Some(problem) if planes::fits(&problem) => {
                dispatch!(Level::new(), simd => walker(Planes::new(simd, board, &problem), problem, aim, memory))
            }
            Some(problem) => walker(Columns::new(board, &problem), problem, aim, memory),
            None => Walker(Box::new(|task| Report {
                stretch: task.stretch,
                solutions: Vec::new(),
                rest: None,
                positions: 0,
            })),
        })
    }
}

struct Walker(Box<dyn FnMut(Task) -> Report + Send + Sync>);

impl Runner for Walker {
    type Task = Task;
    type Report = Report;

    fn run(&mut self, task: Task) -> Report {
        self.0(task)
    }
}

fn walker(field: impl Field + Send + Sync + 'static, problem: Problem, aim: Aim, memory: usize) -> Walker {
    let mut walk = Walk::new(field, problem, wanted(aim), memory);
    Walker(Box::new(move |task| walk.run(task)))
}
