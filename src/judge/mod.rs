//! Testing a program against a [`Problem`]. Nothing here knows a game: inputs and outputs are text.
//!
//! A [`StressTest`] searches for a failing input, shrinks it, and gathers [`Evidence`] of the cause. It runs nothing
//! itself: it hands each [`Request`] to its driver, which is the terminal or the page.

mod always;
mod attempt;
pub mod compare;
mod conclusion;
mod driver;
mod evidence;
mod problem;
mod protocol;
mod runner;
mod search;
mod shrink;
mod shrink_step;
mod stress_test;
pub mod submission;
mod time_limit;

pub use always::Always;
pub use attempt::{Attempt, Fault, first_differing_line, is_same_output};
pub use conclusion::{Conclusion, Timing, Untested};
pub use driver::{BrokenProgram, Defect, Driver};
pub use evidence::Evidence;
pub use problem::{DEFAULT_TIME_LIMIT_MS, Input, Problem};
pub use protocol::{Activity, Ending, Job, Program, Ran, Request, Score};
pub use runner::{Runner, Settings};
pub use search::FEWEST_INPUTS;
pub use shrink_step::{ShrinkStep, shrink_while};
pub use stress_test::{Next, StressTest};
pub use time_limit::estimated_limit_ms;
