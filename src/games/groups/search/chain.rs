//! Runs a chain, and measures only what the goal asks about.

use super::packed::PackedBoard;
use super::setup::Setup;
use crate::{Condition, Measure, Target};

/// What a move's chain did.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub(super) rounds: usize,
    /// How near a round came to a condition on single rounds or groups. 0 meets it.
    miss: usize,
    /// [`Setup::total`], up to the end of this chain.
    pub(super) total: usize,
}

impl Chain {
    /// The chain of a move that pops nothing.
    #[inline(always)]
    pub(super) fn empty(total: usize) -> Self {
        Self { rounds: 0, miss: usize::MAX, total }
    }

    /// Pops until the board is stable.
    #[inline(always)]
    pub(super) fn run<F: PackedBoard>(&mut self, packed: &mut F, setup: &Setup) {
        while let Some(round) = packed.pop() {
            self.rounds += 1;
            if let Some(main) = setup.goal.main.as_ref().filter(|main| main.measure != Measure::Chain) {
                self.measure(packed, &round, main, &setup.colours);
            }
        }
    }

    #[inline(always)]
    fn measure<F: PackedBoard>(&mut self, packed: &F, round: &F::Round, main: &Condition, colours: &[u8]) {
        match main.measure {
            Measure::Chain => {}
            Measure::Cells => self.miss = self.miss.min(main.miss(packed.cells_gone(round, main.target))),
            Measure::TotalCells => self.total += packed.cells_gone(round, main.target),
            Measure::Colours | Measure::TotalColours => {
                let mut popped = 0usize;
                for &colour in colours {
                    popped |= usize::from(packed.cells_gone(round, Target::Colour(colour)) > 0) << colour;
                }
                if main.measure == Measure::Colours {
                    self.miss = self.miss.min(main.miss(popped.count_ones() as usize));
                } else {
                    self.total |= popped;
                }
            }
            Measure::Groups | Measure::GroupSize => {
                let mut groups = 0;
                let mut size_miss = usize::MAX;
                packed.groups_gone(round, main.target, |size| {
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

    /// Whether this chain, which left `packed`, meets the goal.
    #[inline(always)]
    pub(super) fn meets_goal(self, packed: &impl PackedBoard, setup: &Setup) -> bool {
        if setup.goal.main.as_ref().is_some_and(|main| self.miss(main) > 0) {
            return false;
        }
        match setup.goal.clear {
            Some(target) => packed.count(target) == 0,
            None => true,
        }
    }
}
