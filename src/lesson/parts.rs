//! The small parts that several solutions share.

use super::machine::{Fold, Machine, Role};
use super::saying::Saying;
use crate::{Cell, EMPTY, Group};

const READ: Saying = Saying::new("read", "read", "Read the board: {rows} × {columns}, with row 0 at the top.");
const ERASE: Saying = Saying::new("erase", "erase", "Erase the {value} at [{r}][{c}].");
const BEFORE: Saying =
    Saying::new("before", "before", "Copy the board first, since the turn overwrites cells that it has yet to read.");
const TURN: Saying =
    Saying::new("turn", "turn", "[{fromRow}][{fromCol}] of the copy goes to [{toRow}][{toCol}] of the board.");
pub(crate) const END: Saying = Saying::new("end", "end", "Nothing goes, so the loop ends.");

pub(crate) fn read(machine: &mut Machine) {
    let (rows, columns) = (machine.board().height(), machine.board().width());
    machine.fact("rows", rows).fact("columns", columns).say(&READ);
}

/// Empties the cells of some groups, in their order.
pub(crate) fn erase(machine: &mut Machine, groups: &[Group]) {
    machine.begin(Fold::Group);
    // Backwards, so that the next to go is always the last.
    machine.show(Role::Going, groups.iter().flat_map(|group| &group.cells).rev().copied());
    for group in groups {
        for &cell in &group.cells {
            machine.signs(Role::Going).pop();
            erase_cell(machine, cell);
        }
        machine.end_fold();
    }
}

pub(crate) fn erase_cell(machine: &mut Machine, cell: Cell) {
    let value = machine.text(machine.board().get(cell));
    machine.set_place(["r", "c"], cell);
    machine.write(cell, EMPTY);
    machine.show(Role::Current, [cell]).fact("value", value).say(&ERASE);
}

/// A quarter turn of the square of `size` cells from `corner`. `target` is the index formula, within the square.
pub(crate) fn quarter_turn(machine: &mut Machine, corner: Cell, size: usize, target: impl Fn(Cell) -> Cell) {
    let before = machine.board().clone();
    let on_board = |Cell { row, col }| Cell { row: corner.row + row, col: corner.col + col };
    let square = || (0..size * size).map(|index| Cell { row: index / size, col: index % size });
    machine.forget(&["r", "c"]);
    machine.hide(Role::Current);
    machine.show(Role::Window, square().map(on_board)).say(&BEFORE);
    machine.show(Role::Stale, square().map(|cell| on_board(target(cell))).rev());
    for cell in square() {
        let (from, to) = (on_board(cell), on_board(target(cell)));
        machine.set_place(["r", "c"], cell);
        machine.write(to, before.get(from));
        machine.signs(Role::Stale).pop();
        machine.show(Role::Current, [to]).show(Role::Carry, [from, to]);
        machine.fact("fromRow", from.row).fact("fromCol", from.col).fact("toRow", to.row).fact("toCol", to.col);
        machine.say(&TURN);
    }
    machine.end_fold();
}
