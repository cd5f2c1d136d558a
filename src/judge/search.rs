//! The search for a failing input.
//!
//! Inputs that catch the most bugs per second come first: the constructed ones, a first few random ones, the
//! full-size ones, and then random ones for the rest of the time.

use std::collections::VecDeque;

use super::attempt::{Attempt, Fault};
use super::conclusion::{Timing, Untested};
use super::evidence::OTHER_RUNS;
use super::problem::{Input, Problem};
use super::protocol::Activity;
use super::runner::Runner;
use super::shrink::shrink;
use super::time_limit::{announce, judge, judge_heavy};

const DEFAULT_COUNT: u32 = 5000;
/// Fewer inputs than this are no pass. A slow program gets twice the time to reach them.
pub const FEWEST_INPUTS: u32 = 30;
/// After this many inputs that were only slow, a timeout is no longer shrunk in the hope of an endless loop.
const MOST_SLOW_SHRINKS: u32 = 2;

/// How far the inputs have been tried.
pub(super) struct FailureSearch<'a, P: Problem> {
    runner: &'a mut Runner<P>,
    /// Inputs that have been made, and not yet tried.
    upcoming: VecDeque<P::Input>,
    tried: u32,
    /// The first so many inputs are tried even after the usual time is up.
    constructed: u32,
    /// The work of the heaviest input that has passed. It is kept only if the count of inputs is fixed.
    heaviest_passed: usize,
    /// Heavier inputs than this are skipped, since the program was too slow on one.
    most_work: Option<usize>,
    /// The first input with right answers in the wrong form. A wrong answer would say more, so the search goes on.
    bad_form: Option<Attempt<P::Input>>,
    /// The time spent on full-size inputs, which extends the search's deadline.
    full_size_ms: f64,
    pub(super) timing: Option<Timing>,
}

impl<'a, P: Problem> FailureSearch<'a, P> {
    /// `first` runs before the problem's own inputs.
    pub(super) fn new(runner: &'a mut Runner<P>, first: Option<P::Input>) -> Self {
        Self {
            constructed: runner.problem.constructed_count() + u32::from(first.is_some()),
            runner,
            upcoming: first.into_iter().collect(),
            tried: 0,
            heaviest_passed: 0,
            most_work: None,
            bad_form: None,
            full_size_ms: 0.0,
            timing: None,
        }
    }

    /// The first failing input, shrunk.
    pub(super) async fn run(&mut self) -> Option<Attempt<P::Input>> {
        let budget = self.runner.budget();
        let mut failure = self.try_inputs(budget.first_search).await;
        if failure.is_none() && self.bad_form.is_none() && self.runner.settings.count.is_none() {
            let began = self.runner.driver.now;
            failure = self.try_full_size().await;
            self.full_size_ms = self.runner.driver.now - began;
        }
        if failure.is_none() {
            failure = self.try_inputs(budget.search).await;
        }
        let failure = failure.or(self.bad_form.take())?;
        let time_ms = match failure.fault {
            Some(Fault::Timeout) => return Some(failure),
            Some(Fault::Form) => budget.shrink,
            _ => budget.shrink.max(budget.longest - self.runner.driver.now),
        };
        Some(shrink(self.runner, failure, time_ms).await)
    }

    /// Why a search that found no failure is no pass, if it is not.
    pub(super) fn shortfall(&self) -> Option<Untested> {
        if self.runner.driver.score.passed < FEWEST_INPUTS {
            return Some(Untested::FewInputs);
        }
        // Only a search with a fixed count of inputs leaves out the full-size stage.
        let has_count = self.runner.settings.count.is_some();
        let is_untried = |input: &P::Input| input.work() > self.heaviest_passed;
        (has_count && self.runner.problem.full_size_inputs().iter().any(is_untried)).then_some(Untested::NotFullSize)
    }

