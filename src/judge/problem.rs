//! All that the judge knows of a problem.

use super::driver::Driver;
use super::shrink_step::ShrinkStep;

/// For a problem whose statement gives no time limit.
pub const DEFAULT_TIME_LIMIT_MS: f64 = 2e3;

/// Where inputs and their right outputs come from.
///
/// The `async` methods may [run the problem's own programs](Driver::output_of), and give `None` if that fails.
#[expect(async_fn_in_trait, reason = "a stress test never leaves its thread")]
pub trait Problem {
    /// One input, in whatever form the problem finds easy to shrink.
    type Input: Input;

    /// Another legal input, small ones first. `None` if there are no more.
    async fn next_input(&mut self, driver: &mut Driver) -> Option<Self::Input>;

    /// How many of the first inputs were constructed to catch mistakes. Even a slow program is tried on them all.
    fn constructed_count(&self) -> u32 {
        0
    }

    /// The output that the problem's judge expects.
    async fn right_output(&self, input: &Self::Input, driver: &mut Driver) -> Option<String>;

    /// Called once the search has ended with this failure. Later inputs only serve to explain it, or to replace it.
    fn on_failure(&mut self, _input: &Self::Input) {}

    /// A few inputs of the largest size, lightest first. No program passes without them.
    fn full_size_inputs(&self) -> Vec<Self::Input> {
        Vec::new()
    }

    /// Whether a recording on this input shows beyond doubt how a program keeps its board. Such a counterexample is
    /// preferred, and is not shrunk to one that is not.
    fn is_unambiguous(&self, _input: &Self::Input) -> bool {
        true
    }

    /// The time that the problem's judge gives to one input.
    fn time_limit_ms(&self) -> f64 {
        DEFAULT_TIME_LIMIT_MS
    }

    /// Whether an output that is not the expected one still holds the right answers.
    fn has_right_answers(&self, _input: &Self::Input, expected: &str, output: &str) -> bool {
        output.split_whitespace().eq(expected.split_whitespace())
    }
}

/// One input of a [`Problem`].
pub trait Input: Clone + PartialEq {
    /// What the program reads.
    fn text(&self) -> String;

    /// Of two counterexamples the smaller is shown, unless its size is 0: an empty board teaches little.
    fn size(&self) -> usize {
        self.text().len()
    }

    /// About how many cells a plain solution visits.
    fn work(&self) -> usize {
        self.size()
    }

    /// Whether any right program, however slow, answers at once.
    fn is_small(&self) -> bool {
        false
    }

    /// Ways to get a smaller legal input, the largest change first.
    fn shrink_steps(&self) -> Vec<ShrinkStep<Self>> {
        Vec::new()
    }
}
