//! The depth-first search of one task.

use std::ops::ControlFlow::{self, Break, Continue};

use super::bound::may_meet_goal;
use super::field::Field;
use super::judge::Chain;
use super::placement::{self, Placements};
use super::player::{End, Player};
use super::table::Table;
use super::{Path, Stretch, Walked, plan};
use crate::{MAX_QUEUE, Target};

/// Room for the queue, its running counts and a full report.
const BOOKKEEPING_BYTES: usize = 256 << 10;

pub(super) struct Walk<F> {
    pub(super) player: Player<F>,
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
    budget: u64,
    /// The effort, the field's included, at which the task stops.
    deadline: u64,
}

impl<F: Field> Walk<F> {
    pub(super) fn new(player: Player<F>, wanted: usize, memory: usize) -> Self {
        let spare = memory.saturating_sub(BOOKKEEPING_BYTES + player.field.heap_bytes());
        let key_len = player.field.key_len().map(|len| len + 1);
        Self {
            table: key_len.and_then(|len| Table::new(len, spare)),
            key: vec![0; key_len.unwrap_or(0)],
            player,
            wanted,
            stretch: Stretch { from: Vec::new(), fixed: 0 },
            path: [0; MAX_QUEUE + 1],
            horizon: 0,
            solutions: Vec::new(),
            rest: None,
            budget: 0,
            deadline: 0,
        }
    }

    pub(super) fn run(&mut self, stretch: Stretch, budget: u32) -> Walked {
        self.stretch = stretch.clone();
        self.path[0] = stretch.from.first().copied().unwrap_or(0);
        self.horizon = usize::from(self.path[0]).min(self.player.problem.turns.len());
        self.budget = u64::from(budget.min(plan::MAX_BUDGET));
        self.restart_budget();
        if self.horizon > 0 {
            let start = self.player.field.mark();
            let _ = self.visit(0, Chain::empty(self.player.problem.total), true);
            self.player.field.rewind(start);
        }
        let solutions = std::mem::take(&mut self.solutions);
        Walked { stretch, solutions, rest: self.rest.take() }
    }

    fn restart_budget(&mut self) {
        self.deadline = self.player.all_effort() + self.budget;
    }

    /// Searches on from the position that `depth` moves reach, the last of which set off `chain`.
    /// `is_resuming` says that those moves are the first ones of the stretch.
    fn visit(&mut self, depth: usize, chain: Chain, is_resuming: bool) -> ControlFlow<()> {
        F::vectorize(
            self.player.field.mark(),
            #[inline(always)]
            move || self.try_moves(depth, chain, is_resuming),
        )
    }

    #[inline(always)]
    fn try_moves(&mut self, depth: usize, chain: Chain, is_resuming: bool) -> ControlFlow<()> {
        let is_last = depth + 1 == self.horizon;
        self.player.effort += (self.player.problem.shape.width / 4 + self.player.problem.colours.len() / 2) as u64;
        let popping = self.player.popping(depth);
        let mut moves = Placements::MAX;
        // Adding cells never clears any, so a last move that pops nothing meets only a goal that holds already.
        if is_last && !Chain::empty(chain.total).meets_goal(&self.player.field, &self.player.problem) {
            moves &= popping;
            if moves == 0 {
                return Continue(());
            }
        }
        let is_packed = self.player.floating(depth).is_none();
        if is_packed && !may_meet_goal(&mut self.player.field, &self.player.problem, depth..self.horizon, chain.total) {
            return Continue(());
        }
        if !is_last && self.with_table(depth, chain.total, Table::contains) == Some(true) {
            return Continue(());
        }
        moves &= self.player.legal(depth);
        let resume_at = if is_resuming { self.stretch.from.get(depth + 1).copied() } else { None };
        if let Some(first) = resume_at.map(usize::from) {
            moves &= placement::onwards(first);
            if depth + 1 < self.stretch.fixed {
                moves &= !placement::onwards(first + 1);
            }
        }

        let known = self.solutions.len();
        let mark = self.player.field.mark();
        while moves != 0 {
            let code = moves.trailing_zeros() as u8;
            let may_pop = popping & moves & !(moves - 1) != 0;
            moves &= moves - 1;
            self.path[depth + 1] = code;
            let is_resuming = resume_at == Some(code);
            if !is_resuming && self.player.all_effort() >= self.deadline {
                self.rest = Some(self.path[..depth + 2].to_vec());
                return Break(());
            }
            let end = self.player.play(depth, code, may_pop, chain.total);
            if is_resuming {
                // The way back to the start is free, so that every task gets further.
                self.restart_budget();
            }
            match end {
                End::Solved => self.record(depth)?,
                End::Playing(chain) if !is_last => self.visit(depth + 1, chain, is_resuming)?,
                End::Playing(_) | End::Dead => {}
            }
            self.player.field.rewind(mark);
        }
        if !is_last && resume_at.is_none() && self.solutions.len() == known {
            self.with_table(depth, chain.total, Table::insert);
        }
        Continue(())
    }

    #[cold]
    fn record(&mut self, depth: usize) -> ControlFlow<()> {
        self.solutions.push((self.path[..depth + 2].to_vec(), self.player.field.count(Target::All)));
        if self.solutions.len() < self.wanted { Continue(()) } else { Break(()) }
    }

    /// Calls `action` with the key of this position: all that its future depends on.
    fn with_table<T>(&mut self, depth: usize, total: usize, action: fn(&mut Table, &[u64]) -> T) -> Option<T> {
        let table = self.table.as_mut()?;
        self.key[0] = ((self.horizon - depth) as u64) << 48 | (depth as u64) << 32 | total as u64;
        self.player.field.write_key(&mut self.key[1..]);
        self.player.effort += self.key.len() as u64;
        Some(action(table, &self.key))
    }
}
