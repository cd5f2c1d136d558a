//! Runs jobs on the form of the board that suits its size.

use super::beam;
use super::bytes::Bytes;
use super::packed::{PackedBoard, stack};
use super::planes::{self, Planes};
use super::proof::prove;
use super::table::Table;
use super::task::{Cursor, Job, JobKind, JobResult, Report, Task, keep_best};
use super::tree::Tree;
use crate::core::position::Position;
use crate::games::bricks::rules::shots_left;
use crate::search::{Aim, Runner};

// Budgets, in the units of `Scratch::work`.
const OPENING_WORK: u32 = 200_000;
const COLUMN_OPENING_WORK: u32 = 40_000;
const PROOF_WORK: u32 = 2_000_000;
const FIRST_BEAM_WORK: u32 = 250_000;
const BEAM_WORK: u32 = 2_500_000;
/// Room for tasks, reports and other small things.
const SPARE_MEMORY: usize = 128 << 10;

pub(super) struct BrickRunner(Packing);

enum Packing {
    Planes(Worker<Planes>),
    Bytes(Worker<Bytes>),
}

impl BrickRunner {
    pub(super) fn new(position: Position, aim: Aim, memory: usize) -> Self {
        let board = &position.board;
        let rows = (0..board.width()).map(|col| stack(board, col).count()).max().unwrap_or(0);
        Self(if board.width().max(rows) <= planes::SIDE {
            Packing::Planes(Worker::new(&position, rows, aim, memory))
        } else {
            Packing::Bytes(Worker::new(&position, rows, aim, memory))
        })
    }
}

impl Runner for BrickRunner {
    type Task = Task;
    type Report = Report;

    fn run(&mut self, Task(jobs): Task) -> Report {
        let run = |job| match &mut self.0 {
            Packing::Planes(worker) => worker.run(job),
            Packing::Bytes(worker) => worker.run(job),
        };
        Report(jobs.iter().filter_map(run).collect())
    }
}

struct Worker<F: PackedBoard> {
    tree: Tree<F>,
    table: Table<F>,
}

impl<F: PackedBoard> Worker<F> {
    fn new(position: &Position, rows: usize, aim: Aim, memory: usize) -> Self {
        let tree = Tree::new(&position.board, rows, shots_left(position), aim == Aim::All);
        let room = memory.saturating_sub(tree.most_memory() + beam::MOST_MEMORY + SPARE_MEMORY);
        Self { table: Table::new(&tree.node().packed, room), tree }
    }

    fn run(&mut self, &Job { subproblem, kind, ref known, ref cursor }: &Job) -> Option<JobResult> {
        let tree = &mut self.tree;
        if !tree.has_subproblem(subproblem) {
            return None;
        }
        let (rest, covered) = match kind {
            JobKind::Opening => {
                tree.restart(subproblem, i32::MAX);
                prove(tree, cursor, None, if subproblem == 0 { OPENING_WORK } else { COLUMN_OPENING_WORK })
            }
            JobKind::Proof => {
                // A tie counts, since it may come before the known path.
                tree.restart(subproblem, known.as_ref().map_or(i32::MAX, |known| known.score + 1));
                prove(tree, cursor, self.table.begin(subproblem, cursor.start()), PROOF_WORK)
            }
            JobKind::Beam(number) => {
                tree.restart(subproblem, i32::MAX);
                beam::search(tree, number, known.as_ref(), BEAM_WORK.min(FIRST_BEAM_WORK << number.min(4)));
                keep_best(&mut tree.found, known.clone());
                self.shorten_clear(subproblem);
                (None, 0.0)
            }
        };
        Some(JobResult {
            subproblem,
            kind,
            found: self.tree.found.take(),
            rest,
            covered,
            positions: self.tree.positions,
        })
    }

    /// Looks briefly for a quicker clear than a beam's, since a clear ends the search.
    fn shorten_clear(&mut self, subproblem: usize) {
        let tree = &mut self.tree;
        let Some(clear) = tree.found.take_if(|found| subproblem == 0 && found.score <= 0) else { return };
        let positions = tree.positions;
        tree.restart(subproblem, clear.score);
        prove(tree, &Cursor::whole_tree(), None, OPENING_WORK);
        tree.positions += positions;
        tree.found.get_or_insert(clear);
    }
}
