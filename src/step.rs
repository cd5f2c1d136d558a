//! What happened, in pieces small enough to explain in a sentence.

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, EMPTY, Fall};

/// The kind of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "one for each kind of Event")]
pub enum Phase {
    Start,
    Marble,
    Blast,
    Pair,
    Garbage,
    Groups,
    Pop,
    Fall,
}

/// The name of a step. It is unique in a replay and does not depend on later moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StepId {
    /// The move it belongs to, from 1. Steps before the first move have 0.
    #[serde(rename = "move")]
    pub move_number: usize,
    /// The blast wave, chain link or garbage drop within that move, from 1; otherwise 0.
    pub round: usize,
    /// Its kind.
    pub phase: Phase,
}

/// A cell and what it held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tile {
    /// Its row, from 0 at the top.
    pub row: usize,
    /// Its column, from 0.
    pub col: usize,
    /// Its brick value, colour, or 10 for garbage.
    pub value: u8,
}

impl Tile {
    pub(crate) fn new(Cell { row, col }: Cell, value: u8) -> Self {
        Self { row, col, value }
    }

    pub(crate) fn cell(self) -> Cell {
        Cell { row: self.row, col: self.col }
    }
}

/// One brick's blast.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Blast {
    /// The brick, which the step before removed.
    pub source: Tile,
    /// How many cells the blast covers up, right, down and left, within the board.
    pub arms: [usize; 4],
    /// The bricks it removes. One that two blasts reach is listed under the first.
    pub reached: Vec<Tile>,
}

/// Edge-connected cells of one colour, enough to pop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Group {
    /// Their colour.
    pub colour: u8,
    /// The cells, the highest and then leftmost one first.
    pub cells: Vec<Cell>,
}

/// What a step does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Event {
    /// The board as it was given.
    Start,
    /// A marble drops in column `col` and removes the brick `hit`, if there is one.
    #[non_exhaustive]
    Marble {
        col: usize,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Tile | null"))]
        hit: Option<Tile>,
    },
    /// The bricks of 2 or more that the last step removed all blast.
    #[non_exhaustive]
    Blast { blasts: Vec<Blast> },
    /// A pair lands, axis first. A child above the top row is lost, and not listed.
    #[non_exhaustive]
    Pair { landed: Vec<Tile> },
    /// Garbage lands. What does not fit is lost, and not listed.
    #[non_exhaustive]
    Garbage { landed: Vec<Tile> },
    /// These groups are big enough to pop.
    #[non_exhaustive]
    Groups { groups: Vec<Group> },
    /// The groups vanish, with the garbage beside them, for `score` points.
    #[non_exhaustive]
    Pop { groups: Vec<Group>, garbage: Vec<Cell>, score: u32 },
    /// Cells fall. There is no such step when nothing moves.
    #[non_exhaustive]
    Fall { falls: Vec<Fall> },
}

impl Event {
    pub(crate) fn phase(&self) -> Phase {
        match self {
            Event::Start => Phase::Start,
            Event::Marble { .. } => Phase::Marble,
            Event::Blast { .. } => Phase::Blast,
            Event::Pair { .. } => Phase::Pair,
            Event::Garbage { .. } => Phase::Garbage,
            Event::Groups { .. } => Phase::Groups,
            Event::Pop { .. } => Phase::Pop,
            Event::Fall { .. } => Phase::Fall,
        }
    }

    /// Turns the board before this event into the board after it.
    pub(crate) fn apply(&self, board: &mut Board) {
        match self {
            Event::Start | Event::Groups { .. } => {}
            Event::Marble { hit, .. } => hit.iter().for_each(|tile| board.set(tile.cell(), EMPTY)),
            Event::Blast { blasts } => {
                blasts.iter().flat_map(|blast| &blast.reached).for_each(|tile| board.set(tile.cell(), EMPTY));
            }
            Event::Pair { landed } | Event::Garbage { landed } => {
                landed.iter().for_each(|tile| board.set(tile.cell(), tile.value));
            }
            Event::Pop { groups, garbage, .. } => {
                groups.iter().flat_map(|group| &group.cells).chain(garbage).for_each(|&cell| board.set(cell, EMPTY));
            }
            Event::Fall { falls } => board.apply_falls(falls),
        }
    }
}

/// A named event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// Its name.
    pub id: StepId,
    /// What it does.
    pub event: Event,
}

/// Names the events of one move as the rules produce them.
pub(crate) struct Log {
    move_number: usize,
    pub(crate) steps: Vec<Step>,
}

impl Log {
    pub(crate) fn new(move_number: usize) -> Self {
        Self { move_number, steps: Vec::new() }
    }

    pub(crate) fn push(&mut self, round: usize, event: Event) {
        let id = StepId { move_number: self.move_number, round, phase: event.phase() };
        self.steps.push(Step { id, event });
    }

    /// Lets the board fall, which is a step if anything moves.
    pub(crate) fn settle(&mut self, round: usize, board: &mut Board) {
        let falls = board.settle();
        if !falls.is_empty() {
            self.push(round, Event::Fall { falls });
        }
    }
}
