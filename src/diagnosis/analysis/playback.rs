//! A recording, in the form that the page steps through.

use std::collections::HashSet;

use serde::Serialize;

use super::reading::{Case, Reading};
use crate::core::sort::{sort, sort_by_key};
use crate::{Board, Cell};

/// From an event on, a cell has a value: the event, the cell's index, the value, and the line that wrote it or 0.
pub type Change = [u32; 4];

/// The program's board and the right one, over the events of a recording. Both start empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Playback {
    /// How many events there are.
    pub length: usize,
    /// The copy of the board that was written last.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number, number, number][]"))]
    pub theirs: Vec<Change>,
    /// The right board that it is at, or on its way to.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number, number, number][]"))]
    pub right: Vec<Change>,
    /// The events at which a stage ends on a wrong board, and the cells that differ.
    pub differences: Vec<(usize, Vec<Cell>)>,
}

/// Turns whole pictures into their changes.
struct Track {
    shown: Vec<(i32, u32)>,
    changes: Vec<Change>,
}

impl Track {
    fn new(like: &Board) -> Self {
        Self { shown: vec![(0, 0); like.cells().len()], changes: Vec::new() }
    }

    fn show(&mut self, at: usize, cells: impl Iterator<Item = (i32, u32)>) {
        for (index, (shown, cell)) in self.shown.iter_mut().zip(cells).enumerate() {
            if std::mem::replace(shown, cell) != cell {
                self.changes.push([at as u32, index as u32, cell.0 as u32, cell.1]);
            }
        }
    }
}

impl Playback {
    /// A copy shows only once it has held a right board. A board that never changed is wrong at `shown_at`.
    pub(super) fn add_boards(&mut self, case: &Case, reading: &Reading, shown_at: usize) {
        let Reading { boards, compared, run, origin, .. } = reading;
        let slots = &case.recording.slots;
        // The right board that each is, or is on its way to.
        let mut aims = compared.places.clone();
        let mut ahead = vec![None; slots.len()];
        for (index, board) in boards.iter().enumerate().rev() {
            let missed = compared.differences.iter().find(|found| found.to.board == index && found.from.board != index);
            ahead[board.holder] = missed.map(|found| found.to.checkpoint).or(aims[index]).or(ahead[board.holder]);
            aims[index] = ahead[board.holder];
        }
        let mut shown = HashSet::new();
        let mut moments = Vec::new();
        for (index, board) in boards.iter().enumerate() {
            let end = slots[board.holder].end;
            if (compared.places[index].is_some() || board.holder == origin.slot) && shown.insert(board.holder) {
                moments.extend((end < self.length).then_some((end, None, board.holder)));
            }
            moments.extend(shown.contains(&board.holder).then_some((board.at, Some(index), board.holder)));
        }
        sort(&mut moments);

        let start = case.puzzle.board();
        let (mut theirs, mut right) = (Track::new(start), Track::new(start));
        // The copies that are alive, the last written last: each its board, and the line that wrote each cell.
        let mut alive: Vec<(usize, Vec<u32>)> = Vec::new();
        right.show(0, start.cells().iter().map(|&value| (value, 0)));
        for (at, written, holder) in moments {
            let old = alive.iter().position(|(it, _)| boards[*it].holder == holder).map(|place| alive.remove(place));
            if let Some(new) = written {
                let line_of = |(cell, value): (usize, &i32)| match &old {
                    Some((before, lines)) if boards[*before].cells[cell] == *value => lines[cell],
                    _ => case.recording.events[at].line,
                };
                alive.push((new, boards[new].cells.iter().enumerate().map(line_of).collect()));
            }
            let Some((now, lines)) = alive.last() else { continue };
            theirs.show(at, boards[*now].cells.iter().copied().zip(lines.iter().copied()));
            if let Some(aim) = aims[*now] {
                right.show(at, run.checkpoints.list[aim].cells.iter().map(|&value| (value, 0)));
            }
        }
        (self.theirs, self.right) = (theirs.changes, right.changes);
        for found in &compared.differences {
            let (wrong, right) = (&boards[found.to.board], &run.checkpoints.list[found.to.checkpoint]);
            let at = if found.to.board == found.from.board { shown_at } else { wrong.at };
            self.differences.push((at, case.board(&wrong.cells).differing(&case.board(&right.cells))));
        }
        sort_by_key(&mut self.differences, |(at, _)| *at);
    }
}
