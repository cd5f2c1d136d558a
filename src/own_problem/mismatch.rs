//! An input on which the student's program and the right output differ.

use serde::Serialize;

use super::input::{InputOrigin, OwnInput};
use crate::judge::{Always, Attempt, Fault, Ran, first_differing_line};

/// What a stress test of the user's own problem finds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mismatch {
    /// How they differ. [`Fault::Form`] is a difference in spacing alone.
    pub fault: Fault,
    /// The input, as the user or the generator gave it.
    pub input: String,
    /// Which of those it was.
    pub origin: InputOrigin,
    /// What the right program prints, or else the sample's expected output.
    pub expected: String,
    /// The student's run.
    pub ran: Ran,
    /// The first line of the output that differs, from 1.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub line: Option<usize>,
    /// The time that the run was given.
    pub limit_ms: f64,
    /// The right program's time on this input, if that was measured.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub usual_ms: Option<f64>,
    /// What the student's program did on every input that it was given.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Always | null"))]
    pub always: Option<Always>,
    /// One for each of the plan's samples.
    pub samples: Vec<SampleCheck>,
}

/// How the student's program did on a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SampleCheck {
    /// It printed the right output.
    Agrees,
    /// It printed another, crashed or ran out of time.
    Differs,
    /// There is no right output, or no run that settles it.
    Unchecked,
}

impl Mismatch {
    /// `None` if `shown` did not fail.
    pub(super) fn new(shown: Attempt<OwnInput>, always: Option<Always>, samples: Vec<SampleCheck>) -> Option<Self> {
        let Attempt { input, expected, ran, limit_ms, usual_ms, fault } = shown;
        let has_same_words = ran.output.split_whitespace().eq(expected.split_whitespace());
        let fault = if fault? == Fault::Answer && has_same_words { Fault::Form } else { fault? };
        let line = first_differing_line(&expected, &ran.output);
        let OwnInput { text, origin, .. } = input;
        Some(Self { fault, input: text, origin, expected, ran, line, limit_ms, usual_ms, always, samples })
    }
}
