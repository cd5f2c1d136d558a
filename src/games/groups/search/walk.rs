//! The depth-first search of one task.

use std::ops::ControlFlow::{self, Break, Continue};

use super::bound::may_meet_goal;
use super::field::Field;
use super::judge::Chain;
use super::placement::{self, Placements};
use super::problem::{Problem, Turn};
use super::table::Table;
use super::{Path, Report, Stretch, Task, plan};
use crate::{GARBAGE, MAX_QUEUE, Target};

/// Room for the queue, its running counts and a full report.
const BOOKKEEPING_BYTES: usize = 256 << 10;

/// How a turn ended.
enum End {
    Solved,
    Dead,
    Playing(Chain),
}

pub(super) struct Walk<F> {
    field: F,
    problem: Problem,
    wanted: usize,
    table: Option<Table>,
    /// Room to write a key: the turns left, the depth and the total in one word, then the field.
    key: Vec<u64>,

    stretch: Stretch,
    /// The path being tried. The move at depth `d` is entry `d + 1`.
    path: [u8; MAX_QUEUE + 1],
    /// The most moves that a solution may have in this pass.
    horizon: usize,
    solutions: Vec<(Path, usize)>,
    rest: Option<Path>,
    positions: u32,
    effort: u64,
    budget: u64,
    /// The effort, the field's included, at which the task stops.
    deadline: u64,
}

impl<F: Field> Walk<F> {
    pub(super) fn new(field: F, problem: Problem, wanted: usize, memory: usize) -> Self {
        let spare = memory.saturating_sub(BOOKKEEPING_BYTES + field.heap_bytes());
        let key_len = field.key_len().map(|len| len + 1);
        Self {
            table: key_len.and_then(|len| Table::new(len, spare)),
            key: vec![0; key_len.unwrap_or(0)],
            field,
            problem,
            wanted,
            stretch: Stretch { from: Vec::new(), fixed: 0 },
            path: [0; MAX_QUEUE + 1],
            horizon: 0,
            solutions: Vec::new(),
            rest: None,
            positions: 0,
            effort: 0,
            budget: 0,
            deadline: 0,
        }
    }

    pub(super) fn run(&mut self, task: Task) -> Report {
        self.stretch = task.stretch.clone();
        self.path[0] = task.stretch.from.first().copied().unwrap_or(0);
        self.horizon = usize::from(self.path[0]).min(self.problem.turns.len());
        self.positions = 0;
        self.budget = u64::from(task.budget.min(plan::MAX_BUDGET));
        self.restart_budget();
        if self.horizon > 0 {
            let start = self.field.mark();
            let _ = self.visit(0, Chain::empty(self.problem.total), true);
            self.field.rewind(start);
        }
        let solutions = std::mem::take(&mut self.solutions);
        Report { stretch: task.stretch, solutions, rest: self.rest.take(), positions: self.positions }
    }

    fn restart_budget(&mut self) {
        self.deadline = self.effort + self.field.effort() + self.budget;
    }

    /// Searches on from the position that `depth` moves reach, the last of which set off `chain`.
    /// `is_resuming` says that those moves are the first ones of the stretch.
    fn visit(&mut self, depth: usize, chain: Chain, is_resuming: bool) -> ControlFlow<()> {
        F::vectorize(
            self.field.mark(),
            #[inline(always)]
            move || self.try_moves(depth, chain, is_resuming),
        )
    }

