//! One run of the program under test, judged.

use serde::Serialize;

use super::problem::{Input, Problem};
use super::protocol::{Ending, Ran};

/// How a program failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    /// An answer is wrong or missing.
    Answer,
    /// The right answers are there, but the output is not as the judge wants it.
    Form,
    /// It ended with an error.
    Crash,
    /// It had to be stopped.
    Timeout,
}

/// An input, and the program's run on it.
#[derive(Clone, Debug)]
pub struct Attempt<I> {
    /// What it was given.
    pub input: I,
    /// The right output.
    pub expected: String,
    /// Its run.
    pub ran: Ran,
    /// The time that it was given.
    pub limit_ms: f64,
    /// The reference solution's time on this input, if that was measured.
    pub usual_ms: Option<f64>,
    /// `None` if it passed.
    pub fault: Option<Fault>,
}

impl<I: Input> Attempt<I> {
    /// Judges a run.
    pub fn new(problem: &impl Problem<Input = I>, input: I, expected: String, ran: Ran, limit_ms: f64) -> Self {
        let fault = match ran.ending {
            Ending::Crashed => Some(Fault::Crash),
            Ending::TimedOut | Ending::Flooded => Some(Fault::Timeout),
            Ending::Done if is_same_output(&expected, &ran.output) => None,
            Ending::Done if problem.has_right_answers(&input, &expected, &ran.output) => Some(Fault::Form),
            Ending::Done => Some(Fault::Answer),
        };
        Self { input, expected, ran, limit_ms, usual_ms: None, fault }
    }

    pub(super) fn timed_out(&self) -> bool {
        self.fault == Some(Fault::Timeout)
    }

    /// Whether it is evidence for the cause of the failure `shown`. A timeout may be only slowness, or a busy machine.
    pub fn bears_on(&self, shown: &Self) -> bool {
        !self.timed_out() || (shown.timed_out() && self.input.is_small())
    }

    /// Orders counterexamples, the clearest first.
    pub fn rank(&self) -> (bool, usize) {
        let size = self.input.size();
        (size == 0, size)
    }
}

/// Compares as judges do: spaces at the end of a line, and blank lines at the end, do not count.
pub fn is_same_output(expected: &str, output: &str) -> bool {
    first_differing_line(expected, output).is_none()
}

/// The first line, from 1, that keeps two outputs from being [the same](is_same_output).
pub fn first_differing_line(expected: &str, output: &str) -> Option<usize> {
    fn lines(text: &str) -> impl Iterator<Item = Option<&str>> {
        let lines = text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end);
        // The end counts as a line, since one output may be longer than the other.
        lines.map(Some).chain([None])
    }
    lines(expected).zip(lines(output)).position(|(one, other)| one != other).map(|index| index + 1)
}
