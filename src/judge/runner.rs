//! Running the program under test, and keeping track of what it has shown.

use serde::Deserialize;

use super::always::{Always, CommonBehaviour};
use super::attempt::{Attempt, Fault};
use super::conclusion::Untested;
use super::driver::Driver;
use super::problem::{Input, Problem};
use super::protocol::{Activity, Ending, Program};

/// How hard to test.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// How many inputs to try, however long it takes.
    pub count: Option<u32>,
    /// A time limit for every input, in place of the one that follows the judge's.
    pub strict_limit_ms: Option<f64>,
    /// Shorter stages, for someone who is watching a program that starts at once, and can run on two cores.
    pub is_brisk: bool,
    /// Whether the program runs as machine code. It then gets less time where no reference solution sets the limit.
    pub is_fast_language: bool,
}

/// How long each stage of a stress test may take, in milliseconds.
pub(super) struct Budget {
    /// How long to search before the full-size inputs.
    pub(super) first_search: f64,
    /// How long to search in all, without those.
    pub(super) search: f64,
    /// What a slow program gets for the constructed inputs. While shrinking makes progress, it gets what is left of it.
    pub(super) longest: f64,
    /// How long to look for a wrong answer once the form of the output is known to be wrong.
    pub(super) form_search: f64,
    /// What shrinking gets at least.
    pub(super) shrink: f64,
    pub(super) evidence: f64,
    /// What a run gets while shrinking, beyond four times the program's fastest.
    slack: f64,
    /// How many inputs are announced ahead of their turn.
    pub(super) runs_ahead: usize,
}

const PATIENT: Budget = Budget {
    first_search: 8e3,
    search: 45e3,
    longest: 45e3,
    form_search: 8e3,
    shrink: 15e3,
    evidence: 6e3,
    slack: 400.0,
    runs_ahead: 0,
};
const BRISK: Budget = Budget {
    first_search: 1e3,
    search: 5e3,
    longest: 20e3,
    form_search: 1e3,
    shrink: 6e3,
    evidence: 700.0,
    slack: 200.0,
    runs_ahead: 4,
};
/// No run of shrinking gets longer than this, unless the failure itself took longer.
const LONGEST_QUICK_MS: f64 = 5e3;

/// A stress test's state.
pub struct Runner<P: Problem> {
    pub(super) problem: P,
    pub(super) driver: Driver,
    pub(super) settings: Settings,
    /// The first inputs of the search, and how the program did on them.
    pub(super) first_runs: Vec<Attempt<P::Input>>,
    /// The first wrong answer or crash, at whatever stage it came.
    pub(super) failure: Option<Attempt<P::Input>>,
    /// Set once an input has run out of time without a clear verdict.
    pub(super) too_slow: Option<Untested>,
    /// The program's shortest run on a small input, which is the time that it takes to start.
    pub(super) startup_ms: Option<f64>,
    fastest_ms: Option<f64>,
    common: CommonBehaviour,
}

impl<P: Problem> Runner<P> {
    pub(super) fn new(problem: P, driver: Driver, settings: Settings) -> Self {
        Self {
            problem,
            driver,
            settings,
            first_runs: Vec::new(),
            failure: None,
            too_slow: None,
            startup_ms: None,
            fastest_ms: None,
            common: CommonBehaviour::default(),
        }
    }

    pub(super) fn budget(&self) -> &'static Budget {
        if self.settings.is_brisk { &BRISK } else { &PATIENT }
    }

    /// Runs the program on one more input, to learn about a failure. `None` once the stress test has to end.
    pub async fn probe(&mut self, input: &P::Input) -> Option<Attempt<P::Input>> {
        self.driver.stage = Activity::Explaining;
        self.attempt(input, self.quick_limit()).await
    }

    /// What the program has done in every run so far, if that explains a fault.
    pub fn always(&self, fault: Fault) -> Option<Always> {
        self.common.always(fault)
    }

    /// `None` once the stress test has to end.
    pub(super) async fn attempt(&mut self, input: &P::Input, limit_ms: f64) -> Option<Attempt<P::Input>> {
        let expected = self.problem.right_output(input, &mut self.driver).await?;
        let ran = self.driver.run(Program::Student, input.text(), limit_ms).await?;
        let mut attempt = Attempt::new(&self.problem, input.clone(), expected, ran, limit_ms);
        // A driver cannot always stop a program on time.
        if attempt.fault.is_none() && attempt.ran.ms > limit_ms {
            attempt.ran.ending = Ending::TimedOut;
            attempt.fault = Some(Fault::Timeout);
        }
        if attempt.timed_out() {
            // What comes next decides a TLE, and must run alone.
            self.driver.ahead.clear();
        }
        self.common.add(&attempt.ran);
        if !attempt.timed_out() {
            let shortest = |known: Option<f64>| Some(attempt.ran.ms.min(known.unwrap_or(f64::INFINITY)));
            self.fastest_ms = shortest(self.fastest_ms);
            if input.is_small() {
                self.startup_ms = shortest(self.startup_ms);
            }
        }
        if matches!(attempt.fault, Some(Fault::Answer | Fault::Crash)) {
            self.failure.get_or_insert_with(|| attempt.clone());
        }
        Some(attempt)
    }

    /// A short limit for the many runs that follow a failure, each of which may hang.
    pub(super) fn quick_limit(&self) -> f64 {
        let slack = self.budget().slack;
        let limit = self.fastest_ms.map_or(2.5 * slack, |fastest| 4.0 * fastest + slack);
        limit.min(self.settings.strict_limit_ms.unwrap_or(LONGEST_QUICK_MS))
    }
}
