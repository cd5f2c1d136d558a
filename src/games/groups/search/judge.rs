//! Runs a chain, and measures only what the goal asks about.

use super::field::Field;
use super::problem::Problem;
use crate::{Condition, Measure, Target};

/// What a move's chain did.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub(super) rounds: usize,
    /// Whether a round met a condition on single rounds or groups.
    has_hit: bool,
    /// [`Problem::total`], up to the end of this chain.
    pub(super) total: usize,
}

impl Chain {
    /// The chain of a move that pops nothing.
    #[inline(always)]
    pub(super) fn empty(total: usize) -> Self {
        Self { rounds: 0, has_hit: false, total }
    }

    /// Pops until the field is stable.
    #[inline(always)]
    pub(super) fn run<F: Field>(&mut self, field: &mut F, problem: &Problem) {
        while let Some(round) = field.pop() {
            self.rounds += 1;
            if let Some(main) = problem.goal.main.as_ref().filter(|main| main.measure != Measure::Chain) {
                self.measure(field, &round, main, &problem.colours);
            }
        }
    }

    #[inline(always)]
    fn measure<F: Field>(&mut self, field: &F, round: &F::Round, main: &Condition, colours: &[u8]) {
        match main.measure {
            Measure::Chain => {}
            Measure::Cells => self.has_hit |= main.accepts(field.cells_gone(round, main.target)),
            Measure::TotalCells => self.total += field.cells_gone(round, main.target),
            Measure::Colours | Measure::TotalColours => {
                let mut popped = 0usize;
                for &colour in colours {
                    popped |= usize::from(field.cells_gone(round, Target::Colour(colour)) > 0) << colour;
                }
                if main.measure == Measure::Colours {
                    self.has_hit |= main.accepts(popped.count_ones() as usize);
                } else {
                    self.total |= popped;
                }
            }
            Measure::Groups | Measure::GroupSize => {
                let (mut groups, mut has_size) = (0, false);
                field.groups_gone(round, main.target, |size| {
                    groups += 1;
                    has_size |= main.accepts(size);
                });
                self.has_hit |= if main.measure == Measure::Groups { main.accepts(groups) } else { has_size };
            }
        }
    }

    /// Whether this chain, which left `field`, meets the goal.
    #[inline(always)]
    pub(super) fn meets_goal(self, field: &impl Field, problem: &Problem) -> bool {
        if let Some(main) = &problem.goal.main {
            let is_met = match main.measure {
                Measure::Chain => main.accepts(self.rounds),
                Measure::TotalColours => main.accepts(self.total.count_ones() as usize),
                Measure::TotalCells => main.accepts(self.total),
                Measure::Colours | Measure::Cells | Measure::Groups | Measure::GroupSize => self.has_hit,
            };
            if !is_met {
                return false;
            }
        }
        match problem.goal.clear {
            Some(target) => field.count(target) == 0,
            None => true,
        }
    }
}
