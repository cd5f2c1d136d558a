//! The code behind a wrong board.

use std::collections::HashSet;

use super::checkpoints::{Checkpoints, Snapshot};
use super::control_flow::Span;
use super::difference::Difference;
use super::recording::Recording;
use crate::core::sort::{sort, sort_by_key};

/// The lines that wrote a board's wrong cells, and the code that left the others as they were.
pub struct Suspects {
    /// The lines that last changed the wrong cells or, if none was changed, those that changed others.
    pub lines: Vec<u32>,
    /// Their function, or else that of `passed_by`. It is empty if they are in several, or outside any.
    pub function: String,
    /// The wrong cells that no line has changed.
    pub unchanged: Vec<usize>,
    /// The loop or function that ran, and did not change those.
    pub passed_by: Option<Span>,
    /// Every line that ran from the last right board to the wrong one.
    pub lines_run: Vec<u32>,
    /// The event to look at: where the wrong board is made, or where the code that should have changed it begins.
    pub at: usize,
}

impl Suspects {
    /// For a difference that [`compare`](super::compare) found among these boards.
    pub fn of(found: &Difference, right: &Checkpoints, boards: &[Snapshot], recording: &Recording) -> Self {
        let (from, to) = (found.from.board, found.to.board);
        let (before, after) = (&boards[from], &boards[to]);
        let Writes { all, blamed, unchanged } = Writes::of(&boards[from..=to], &right[found.to.checkpoint].cells);

        let mut until = boards[to + 1..].iter().find(|it| it.holder == after.holder).map_or(usize::MAX, |it| it.at);
        if to == from && !right[found.from.checkpoint].ends_round {
            // The code of a stage that was left out belongs to the same round.
            until = until.min(recording.end_of_round(before.at));
        }
        let block = if unchanged.is_empty() {
            None
        } else {
            found.idle_call.or_else(|| block_that_ran(recording, (before.at, until), &all))
        };
        let passed_by = block.map(|start| recording.span(start));

        let functions = blamed.iter().map(|&at| recording.events[at].function);
        let function = match functions.reduce(|one, other| if one == other { one } else { 0 }) {
            Some(function) => recording.functions[function].clone(),
            None => passed_by.as_ref().map(|span| span.function.clone()).unwrap_or_default(),
        };
        let end = if to == from { until.min(recording.events.len() - 1) } else { after.at };
        let at = if to == from { block.unwrap_or(end) } else { end };
        let lines = lines_of(recording, blamed.into_iter());
        Self { lines, function, unchanged, passed_by, lines_run: lines_of(recording, before.at..=end), at }
    }
}

/// The lines that made the last of some boards from the first, where it differs from the `other` cells.
pub fn lines_that_wrote(recording: &Recording, boards: &[Snapshot], other: &[i32]) -> Vec<u32> {
    lines_of(recording, Writes::of(boards, other).blamed.into_iter())
}

/// The events that made one board from another.
struct Writes {
    all: Vec<usize>,
    /// Those that last changed a wrong cell or, if none did, all.
    blamed: Vec<usize>,
    /// The wrong cells that none changed.
    unchanged: Vec<usize>,
}

impl Writes {
    /// For the last of the boards, which came of the first and should have the `right` cells.
    fn of(boards: &[Snapshot], right: &[i32]) -> Self {
        let (before, since, after) = (&boards[0], &boards[1..], &boards[boards.len() - 1]);
        // A board that was built elsewhere and copied back is the work of the lines that built it.
        let is_source =
            |board: &&Snapshot| board.cells == after.cells && board.holder != after.holder && !board.is_blank();
        let built = since.iter().rfind(is_source).unwrap_or(after);
        let mut writes: Vec<&Snapshot> =
            since.iter().filter(|it| it.holder == built.holder && it.at <= built.at).collect();
        // Making the copy is no part of that work.
        let is_copy = |write: &&Snapshot| write.holder != before.holder && write.cells == before.cells;
        writes.drain(..writes.iter().position(is_copy).map_or(0, |copy| copy + 1));

        let (mut blamed, mut unchanged) = (Vec::new(), Vec::new());
        for cell in (0..right.len()).filter(|&cell| after.cells[cell] != right[cell]) {
            let stable = writes.iter().rev().take_while(|write| write.cells[cell] == after.cells[cell]).count();
            if after.cells[cell] == before.cells[cell] && (stable == writes.len() || built.holder != before.holder) {
                unchanged.push(cell);
            } else {
                blamed.push(writes[writes.len() - stable].at);
            }
        }
        let all: Vec<usize> = writes.iter().map(|write| write.at).collect();
        Self { blamed: if blamed.is_empty() { all.clone() } else { blamed }, all, unchanged }
    }
}

fn lines_of(recording: &Recording, events: impl Iterator<Item = usize>) -> Vec<u32> {
    let distinct: HashSet<u32> = events.map(|at| recording.events[at].line).collect();
    let mut lines = Vec::from_iter(distinct);
    sort(&mut lines);
    lines
}

/// The start of the loop or call between two events that made some writes or, with none, of the first sizeable one.
fn block_that_ran(recording: &Recording, (after, until): (usize, usize), writes: &[usize]) -> Option<usize> {
    let mut blocks = recording.blocks_between(after, until);
    let is_call = |start: usize| !recording.loops.contains_key(&recording.events[start].line);
    let (start, _) = if let (Some(&first), Some(&last)) = (writes.first(), writes.last()) {
        // They are listed from the innermost. A call with no loop of its own only sets a cell for its caller.
        blocks.retain(|&(start, end)| start <= first && last <= end);
        let with_loop = blocks.iter().skip_while(|&&(start, _)| is_call(start));
        with_loop.copied().find(|&(start, _)| is_call(start)).or(blocks.last().copied())?
    } else {
        let largest = blocks.iter().map(|(start, end)| end - start).max()?;
        sort_by_key(&mut blocks, |&(start, _)| start);
        blocks.into_iter().find(|(start, end)| 4 * (end - start) >= largest)?
    };
    Some(start)
}
