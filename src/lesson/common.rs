//! The small parts that several solutions share.

use super::event::TraceEvent;
use super::tracer::{Role, Section, Tracer};
use crate::{Cell, EMPTY, Group};

const READ: TraceEvent = TraceEvent::new("read", "read", "Read the board: {rows} × {columns}, with row 0 at the top.");
const ERASE: TraceEvent = TraceEvent::new("erase", "erase", "Erase the {value} at [{r}][{c}].");
const BEFORE: TraceEvent = TraceEvent::new(
    "before",
    "before",
    "Copy the board first, since the turn overwrites cells that it has yet to read.",
);
const TURN: TraceEvent =
    TraceEvent::new("turn", "turn", "[{fromRow}][{fromCol}] of the copy goes to [{toRow}][{toCol}] of the board.");
pub(crate) const END: TraceEvent = TraceEvent::new("end", "end", "Nothing is removed, so the loop ends.");

pub(crate) fn read(tracer: &mut Tracer) {
    let (rows, columns) = (tracer.board().height(), tracer.board().width());
    tracer.param("rows", rows).param("columns", columns).emit(&READ);
}

/// Empties the cells of some groups, in their order.
pub(crate) fn erase(tracer: &mut Tracer, groups: &[Group]) {
    tracer.begin(Section::Group);
    // Backwards, so that the next to go is always the last.
    tracer.show(Role::Going, groups.iter().flat_map(|group| &group.cells).rev().copied());
    for group in groups {
        for &cell in &group.cells {
            tracer.highlights(Role::Going).pop();
            erase_cell(tracer, cell);
        }
        tracer.end_section();
    }
}

pub(crate) fn erase_cell(tracer: &mut Tracer, cell: Cell) {
    let value = tracer.text(tracer.board().get(cell));
    tracer.set_place(["r", "c"], cell);
    tracer.write(cell, EMPTY);
    tracer.show(Role::Current, [cell]).param("value", value).emit(&ERASE);
}

/// A quarter turn of the square of `size` cells from `corner`. `target` is the index formula, within the square.
pub(crate) fn quarter_turn(tracer: &mut Tracer, corner: Cell, size: usize, target: impl Fn(Cell) -> Cell) {
    let before = tracer.board().clone();
    let on_board = |Cell { row, col }| Cell { row: corner.row + row, col: corner.col + col };
    let square = || (0..size * size).map(|index| Cell { row: index / size, col: index % size });
    tracer.forget(&["r", "c"]);
    tracer.hide(Role::Current);
    tracer.show(Role::Window, square().map(on_board)).emit(&BEFORE);
    tracer.show(Role::Stale, square().map(|cell| on_board(target(cell))).rev());
    for cell in square() {
        let (from, to) = (on_board(cell), on_board(target(cell)));
        tracer.set_place(["r", "c"], cell);
        tracer.write(to, before.get(from));
        tracer.highlights(Role::Stale).pop();
        tracer.show(Role::Current, [to]).show(Role::Carry, [from, to]);
        tracer.param("fromRow", from.row).param("fromCol", from.col).param("toRow", to.row).param("toCol", to.col);
        tracer.emit(&TURN);
    }
    tracer.end_section();
}
