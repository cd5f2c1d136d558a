//! Judging a program's answers.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::diagnosis::{self, Tiebreak};
use super::error::DebugError;
use super::marking::{Marked, Tally};
use super::mistake::Suspect;
use super::output::Stop;
use super::shrink::Size;
use crate::format::text::read_text;
use crate::{Cell, Move, Puzzle, ReadOptions};

/// One run of the user's program.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Run {
    /// What it was given: anything that [`read`](crate::read) takes.
    pub input: String,
    /// What it printed, a traceback included. Empty means that it crashed or hung.
    pub output: String,
    /// How to read the input.
    #[serde(default)]
    pub options: ReadOptions,
    /// How it ended, when that is known and was not well.
    #[serde(skip)]
    pub stop: Option<Stop>,
}

impl Run {
    /// A run whose input needs no options.
    pub fn new(input: impl Into<String>, output: impl Into<String>) -> Self {
        Self { input: input.into(), output: output.into(), options: ReadOptions::default(), stop: None }
    }
}

/// A case with a wrong answer, or none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WrongCase {
    /// The index of its run, from 0.
    pub run: usize,
    /// Its number in that run's input, from 1.
    pub case: usize,
    /// The case.
    pub puzzle: Puzzle,
    /// Moves that reach the right answer.
    pub moves: Vec<Move>,
    /// The right answer.
    pub expected: Answer,
    /// The program's answer.
    pub found: Answer,
    /// When both answers are boards, where they differ.
    pub differing: Vec<Cell>,
}

/// What [`check_answers`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Verdict {
    /// The counts over all runs.
    pub tally: Tally,
    /// The first case that is not right.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "WrongCase | null"))]
    pub first: Option<WrongCase>,
    /// The one with the fewest filled cells. Cases after a crash or hang are left out.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "WrongCase | null"))]
    pub smallest: Option<WrongCase>,
    /// The known mistakes that reproduce every output, each with its result on `smallest`.
    pub suspects: Vec<Suspect>,
    /// With several suspects, an input on which they differ, if one was found.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Tiebreak | null"))]
    pub tiebreak: Option<Tiebreak>,
    /// Whether some cases were too large, or too unlike the judge's, to try the mistakes on.
    pub partial: bool,
}

/// Judges outputs against their inputs, and looks for a known mistake that explains them all.
///
/// Pass only the runs that the user has made: an empty output counts as a crash or hang. This
/// solves every case, and may take seconds on fifty full-size ones.
pub fn check_answers(runs: &[Run]) -> Result<Verdict, DebugError> {
    let mut marked: Vec<Marked> = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let input = read_text(&run.input, &run.options);
        let input = input.map_err(|cause| DebugError::CheckInput { run: index, cause })?;
        let puzzles: Vec<Puzzle> = input.scenes().map(|scene| scene.puzzle).collect();
        let first = marked.first().map_or(&puzzles, |first| &first.puzzles).first();
        if puzzles.iter().any(|puzzle| Some(puzzle.game()) != first.map(Puzzle::game)) {
            return Err(DebugError::CheckMixedGames);
        }
        if puzzles.iter().any(|puzzle| puzzle.rules().groups().is_some_and(|rules| !rules.queue.is_empty())) {
            return Err(DebugError::CheckQueue);
        }
        let too_hard = |case| DebugError::CheckTooHard { run: index, case };
        marked.push(Marked::new(puzzles, &run.output, run.stop).map_err(too_hard)?);
    }

    let mut tally = Tally::default();
    let mut faults = Vec::new();
    for (run, marked) in marked.iter().enumerate() {
        marked.count_into(&mut tally);
        let cases = 0..marked.puzzles.len();
        faults.extend(cases.filter(|&case| marked.found[case] != marked.expected[case]).map(|case| (run, case)));
    }
    // In an input of many cases, the first without an answer need not be the one that crashed.
    let rank = |&(run, case): &(usize, usize)| {
        let Marked { puzzles, found, .. } = &marked[run];
        let is_uncertain = found[case].is_absent() && puzzles.len() > 1;
        (is_uncertain, (!is_uncertain).then(|| Size::of(&puzzles[case])))
    };
    let smallest = faults.iter().copied().min_by_key(rank);
    let (suspects, tiebreak, partial) = smallest.map(|at| diagnosis::diagnose(&marked, at)).unwrap_or_default();
    let describe = |(run, case): (usize, usize)| wrong_case(&marked[run], run, case);
    let first = faults.first().copied().map(describe);
    Ok(Verdict { tally, first, smallest: smallest.map(describe), suspects, tiebreak, partial })
}

fn wrong_case(marked: &Marked, run: usize, case: usize) -> WrongCase {
    let (expected, found) = (marked.expected[case].clone(), marked.found[case].clone());
    let differing = expected.board().zip(found.board()).map(|(ours, theirs)| ours.differing(theirs));
    let (puzzle, moves) = (marked.puzzles[case].clone(), marked.moves[case].clone());
    WrongCase { run, case: case + 1, puzzle, moves, expected, found, differing: differing.unwrap_or_default() }
}
