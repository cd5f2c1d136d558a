//! The scan for groups, and the breadth-first search that collects one.

use super::event::TraceEvent;
use super::tracer::{Role, Section, Spot, Tracer};
use crate::core::board::{DIRECTIONS, is_nuisance};
use crate::{Cell, EMPTY, GARBAGE, HARD, RAINBOW, Tile};

const UNMARK: TraceEvent =
    TraceEvent::new("unmark", "unmark", "Scan for groups from the top left. No cell is visited yet.");
pub(crate) const PASS: TraceEvent = TraceEvent::new("pass", "pass", "Pass [{row}][{col}], which is empty or visited.")
    .or_repeated("Pass {times} cells that are empty or visited, up to [{row}][{col}].");
pub(crate) const PASS_ANY: TraceEvent = TraceEvent::new("passAny", "pass", "No new group can start at [{row}][{col}].")
    .or_repeated("No new group can start in these {times} cells, up to [{row}][{col}].");
const SEED: TraceEvent =
    TraceEvent::new("seed", "seed", "The {colour} at [{row}][{col}] starts a group: mark it visited and queue it.");
const TAKE: TraceEvent =
    TraceEvent::new("take", "take", "Take [{r}][{c}] from the front of the queue, into the group.");
const OUTSIDE: TraceEvent = TraceEvent::new("outside", "outside", "{side}, [{nr}][{nc}] is outside the board.");
const HIDDEN: TraceEvent =
    TraceEvent::new("hidden", "", "{side}, [{nr}][{nc}] is in a hidden row, where nothing joins.");
const NOTHING: TraceEvent = TraceEvent::new("nothing", "other", "{side}, [{nr}][{nc}] is empty.");
const OTHER: TraceEvent = TraceEvent::new("other", "other", "{side}, [{nr}][{nc}] is {value}, not {colour}.");
const SEEN: TraceEvent = TraceEvent::new("seen", "seen", "{side}, [{nr}][{nc}] is visited already.");
const JOIN: TraceEvent = TraceEvent::new("join", "join", "{side}, [{nr}][{nc}] is {colour} too: mark it and queue it.");
const JOIN_RAINBOW: TraceEvent = TraceEvent::new(
    "joinRainbow",
    "join",
    "{side}, [{nr}][{nc}] is a rainbow, which joins any colour: mark and queue it.",
);
const SMALL: TraceEvent =
    TraceEvent::new("small", "small", "The queue is empty. The group has {size} and needs {least}, so it stays.");