    /// Goes on through the problem's inputs, until the search has taken `until_ms`.
    async fn try_inputs(&mut self, until_ms: f64) -> Option<Attempt<P::Input>> {
        let count = self.runner.settings.count.unwrap_or(DEFAULT_COUNT);
        let mut failure = None;
        while failure.is_none() && self.tried < count && !self.runner.driver.is_past(self.deadline(until_ms)) {
            let by_time = self.runner.driver.now / self.deadline(self.runner.budget().search);
            let driver = &mut self.runner.driver;
            driver.fraction = driver.fraction.max(by_time).max(f64::from(self.tried) / f64::from(count));
            driver.stage = Activity::Testing;
            let Some(input) = self.next_input().await else { break };
            self.tried += 1;
            if !self.is_too_heavy(&input) {
                failure = self.try_input(&input).await;
            }
        }
        self.runner.driver.ahead.clear();
        failure
    }

    /// Past the constructed inputs, also lets later runs start early. Before that, they would delay a likely failure.
    async fn next_input(&mut self) -> Option<P::Input> {
        let looks_right = self.tried >= self.constructed && self.most_work.is_none();
        let ahead = if looks_right { self.runner.budget().runs_ahead } else { 0 };
        while self.upcoming.len() <= ahead {
            let Some(input) = self.runner.problem.next_input(&mut self.runner.driver).await else { break };
            if ahead > 0 {
                announce(self.runner, &input);
            }
            self.upcoming.push_back(input);
        }
        self.upcoming.pop_front()
    }

    fn is_too_heavy(&self, input: &P::Input) -> bool {
        self.most_work.is_some_and(|most| input.work() > most)
    }

    async fn try_input(&mut self, input: &P::Input) -> Option<Attempt<P::Input>> {
        let runner = &mut *self.runner;
        let slow_before = runner.driver.score.too_slow;
        let attempt = judge(runner, input, slow_before < MOST_SLOW_SHRINKS).await;
        if runner.driver.score.too_slow > slow_before && !input.is_small() {
            self.most_work = Some(input.work() / 2);
        }
        if let Some(attempt) = &attempt {
            runner.driver.score.passed += u32::from(attempt.fault.is_none());
            if attempt.fault.is_none() && runner.settings.count.is_some() {
                self.heaviest_passed = self.heaviest_passed.max(input.work());
            }
            if runner.first_runs.len() < OTHER_RUNS {
                runner.first_runs.push(attempt.clone());
            }
        }
        self.failure_after(attempt)
    }

    async fn try_full_size(&mut self) -> Option<Attempt<P::Input>> {
        let mut usual_ms_per_work = 0.0;
        for input in self.runner.problem.full_size_inputs() {
            // Once a pass is out of reach, the heaviest inputs would only keep the user waiting.
            if self.runner.too_slow.is_some() {
                break;
            }
            self.runner.driver.stage = Activity::FullSize;
            let work = input.work().max(1) as f64;
            let attempt = judge_heavy(self.runner, &input, usual_ms_per_work * work).await;
            if let Some(Attempt { fault: None, ran, usual_ms: Some(usual_ms), .. }) = &attempt {
                self.timing.get_or_insert_default().add(ran.ms, *usual_ms);
                usual_ms_per_work = usual_ms / work;
            }
            if let Some(failure) = self.failure_after(attempt) {
                return Some(failure);
            }
        }
        None
    }

    /// The failure that ends the search, if there is one now.
    fn failure_after(&mut self, attempt: Option<Attempt<P::Input>>) -> Option<Attempt<P::Input>> {
        match attempt.as_ref().and_then(|attempt| attempt.fault) {
            Some(Fault::Timeout) => return attempt,
            Some(Fault::Form) => {
                self.runner.driver.score.has_bad_form = true;
                self.bad_form = self.bad_form.take().or(attempt);
            }
            _ => {}
        }
        self.runner.failure.take()
    }

    fn deadline(&self, usual_ms: f64) -> f64 {
        let runner = &self.runner;
        let time_ms = if runner.settings.count.is_some() {
            f64::INFINITY
        } else if self.bad_form.is_some() {
            runner.budget().form_search
        } else if runner.driver.score.passed < FEWEST_INPUTS && runner.too_slow.is_none() {
            2.0 * runner.budget().longest
        } else if self.tried < self.constructed {
            runner.budget().longest
        } else {
            usual_ms
        };
        time_ms + self.full_size_ms
    }
}
