//! The calls and loops of a recorded run, which tell where one piece of work ends and the next begins.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::checkpoints::Snapshot;
use super::recording::{Event, Recording};

/// A function or a loop of the source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Span {
    /// The function, or the one that the loop is in. It is empty outside any.
    pub function: String,
    /// Its first line that ran.
    pub first: u32,
    /// Its last line that ran.
    pub last: u32,
    /// Otherwise it is the whole function.
    pub is_loop: bool,
}

/// A board with which a program may end a stage.
#[derive(Clone, Copy)]
pub struct StageEnd {
    /// An index into the program's boards.
    pub board: usize,
    /// The outermost line that runs before the next write, which names this place in the code.
    pub line: u32,
    /// Whether that line is in no loop's body.
    pub ends_round: bool,
}

/// The last line of each loop, by its first line. A loop shows as a jump back within one call.
fn find_loops(events: &[Event]) -> BTreeMap<u32, u32> {
    let mut loops = BTreeMap::new();
    for event in events.iter().filter(|event| event.previous_line > event.line) {
        let last = loops.entry(event.line).or_default();
        *last = event.previous_line.max(*last);
    }
    // An outer loop often jumps back from the first line of its inner one.
    for (first, last) in loops.clone().into_iter().rev() {
        let furthest = loops.range(first..=last).map(|(_, &last)| last).max();
        loops.insert(first, furthest.unwrap_or(last));
    }
    loops
}

impl Recording {
    /// Sets each event's [level](Event::level).
    pub(super) fn find_levels(&mut self) {
        self.loops = find_loops(&self.events);
        // The level of the function body that runs at each call depth.
        let mut bodies = vec![0];
        for event in &mut self.events {
            bodies.resize(event.depth + 1, event.depth);
            let outer_loops = self.loops.range(..event.line).filter(|&(_, &last)| last >= event.line).count();
            let statement = bodies[event.depth] + 2 * outer_loops;
            let is_loop = self.loops.contains_key(&event.line);
            event.level = statement + usize::from(is_loop && event.previous_line >= event.line);
            // A call in a loop's condition is inside that loop.
            bodies.push(statement + if is_loop { 3 } else { 1 });
        }
    }

    /// The lowest level from one event to another. The lower it is, the greater the break between them.
    pub(super) fn lowest_level(&self, earlier: usize, later: usize) -> usize {
        self.events[earlier..=later].iter().map(|event| event.level).min().unwrap_or(0)
    }

    /// Whether the function that ran at one event has not been left by a later one.
    pub fn stays_in_function(&self, earlier: usize, later: usize) -> bool {
        let outermost = self.events[earlier..=later].iter().min_by_key(|event| event.depth);
        outermost.is_some_and(|event| event.function == self.events[earlier].function)
    }

    /// Among the boards of one `copy`, those with which a stage may end: at the end of a round, or where a loop is left
    /// for other code, by a break that is no smaller than any before it in the round.
    ///
    /// `opening` is the level of the break before the first, if that is in the same round. Unless `is_finished`, the
    /// last may be half done.
    pub fn stage_ends(
        &self,
        boards: &[Snapshot],
        copy: &[usize],
        opening: Option<usize>,
        is_finished: bool,
    ) -> Vec<StageEnd> {
        let mut lowest = opening.unwrap_or(usize::MAX);
        let mut sites = HashSet::new();
        let mut ends = Vec::new();
        for (place, &board) in copy.iter().enumerate() {
            let Snapshot { at, holder, .. } = boards[board];
            let write = self.events[at];
            sites.insert(write.site());
            let next_write = copy.get(place + 1).map(|&next| boards[next].at);
            let life_end = self.slots[holder].end;
            let until = next_write.unwrap_or(life_end).clamp(at, self.events.len() - 1);
            let outermost = self.events[at..=until].iter().min_by_key(|event| event.level).unwrap_or(&write);
            let ends_round = !outermost.is_in_loop();
            let leaves_loop = outermost.level + 1 < write.level;
            let is_end = if let Some(next) = next_write {
                let is_other_code = !sites.contains(&self.events[next].site());
                ends_round || (leaves_loop && is_other_code && outermost.level <= lowest)
            } else {
                let has_moved_on = (ends_round && write.is_in_loop()) || !self.stays_in_function(at, until);
                is_finished || life_end < self.events.len() || has_moved_on
            };
            if is_end {
                ends.push(StageEnd { board, line: outermost.line, ends_round });
            }
            if ends_round {
                sites.clear();
                lowest = usize::MAX;
            } else {
                lowest = lowest.min(outermost.level);
            }
        }
        ends
    }

    /// Whether there is no call, return or jump back from one event to another.
    pub(super) fn runs_straight_on(&self, earlier: usize, later: usize) -> bool {
        let follows = |pair: &[Event]| pair[0].depth == pair[1].depth && pair[0].line <= pair[1].line;
        self.events[earlier..=later].windows(2).all(follows)
    }

    /// The event after the iteration of the outermost loop that an event is in: a round, or a test case.
    pub fn end_of_round(&self, at: usize) -> usize {
        let length = self.events[at..].iter().position(|event| !event.is_in_loop());
        length.filter(|&length| length > 0).map_or(usize::MAX, |length| at + length)
    }

    /// The loops and calls that begin after one event and end by another, each as its first event and its last.
    pub(super) fn blocks_between(&self, after: usize, until: usize) -> Vec<(usize, usize)> {
        let events = &self.events;
        let (mut open, mut blocks) = (Vec::<usize>::new(), Vec::new());
        for at in after + 1..=until.min(events.len()) {
            let level = events.get(at).map(|event| event.level);
            while let Some(start) = open.pop_if(|start| level <= Some(events[*start].level)) {
                // Neither a plain statement nor one iteration is a block.
                if at > start + 1 && events[start].previous_line < events[start].line {
                    blocks.push((start, at - 1));
                }
            }
            open.push(at);
        }
        blocks
    }

    /// The code of one of those blocks.
    pub fn span(&self, start: usize) -> Span {
        let Event { line, function, .. } = self.events[start];
        if let Some(&last) = self.loops.get(&line) {
            return Span { function: self.functions[function].clone(), first: line, last, is_loop: true };
        }
        let Event { line: first, function: called, .. } = self.events[start + 1];
        let last = self.events.iter().filter(|event| event.function == called).map(|event| event.line).max();
        Span { function: self.functions[called].clone(), first, last: last.unwrap_or(first), is_loop: false }
    }
}
