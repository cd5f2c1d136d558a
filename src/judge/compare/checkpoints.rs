//! The boards of a right run, and matching a program's boards with them in order.

use std::collections::{HashMap, HashSet};
use std::ops::Index;

/// A board of the right run.
#[derive(Clone, Debug, Default)]
pub struct Checkpoint {
    /// Row by row. 0 is empty.
    pub cells: Vec<i32>,
    /// The kind of work that leads to it, such as `fall`.
    pub stage: String,
    /// Its place in the right run, for the caller's use.
    pub step: usize,
    /// A program may do a round's stages at once, but it must have the board that the round ends on.
    pub ends_round: bool,
    /// A board that a right program may try and discard, such as the result of another choice.
    pub is_aside: bool,
    /// The checkpoint that it first follows.
    pub parent: usize,
    /// The checkpoints that may follow it.
    pub next: Vec<usize>,
}

/// A right run. The first checkpoint is the input.
#[derive(Clone, Debug)]
pub struct Checkpoints {
    /// Each comes after its parent.
    pub list: Vec<Checkpoint>,
    /// Whether it tries many moves from each board, of which a program may leave some out.
    pub is_search: bool,
}

/// A board that the program had.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// As in [`Checkpoint`].
    pub cells: Vec<i32>,
    /// Names the copy of the board that this is.
    pub holder: usize,
    /// The event of the recording that made it.
    pub at: usize,
    /// Whether the same line writes to it again at once.
    pub is_passing: bool,
}

impl Snapshot {
    /// Whether every cell is empty.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|&cell| cell == 0)
    }
}

/// How many cells differ.
pub fn distance(one: &[i32], other: &[i32]) -> usize {
    one.iter().zip(other).filter(|(one, other)| one != other).count()
}

/// Whether every cell is as it is before a stage, or as it is after.
pub fn lies_between(cells: &[i32], before: &[i32], after: &[i32]) -> bool {
    cells.iter().zip(before).zip(after).all(|((cell, before), after)| cell == before || cell == after)
}

/// Whether every cell that changes becomes empty.
pub fn only_erases(before: &[i32], after: &[i32]) -> bool {
    before.iter().zip(after).all(|(old, new)| old == new || *new == 0)
}

impl Index<usize> for Checkpoints {
    type Output = Checkpoint;

    fn index(&self, index: usize) -> &Checkpoint {
        &self.list[index]
    }
}

impl Checkpoints {
    /// A run that has only its input so far.
    pub fn new(start: Vec<i32>, is_search: bool) -> Self {
        Self { list: vec![Checkpoint { cells: start, ends_round: true, ..Checkpoint::default() }], is_search }
    }

    /// Adds a checkpoint after `parent`, and gives its index.
    pub fn push(&mut self, parent: usize, checkpoint: Checkpoint) -> usize {
        let index = self.list.len();
        self.list.push(Checkpoint { parent, ..checkpoint });
        self.list[parent].next.push(index);
        index
    }

    /// The checkpoints of the right run that come directly after one.
    pub fn following(&self, from: usize) -> Vec<usize> {
        self[from].next.iter().copied().filter(|&next| !self[next].is_aside).collect()
    }

    /// The checkpoints from the one after `from` to the end of their round.
    pub fn due(&self, from: usize) -> Vec<usize> {
        let mut due = self.list[from].next.clone();
        let mut done = 0;
        while let Some(checkpoint) = due.get(done).map(|&index| &self.list[index]) {
            // The links of a search can lead back, which must not make this endless.
            let onward = checkpoint.next.iter().filter(|&&next| !checkpoint.ends_round && next > due[done]);
            due.extend(onward.copied().collect::<Vec<_>>());
            done += 1;
        }
        due
    }

    /// For each board, the checkpoint that it is. A checkpoint counts once the round before it has been reached.
    pub fn follow(&self, boards: &[Snapshot]) -> Vec<Option<usize>> {
        let mut open: HashMap<&[i32], Vec<usize>> = HashMap::from([(&self.list[0].cells[..], vec![0])]);
        let mut is_reached = vec![false; self.list.len()];
        let mut holders = HashSet::new();
        let mut reach = |board: &Snapshot| {
            // The next one not yet reached, or else the latest.
            let order = |&index: &usize| {
                (self.list[index].is_aside, is_reached[index], if is_reached[index] { !index } else { index })
            };
            let found = open.get(&board.cells[..])?.iter().copied().min_by_key(order)?;
            // A new grid is blank and then half filled, and may match by chance on the way.
            let may_be_chance = board.is_passing || board.is_blank();
            if found > 0 && may_be_chance && !holders.contains(&board.holder) {
                return None;
            }
            holders.insert(board.holder);
            if !std::mem::replace(&mut is_reached[found], true) {
                for next in self.due(found) {
                    open.entry(&self.list[next].cells).or_default().push(next);
                }
            }
            Some(found)
        };
        boards.iter().map(&mut reach).collect()
    }
}
