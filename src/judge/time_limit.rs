//! Time limits. They follow the judge's, and grow with the reference solution's time on the same input in the same
//! runtime, so that a slow runtime or a busy machine is never held against a program.

use super::attempt::{Attempt, is_same_output};
use super::conclusion::Untested;
use super::problem::{Input, Problem};
use super::protocol::{Ending, Job, Program};
use super::runner::Runner;
use super::shrink::shrink;

/// A right program may take this many times as long as the reference solution.
const REFERENCE_FACTOR: f64 = 20.0;
/// The same on a small input, where the time is mostly that of starting the runtime.
const SMALL_REFERENCE_FACTOR: f64 = 5.0;
/// Judges give their slowest languages up to this many times the stated limit.
const LANGUAGE_FACTOR: f64 = 5.0;
/// No right program needs this long on a small input.
const SMALL_INPUT_MS: f64 = 2e3;
/// The same where no reference solution shows how long the runtime takes to start.
const SMALL_INPUT_UNSCALED_MS: f64 = 5e3;
/// Stands in for the reference solution: far more than Python takes for one unit of [`Input::work`].
const MS_PER_WORK: f64 = 0.05;
/// Machine code is at least this many times as fast as Python.
const FAST_LANGUAGE_FACTOR: f64 = 10.0;
/// Nobody is kept waiting longer than this for one run.
const LONGEST_RUN_MS: f64 = 60e3;
const LONGEST_REFERENCE_MS: f64 = 10e3;

/// The limits of one input.
pub(super) struct Limits {
    /// The reference solution's time, if it could be measured.
    usual_ms: Option<f64>,
    /// A longer run is no pass.
    pass_ms: f64,
    /// A longer run is a TLE. Between the two, we cannot tell what the judge would say.
    fail_ms: f64,
}

/// How long a right program may take on an input, in any runtime, going by its size alone.
pub fn estimated_limit_ms(input: &impl Input) -> f64 {
    MS_PER_WORK * input.work() as f64
}

/// The judge's own limit, of which a small input gets only a part.
fn stated_limit<P: Problem>(runner: &Runner<P>, input: &P::Input) -> f64 {
    let limit = runner.problem.time_limit_ms();
    if input.is_small() { limit.min(SMALL_INPUT_MS) } else { limit }
}

/// The limit of an input's first run, before the reference solution has had one.
fn first_limit<P: Problem>(runner: &Runner<P>, input: &P::Input) -> f64 {
    // A program that is slow to start was measured on its first input, and need not run twice on every other.
    let adapted = stated_limit(runner, input).max(2.0 * runner.startup_ms.unwrap_or(0.0));
    runner.settings.strict_limit_ms.unwrap_or(adapted)
}

/// Tells the driver that [`judge`] will soon be given this input.
pub(super) fn announce<P: Problem>(runner: &mut Runner<P>, input: &P::Input) {
    let limit_ms = first_limit(runner, input);
    runner.driver.ahead.push(Job { program: Program::Student, input: input.text(), limit_ms });
}

impl Limits {
    /// Runs the reference solution. `None` once the stress test has to end.
    async fn measure<P: Problem>(runner: &mut Runner<P>, input: &P::Input) -> Option<Self> {
        if let Some(limit) = runner.settings.strict_limit_ms {
            return Some(Self { usual_ms: None, pass_ms: limit, fail_ms: limit });
        }
        let expected = runner.problem.right_output(input, &mut runner.driver).await?;
        let reference = runner.driver.run(Program::Reference, input.text(), LONGEST_REFERENCE_MS).await?;
        let is_right = reference.ending == Ending::Done && is_same_output(&expected, &reference.output);
        let usual_ms = is_right.then_some(reference.ms);
        let scaled = match usual_ms {
            Some(ms) if input.is_small() => SMALL_REFERENCE_FACTOR * ms,
            Some(ms) => REFERENCE_FACTOR * ms,
            None if reference.ending == Ending::TimedOut => f64::INFINITY,
            None if runner.settings.is_fast_language => estimated_limit_ms(input) / FAST_LANGUAGE_FACTOR,
            None => estimated_limit_ms(input),
        };
        let least_to_fail = match usual_ms {
            _ if !input.is_small() => LANGUAGE_FACTOR * runner.problem.time_limit_ms(),
            Some(_) => SMALL_INPUT_MS,
            None => SMALL_INPUT_UNSCALED_MS,
        };
        Some(Self { usual_ms, pass_ms: scaled.max(stated_limit(runner, input)), fail_ms: scaled.max(least_to_fail) })
    }

