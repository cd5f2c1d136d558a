//! The solver for colour puzzles: an exact depth-first search over placements, and a guided one beside it.
//!
//! [`plan`] shares the tree out and [`walk`] searches a stretch of it, on [`planes`] if the board
//! fits them and on [`columns`] if not. [`bound`] and [`table`] say which positions need no search.
//! [`guide`] looks for one solution where the tree is too large, and [`player`] plays the turns of both.

mod bits;
mod bound;
mod columns;
mod field;
mod guide;
mod judge;
mod placement;
mod plan;
mod planes;
mod player;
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
use player::Player;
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

/// A `budget` is the effort after which to stop, where a quick move costs 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Task {
    Walk { stretch: Stretch, budget: u32 },
    Anneal { seed: u32, budget: u32 },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Report {
    result: Finding,
    positions: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Finding {
    Walked(Walked),
    /// A solution, with the number of cells that it leaves.
    Annealed(Option<(Path, usize)>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Walked {
    stretch: Stretch,
    /// In order, each with the number of cells that it leaves.
    solutions: Vec<(Path, usize)>,
    /// The first path not tried, if the budget ran out.
    rest: Option<Path>,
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
            // Its plan has no tasks.
            None => Walker(Box::new(|_| Report { result: Finding::Annealed(None), positions: 0 })),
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
    let mut walk = Walk::new(Player { field, problem, positions: 0, effort: 0 }, wanted(aim), memory);
    Walker(Box::new(move |task| {
        let result = match task {
            Task::Walk { stretch, budget } => Finding::Walked(walk.run(stretch, budget)),
            Task::Anneal { seed, budget } => Finding::Annealed(guide::anneal(&mut walk.player, seed, budget)),
        };
        Report { result, positions: std::mem::take(&mut walk.player.positions) }
    }))
}
