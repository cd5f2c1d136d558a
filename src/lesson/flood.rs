//! The scan for groups, and the breadth-first search that collects one.

use super::machine::{Fold, Machine, Role, Spot};
use super::saying::Saying;
use crate::core::board::DIRECTIONS;
use crate::core::board::is_nuisance;
use crate::{Cell, EMPTY, GARBAGE, HARD, RAINBOW, Tile};

const UNMARK: Saying = Saying::new("unmark", "unmark", "Scan for groups from the top left. No cell is visited yet.");
pub(crate) const PASS: Saying = Saying::new("pass", "pass", "Pass [{row}][{col}], which is empty or visited.")
    .or_repeated("Pass {times} cells that are empty or visited, up to [{row}][{col}].");
pub(crate) const PASS_ANY: Saying = Saying::new("passAny", "pass", "No new group can start at [{row}][{col}].")
    .or_repeated("No new group can start in these {times} cells, up to [{row}][{col}].");
const SEED: Saying =
    Saying::new("seed", "seed", "The {colour} at [{row}][{col}] starts a group: mark it visited and queue it.");
const TAKE: Saying = Saying::new("take", "take", "Take [{r}][{c}] from the front of the queue, into the group.");
const OUTSIDE: Saying = Saying::new("outside", "outside", "{side}, [{nr}][{nc}] is outside the board.");
const HIDDEN: Saying = Saying::new("hidden", "", "{side}, [{nr}][{nc}] is in a hidden row, where nothing joins.");
const NOTHING: Saying = Saying::new("nothing", "other", "{side}, [{nr}][{nc}] is empty.");
const OTHER: Saying = Saying::new("other", "other", "{side}, [{nr}][{nc}] is {value}, not {colour}.");
const SEEN: Saying = Saying::new("seen", "seen", "{side}, [{nr}][{nc}] is visited already.");
const JOIN: Saying = Saying::new("join", "join", "{side}, [{nr}][{nc}] is {colour} too: mark it and queue it.");
const JOIN_RAINBOW: Saying =
    Saying::new("joinRainbow", "join", "{side}, [{nr}][{nc}] is a rainbow, which joins any colour: mark and queue it.");
const SMALL: Saying =
    Saying::new("small", "small", "The queue is empty. The group has {size} and needs {least}, so it stays.");
const BIG: Saying = Saying::new(
    "big",
    "big",
    "The queue is empty. The group has {size} and needs {least}, so it will go after the scan.",
);
const FOUND: Saying = Saying::new("found", "found", "The scan is over. Cells to go: {count}.");

/// In the order of [`DIRECTIONS`].
pub(crate) const SIDES: [&str; 4] = ["Above", "To the right", "Below", "To the left"];

/// One scan of the board.
pub(crate) struct Scan {
    visited: Vec<bool>,
    hidden_rows: usize,
    least: usize,
}

impl Scan {
    /// A group needs `least` cells.
    pub(crate) fn start(machine: &mut Machine, least: usize, hidden_rows: usize) -> Self {
        machine.begin(Fold::Group);
        machine.say(&UNMARK);
        Self { visited: vec![false; machine.board().cells().len()], hidden_rows, least }
    }

    /// Collects the group that starts at a cell, if one does.
    pub(crate) fn look_at(
        &mut self,
        machine: &mut Machine,
        cell: Cell,
        can_start: bool,
        pass: &'static Saying,
    ) -> Option<Vec<Cell>> {
        machine.forget(&["size", "rainbows"]);
        machine.hide(Role::Group);
        machine.set_place(["row", "col"], cell);
        machine.show(Role::Current, [cell]);
        if !can_start || cell.row < self.hidden_rows || self.visited[machine.board().index(cell)] {
            machine.pass(pass, cell);
            return None;
        }
        let group = self.flood(machine, cell);
        machine.forget(&["colour", "r", "c", "nr", "nc"]);
        machine.hide(Role::Current);
        machine.set("size", group.len());
        Some(group)
    }