const BIG: TraceEvent = TraceEvent::new(
    "big",
    "big",
    "The queue is empty. The group has {size} and needs {least}, so it will go after the scan.",
);
const FOUND: TraceEvent = TraceEvent::new("found", "found", "The scan is over. Cells to remove: {count}.");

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
    pub(crate) fn start(tracer: &mut Tracer, least: usize, hidden_rows: usize) -> Self {
        tracer.begin(Section::Group);
        tracer.emit(&UNMARK);
        Self { visited: vec![false; tracer.board().cells().len()], hidden_rows, least }
    }

    /// Collects the group that starts at a cell, if one does.
    pub(crate) fn look_at(
        &mut self,
        tracer: &mut Tracer,
        cell: Cell,
        can_start: bool,
        pass: &'static TraceEvent,
    ) -> Option<Vec<Cell>> {
        tracer.forget(&["size", "rainbows"]);
        tracer.hide(Role::Group);
        tracer.set_place(["row", "col"], cell);
        tracer.show(Role::Current, [cell]);
        if !can_start || cell.row < self.hidden_rows || self.visited[tracer.board().index(cell)] {
            tracer.emit_skip(pass, cell);
            return None;
        }
        let group = self.flood(tracer, cell);
        tracer.forget(&["colour", "r", "c", "nr", "nc"]);
        tracer.hide(Role::Current);
        tracer.set("size", group.len());
        Some(group)
    }

    /// Whether a group is large enough. If it is not, that is an event.
    pub(crate) fn is_enough(&self, tracer: &mut Tracer, group: &[Cell]) -> bool {
        if group.len() < self.least {
            tracer.param("least", self.least).emit(&SMALL);
            tracer.end_section();
        }
        group.len() >= self.least
    }

    pub(crate) fn unmark(&mut self, tracer: &mut Tracer, cell: Cell) {
        self.visited[tracer.board().index(cell)] = false;
        tracer.highlights(Role::Visited).retain(|&spot| spot != cell.into());
    }

    /// Ends it, with this many cells to go.
    pub(crate) fn finish(self, tracer: &mut Tracer, count: usize) {
        tracer.forget(&["row", "col", "size", "rainbows"]);
        for role in [Role::Current, Role::Group] {
            tracer.hide(role);
        }
        tracer.param("count", count).emit(&FOUND);
    }

    fn enqueue(&mut self, tracer: &mut Tracer, cell: Cell) {
        self.visited[tracer.board().index(cell)] = true;
        tracer.highlights(Role::Visited).push(cell.into());
        let tile = Tile::new(cell, tracer.board().get(cell));
        tracer.queue().push_back(tile);
    }

    fn flood(&mut self, tracer: &mut Tracer, start: Cell) -> Vec<Cell> {
        let colour = tracer.board().get(start);
        let mut group = Vec::new();
        tracer.set("colour", tracer.text(colour));
        self.enqueue(tracer, start);
        tracer.emit(&SEED);
        while let Some(cell) = tracer.queue().pop_front().map(Tile::cell) {
            group.push(cell);
            tracer.highlights(Role::Group).push(cell.into());
            tracer.forget(&["nr", "nc"]);
            tracer.set_place(["r", "c"], cell);
            tracer.show(Role::Current, [cell]).emit(&TAKE);
            for (direction, side) in DIRECTIONS.into_iter().zip(SIDES) {
                tracer.param("side", side);
                self.try_neighbour(tracer, Spot::from(cell).moved(direction, 1), colour);
            }
        }
        group
    }

    fn try_neighbour(&mut self, tracer: &mut Tracer, spot: Spot, colour: i32) {
        tracer.set_place(["nr", "nc"], spot);
        let Some(cell) = tracer.cell(spot) else { return tracer.show(Role::Refused, [spot]).emit(&OUTSIDE) };
        let value = tracer.board().get(cell);
        let (role, event) = match value {
            _ if cell.row < self.hidden_rows => (Role::Refused, &HIDDEN),
            EMPTY => (Role::Refused, &NOTHING),
            _ if value != colour && value != RAINBOW => (Role::Refused, &OTHER),
            _ if self.visited[tracer.board().index(cell)] => (Role::Refused, &SEEN),
            RAINBOW => (Role::Taken, &JOIN_RAINBOW),
            _ => (Role::Taken, &JOIN),
        };
        if role == Role::Taken {
            self.enqueue(tracer, cell);
        }
        let text = tracer.text(value);
        tracer.show(role, [spot]).param("value", text).emit(event);
    }
}

/// The usual scan, in which every group of `least` cells or more is to go.
pub(crate) fn find_groups(tracer: &mut Tracer, least: usize, hidden_rows: usize) {
    let is_plain = hidden_rows == 0 && !tracer.board().cells().iter().any(|&value| is_nuisance(value));
    let mut scan = Scan::start(tracer, least, hidden_rows);
    for cell in tracer.board().places() {
        let can_start = !matches!(tracer.board().get(cell), EMPTY | GARBAGE | HARD);
        let group = scan.look_at(tracer, cell, can_start, if is_plain { &PASS } else { &PASS_ANY });
        if let Some(group) = group.filter(|group| scan.is_enough(tracer, group)) {
            tracer.highlights(Role::Going).extend(group.into_iter().map(Spot::from));
            tracer.param("least", least).emit(&BIG);
            tracer.end_section();
        }
    }
    let count = tracer.highlights(Role::Going).len();
    scan.finish(tracer, count);
}
