//! Comparing a program's debug prints with the steps of a replay.

mod cells;
mod grid;
mod layout;
mod paste;
mod place;
pub(super) mod rows;
mod shots;
mod suspects;
mod visited;

use serde::Serialize;

use super::error::CheckError;
use super::mistake::{Flaw, Suspect};
use super::right_run::RightRun;
use crate::core::info::AnswerKind;
use crate::core::rule_set::Solving;
use crate::judge::compare::Checkpoint;
use crate::test_cases::solution::right_moves;
use crate::{Board, Cell, EMPTY, Move, Puzzle, Replay};
pub use layout::Layout;
use paste::Paste;
use place::{PrintMatch, place};
use suspects::{PrintEvidence, suspects};

/// How many cells of our boards the layout is tried against.
const KNOWN_CELLS: usize = 30_000;

/// A board found in the prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PrintedBoard {
    /// The line of the text where it starts, from 1.
    pub line: usize,
    /// The board, turned our way up.
    pub board: Board,
    /// The index of the step that it shows, or should have shown. There is none for one of a search's many tries.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub step: Option<usize>,
    /// The right board there.
    pub right: Board,
    /// Where it differs from that. Empty if it is right, or a part of that step.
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
    /// The index in `boards` of the first that passes over a whole round or move, if that comes before any
    /// difference. It is the board of a later step, so the program either did too much at once or printed too little.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub first_skip: Option<usize>,
    /// With `first_skip`: the index of the step that ends the round or move which it passes over.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub skipped_step: Option<usize>,
    /// The first line of each grid that was taken for visited cells, and not compared.
    pub passed_over: Vec<usize>,
    /// The first line of each part of the text that looks like a board and could not be read.
    pub unread: Vec<usize>,
    /// Whether there is no difference, early end or skip, and nothing unread.
    pub all_match: bool,
    /// Every known mistake that gives just these prints. Empty if a program that merely stops, leaves the
    /// board alone or wipes it would give them too.
    pub suspects: Vec<Suspect>,
}

/// Finds the boards in a program's debug output, and the first that is not one of our steps.
///
/// `moves` are those that the program was made to play. With `None` they are the judge's rule's, or
/// inferred from the prints. A program may print only some phases, or a board twice.
pub fn compare_prints(puzzle: &Puzzle, moves: Option<&[Move]>, text: &str) -> Result<Comparison, CheckError> {
    let start = puzzle.board();
    let by_rule = moves_by_rule(puzzle);
    let moves = moves.or(by_rule.as_deref());
    let Paste { layout, boards: mut printed, echo, passed_over, unread, ending, has_crash } =
        read(puzzle, moves, text)?;
    // Count the echoed input as a print of the first board: without a header the two look the same.
    if let Some(line) = echo.filter(|&line| printed.first().is_none_or(|(first, _)| line < *first)) {
        printed.insert(0, (line, start.clone()));
    }
    if printed.is_empty() {
        return Err(CheckError::PrintsNoBoard { rows: start.height(), columns: start.width() });
    }
    // Cells that a program need not keep on its board count only if it prints them in new places.
    let optional = puzzle.game().optional_cells();
    let is_new = |(now, before): (&i32, &i32)| now != before && optional.contains(now);
    let keeps_them = printed.iter().any(|(_, board)| board.cells().iter().zip(start.cells()).any(is_new));
    let ignored = if keeps_them || puzzle.game().tries().is_some() { &[] } else { optional };
    for cell in printed.iter_mut().flat_map(|(_, board)| board.cells_mut()).filter(|cell| ignored.contains(cell)) {
        *cell = EMPTY;
    }
    let prints: Vec<&Board> = printed.iter().map(|(_, board)| board).collect();
    let cells: Vec<&[i32]> = prints.iter().map(|print| print.cells()).collect();

    let is_inferred = moves.is_none() && puzzle.solving() == Solving::Fewest;
    let mut line =
        if is_inferred { shots::infer(Flaw::NONE, puzzle, &prints) } else { moves.unwrap_or_default().to_vec() };
    let mut run = right_run(puzzle, &line, ignored, &|board| cells.contains(&board))?;
    let mut places = place(&run.checkpoints, &cells);
    let first_wrong = |places: &[PrintMatch]| places.iter().position(|place| !place.is_right);
    let differs = first_wrong(&places).is_some();
    let unreached = if differs { None } else { unreached(&run, &places) };
    let skipped = first_skip(&run, &places).map(|(_, checkpoint)| &checkpoint.cells[..]);
    // Do not call a board missing while some text is unread: the board may be in that text.
    let lacks_some = unread.is_empty() && (unreached.is_some() || skipped.is_some());
    let evidence = PrintEvidence { prints: &prints, skipped, ending: &ending, has_crash };
    let suspects = if differs || lacks_some { suspects(puzzle, moves, &evidence) } else { Vec::new() };
    // If a known mistake reproduces the prints, prefer its shots to those inferred from similar boards.
    if let Some(suspect) = suspects.first().filter(|_| is_inferred && differs) {
        let theirs = right_run(puzzle, &suspect.moves, ignored, &|_| false)?;
        let their_places = place(&theirs.checkpoints, &cells);
        if first_wrong(&their_places) >= first_wrong(&places) {
            (line, run, places) = (suspect.moves.clone(), theirs, their_places);
        }
    }

    let (first_skip, skipped_step) =
        first_skip(&run, &places).map(|(print, checkpoint)| (print, checkpoint.step)).unzip();
    let describe = |((line, board), place): ((usize, Board), &PrintMatch)| {
        let checkpoint = &run.checkpoints.list[place.checkpoint];
        let right = board.with_cells(&checkpoint.cells);
        let differing = if place.is_right { Vec::new() } else { board.differing(&right) };
        PrintedBoard { line, board, step: (!run.checkpoints.is_search).then_some(checkpoint.step), right, differing }
    };
    let boards: Vec<PrintedBoard> = printed.into_iter().zip(&places).map(describe).collect();
    let first_difference = boards.iter().position(|board| !board.differing.is_empty());
    let all_match = first_difference.or(unreached).or(first_skip).is_none() && unread.is_empty();
    Ok(Comparison {
        moves: line,
        layout,
        boards,
        first_difference,
        unreached,
        first_skip,
        skipped_step,
        passed_over,
        unread,
        all_match,
        suspects,
    })
}

