//! Comparing a program's debug prints with the steps of a replay.

pub(crate) mod align;
mod layout;
pub(super) mod rows;

use serde::Serialize;

use super::answer::right_moves;
use super::error::DebugError;
use super::mistake::{Flaw, Fuel, Mistakes, Suspect, mistakes_for};
use crate::core::rule_set::Solving;
use crate::{Board, Cell, Move, Phase, Puzzle, Replay};
use align::Frame;
pub use layout::Layout;

/// The most cells in all the steps of a replay: over five times the judges' longest.
const MOST_CELLS: usize = 8_000_000;
/// How many cells of our boards the layout is tried against.
const KNOWN_CELLS: usize = 30_000;
/// Prints after this many are not read.
const MOST_PRINTS: usize = 2000;

/// A board found in the prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PrintedBoard {
    /// The line of the text where it starts, from 1.
    pub line: usize,
    /// The board, turned our way up.
    pub board: Board,
    /// The index of the step that it shows, or comes closest to.
    pub step: usize,
    /// Where it differs from the board after that step. Empty if it is right, or a part of that step.
    pub differing: Vec<Cell>,
}

/// What [`compare_prints`] finds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Comparison {
    /// The moves, as given or inferred. Steps are those of their [`Replay`].
    pub moves: Vec<Move>,
    /// How the boards were printed.
    pub layout: Layout,
    /// The printed boards in order, up to 2,000.
    pub boards: Vec<PrintedBoard>,
    /// The index in `boards` of the first that differs.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub first_difference: Option<usize>,
    /// When none differs but the prints end early: the index of the first step that they lack.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub unreached: Option<usize>,
    /// When there is a difference or an early end, the known mistakes that give just these prints.
    pub suspects: Vec<Suspect>,
}

/// Finds the boards in a program's debug output, and the first that is not one of our steps.
///
/// `moves` are those that the program was made to play. With `None` they are the judge's rule's, or
/// inferred from the prints. A program may print only some phases, or a board twice.
pub fn compare_prints(puzzle: &Puzzle, moves: Option<&[Move]>, text: &str) -> Result<Comparison, DebugError> {
    let start = puzzle.board();
    let by_rule = (puzzle.solving() == Solving::Rule).then(|| right_moves(puzzle)).flatten();
    let moves = moves.or(by_rule.as_deref());
    let mut frames = frames_of(puzzle, moves.unwrap_or_default())?;
    let to_infer = mistakes_for(puzzle).and_then(Mistakes::line_finder).filter(|_| moves.is_none());
    frames.extend(to_infer.iter().flat_map(|finder| finder.openings(start)).map(|board| Frame::unnamed(&board)));
    let distinct = frames.iter().filter(|frame| !frame.only_shows()).map(|frame| &frame.board);
    let mut known: Vec<&Board> = distinct.take(1 + KNOWN_CELLS / start.cells().len()).collect();
    known.extend(frames.last().map(|frame| &frame.board));
    let no_board = DebugError::PrintsNoBoard { rows: start.height(), columns: start.width() };
    let (layout, mut printed) =
        layout::read_boards(puzzle.game(), &rows::scan(puzzle.game(), text), &known).ok_or(no_board)?;
    printed.truncate(MOST_PRINTS);
    let prints: Vec<&Board> = printed.iter().map(|(_, board)| board).collect();

    let mut line =
        to_infer.map_or_else(|| moves.unwrap_or_default().to_vec(), |finder| finder.infer(None, puzzle, &prints));
    frames = frames_of(puzzle, &line)?;
    let mut placed = align::align(&frames, &prints);
    let differs = placed.iter().any(|&(_, is_right)| !is_right);
    let unreached = if differs { None } else { unreached(&frames, &placed) };
    let suspects = if differs || unreached.is_some() { suspects(puzzle, moves, &prints, !differs) } else { Vec::new() };
    // A mistake that gives these very prints knows the shots better than a guess by likeness.
    if let Some(suspect) = suspects.first().filter(|_| to_infer.is_some() && differs) {
        let theirs = frames_of(puzzle, &suspect.moves)?;
        let their_places = align::align(&theirs, &prints);
        let right_prints = |placed: &[(usize, bool)]| placed.iter().position(|&(_, is_right)| !is_right);
        if right_prints(&their_places) >= right_prints(&placed) {
            (line, frames, placed) = (suspect.moves.clone(), theirs, their_places);
        }
    }

    let describe = |((line, board), &(step, is_right)): ((usize, Board), &(usize, bool))| {
        let differing = if is_right { Vec::new() } else { board.differing(&frames[step].board) };
        PrintedBoard { line, board, step, differing }
    };
    let boards: Vec<PrintedBoard> = printed.into_iter().zip(&placed).map(describe).collect();
    let first_difference = boards.iter().position(|board| !board.differing.is_empty());
    Ok(Comparison { moves: line, layout, boards, first_difference, unreached, suspects })
}

