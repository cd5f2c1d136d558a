//! What a stress test and its driver say to each other. Times are in milliseconds.

use serde::{Deserialize, Serialize};

/// A run that the stress test wants.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Request {
    /// Which program to run.
    pub program: Program,
    /// Its standard input.
    pub input: String,
    /// When to stop the program.
    pub limit_ms: f64,
    /// Runs that will probably be asked for next, which may start now on other cores. A run that has none, and was not
    /// among those of the last request, may decide a TLE: nothing should run beside it.
    pub ahead: Vec<Job>,
    /// What the run is for.
    pub stage: Activity,
    /// The counts so far.
    pub score: Score,
    /// How much of the search is done, from 0 to 1.
    pub fraction: f64,
}

/// A run that has not been asked for yet. The request for it may have another limit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// Which program to run.
    pub program: Program,
    /// Its standard input.
    pub input: String,
    /// When to stop the program.
    pub limit_ms: f64,
}

/// A program that a driver can be asked to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Program {
    /// The one under test.
    Student,
    /// A right solution, in the same runtime if possible. A driver that has none answers with [`Ran::unavailable`].
    Reference,
    /// One that prints an input.
    Generator {
        /// Its first argument.
        seed: u32,
    },
}

/// What a stress test is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Activity {
    /// Looking for a failure.
    Testing,
    /// Cutting one down.
    Shrinking {
        /// Of the smallest so far.
        size: usize,
    },
    /// Looking for its cause.
    Explaining,
    /// Running the heaviest inputs.
    FullSize,
}

/// How the inputs have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// Inputs with the right output.
    pub passed: u32,
    /// Inputs that took too long for a pass, but not long enough for a clear TLE.
    pub too_slow: u32,
    /// Whether right answers have come in the wrong form. The search then looks for a wrong answer as well.
    pub has_bad_form: bool,
}

/// The result of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Ran {
    /// How it ended.
    pub ending: Ending,
    /// What it printed, or wrote in its file of answers.
    pub output: String,
    /// Its standard error.
    pub errors: String,
    /// How long it took.
    pub ms: f64,
    /// The line of the source where it crashed, from 1, if the driver knows.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub line: Option<u32>,
    /// The operating system's description of a crash, such as "exit status: 1".
    #[serde(default)]
    pub status: String,
}

impl Ran {
    /// A run that ends well with this output.
    pub fn printing(output: String) -> Self {
        Self { ending: Ending::Done, output, errors: String::new(), ms: 0.0, line: None, status: String::new() }
    }

    /// The reply for a program that the driver does not have.
    pub fn unavailable() -> Self {
        Self { ending: Ending::Crashed, ..Self::printing(String::new()) }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// It exited normally.
    Done,
    /// It exited with an error.
    Crashed,
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for printing without end.
    Flooded,
}
