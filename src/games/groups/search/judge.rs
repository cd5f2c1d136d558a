//! Runs a chain, and measures only what the goal asks about.

use super::field::Field;
use super::problem::Problem;
use crate::{Condition, Measure, Target};

/// What a move's chain did.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub(super) rounds: usize,
    /// How near a round came to a condition on single rounds or groups. 0 meets it.
    miss: usize,
    /// [`Problem::total`], up to the end of this chain.
    pub(super) total: usize,
}

impl Chain {
    /// The chain of a move that pops nothing.
    #[inline(always)]
    pub(super) fn empty(total: usize) -> Self {
        Self { rounds: 0, miss: usize::MAX, total }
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
            Measure::Cells => self.miss = self.miss.min(main.miss(field.cells_gone(round, main.target))),
            Measure::TotalCells => self.total += field.cells_gone(round, main.target),
            Measure::Colours | Measure::TotalColours => {
                let mut popped = 0usize;
                for &colour in colours {
                    popped |= usize::from(field.cells_gone(round, Target::Colour(colour)) > 0) << colour;
                }
                if main.measure == Measure::Colours {
                    self.miss = self.miss.min(main.miss(popped.count_ones() as usize));
                } else {
                    self.total |= popped;
                }
            }
            Measure::Groups | Measure::GroupSize => {
                let (mut groups, mut size_miss) = (0, usize::MAX);
                field.groups_gone(round, main.target, |size| {
                    groups += 1;
                    size_miss = size_miss.min(main.miss(size));
                });
                self.miss = self.miss.min(if main.measure == Measure::Groups { main.miss(groups) } else { size_miss });
            }
        }
    }

    /// How far it is from meeting a condition.
    #[inline(always)]
    pub(super) fn miss(self, main: &Condition) -> usize {
        match main.measure {
            Measure::Chain => main.miss(self.rounds),
            Measure::TotalColours => main.miss(self.total.count_ones() as usize),
            Measure::TotalCells => main.miss(self.total),
            Measure::Colours | Measure::Cells | Measure::Groups | Measure::GroupSize => self.miss,
        }
    }

    /// Whether this chain, which left `field`, meets the goal.
    #[inline(always)]
    pub(super) fn meets_goal(self, field: &impl Field, problem: &Problem) -> bool {
        if problem.goal.main.as_ref().is_some_and(|main| self.miss(main) > 0) {
            return false;
        }
        match problem.goal.clear {
            Some(target) => field.count(target) == 0,
            None => true,
        }
    }
}