/// A frame for each step of a replay.
fn frames_of(puzzle: &Puzzle, moves: &[Move]) -> Result<Vec<Frame>, DebugError> {
    let replay = Replay::new(puzzle, moves).map_err(|cause| DebugError::PrintsMoves { cause })?;
    if replay.steps().len() > MOST_CELLS / puzzle.board().cells().len() {
        return Err(DebugError::PrintsTooManySteps);
    }
    let mut frames = Vec::new();
    align::extend(&mut frames, puzzle.board().clone(), replay.steps());
    Ok(frames)
}

/// The first step that the prints should have gone on to show.
fn unreached(frames: &[Frame], placed: &[(usize, bool)]) -> Option<usize> {
    let &(last, _) = placed.last()?;
    let mut changes = (last + 1..frames.len()).filter(|&at| frames[at].board != frames[last].board);
    let first = changes.next()?;
    // A program that prints only before cells fall has no reason to print the last fall.
    let earlier = || placed.iter().map(|&(at, _)| at).filter(|&at| at < last);
    let prints_pops = earlier().any(|at| frames[at + 1].is(Phase::Fall));
    let is_printed_twice = placed.len() - earlier().count() > 1;
    let prints_falls = earlier().any(|at| frames[at].is(Phase::Fall)) && (!prints_pops || is_printed_twice);
    (!frames[first].is(Phase::Fall) || changes.next().is_some() || prints_falls).then_some(first)
}

/// The mistakes that give all the prints, and if `must_end`, nothing after them.
fn suspects(puzzle: &Puzzle, moves: Option<&[Move]>, prints: &[&Board], must_end: bool) -> Vec<Suspect> {
    let mut suspects: Vec<Suspect> = Vec::new();
    let mut fuel = Fuel::full();
    for flaw in Flaw::all(puzzle.game()) {
        if suspects.last().is_some_and(|last| flaw.is(last.mistake)) {
            continue;
        }
        let Some((moves, mut frames)) = flawed_frames(flaw, puzzle, moves, prints, &mut fuel) else { continue };
        let (used, reached) = align::follow(&frames, prints);
        let has_ended = frames[reached].board.count() == frames[frames.len() - 1].board.count();
        let Some(last) = frames.pop() else { continue };
        let is_right_end = || Replay::new(puzzle, &moves).is_ok_and(|replay| *replay.final_board() == last.board);
        if used == prints.len() && (!must_end || (has_ended && !is_right_end())) {
            suspects.push(Suspect::new(flaw.mistake, moves, last.board));
        }
    }
    suspects
}

/// The moves that a program with a flaw played, and every board that it could print.
fn flawed_frames(
    flaw: Flaw,
    puzzle: &Puzzle,
    moves: Option<&[Move]>,
    prints: &[&Board],
    fuel: &mut Fuel,
) -> Option<(Vec<Move>, Vec<Frame>)> {
    let (mistakes, start) = (mistakes_for(puzzle)?, puzzle.board());
    let mut frames = vec![Frame::unnamed(start)];
    let room = MOST_CELLS / start.cells().len();
    let mut watch = |board: &Board| frames.extend((frames.len() < room).then(|| Frame::unnamed(board)));
    let line = match mistakes.line_finder() {
        Some(finder) => {
            let line = moves.map_or_else(|| finder.infer(Some(flaw), puzzle, prints), <[Move]>::to_vec);
            finder.play(flaw, start, &line, &mut watch);
            line
        }
        None => mistakes.run(flaw, puzzle, fuel, &mut watch)?.moves,
    };
    Some((line, frames))
}
