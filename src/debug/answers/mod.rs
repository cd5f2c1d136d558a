//! Judging a program's answers.

mod diagnosis;
mod output;

use serde::{Deserialize, Serialize};

use super::{DebugError, Suspect, differing};
use crate::search::{Aim, solve};
use crate::{Board, Cell, Game, Move, Puzzle, ReadOptions, Replay, Rules, judge_output, read};
pub use diagnosis::Tiebreak;
pub use output::{Answer, Hint};

/// The most positions to search for one right answer. The judge's cases take under 23,000.
const MOST_POSITIONS: f64 = 2e8;

/// One run of the user's program.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Run {
    /// What it was given: anything that [`read`] takes.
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

/// A bad end to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The program failed.
    Crash,
    /// The program had to be stopped.
    Hang,
}

/// How many cases came out which way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tally {
    /// Cases with the right answer, whatever its form.
    pub right: usize,
    /// Cases with another answer.
    pub wrong: usize,
    /// Cases with none.
    pub missing: usize,
    /// A fault in the form of the output, which the judge would refuse.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Hint | null"))]
    pub hint: Option<Hint>,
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
    /// For bricks, shots that reach the right answer.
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

/// A run, read and solved.
struct Marked {
    puzzles: Vec<Puzzle>,
    moves: Vec<Vec<Move>>,
    expected: Vec<Answer>,
    found: Vec<Answer>,
    hint: Option<Hint>,
}

/// Judges outputs against their inputs, and looks for a known mistake that explains them all.
///
/// Pass only the runs that the user has made: an empty output counts as a crash or hang. This
/// solves every case, and may take seconds on fifty full-size ones.
pub fn check_answers(runs: &[Run]) -> Result<Verdict, DebugError> {
    let mut marked: Vec<Marked> = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let input = read(run.input.as_bytes(), &run.options);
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
        let board = puzzles[case].board();
        let is_uncertain = found[case].is_absent() && puzzles.len() > 1;
        // An empty board teaches little, so it comes after the others.
        if is_uncertain { (usize::MAX, usize::MAX) } else { (board.count().wrapping_sub(1), board.cells().len()) }
    };
    let smallest = faults.iter().copied().min_by_key(rank);
    let (suspects, tiebreak, partial) = smallest.map(|at| diagnosis::diagnose(&marked, at)).unwrap_or_default();
    let describe = |(run, case): (usize, usize)| marked[run].wrong_case(run, case);
    let first = faults.first().copied().map(describe);
    Ok(Verdict { tally, first, smallest: smallest.map(describe), suspects, tiebreak, partial })
}

impl Marked {
    /// Fails with the number of a case that is too hard to solve.
    fn new(puzzles: Vec<Puzzle>, output: &str, stop: Option<Stop>) -> Result<Self, usize> {
        let (mut moves, mut expected) = (Vec::new(), Vec::new());
        for (puzzle, number) in puzzles.iter().zip(1usize..) {
            let (line, replay) = best_replay(puzzle).ok_or(number)?;
            expected.push(Answer::of(puzzle.game(), &replay));
            moves.push(line);
        }
        let (found, hint) = output::read_answers(&puzzles, &expected, output, stop);
        Ok(Self { puzzles, moves, expected, found, hint })
    }

    fn count_into(&self, tally: &mut Tally) {
        for (found, expected) in self.found.iter().zip(&self.expected) {
            match found {
                _ if found == expected => tally.right += 1,
                _ if found.is_absent() => tally.missing += 1,
                _ => tally.wrong += 1,
            }
        }
        tally.hint = tally.hint.or(self.hint);
    }

    fn wrong_case(&self, run: usize, case: usize) -> WrongCase {
        let (expected, found) = (self.expected[case].clone(), self.found[case].clone());
        let differing = expected.board().zip(found.board()).map(|(ours, theirs)| differing(ours, theirs));
        let (puzzle, moves) = (self.puzzles[case].clone(), self.moves[case].clone());
        WrongCase { run, case: case + 1, puzzle, moves, expected, found, differing: differing.unwrap_or_default() }
    }
}

/// The best shots, or none for a colour board. `None` if the search is too long.
pub(super) fn best_moves(puzzle: &Puzzle) -> Option<Vec<Move>> {
    let Rules::Bricks { .. } = puzzle.rules() else { return Some(Vec::new()) };
    let progress = solve(puzzle, &[], Aim::Best, |search| search.progress().positions < MOST_POSITIONS).ok()?;
    progress.line.filter(|_| progress.proven)
}

fn best_replay(puzzle: &Puzzle) -> Option<(Vec<Move>, Replay)> {
    let moves = best_moves(puzzle)?;
    Replay::new(puzzle, &moves).ok().map(|replay| (moves, replay))
}

/// The judge's output for cases within its limits.
pub(super) fn right_output(puzzles: &[Puzzle]) -> String {
    let output =
        |(puzzle, number): (&Puzzle, usize)| Some(judge_output(puzzle.game(), number, &best_replay(puzzle)?.1));
    puzzles.iter().zip(1..).filter_map(output).collect()
}

/// The counts for cases within the judge's limits.
pub(super) fn tally(puzzles: &[Puzzle], output: &str) -> Tally {
    let mut tally = Tally::default();
    if let Ok(marked) = Marked::new(puzzles.to_vec(), output, None) {
        marked.count_into(&mut tally);
    }
    tally
}

impl Answer {
    fn of(game: Game, replay: &Replay) -> Self {
        match game {
            Game::Bricks => Answer::Number { value: replay.outcome().left as i32 },
            Game::Mooyo => Answer::Board { board: replay.final_board().clone() },
            Game::Puyo => Answer::Number { value: replay.outcome().chains as i32 },
        }
    }

    fn board(&self) -> Option<&Board> {
        if let Answer::Board { board } = self { Some(board) } else { None }
    }
}
