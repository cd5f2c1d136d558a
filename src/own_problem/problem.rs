//! The user's samples and programs as a problem for the judge.

use std::cell::Cell;
use std::collections::VecDeque;

use super::generator::OwnGenerator;
use super::input::OwnInput;
use crate::judge::{Defect, Driver, Problem, Program, is_same_output};

/// A right program that prints nothing on this many inputs in a row, from its first, is taken never to print.
const MOST_SILENT_RUNS: usize = 20;

pub(super) struct OwnProblem {
    /// Those that have not been handed out. Each has an expected output, unless there is a right program.
    pub(super) samples: VecDeque<OwnInput>,
    pub(super) generator: Option<OwnGenerator>,
    pub(super) has_right: bool,
    /// The time for one run of the right program.
    pub(super) limit_ms: f64,
    pub(super) has_right_run: Cell<bool>,
    pub(super) has_failure: bool,
}

impl OwnProblem {
    /// Whether the right program also prints nothing on the generator's next inputs. One blank output may be right.
    async fn stays_silent(&self, driver: &mut Driver) -> Option<bool> {
        // A copy, so that these inputs are still tried on the student's program.
        let Some(mut generator) = self.generator.clone() else { return Some(false) };
        for _ in 1..MOST_SILENT_RUNS {
            let Some(input) = generator.next(driver).await else { return Some(false) };
            if !driver.output_of(Program::Reference, &input.text, self.limit_ms).await?.trim().is_empty() {
                return Some(false);
            }
        }
        Some(true)
    }
}

impl Problem for OwnProblem {
    type Input = OwnInput;

    async fn next_input(&mut self, driver: &mut Driver) -> Option<OwnInput> {
        if let Some(sample) = self.samples.pop_front() {
            return Some(sample);
        }
        let generator = self.generator.as_mut()?;
        let input = generator.next(driver).await;
        // Once a failure is found, do not discard it just because the generator has only one input.
        if let Some(defect) = generator.defect().filter(|_| !self.has_failure) {
            driver.reject_last_run(defect);
        }
        input
    }

    /// The first generated input is among them, so that it is tried before the generator is asked for more.
    fn constructed_count(&self) -> u32 {
        self.samples.len() as u32 + 1
    }

    async fn right_output(&self, input: &OwnInput, driver: &mut Driver) -> Option<String> {
        if !self.has_right {
            return input.expected.clone();
        }
        let output = driver.output_of(Program::Reference, &input.text, self.limit_ms).await?;
        if let Some(expected) = input.expected.as_ref().filter(|expected| !is_same_output(expected, &output)) {
            driver.reject_last_run(Defect::Contradicts { expected: expected.clone() });
            return None;
        }
        let is_first = !self.has_right_run.replace(true);
        if is_first && input.expected.is_none() && output.trim().is_empty() && self.stays_silent(driver).await? {
            driver.reject_last_run(Defect::PrintsNothing);
            return None;
        }
        Some(output)
    }

    fn on_failure(&mut self, input: &OwnInput) {
        self.has_failure = true;
        // Keep a failing sample as the counterexample: it is surely legal, and a generated input may not be.
        if input.is_sample() {
            self.generator = None;
        }
    }

    /// Any difference ends the search, also one in spacing alone.
    fn has_right_answers(&self, _: &OwnInput, _expected: &str, _output: &str) -> bool {
        false
    }
}
