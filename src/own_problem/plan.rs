//! A stress test for the user's own problem, which ends by checking every sample.

use std::cell::Cell;

use serde::Deserialize;

use super::generator::OwnGenerator;
use super::input::{InputOrigin, OwnInput, OwnSample};
use super::mismatch::{Mismatch, SampleCheck};
use super::problem::OwnProblem;
use crate::judge::{Attempt, Evidence, Fault, Runner, Settings, StressTest};

/// The time for one run of the right program or the generator, unless the student's program is given more.
const PROGRAM_LIMIT_MS: f64 = 10e3;

/// What the user has given, and how hard to test.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OwnPlan {
    /// They are tried first. One with no expected output needs a right program.
    pub samples: Vec<OwnSample>,
    /// Whether the driver can run [`Program::Reference`](crate::judge::Program::Reference).
    pub has_right: bool,
    /// Whether it can run a generator, which is of use only with a right program.
    pub has_generator: bool,
    /// The generator's first seed. The others count up from it.
    pub seed: u32,
    /// How hard to test.
    pub settings: Settings,
}

impl OwnPlan {
    /// Starts the test.
    pub fn start(&self) -> StressTest<Mismatch> {
        let Self { has_right, settings, .. } = *self;
        let limit_ms = PROGRAM_LIMIT_MS.max(settings.strict_limit_ms.unwrap_or(0.0));
        let samples = self.checkable_samples();
        let problem = OwnProblem {
            samples: samples.iter().flatten().cloned().collect(),
            generator: (has_right && self.has_generator).then(|| OwnGenerator::new(self.seed, limit_ms)),
            has_right,
            limit_ms,
            has_right_run: Cell::new(false),
            has_failure: false,
        };
        StressTest::new(problem, None, settings, async move |runner, evidence| explain(runner, evidence, samples).await)
    }

    /// `None` for a sample whose right output cannot be known.
    fn checkable_samples(&self) -> Vec<Option<OwnInput>> {
        let input = |(index, sample): (usize, &OwnSample)| {
            let OwnSample { input: text, expected } = sample.clone();
            let is_checkable = self.has_right || expected.is_some();
            is_checkable.then_some(OwnInput { text, origin: InputOrigin::Sample { index }, expected })
        };
        self.samples.iter().enumerate().map(input).collect()
    }
}

async fn explain(
    runner: &mut Runner<OwnProblem>,
    evidence: Evidence<OwnInput>,
    samples: Vec<Option<OwnInput>>,
) -> Option<Mismatch> {
    let mut checks = Vec::new();
    for sample in &samples {
        checks.push(match sample {
            Some(sample) => check(runner, &evidence, sample).await,
            None => SampleCheck::Unchecked,
        });
    }
    let always = runner.always(evidence.shown.fault?);
    Mismatch::new(evidence.shown, always, checks)
}

async fn check(runner: &mut Runner<OwnProblem>, evidence: &Evidence<OwnInput>, sample: &OwnInput) -> SampleCheck {
    let Evidence { shown, others } = evidence;
    let outcome =
        |attempt: &Attempt<OwnInput>| if attempt.fault.is_some() { SampleCheck::Differs } else { SampleCheck::Agrees };
    // The other runs had a short time limit, so a timeout among them proves nothing.
    let settled = others.iter().filter(|other| other.fault != Some(Fault::Timeout));
    if let Some(attempt) = [shown].into_iter().chain(settled).find(|attempt| attempt.input == *sample) {
        return outcome(attempt);
    }
    // A program that hangs would keep the user waiting once more for each sample.
    if shown.fault == Some(Fault::Timeout) {
        return SampleCheck::Unchecked;
    }
    runner.judge(sample).await.as_ref().map_or(SampleCheck::Unchecked, outcome)
}