/// Whether a program's output holds printed boards, besides its answer and the echoed input.
pub fn holds_prints(puzzle: &Puzzle, text: &str) -> bool {
    let start = puzzle.board();
    let paste =
        read(puzzle, moves_by_rule(puzzle).as_deref(), text).unwrap_or_else(|_| Paste::read(puzzle, text, &[start]));
    let in_answer = match puzzle.game().info().answer {
        AnswerKind::Board => 1,
        // A board of one cell looks just like a number.
        _ => usize::from(start.cells().len() == 1),
    };
    paste.boards.len() > in_answer
}

fn moves_by_rule(puzzle: &Puzzle) -> Option<Vec<Move>> {
    (puzzle.solving() == Solving::Rule).then(|| right_moves(puzzle)).flatten()
}

/// Reads the text with the help of the boards that a right program would print.
fn read<'a>(puzzle: &Puzzle, moves: Option<&[Move]>, text: &'a str) -> Result<Paste<'a>, CheckError> {
    let start = puzzle.board();
    let openings = RightRun::search(puzzle, &|_| false).filter(|_| moves.is_none());
    let run = openings.map_or_else(|| right_run(puzzle, moves.unwrap_or_default(), &[], &|_| false), Ok)?;
    let list = &run.checkpoints.list;
    let some = list.iter().filter(|it| !it.is_aside).take(1 + KNOWN_CELLS / start.cells().len());
    let board = |it: &Checkpoint| Board::new(start.width(), start.height(), it.cells.clone()).ok();
    let known: Vec<Board> = some.chain(list.last().filter(|it| !it.is_aside)).filter_map(board).collect();
    Ok(Paste::read(puzzle, text, &known.iter().collect::<Vec<_>>()))
}

/// The steps of these moves or, where a search has no moves to name, all its tries.
fn right_run(
    puzzle: &Puzzle,
    moves: &[Move],
    ignored: &[i32],
    is_printed: &dyn Fn(&[i32]) -> bool,
) -> Result<RightRun, CheckError> {
    let replay = Replay::new(puzzle, moves).map_err(|cause| CheckError::PrintsMoves { cause })?;
    let tries = puzzle.game().tries().and_then(|_| RightRun::search(puzzle, is_printed));
    let mut run = tries.unwrap_or_else(|| RightRun::line(puzzle.board(), replay.steps(), ignored));
    // Where there are moves, a program may print only at the end of each.
    let list = &mut run.checkpoints.list;
    let move_of = |checkpoint: &Checkpoint| replay.steps()[checkpoint.step].id.move_number;
    if !moves.is_empty() {
        for index in 1..list.len() {
            list[index - 1].ends_round = move_of(&list[index - 1]) != move_of(&list[index]);
        }
    }
    if run.is_whole { Ok(run) } else { Err(CheckError::PrintsTooManySteps) }
}

/// Before any wrong print: the first that passes over a whole round, and the checkpoint where that round ends.
fn first_skip<'a>(run: &'a RightRun, places: &[PrintMatch]) -> Option<(usize, &'a Checkpoint)> {
    if run.checkpoints.is_search {
        return None;
    }
    let list = &run.checkpoints.list;
    let mut from = 0;
    for (index, place) in places.iter().enumerate().take_while(|(_, it)| it.is_right) {
        // The round of the last print need not be printed to its end.
        let mut ends = list.iter().take(place.checkpoint).skip(from).filter(|it| it.ends_round);
        if let Some(skipped) = ends.nth(1) {
            return Some((index, skipped));
        }
        from = place.checkpoint;
    }
    None
}

/// The first step that the prints should have gone on to show.
fn unreached(run: &RightRun, places: &[PrintMatch]) -> Option<usize> {
    let list = &run.checkpoints.list;
    let last = places.last()?.checkpoint;
    let next = list.get(last + 1).filter(|_| !run.checkpoints.is_search)?;
    // A program that prints only before cells fall has no reason to print the last fall.
    let is_last_of_round = last + 2 == list.len() && !list[last].ends_round;
    let prints_that_stage = places.iter().any(|place| list[place.checkpoint].stage == next.stage);
    let stays = matches!(places, [.., before, _] if before.checkpoint == last);
    (!is_last_of_round || prints_that_stage || stays).then_some(next.step)
}
