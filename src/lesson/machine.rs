//! The state of the usual solution, which a game's trace moves along.

use std::collections::VecDeque;

use serde::Serialize;

use super::saying::{Named, Saying, Value};
use crate::{Board, Cell, Game, Tile};

/// What some cells are to the program. The page has a mark and a line in the legend for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Passed in one dull stretch.
    Swept,
    /// Along the arm of a blast.
    Arm,
    /// Marked as visited.
    Visited,
    /// Not yet written by a turn.
    Stale,
    /// Sure to go.
    Going,
    /// The best so far.
    Best,
    /// The group that is being collected.
    Group,
    /// The square or block that is being looked at.
    Window,
    /// Waiting, the next one first.
    Queued,
    /// The one being worked on.
    Current,
    /// Looked at, and taken.
    Taken,
    /// Looked at, and passed over.
    Refused,
    /// Where gravity reads.
    Read,
    /// Where gravity writes.
    Write,
    /// A value goes from the first to the second.
    Carry,
}

impl Role {
    pub(super) const ALL: [Role; 15] = {
        use Role::*;
        [Swept, Arm, Visited, Stale, Going, Best, Group, Window, Queued, Current, Taken, Refused, Read, Write, Carry]
    };
}

/// A place that may be just outside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "as in a cell")]
pub struct Spot {
    pub row: isize,
    pub col: isize,
}

impl From<Cell> for Spot {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row: row as isize, col: col as isize }
    }
}

impl Spot {
    pub(crate) fn moved(self, (down, right): (isize, isize), distance: isize) -> Self {
        Self { row: self.row + down * distance, col: self.col + right * distance }
    }
}

/// The stretch of work that can be stepped over at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Fold {
    Step,
    Group,
    Column,
    Row,
    Blast,
    Angle,
    Turn,
    Branch,
}

/// A small step as it is shown: the last of a run of dull ones, or any other.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// How many were said before it.
    pub(super) count: usize,
    pub(super) fold: Fold,
    pub(super) ends_fold: bool,
}

/// All that can be seen of the program.
pub(super) struct State {
    pub(super) board: Board,
    pub(super) saying: Option<&'static Saying>,
    pub(super) times: usize,
    /// What only the sentence needs.
    pub(super) facts: Vec<Named>,
    pub(super) variables: Vec<Named>,
    pub(super) queue: VecDeque<Tile>,
    /// A list of numbers to show in the queue's place, and its name.
    pub(super) list: Option<(&'static str, Vec<usize>)>,
    pub(super) writes: Vec<Tile>,
    /// Cells of a copy, drawn over the board.
    pub(super) trial: Vec<Tile>,
    pub(super) signs: [Vec<Spot>; Role::ALL.len()],
}

pub(crate) struct Machine<'a> {
    game: Game,
    state: State,
    /// Hears each small step, and how many came before it.
    watcher: &'a mut dyn FnMut(usize, &State),
    count: usize,
    fold: Fold,
    pub(super) stops: Vec<Stop>,
}

impl<'a> Machine<'a> {
    pub(super) fn new(game: Game, board: Board, watcher: &'a mut dyn FnMut(usize, &State)) -> Self {
        let state = State {
            board,
            saying: None,
            times: 0,
            facts: Vec::new(),
            variables: Vec::new(),
            queue: VecDeque::new(),
            list: None,
            writes: Vec::new(),
            trial: Vec::new(),
            signs: Default::default(),
        };
        Self { game, state, watcher, count: 0, fold: Fold::Step, stops: Vec::new() }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.state.board
    }

    /// The cell at a spot, if that is on the board.
    pub(crate) fn cell(&self, spot: Spot) -> Option<Cell> {
        self.board().offset(Cell { row: 0, col: 0 }, (spot.row, spot.col), 1)
    }

    /// A value as the judge writes it.
    pub(crate) fn text(&self, value: u8) -> Value {
        self.game.info().text_of(value).into()
    }

    pub(crate) fn write(&mut self, cell: Cell, value: u8) {
        self.state.board.set(cell, value);
        self.state.writes.push(Tile::new(cell, value));
    }

    pub(crate) fn queue(&mut self) -> &mut VecDeque<Tile> {
        &mut self.state.queue
    }

    pub(crate) fn list(&mut self, name: &'static str, numbers: Vec<usize>) {
        self.state.list = Some((name, numbers));
    }

    pub(crate) fn try_out(&mut self, tiles: Vec<Tile>) {
        self.state.trial = tiles;
    }

    /// Starts another part of the program, with no variables and no marks.
    pub(crate) fn begin(&mut self, fold: Fold) {
        self.end_fold();
        self.fold = fold;
        self.state.signs = Default::default();
        (self.state.variables, self.state.list, self.state.trial) = Default::default();
    }

    /// Stepping over stops at what was said last.
    pub(crate) fn end_fold(&mut self) {
        self.stops.last_mut().into_iter().for_each(|stop| stop.ends_fold = true);
    }

    /// Gives a variable of the program its value.
    pub(crate) fn set(&mut self, name: &'static str, value: impl Into<Value>) {
        match self.state.variables.iter_mut().find(|(known, _)| *known == name) {
            Some((_, held)) => *held = value.into(),
            None => self.state.variables.push((name, value.into())),
        }
    }

    /// Sets the two variables that hold a place.
    pub(crate) fn set_place(&mut self, [row, col]: [&'static str; 2], place: impl Into<Spot>) {
        let spot = place.into();
        self.set(row, spot.row);
        self.set(col, spot.col);
    }

    pub(crate) fn forget(&mut self, names: &[&str]) {
        self.state.variables.retain(|(name, _)| !names.contains(name));
    }

    /// A value that only the next sentence needs.
    pub(crate) fn fact(&mut self, name: &'static str, value: impl Into<Value>) -> &mut Self {
        self.state.facts.push((name, value.into()));
        self
    }

    /// The places that have a role.
    pub(crate) fn signs(&mut self, role: Role) -> &mut Vec<Spot> {
        &mut self.state.signs[role as usize]
    }

    /// Gives a role to these places, and no others.
    pub(crate) fn show<P: Into<Spot>>(&mut self, role: Role, places: impl IntoIterator<Item = P>) -> &mut Self {
        self.signs(role).clear();
        self.signs(role).extend(places.into_iter().map(Into::into));
        self
    }

    pub(crate) fn hide(&mut self, role: Role) {
        self.signs(role).clear();
    }

    /// A labelled line has run.
    pub(crate) fn say(&mut self, saying: &'static Saying) {
        self.hide(Role::Swept);
        self.tell(saying, 1);
    }

    /// A dull line has run for a cell.
    pub(crate) fn pass(&mut self, saying: &'static Saying, cell: Cell) {
        let is_open = self.stops.last().is_some_and(|stop| !stop.ends_fold);
        if is_open && saying.is_dull() && self.state.saying.is_some_and(|last| last.id == saying.id) {
            self.stops.pop();
        } else {
            self.hide(Role::Swept);
        }
        self.signs(Role::Swept).push(cell.into());
        let times = self.signs(Role::Swept).len();
        self.tell(saying, times);
    }

    fn tell(&mut self, saying: &'static Saying, times: usize) {
        (self.state.saying, self.state.times) = (Some(saying), times);
        (self.watcher)(self.count, &self.state);
        self.stops.push(Stop { count: self.count, fold: self.fold, ends_fold: false });
        self.count += 1;
        self.state.facts.clear();
        self.state.writes.clear();
        [Role::Taken, Role::Refused, Role::Carry].into_iter().for_each(|role| self.hide(role));
    }
}
