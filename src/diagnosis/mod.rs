//! Finding the mistake in a solution to one of the games. It builds on [`judge`](crate::judge), which knows none.
//!
//! - A [`StressPlan`] tests a program on a [`GameProblem`], and names the [`Mistake`] behind its failure.
//! - [`analyse()`] follows a recording of the program to the place where its board goes wrong.
//! - [`test_inputs`](crate::test_cases::test_inputs) gives boards to run by hand, and [`check_answers`] judges the
//!   pasted outputs.
//! - [`compare_prints`] lines a program's debug prints up with the steps of a [`Replay`](crate::Replay).
//!
//! ```
//! use chainfall::diagnosis::{Run, check_answers};
//!
//! // Two pairs with K = 2, and a program that leaves them standing.
//! let board = "1100000022\n";
//! let verdict = check_answers(&[Run::new(format!("1 2\n{board}"), board)])?;
//! assert_eq!(verdict.tally.wrong, 1);
//! // Several mistakes would, and so would a program that does nothing. Another input can tell them apart.
//! assert!(verdict.suspects.is_empty() && verdict.next.is_some());
//! # Ok::<(), chainfall::diagnosis::CheckError>(())
//! ```

mod analysis;
pub(crate) mod answer;
mod check;
mod console;
mod contrast;
mod error;
mod finding;
mod grading;
mod guess_game;
pub(crate) mod mistake;
mod output;
mod prints;
mod problem;
mod right_run;
mod stress_test;
mod suspects;
mod trivial_bug;
mod two_programs;
pub(crate) mod wrong;
mod wrong_case;

pub use analysis::{Analysis, FaultLocation, Part, Playback, Recorded, Seen, analyse};
pub use answer::Answer;
pub use check::{Run, Verdict, check_answers};
pub use contrast::{Contrast, Course, Frame, contrast, demonstrate};
pub use error::CheckError;
pub use finding::Finding;
pub use grading::AnswerCounts;
pub use guess_game::likelier_game;
pub use mistake::{Flaw, Mistake, Suspect};
pub use output::{Hint, written};
pub use prints::{Comparison, Layout, PrintedBoard, compare_prints, holds_prints};
pub use problem::GameProblem;
pub use stress_test::{Given, StressPlan};
pub use two_programs::{Parting, RecordingPair, RunsToCompare, compare_runs};
pub use wrong_case::WrongCase;
