//! Analysing a recording of a program: which variable is its board, and where that first goes wrong.
//!
//! [`compare`](crate::judge::compare) does the comparing. Where a recording could mean two things, the finding says
//! that it cannot tell.

mod explain;
mod location;
mod playback;
mod reading;

use serde::{Deserialize, Serialize};

use super::check::judges_cases;
use super::error::CheckError;
use super::grading::Graded;
use super::problem::judged;
use crate::judge::compare::{Arrangement, Recording};
use crate::judge::{Fault, Ran};
use crate::test_cases::test_case::TestCase;
use crate::{Game, Puzzle, ReadOptions, Replay};
pub use location::{FaultLocation, Part, Seen};
pub use playback::Playback;
use reading::{Case, Reading, first_board, sought};

/// A larger board uses a recording up before it has been read.
const MOST_CELLS: usize = 10_000;

/// A recorded run.
#[derive(Clone, Debug, Deserialize, Serialize, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Recorded {
    /// The problem.
    pub game: Game,
    /// The judge's input.
    pub input: String,
    /// How the program ends on it. There is none if its output is known to be right.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Ran | null"))]
    pub ran: Option<Ran>,
    /// What the recorder wrote. It is empty if the program could not be recorded.
    pub recording: String,
}

/// What a recording shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// The case that was analysed: the first that went wrong, or else the last.
    pub puzzle: Puzzle,
    /// Where the program goes wrong. There is none if its output is right.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "FaultLocation | null"))]
    pub finding: Option<FaultLocation>,
    /// For a crash or a hang, a board that was wrong before it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "FaultLocation | null"))]
    pub earlier: Option<FaultLocation>,
    /// How the program keeps its board.
    pub arrangement: Arrangement,
    /// Whether the recording stops at its limit, before the program's end.
    pub is_cut: bool,
    /// All of it, to step through.
    pub playback: Playback,
    /// A board that seemed wrong. For a right output that is never shown, and there should be none.
    #[serde(skip)]
    pub doubt: Option<FaultLocation>,
}

/// Fails if the input cannot be judged.
pub fn analyse(recorded: &Recorded) -> Result<Analysis, CheckError> {
    let options = ReadOptions { game: Some(recorded.game), ..ReadOptions::default() };
    let test = TestCase::of(judges_cases(&recorded.input, &options)?);
    let ran = recorded.ran.clone().unwrap_or_else(|| Ran::printing(test.expected()));
    let attempt = judged(test, ran, 0.0);
    let graded = Graded::of(&attempt).ok_or(CheckError::CheckTooHard { case: 1 })?;
    let last = graded.puzzles.len() - 1;
    let index = (0..last).find(|&case| graded.found[case] != graded.expected[case]).unwrap_or(last);
    let (puzzle, moves) = (&graded.puzzles[index], &graded.moves[index]);
    let replay = Replay::new(puzzle, moves).map_err(|cause| CheckError::PrintsMoves { cause })?;

    let recording = &Recording::read(&recorded.recording);
    let is_finished = !recording.is_cut && !matches!(attempt.fault, Some(Fault::Crash | Fault::Timeout));
    let start = &first_board(puzzle, &replay);
    let case = Case { recording, puzzle, start, moves, steps: replay.steps(), is_finished };
    let end_of_case = |from: usize, earlier: &Puzzle| {
        let read = sought(earlier, earlier.board(), &[]).origins(recording, from).iter().map(|origin| origin.at).min();
        read.map_or(from, |at| recording.end_of_round(at))
    };
    let from = graded.puzzles[..index].iter().fold(0, end_of_case);
    let is_small = puzzle.board().cells().len() <= MOST_CELLS;
    let mut reading = is_small.then(|| case.reading(from, index < last)).flatten();
    let mut found = reading.as_ref().and_then(|reading| case.explain(reading));
    if reading.is_none() && is_small {
        let misread = (index == 0 && is_finished).then(|| case.misreading()).flatten();
        (reading, found) = misread.unzip();
    }

    let doubt = found.clone().filter(|found| !found.cells.is_empty());
    let shows_differences = doubt.is_some() && attempt.fault.is_some_and(|fault| fault != Fault::Form);
    let mut playback = Playback { length: recording.events.len(), ..Playback::default() };
    if let Some(reading) = &mut reading {
        reading.compared.differences.retain(|_| shows_differences);
        playback.add_boards(&case, reading, doubt.as_ref().map_or(0, |found| found.at));
    }
    let finding = attempt.fault.map(|fault| match fault {
        Fault::Form => FaultLocation::new(Part::Print, Seen::WrongForm, recording.events.len().saturating_sub(1)),
        Fault::Answer => found.clone().unwrap_or_else(|| case.unknown(reading.is_some())),
        Fault::Crash | Fault::Timeout => case.stop(fault, attempt.ran.line, reading.as_ref()),
    });
    Ok(Analysis {
        puzzle: puzzle.clone(),
        earlier: doubt.clone().filter(|_| finding.as_ref().is_some_and(|it| it.part == Part::Stopped)),
        finding,
        arrangement: reading.map(|it| it.origin.layout.arrangement).unwrap_or_default(),
        is_cut: recording.is_cut,
        playback,
        doubt,
    })
}

impl Case<'_> {
    fn misreading(&self) -> Option<(Reading, FaultLocation)> {
        // Where cells are optional, a program may well change them as it reads.
        if !self.puzzle.game().optional_cells().is_empty() {
            return None;
        }
        let sought = sought(self.puzzle, self.start, &[]);
        let (origin, cells) = sought.misreading(self.recording)?;
        let event = self.recording.events[origin.at];
        let found = FaultLocation {
            lines: vec![event.line],
            function: self.recording.functions[event.function].clone(),
            ..FaultLocation::new(Part::Read, Seen::Misread, origin.at)
                .between(self.board(&cells), self.board(&sought.start))
        };
        Some((self.uncompared(origin), found))
    }

    fn unknown(&self, has_board: bool) -> FaultLocation {
        let seen = match self.recording {
            Recording { events, .. } if events.is_empty() => Seen::NoRecording,
            Recording { is_cut: true, .. } => Seen::Cut,
            _ if has_board => Seen::Unclear,
            _ => Seen::NoBoard,
        };
        FaultLocation::new(Part::Unknown, seen, self.recording.events.len().saturating_sub(1))
    }

    /// `line` is where the runtime says that it crashed.
    fn stop(&self, fault: Fault, line: Option<u32>, reading: Option<&Reading>) -> FaultLocation {
        let Recording { events, functions, is_cut, .. } = self.recording;
        let at = match fault {
            Fault::Crash => events.len().checked_sub(1).filter(|_| !is_cut),
            // The outermost line that still runs at the end is of the loop that does not end.
            _ => (events.len() / 2..events.len())
                .rev()
                .min_by_key(|&at| (events[at].depth, events[at].line))
                .filter(|_| *is_cut),
        };
        let seen = if fault == Fault::Crash { Seen::Crash } else { Seen::Hang };
        let mut found = FaultLocation::new(Part::Stopped, seen, at.unwrap_or(events.len().saturating_sub(1)));
        found.lines.extend(line.or(at.map(|at| events[at].line)));
        let there = events.iter().rev().find(|event| found.lines.contains(&event.line));
        found.function = there.map(|event| functions[event.function].clone()).unwrap_or_default();
        if let Some((reading, at)) = reading.zip(at) {
            let holders = reading.holders();
            let last = reading.boards.iter().rfind(|board| board.at <= at && holders.contains(&board.holder));
            found.theirs = last.map(|board| self.board(&board.cells));
        }
        found
    }
}
