//! Lining printed boards up with the boards of a replay.

use crate::{Board, Phase, Step, StepId};

/// The most prints that one step may be spread over: one for each brick of the judge's largest board.
const MOST_PARTS: usize = 180;

/// A board that a program might print.
pub(crate) struct Frame {
    pub(crate) board: Board,
    /// The step that leads to it. The wrong rules name no steps.
    pub(crate) id: Option<StepId>,
}

impl Frame {
    pub(crate) fn unnamed(board: &Board) -> Self {
        Self { board: board.clone(), id: None }
    }

    pub(crate) fn is(&self, phase: Phase) -> bool {
        self.id.is_some_and(|id| id.phase == phase)
    }

    /// Whether its step only points at what is about to happen.
    pub(crate) fn only_shows(&self) -> bool {
        self.is(Phase::Groups) || self.is(Phase::Squares) || self.is(Phase::Choice)
    }

    /// The shot or the round that it belongs to.
    fn turn(&self) -> (usize, usize) {
        self.id.map_or((0, 0), |id| (id.move_number, if self.is(Phase::Blast) { 0 } else { id.round }))
    }
}

/// Adds a frame for each step, played on the last frame's board.
pub(crate) fn extend(frames: &mut Vec<Frame>, mut board: Board, steps: &[Step]) {
    for step in steps {
        step.event.apply(&mut board);
        frames.push(Frame { board: board.clone(), id: Some(step.id) });
    }
}

/// Matches the next prints from frame `from` on. Returns the frame reached and the prints used,
/// which are several when one step is printed in parts, such as after each group or each brick.
fn next_match(frames: &[Frame], from: usize, prints: &[&Board]) -> Option<(usize, usize)> {
    let find = |print: &Board| (from..frames.len()).find(|&at| frames[at].board == *print);
    let first = prints.first()?;
    if let Some(at) = find(first) {
        return Some((at, 1));
    }
    let mut later = prints.iter().enumerate().take(MOST_PARTS).skip(1);
    let (parts, at) = later.find_map(|(parts, print)| Some((parts, find(print)?)))?;
    let mut start = at.checked_sub(1).filter(|_| at > from)?;
    while start > from && frames[start + 1].is(Phase::Blast) {
        start -= 1;
    }
    // Its parts must also come in order, each a little further from the start.
    let mut before = &frames[start].board;
    for &print in &prints[..parts] {
        if !lies_between(print, before, &frames[at].board) {
            return None;
        }
        before = print;
    }
    // Only a step printed from its very start is printed in parts.
    frames[from..=start]
        .iter()
        .all(|frame| frame.turn() == frames[at].turn() || frame.turn() == frames[from].turn())
        .then_some((at, parts + 1))
}

/// Whether every cell of `print` is as it is before a step, or as it is after.
fn lies_between(print: &Board, before: &Board, after: &Board) -> bool {
    let mut cells = print.cells().iter().zip(before.cells()).zip(after.cells());
    cells.all(|((cell, before), after)| cell == before || cell == after)
}

/// How many prints in a row match the frames, and the last frame that they reach.
pub(crate) fn follow(frames: &[Frame], prints: &[&Board]) -> (usize, usize) {
    let (mut used, mut reached) = (0, 0);
    while let Some((at, count)) = next_match(frames, reached, &prints[used..]) {
        (used, reached) = (used + count, at);
    }
    (used, reached)
}

/// For each print, the frame that it shows or was meant to show, and whether it is right.
pub(crate) fn align(frames: &[Frame], prints: &[&Board]) -> Vec<(usize, bool)> {
    let mut placed: Vec<(usize, bool)> = Vec::new();
    while let Some(&print) = prints.get(placed.len()) {
        let last = placed.last().copied();
        let from = last.map_or(0, |(at, _)| at);
        let is_astray = last.is_some_and(|(_, is_right)| !is_right);
        // Once the prints have gone wrong, looking ahead for the rest of a step only costs time.
        let ahead = &prints[placed.len()..if is_astray { placed.len() + 1 } else { prints.len() }];
        if is_astray && prints[placed.len() - 1] == print {
            placed.push((from, false));
        } else if let Some((at, count)) = next_match(frames, from, ahead) {
            placed.extend(std::iter::repeat_n((at, true), count));
        } else {
            let is_only_result = from == 0 && prints[placed.len()..].iter().all(|&later| later == print);
            let first = if last.is_some() { from + 1 } else { 0 };
            placed.push((nearest(frames, first, print, is_only_result).unwrap_or(from), false));
        }
    }
    placed
}

/// The frame from `first` on that a wrong print is most like: in this turn or the next, unless `anywhere`.
pub(crate) fn nearest(frames: &[Frame], first: usize, print: &Board, anywhere: bool) -> Option<usize> {
    let mut fallen = print.clone();
    let floats = !fallen.settle().is_empty();
    let mut turn = frames.get(first.saturating_sub(1))?.turn();
    let mut turns = 0;
    let is_near = |&at: &usize| {
        turns += usize::from(std::mem::replace(&mut turn, frames[at].turn()) != frames[at].turn());
        anywhere || turns <= 1
    };
    let is_followed_by = |at: usize, phase| frames.get(at + 1).is_some_and(|next| next.is(phase));
    let cost = |&at: &usize| {
        let Frame { board, .. } = &frames[at];
        // The right cells in the wrong rows are a fault of the fall, however like the pop they look.
        let is_bad_fall = frames[at].is(Phase::Fall) && *board == fallen;
        let is_out_of_phase = !floats && is_followed_by(at, Phase::Fall);
        // The cells that did pop were right to, so the fault is in those that stayed.
        let is_part_of_pop = frames[at].is(Phase::Pop) && lies_between(print, &frames[at - 1].board, board);
        // A board with nothing new is the start misread only when hardly any cell differs.
        (!is_bad_fall, !is_part_of_pop, is_out_of_phase, distance(board, print) * if at == 0 { 2 } else { 1 })
    };
    let is_printable = |&at: &usize| !frames[at].only_shows() && !is_followed_by(at, Phase::Blast);
    (first..frames.len()).take_while(is_near).filter(is_printable).min_by_key(cost)
}

/// How many cells differ.
pub(crate) fn distance(one: &Board, other: &Board) -> usize {
    one.cells().iter().zip(other.cells()).filter(|(one, other)| one != other).count()
}