    #[inline(always)]
    fn try_moves(&mut self, depth: usize, chain: Chain, is_resuming: bool) -> ControlFlow<()> {
        let Turn { colours, spellings, .. } = self.problem.turns[depth];
        let is_last = depth + 1 == self.horizon;
        self.effort += (self.problem.shape.width / 4 + self.problem.colours.len() / 2) as u64;
        // The first board may hold groups that any move sets off.
        let popping = if depth == 0 { Placements::MAX } else { self.field.popping(colours) };
        let mut moves = spellings;
        // Adding cells never clears any, so a last move that pops nothing meets only a goal that holds already.
        if is_last && !Chain::empty(chain.total).meets_goal(&self.field, &self.problem) {
            moves &= popping;
            if moves == 0 {
                return Continue(());
            }
        }
        if !may_meet_goal(&mut self.field, &self.problem, depth..self.horizon, chain.total) {
            return Continue(());
        }
        if !is_last && self.with_table(depth, chain.total, Table::contains) == Some(true) {
            return Continue(());
        }
        moves &= self.field.legal();
        let resume_at = if is_resuming { self.stretch.from.get(depth + 1).copied() } else { None };
        if let Some(first) = resume_at.map(usize::from) {
            moves &= placement::onwards(first);
            if depth + 1 < self.stretch.fixed {
                moves &= !placement::onwards(first + 1);
            }
        }

        let known = self.solutions.len();
        let mark = self.field.mark();
        while moves != 0 {
            let code = moves.trailing_zeros() as u8;
            let may_pop = popping & moves & !(moves - 1) != 0;
            moves &= moves - 1;
            self.path[depth + 1] = code;
            let is_resuming = resume_at == Some(code);
            if !is_resuming && self.effort + self.field.effort() >= self.deadline {
                self.rest = Some(self.path[..depth + 2].to_vec());
                return Break(());
            }
            let end = self.play(depth, code, may_pop, chain.total);
            if is_resuming {
                // The way back to the start is free, so that every task gets further.
                self.restart_budget();
            }
            match end {
                End::Solved => self.record(depth)?,
                End::Playing(chain) if !is_last => self.visit(depth + 1, chain, is_resuming)?,
                End::Playing(_) | End::Dead => {}
            }
            self.field.rewind(mark);
        }
        if !is_last && resume_at.is_none() && self.solutions.len() == known {
            self.with_table(depth, chain.total, Table::insert);
        }
        Continue(())
    }

    /// Places a pair and drops the garbage after it, testing the goal and then death after each.
    #[inline(always)]
    fn play(&mut self, depth: usize, code: u8, may_pop: bool, total: usize) -> End {
        let Self { field, problem, .. } = self;
        let turn = &problem.turns[depth];
        let [first, second] = placement::halves(code, turn.colours);
        field.add(first.0, first.1);
        field.add(second.0, second.1);
        let mut chain = Chain::empty(total);
        if may_pop {
            chain.run(field, problem);
        }
        self.positions += 1;
        self.effort += 1 + chain.rounds as u64;

        let mut latest = chain;
        let mut drops = turn.drops.iter();
        loop {
            if latest.meets_goal(field, problem) {
                return End::Solved;
            }
            if field.is_dead() {
                return End::Dead;
            }
            let Some(counts) = drops.next() else { return End::Playing(chain) };
            self.effort += counts.len() as u64;
            for (col, &count) in counts.iter().enumerate() {
                (0..count).for_each(|_| field.add(col, GARBAGE));
            }
            // Garbage joins no group, so a stable board stays stable.
            latest = Chain::empty(chain.total);
        }
    }

    #[cold]
    fn record(&mut self, depth: usize) -> ControlFlow<()> {
        self.solutions.push((self.path[..depth + 2].to_vec(), self.field.count(Target::All)));
        if self.solutions.len() < self.wanted { Continue(()) } else { Break(()) }
    }

    /// Calls `action` with the key of this position: all that its future depends on.
    fn with_table<T>(&mut self, depth: usize, total: usize, action: fn(&mut Table, &[u64]) -> T) -> Option<T> {
        let table = self.table.as_mut()?;
        self.key[0] = ((self.horizon - depth) as u64) << 48 | (depth as u64) << 32 | total as u64;
        self.field.write_key(&mut self.key[1..]);
        self.effort += self.key.len() as u64;
        Some(action(table, &self.key))
    }
}
