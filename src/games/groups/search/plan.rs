//! Shares the tree out as stretches, and keeps the first solutions in the order of the search.
//!
//! The answer is the first solutions in that one order, so it does not depend on how many workers there are, or on
//! which of them reports first. Only a long search for one solution is joined by guided runs, and takes any solution.

use super::problem::Problem;
use super::{Finding, Path, Report, Stretch, Task, Walked, placement, wanted};
use crate::Status;
use crate::core::position::Position;
use crate::search::{Aim, MAX_SOLUTIONS, Planner, Progress};

/// Budgets start here and double, so that the tree is soon split among all the workers.
const FIRST_BUDGET: u32 = 16;
pub(super) const MAX_BUDGET: u32 = 1 << 19;
/// With this many stretches open, an unfinished one is resumed whole.
const MAX_OPEN: usize = 4096;
/// A search for one solution first tries short lines, while there are no more of them than this.
const MAX_SHORT_LINES: u64 = 8_000_000;

/// The effort that the last pass gets by itself, which is enough for most puzzles.
const HEAD_START: u64 = 8 << 20;
/// The budget of the shortest guided run, and how often it may double.
const SHORTEST_RUN: u32 = 1 << 16;
const MOST_DOUBLINGS: u32 = 5;
/// Guided runs get most of the effort until they have had this much. After that a proof is likelier.
const GUIDE_FAVOURED: u64 = 1 << 29;
const FAVOUR: u64 = 8;

struct Open {
    stretch: Stretch,
    is_out: bool,
}

pub(super) struct Plan {
    aim: Aim,
    /// The placement codes that the board's width allows.
    codes: usize,
    /// The horizon of the last pass: every pair left.
    pairs: u8,
    /// What is still to search, in order. Stretches never overlap.
    open: Vec<Open>,
    /// In order, each with the number of cells that it leaves.
    solutions: Vec<(Path, usize)>,
    /// Filled cells before any move.
    left: usize,
    budget: u32,
    /// Whether guided runs may join in.
    is_long: bool,
    /// The effort handed out to the last pass, and to guided runs.
    walked: u64,
    guided: u64,
    runs: u32,
    positions: f64,
}

impl Plan {
    pub(super) fn new(position: Position, aim: Aim) -> Self {
        let left = position.outcome.left;
        let codes = 4 * position.board.width();
        let pairs = Problem::new(&position).map_or(0, |problem| problem.turns.len() as u8);
        let is_short = |horizon: u8| {
            aim == Aim::Best && (codes as u64).checked_pow(horizon.into()).is_some_and(|n| n <= MAX_SHORT_LINES)
        };
        let passes = (1..=pairs).filter(|&horizon| horizon == pairs || is_short(horizon));
        let open = passes.map(|horizon| Open { stretch: Stretch { from: vec![horizon], fixed: 1 }, is_out: false });
        let solutions = if position.outcome.status == Status::Solved { vec![(vec![0], left)] } else { Vec::new() };
        let (open, budget, is_long) = (open.collect(), FIRST_BUDGET, aim == Aim::Best && !is_short(pairs));
        Self {
            aim,
            codes,
            pairs,
            open,
            solutions,
            left,
            budget,
            is_long,
            walked: 0,
            guided: 0,
            runs: 0,
            positions: 0.0,
        }
    }

    /// A guided run, if one is due. Lengths go 1 2 1 4 1 2 1 8, since the best one is not known.
    fn next_run(&mut self) -> Option<Task> {
        // A short solution must stay a shortest one.
        let is_last_pass = self.open.first()?.stretch.from[0] == self.pairs;
        let walked = self.walked.saturating_sub(HEAD_START);
        let share = (walked * FAVOUR).min(GUIDE_FAVOURED + walked / FAVOUR);
        (self.is_long && is_last_pass && self.solutions.is_empty() && self.guided < share).then(|| {
            self.runs += 1;
            let budget = SHORTEST_RUN << self.runs.trailing_zeros().min(MOST_DOUBLINGS);
            self.guided += u64::from(budget);
            Task::Anneal { seed: self.runs, budget }
        })
    }