    async fn attempt<P: Problem>(
        &self,
        runner: &mut Runner<P>,
        input: &P::Input,
        limit_ms: f64,
    ) -> Option<Attempt<P::Input>> {
        let longest = runner.settings.strict_limit_ms.unwrap_or(LONGEST_RUN_MS);
        let attempt = runner.attempt(input, limit_ms.min(longest)).await?;
        Some(Attempt { usual_ms: self.usual_ms, ..attempt })
    }

    fn is_exceeded_by<I: Input>(&self, attempt: &Attempt<I>) -> bool {
        attempt.timed_out() && attempt.limit_ms >= self.fail_ms
    }
}

impl<P: Problem> Runner<P> {
    /// Like [`Runner::probe`], but with the full time limits. `None` if the input got no verdict.
    pub async fn judge(&mut self, input: &P::Input) -> Option<Attempt<P::Input>> {
        judge(self, input, false).await
    }
}

/// Judges one input. The reference solution only runs if the program is late.
///
/// A timeout in the result is a clear TLE, which `may_shrink` lets be on a smaller input. `None` if the input got no
/// verdict: the time ran out and that is not clear, or the stress test has to end.
pub(super) async fn judge<P: Problem>(
    runner: &mut Runner<P>,
    input: &P::Input,
    may_shrink: bool,
) -> Option<Attempt<P::Input>> {
    let mut attempt = runner.attempt(input, first_limit(runner, input)).await?;
    if !attempt.timed_out() {
        return Some(attempt);
    }
    let limits = Limits::measure(runner, input).await?;
    if attempt.limit_ms < limits.pass_ms {
        attempt = limits.attempt(runner, input, limits.pass_ms).await?;
    }
    confirm(runner, attempt, &limits, may_shrink).await
}

/// The same for an input that is known to be heavy. The reference solution runs first, which saves a wasted run.
///
/// The program may run beside it, with a limit that goes by `likely_usual_ms`.
pub(super) async fn judge_heavy<P: Problem>(
    runner: &mut Runner<P>,
    input: &P::Input,
    likely_usual_ms: f64,
) -> Option<Attempt<P::Input>> {
    let limit_ms = first_limit(runner, input).max(REFERENCE_FACTOR * likely_usual_ms).min(LONGEST_RUN_MS);
    runner.driver.ahead.push(Job { program: Program::Student, input: input.text(), limit_ms });
    let limits = Limits::measure(runner, input).await?;
    let attempt = limits.attempt(runner, input, limits.pass_ms).await?;
    confirm(runner, attempt, &limits, true).await
}

/// Gives a program that has missed the limit for a pass another chance, and a longer one.
async fn confirm<P: Problem>(
    runner: &mut Runner<P>,
    mut attempt: Attempt<P::Input>,
    limits: &Limits,
    may_shrink: bool,
) -> Option<Attempt<P::Input>> {
    if !attempt.timed_out() {
        return Some(attempt);
    }
    let stage = runner.driver.stage;
    if may_shrink && let Some(smaller) = smaller_timeout(runner, attempt.clone()).await {
        return Some(smaller);
    }
    runner.driver.stage = stage;
    if attempt.limit_ms < LONGEST_RUN_MS || limits.is_exceeded_by(&attempt) {
        attempt = limits.attempt(runner, &attempt.input, limits.fail_ms).await?;
    }
    if limits.is_exceeded_by(&attempt) || (!attempt.timed_out() && attempt.ran.ms <= limits.pass_ms) {
        return Some(attempt);
    }
    runner.driver.score.too_slow += 1;
    if attempt.timed_out() {
        runner.too_slow = Some(Untested::Skipped { limit_ms: attempt.limit_ms });
        return None;
    }
    runner.too_slow.get_or_insert(Untested::Slow { ms: attempt.ran.ms, limit_ms: limits.pass_ms });
    Some(attempt)
}

/// A clear TLE on a smaller input. An endless loop mostly has one, and a slow program does not.
async fn smaller_timeout<P: Problem>(runner: &mut Runner<P>, late: Attempt<P::Input>) -> Option<Attempt<P::Input>> {
    let original = late.input.clone();
    let smaller = shrink(runner, late, runner.budget().shrink * 2.0 / 3.0).await.input;
    if smaller == original {
        return None;
    }
    let limits = Limits::measure(runner, &smaller).await.filter(|limits| limits.fail_ms < LONGEST_RUN_MS)?;
    limits.attempt(runner, &smaller, limits.fail_ms).await.filter(|attempt| limits.is_exceeded_by(attempt))
}
