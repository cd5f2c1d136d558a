//! Judging the outputs that a user pastes.

use serde::{Deserialize, Serialize};

use super::console::Console;
use super::error::CheckError;
use super::grading::{AnswerCounts, Graded};
use super::mistake::Suspect;
use super::suspects::diagnose;
use super::wrong_case::{WrongCase, smallest_wrong};
use crate::read::read_text;
use crate::{Puzzle, ReadOptions};

/// One run of the user's program.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Run {
    /// What it was given: anything that [`read`](crate::read) takes.
    pub input: String,
    /// What its console showed, with any echoed input, traceback and exit code.
    pub output: String,
    /// How to read the input.
    #[serde(default)]
    pub options: ReadOptions,
}

impl Run {
    /// A run whose input needs no options.
    pub fn new(input: impl Into<String>, output: impl Into<String>) -> Self {
        Self { input: input.into(), output: output.into(), options: ReadOptions::default() }
    }
}

/// What [`check_answers`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Verdict {
    /// The counts over all runs.
    pub tally: AnswerCounts,
    /// The cases of the last run whose answer is wrong or missing, counted from 1.
    pub wrong_cases: Vec<usize>,
    /// The wrong case with the fewest filled cells.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "WrongCase | null"))]
    pub wrong: Option<WrongCase>,
    /// The mistake that the outputs point to, played out on that case. Several give the same outputs everywhere.
    pub suspects: Vec<Suspect>,
    /// While a mistake fits but the outputs are too few to name it: an input to run and check with the others.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | null"))]
    pub next: Option<String>,
    /// Whether some cases were too large, or too unlike the judge's, to try the mistakes on.
    pub partial: bool,
}

/// Judges the outputs of one program against their inputs, and looks for a known mistake that explains them all.
///
/// This solves every case, and may take seconds on fifty full-size ones.
pub fn check_answers(runs: &[Run]) -> Result<Verdict, CheckError> {
    let mut graded: Vec<Graded> = Vec::new();
    let mut tally = AnswerCounts::default();
    for run in runs {
        let puzzles = judges_cases(&run.input, &run.options)?;
        if graded.first().is_some_and(|first| first.puzzles[0].game() != puzzles[0].game()) {
            return Err(CheckError::CheckMixedGames);
        }
        if run.output.trim().is_empty() {
            return Err(CheckError::CheckEmpty);
        }
        let console = Console::read(&run.output, &puzzles);
        let one = Graded::new(puzzles, &console.output(), console.ending);
        let one = one.map_err(|case| CheckError::CheckTooHard { case })?;
        one.count_into(&mut tally);
        graded.push(one);
    }
    let place = smallest_wrong(&graded);
    let diagnosis = place.map(|place| diagnose(&graded, place)).unwrap_or_default();
    let wrong = place.map(|place| WrongCase::new(&graded, place, diagnosis.stands_alone));
    let next = diagnosis.next.map(|test| test.input());
    let wrong_cases = graded.last().map(Graded::wrong_cases).unwrap_or_default();
    Ok(Verdict { tally, wrong_cases, wrong, suspects: diagnosis.suspects, next, partial: diagnosis.partial })
}

/// The cases of an input that a judge's program could be given. There is at least one.
pub(super) fn judges_cases(input: &str, options: &ReadOptions) -> Result<Vec<Puzzle>, CheckError> {
    let input = read_text(input, options).map_err(|cause| CheckError::CheckInput { cause })?;
    let puzzles: Vec<Puzzle> = input.scenes().map(|scene| scene.puzzle).collect();
    if puzzles.iter().any(|puzzle| puzzle.game() != puzzles[0].game()) {
        return Err(CheckError::CheckMixedGames);
    }
    if puzzles.iter().any(|puzzle| puzzle.rules().groups().is_some_and(|rules| !rules.queue.is_empty())) {
        return Err(CheckError::CheckQueue);
    }
    Ok(puzzles)
}