    fn absorb_walk(&mut self, Walked { stretch, solutions, rest }: Walked) {
        let Some(index) = self.open.iter().position(|open| open.stretch == stretch) else { return };
        self.open.remove(index);
        if let Some(rest) = rest {
            self.reopen(index, &stretch, rest);
        }
        for solution in solutions {
            let index = self.solutions.partition_point(|known| known.0 < solution.0);
            self.solutions.insert(index, solution);
        }
        self.solutions.truncate(wanted(self.aim));
        if let Some((last, _)) = self.solutions.get(wanted(self.aim) - 1) {
            self.open.retain(|open| open.stretch.from < *last);
        }
    }

    /// Puts what is left of a stretch at `index`. Wherever the task did not get past one move, the
    /// later moves are likely to be as much work, so they become a stretch for another worker.
    fn reopen(&mut self, index: usize, stretch: &Stretch, rest: Path) {
        let mut fixed = stretch.fixed;
        while fixed < rest.len() && self.open.len() < MAX_OPEN {
            let mut from = rest[..=fixed].to_vec();
            from[fixed] = from[fixed].saturating_add(1);
            if usize::from(from[fixed]) < self.codes {
                self.open.insert(index, Open { stretch: Stretch { from, fixed }, is_out: false });
            }
            let has_advanced = rest[fixed] != stretch.from.get(fixed).copied().unwrap_or(0);
            fixed += 1;
            if has_advanced {
                break;
            }
        }
        self.open.insert(index, Open { stretch: Stretch { from: rest, fixed }, is_out: false });
    }

    /// A stretch's share of the last pass, if every placement led to as much work.
    fn share(&self, stretch: &Stretch) -> f64 {
        if stretch.from.first() != Some(&self.pairs) {
            return 0.0;
        }
        let (mut subtree, mut share) = (1.0, 1.0);
        for (index, &code) in stretch.from.iter().enumerate().skip(1) {
            subtree /= self.codes as f64;
            share = if index < stretch.fixed { subtree } else { share - f64::from(code) * subtree };
        }
        share
    }
}

impl Planner for Plan {
    type Task = Task;
    type Report = Report;

    fn next_task(&mut self) -> Option<Task> {
        if let Some(run) = self.next_run() {
            return Some(run);
        }
        let open = self.open.iter_mut().find(|open| !open.is_out)?;
        open.is_out = true;
        let task = Task::Walk { stretch: open.stretch.clone(), budget: self.budget };
        if open.stretch.from[0] == self.pairs {
            self.walked += u64::from(self.budget);
        }
        self.budget = (2 * self.budget).min(MAX_BUDGET);
        Some(task)
    }

    fn absorb(&mut self, report: Report) {
        self.positions += f64::from(report.positions);
        match report.result {
            Finding::Walked(walked) => self.absorb_walk(walked),
            Finding::Annealed(Some(solution)) if !self.open.is_empty() => {
                self.solutions = vec![solution];
                self.open.clear();
            }
            Finding::Annealed(_) => {}
        }
    }

    fn progress(&self) -> Progress {
        let line = |(path, _): &(Path, usize)| path.iter().skip(1).map(|&code| placement::to_move(code)).collect();
        let listed = if self.aim == Aim::All { MAX_SOLUTIONS } else { 0 };
        let to_do: f64 = self.open.iter().map(|open| self.share(&open.stretch)).sum();
        Progress {
            proven: self.open.is_empty(),
            fraction: (1.0 - to_do).max(0.0),
            positions: self.positions,
            line: self.solutions.first().map(line),
            left: self.solutions.first().map_or(self.left, |&(_, left)| left),
            solutions: self.solutions.iter().take(listed).map(line).collect(),
            cut: self.solutions.len() > MAX_SOLUTIONS,
            ..Progress::default()
        }
    }
}
