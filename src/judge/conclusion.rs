//! What a stress test has to say at its end.

use serde::Serialize;

use super::driver::BrokenProgram;
use super::protocol::Score;

/// The end of a stress test. The program has passed if there is neither a `finding` nor a reason in `untested`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Conclusion<F> {
    /// The counts before the first failure.
    pub score: Score,
    /// The failure, if there was one.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "F | null"))]
    pub finding: Option<F>,
    /// Why a program with no failure has not passed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Untested | null"))]
    pub untested: Option<Untested>,
    /// Its time on full-size inputs, if the reference solution ran on them too.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Timing | null"))]
    pub timing: Option<Timing>,
}

/// Why finding no failure proves too little.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Untested {
    /// The user stopped the test.
    Stopped,
    /// Fewer than [`FEWEST_INPUTS`](super::FEWEST_INPUTS) were tried.
    FewInputs,
    /// The test ended before the heaviest inputs.
    NotFullSize,
    /// A heavy input got no answer, but a right program may be that slow in this runtime.
    Skipped {
        /// The time that it was given.
        limit_ms: f64,
    },
    /// A right answer came too late for a pass, and too soon for a clear TLE.
    Slow {
        /// The time that it took.
        ms: f64,
        /// The limit for a pass.
        limit_ms: f64,
    },
    /// The problem's own generator or right program failed.
    Broken {
        /// That run.
        run: BrokenProgram,
    },
}

/// A program's time on full-size inputs, beside the reference solution's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    /// How many inputs were timed.
    pub inputs: usize,
    /// The program's total.
    pub ms: f64,
    /// The reference solution's total.
    pub usual_ms: f64,
    /// Whether it is many times slower, by more than noise could explain.
    pub is_slow: bool,
}

/// Right solutions differ by a few times, and a pause of the machine can add some tens of milliseconds.
const SLOW_RATIO: f64 = 10.0;
const SLOW_FROM_MS: f64 = 250.0;

impl Timing {
    pub(super) fn add(&mut self, ms: f64, usual_ms: f64) {
        self.inputs += 1;
        self.ms += ms;
        self.usual_ms += usual_ms;
        self.is_slow = self.ms > SLOW_FROM_MS.max(SLOW_RATIO * self.usual_ms);
    }
}