    /// Says so if a group is too small.
    pub(crate) fn is_enough(&self, machine: &mut Machine, group: &[Cell]) -> bool {
        if group.len() < self.least {
            machine.fact("least", self.least).say(&SMALL);
            machine.end_fold();
        }
        group.len() >= self.least
    }

    pub(crate) fn unmark(&mut self, machine: &mut Machine, cell: Cell) {
        self.visited[machine.board().index(cell)] = false;
        machine.signs(Role::Visited).retain(|&spot| spot != cell.into());
    }

    /// Ends it, with this many cells to go.
    pub(crate) fn finish(self, machine: &mut Machine, count: usize) {
        machine.forget(&["row", "col", "size", "rainbows"]);
        [Role::Current, Role::Group].into_iter().for_each(|role| machine.hide(role));
        machine.fact("count", count).say(&FOUND);
    }

    fn enqueue(&mut self, machine: &mut Machine, cell: Cell) {
        self.visited[machine.board().index(cell)] = true;
        machine.signs(Role::Visited).push(cell.into());
        let tile = Tile::new(cell, machine.board().get(cell));
        machine.queue().push_back(tile);
    }

    fn flood(&mut self, machine: &mut Machine, start: Cell) -> Vec<Cell> {
        let (colour, mut group) = (machine.board().get(start), Vec::new());
        machine.set("colour", machine.text(colour));
        self.enqueue(machine, start);
        machine.say(&SEED);
        while let Some(cell) = machine.queue().pop_front().map(Tile::cell) {
            group.push(cell);
            machine.signs(Role::Group).push(cell.into());
            machine.forget(&["nr", "nc"]);
            machine.set_place(["r", "c"], cell);
            machine.show(Role::Current, [cell]).say(&TAKE);
            for (direction, side) in DIRECTIONS.into_iter().zip(SIDES) {
                machine.fact("side", side);
                self.try_neighbour(machine, Spot::from(cell).moved(direction, 1), colour);
            }
        }
        group
    }

    fn try_neighbour(&mut self, machine: &mut Machine, spot: Spot, colour: u8) {
        machine.set_place(["nr", "nc"], spot);
        let Some(cell) = machine.cell(spot) else { return machine.show(Role::Refused, [spot]).say(&OUTSIDE) };
        let value = machine.board().get(cell);
        let (role, saying) = match value {
            _ if cell.row < self.hidden_rows => (Role::Refused, &HIDDEN),
            EMPTY => (Role::Refused, &NOTHING),
            _ if value != colour && value != RAINBOW => (Role::Refused, &OTHER),
            _ if self.visited[machine.board().index(cell)] => (Role::Refused, &SEEN),
            RAINBOW => (Role::Taken, &JOIN_RAINBOW),
            _ => (Role::Taken, &JOIN),
        };
        if role == Role::Taken {
            self.enqueue(machine, cell);
        }
        let text = machine.text(value);
        machine.show(role, [spot]).fact("value", text).say(saying);
    }
}

/// The usual scan, in which every group of `least` cells or more is to go.
pub(crate) fn find_groups(machine: &mut Machine, least: usize, hidden_rows: usize) {
    let is_plain = hidden_rows == 0 && !machine.board().cells().iter().any(|&value| is_nuisance(value));
    let mut scan = Scan::start(machine, least, hidden_rows);
    for cell in machine.board().places() {
        let can_start = !matches!(machine.board().get(cell), EMPTY | GARBAGE | HARD);
        let group = scan.look_at(machine, cell, can_start, if is_plain { &PASS } else { &PASS_ANY });
        if let Some(group) = group.filter(|group| scan.is_enough(machine, group)) {
            machine.signs(Role::Going).extend(group.into_iter().map(Spot::from));
            machine.fact("least", least).say(&BIG);
            machine.end_fold();
        }
    }
    let count = machine.signs(Role::Going).len();
    scan.finish(machine, count);
}
