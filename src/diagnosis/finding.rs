//! A counterexample, with the case to show and the mistake behind it.

use serde::Serialize;

use super::grading::Graded;
use super::mistake::Suspect;
use super::output::Hint;
use super::suspects::{Diagnosis, diagnose};
use super::wrong_case::{WrongCase, smallest_wrong};
use crate::judge::{Always, Attempt, Evidence, Fault, Ran};
use crate::test_cases::TestCase;

/// An input that a program fails on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    /// How it fails.
    pub fault: Fault,
    /// The judge's input.
    pub input: String,
    /// The judge's output.
    pub expected: String,
    /// How many cases the input has.
    pub cases: usize,
    /// The program's run.
    pub ran: Ran,
    /// The time that it was given.
    pub limit_ms: f64,
    /// The usual solution's time on this input, if that was measured.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub usual_ms: Option<f64>,
    /// The case that went wrong, or the first if every answer is right.
    pub wrong: WrongCase,
    /// What is amiss in the form of the output.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Hint | null"))]
    pub hint: Option<Hint>,
    /// The mistake that all the runs point to. Several give the same outputs everywhere.
    pub suspects: Vec<Suspect>,
    /// Whether some known mistake may fit, but the runs were not enough to name it or rule it out.
    pub is_undecided: bool,
    /// What the program did on every input that it was given.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Always | null"))]
    pub always: Option<Always>,
    /// Whether the input is one that the judge would not set.
    pub is_outside_limits: bool,
}

impl Finding {
    /// `None` if `shown` did not fail.
    pub(super) fn new(shown: Attempt<TestCase>, diagnosis: Diagnosis, always: Option<Always>) -> Option<Self> {
        let fault = shown.fault?;
        let runs = [Graded::of(&shown)?];
        let may_fit = diagnosis.next.is_some() || diagnosis.partial;
        Some(Self {
            fault,
            input: shown.input.input(),
            cases: shown.input.puzzles().len(),
            wrong: WrongCase::new(&runs, smallest_wrong(&runs).unwrap_or((0, 0)), diagnosis.stands_alone),
            hint: runs[0].hint.filter(|_| matches!(fault, Fault::Answer | Fault::Form)),
            is_undecided: may_fit && diagnosis.suspects.is_empty() && always.is_none(),
            suspects: diagnosis.suspects,
            is_outside_limits: !shown.input.keeps_limits(),
            always,
            expected: shown.expected,
            ran: shown.ran,
            limit_ms: shown.limit_ms,
            usual_ms: shown.usual_ms,
        })
    }
}

/// Tries the known mistakes on a failure, and on the other runs that bear on it.
pub(super) fn diagnose_evidence(Evidence { shown, others }: &Evidence<TestCase>) -> Diagnosis {
    // Beside a wrong answer, a crash on a large input may be a second fault, such as deep recursion.
    let may_be_second_fault = |other: &Attempt<TestCase>| {
        shown.fault == Some(Fault::Answer) && other.fault == Some(Fault::Crash) && !other.input.is_small()
    };
    let others = others.iter().filter(|other| other.bears_on(shown) && other.input != shown.input);
    let others = others.filter(|other| !may_be_second_fault(other));
    let Some(runs) = [shown].into_iter().chain(others).map(Graded::of).collect::<Option<Vec<Graded>>>() else {
        return Diagnosis::default();
    };
    smallest_wrong(&runs[..1]).map(|place| diagnose(&runs, place)).unwrap_or_default()
}
