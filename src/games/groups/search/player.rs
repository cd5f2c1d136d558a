//! Plays turns on a packed board, for both searches, and counts the work.

use super::field::Field;
use super::judge::Chain;
use super::placement::{self, Placements};
use super::problem::{Floating, Problem, cells_of, total_of};
use crate::Status;

/// How a turn ended.
pub(super) enum End {
    Solved,
    Dead,
    Playing(Chain),
}

pub(super) struct Player<F> {
    pub(super) field: F,
    pub(super) problem: Problem,
    /// The moves played in this task.
    pub(super) positions: u32,
    /// In quick moves, the field's own aside.
    pub(super) effort: u64,
}

impl<F: Field> Player<F> {
    #[inline(always)]
    pub(super) fn all_effort(&self) -> u64 {
        self.effort + self.field.effort()
    }

    /// The position before the turn at `depth`, if the field does not hold it.
    #[inline(always)]
    pub(super) fn floating(&self, depth: usize) -> Option<&Floating> {
        if depth == 0 { self.problem.floating.as_ref() } else { None }
    }

    #[inline(always)]
    pub(super) fn legal(&self, depth: usize) -> Placements {
        let legal = match self.floating(depth) {
            Some(floating) => floating.legal,
            None => self.field.legal(),
        };
        legal & self.problem.turns[depth].spellings
    }

    /// Every placement that pops something, and perhaps others.
    #[inline(always)]
    pub(super) fn popping(&self, depth: usize) -> Placements {
        // The first board may hold groups that any move sets off.
        if depth == 0 { Placements::MAX } else { self.field.popping(self.problem.turns[depth].colours) }
    }

    /// Places a pair and drops the garbage after it, testing the goal and then death after each.
    #[inline(always)]
    pub(super) fn play(&mut self, depth: usize, code: u8, may_pop: bool, total: usize) -> End {
        self.positions += 1;
        if self.floating(depth).is_some() {
            return self.play_on_floating(code);
        }
        let Self { field, problem, .. } = self;
        let turn = &problem.turns[depth];
        let [first, second] = placement::halves(code, turn.colours);
        field.add(first.0, first.1);
        field.add(second.0, second.1);
        let mut chain = Chain::empty(total);
        if may_pop {
            chain.run(field, problem);
        }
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
            let Some((value, counts)) = drops.next() else { return End::Playing(chain) };
            self.effort += counts.len() as u64;
            for (col, &count) in counts.iter().enumerate() {
                (0..count).for_each(|_| field.add(col, *value));
            }
            // Garbage joins no group, so a stable board stays stable.
            latest = Chain::empty(chain.total);
        }
    }

    /// Plays the first turn by the plain rules, and fills the empty field with the board that it leaves.
    #[cold]
    fn play_on_floating(&mut self, code: u8) -> End {
        let Some(mut position) = self.floating(0).map(|floating| floating.position.clone()) else { return End::Dead };
        let steps = position.play(placement::to_move(code)).map_or(0, |steps| steps.len());
        self.effort += (steps * position.board.cells().len()) as u64;
        cells_of(&position.board).for_each(|(col, value)| self.field.add(col, value));
        match position.outcome.status {
            Status::Solved => End::Solved,
            Status::Playing => End::Playing(Chain::empty(total_of(&position, self.problem.goal))),
            _ => End::Dead,
        }
    }
}
