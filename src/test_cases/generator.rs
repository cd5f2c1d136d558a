//! What a game supplies to have programs tested.

use crate::core::dice::Dice;
use crate::core::sort::sort_by_key;
use crate::judge::ShrinkStep;
use crate::search::Solver;
use crate::{Puzzle, Replay};

/// The scale of the largest boards.
pub(crate) const FULL_SCALE: usize = 100;

/// A game's test cases. Every one of them keeps every promise that the judge makes.
pub(crate) trait CaseGenerator: Sync {
    /// What finds the right answer, where the judge asks for the best moves.
    fn solver(&self) -> Option<&'static dyn Solver> {
        None
    }

    /// The simplest shapes, which make the clearest counterexamples.
    fn small(&self) -> Vec<Puzzle>;

    /// The few that a user runs by hand. Together they expose every known mistake.
    fn by_hand(&self) -> Vec<Puzzle>;

    /// What a stress test starts with, which has time for more.
    fn constructed(&self) -> Vec<Puzzle> {
        [self.by_hand(), self.small()].concat()
    }

    /// A case that is quick to solve, up to a scale from 0 to [`FULL_SCALE`].
    fn random(&self, dice: &mut Dice, scale: usize) -> Puzzle;

    /// The cases of a stress test's next input. `listed` counts those taken so far from a list of all small ones.
    fn next_input(&self, dice: &mut Dice, scale: usize, _listed: &mut usize) -> Vec<Puzzle> {
        vec![self.random(dice, scale)]
    }

    /// A few cases of the judge's full size to time a program on, the lightest first.
    fn full_size(&self) -> Vec<Puzzle> {
        let mut dice = Dice::new(0);
        let mut cases = self.constructed();
        cases.extend((0..30).map(|_| self.random(&mut dice, FULL_SCALE)));
        sort_by_key(&mut cases, |case| (case.board().cells().len(), work(case)));
        cases.split_off(cases.len().saturating_sub(5))
    }

    /// How many lines of moves a plain solution tries.
    fn lines(&self, _case: &Puzzle) -> usize {
        1
    }

    /// Roughly how many cells a plain solution visits, with a little for each call.
    fn work(&self, case: &Puzzle) -> usize {
        let rounds = Replay::new(case, &[]).map_or(0, |replay| replay.outcome().chains);
        (self.lines(case) + rounds) * (case.board().cells().len() + 10)
    }

    /// Ways to make a case smaller, the largest first.
    fn shrink_steps(&self, case: &Puzzle) -> Vec<ShrinkStep<Puzzle>>;
}

pub(crate) fn work(case: &Puzzle) -> usize {
    case.game().case_generator().map_or(0, |generator| generator.work(case))
}

/// `from`, its half, and so on down to 1.
pub(crate) fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |length| Some(length / 2)).take_while(|&length| length > 0)
}
