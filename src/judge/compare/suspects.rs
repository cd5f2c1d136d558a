//! The code behind a wrong board.

use std::collections::BTreeSet;

use super::checkpoints::Snapshot;
use super::control_flow::Span;
use super::recording::Recording;
use crate::core::sort::sort_by_key;

/// The lines that wrote a board's wrong cells, and the code that left the others as they were.
#[derive(Clone, Debug, Default)]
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
    /// For the board `to`, which came of the board `from` and should have the `right` cells.
    /// `is_mid_round` says that `from` ends no round, so the code for the next stage runs in the same one.
    pub fn of(
        recording: &Recording,
        boards: &[Snapshot],
        from: usize,
        to: usize,
        right: &[i32],
        is_mid_round: bool,
    ) -> Self {
        let (before, after) = (&boards[from], &boards[to]);
        let since = &boards[from + 1..=to];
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
        let until = boards[to + 1..].iter().find(|it| it.holder == after.holder).map_or(usize::MAX, |it| it.at);
        let until = if is_mid_round && to == from { until.min(recording.end_of_round(before.at)) } else { until };
        let times: Vec<usize> = writes.iter().map(|write| write.at).collect();
        let block = (!unchanged.is_empty()).then(|| block_that_ran(recording, (before.at, until), &times)).flatten();
        let passed_by = block.map(|start| recording.span(start));

        let events = if blamed.is_empty() { times } else { blamed };
        let lines = lines_of(recording, events.iter().copied());
        let end = if to == from { until.min(recording.events.len() - 1) } else { after.at };
        let lines_run = lines_of(recording, before.at..=end);
        let functions = events.iter().map(|&at| recording.events[at].function);
        let function = match functions.reduce(|one, other| if one == other { one } else { 0 }) {
            Some(function) => recording.functions[function].clone(),
            None => passed_by.as_ref().map(|span| span.function.clone()).unwrap_or_default(),
        };
        Self {
            lines,
            function,
            unchanged,
            passed_by,
            lines_run,
            at: if to == from { block.unwrap_or(end) } else { end },
        }
    }
}

fn lines_of(recording: &Recording, events: impl Iterator<Item = usize>) -> Vec<u32> {
    Vec::from_iter(events.map(|at| recording.events[at].line).collect::<BTreeSet<u32>>())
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
