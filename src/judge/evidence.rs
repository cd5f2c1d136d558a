//! More runs of a program that has failed, which help to say why.

use super::attempt::{Attempt, Fault};
use super::problem::{Input, Problem};
use super::runner::Runner;
use super::shrink::shrink;

/// How many other inputs to try, if there is time for them.
pub(super) const OTHER_RUNS: usize = 40;
/// Even a program that hangs on every input gets this many.
const FEWEST_OTHER_RUNS: usize = 4;
/// A larger counterexample than this is worth another start from a different input.
const SMALL_ENOUGH: usize = 14;

/// A failure, and other runs of the same program.
#[derive(Clone, Debug)]
pub struct Evidence<I> {
    /// The counterexample.
    pub shown: Attempt<I>,
    /// Runs that passed, and runs that failed.
    pub others: Vec<Attempt<I>>,
}

/// Whether a counterexample is small and, for a wrong answer, shows where the program goes wrong.
fn is_clear<P: Problem>(problem: &P, attempt: &Attempt<P::Input>) -> bool {
    let is_telling = || attempt.fault != Some(Fault::Answer) || problem.is_unambiguous(&attempt.input);
    (1..=SMALL_ENOUGH).contains(&attempt.input.size()) && is_telling()
}

/// A smaller counterexample that turns up takes the place of `shown`.
pub(super) async fn gather<P: Problem>(runner: &mut Runner<P>, mut shown: Attempt<P::Input>) -> Evidence<P::Input> {
    let deadline = runner.driver.now + runner.budget().evidence;
    runner.problem.on_failure(&shown.input);
    let mut others = std::mem::take(&mut runner.first_runs);
    for _ in others.len()..10 * OTHER_RUNS {
        let wants_another = !is_clear(&runner.problem, &shown) && !shown.timed_out();
        let has_enough = others.len() >= OTHER_RUNS && !wants_another;
        if has_enough || (runner.driver.is_past(deadline) && others.len() >= FEWEST_OTHER_RUNS) {
            break;
        }
        let Some(input) = runner.problem.next_input(&mut runner.driver).await else { break };
        // An input that cannot be shrunk is only worth a run if it is smaller already.
        let cannot_improve = input.size() >= shown.input.size() && input.shrink_steps().is_empty();
        if cannot_improve && others.len() >= FEWEST_OTHER_RUNS {
            continue;
        }
        let Some(attempt) = runner.probe(&input).await else { break };
        let is_smaller = input.size() < shown.input.size() && !shown.timed_out();
        if (wants_another || is_smaller) && attempt.fault == shown.fault && input.size() > 0 {
            let other = shrink(runner, attempt.clone(), deadline - runner.driver.now).await;
            let rank = |attempt: &Attempt<P::Input>| (!is_clear(&runner.problem, attempt), attempt.rank());
            if rank(&other) < rank(&shown) {
                shown = other;
            }
        }
        others.push(attempt);
    }
    Evidence { shown, others }
}
