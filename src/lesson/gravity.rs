//! Gravity, with a read and a write position that move up each column.

use super::machine::{Fold, Machine, Role, Spot};
use super::saying::Saying;
use crate::{BLACK, Cell, EMPTY};

const COLUMN: Saying =
    Saying::new("column", "column", "Gravity in column {c}: write starts at the bottom, in row {write}.");
const GAP: Saying = Saying::new("gap", "gap", "[{read}][{c}] is empty, so read moves on and write waits.")
    .or_repeated("{times} cells up to [{read}][{c}] are empty, so read moves on and write waits.");
const RESTS: Saying = Saying::new("rests", "raise", "[{read}][{c}] is in its place already, so write moves up too.")
    .or_repeated("{times} cells up to [{read}][{c}] are in their places already, so write moves up too.");
const DROP: Saying = Saying::new("drop", "drop", "Copy the {value} in row {read} down to row {write}.");
const VACATE: Saying = Saying::new("vacate", "vacate", "Empty its old place, [{read}][{c}].");
const RAISE: Saying = Saying::new("raise", "raise", "Write moves up to row {write}, the next place to fill.");
const SHELF: Saying =
    Saying::new("shelf", "shelf", "[{read}][{c}] is black and never falls, so write jumps to just above it.");

pub(crate) fn fall(machine: &mut Machine) {
    let height = machine.board().height();
    for col in 0..machine.board().width() {
        machine.begin(Fold::Column);
        machine.set("c", col);
        // The rows from here down are done.
        let mut floor = height;
        let point = |machine: &mut Machine, floor: usize| {
            let write = Spot { row: floor as isize - 1, col: col as isize };
            machine.set("write", write.row);
            machine.show(Role::Write, [write]);
        };
        point(machine, floor);
        machine.say(&COLUMN);
        for row in (0..height).rev() {
            let (from, value) = (Cell { row, col }, machine.board().get(Cell { row, col }));
            machine.set("read", row);
            machine.show(Role::Read, [from]);
            if value == EMPTY {
                machine.pass(&GAP, from);
                continue;
            }
            floor = if value == BLACK { row } else { floor - 1 };
            if floor != row {
                let (to, text) = (Cell { row: floor, col }, machine.text(value));
                machine.write(to, value);
                machine.show(Role::Carry, [from, to]).fact("value", text).say(&DROP);
                machine.write(from, EMPTY);
                machine.say(&VACATE);
            }
            point(machine, floor);
            match value {
                BLACK => machine.say(&SHELF),
                _ if floor == row => machine.pass(&RESTS, from),
                _ => machine.say(&RAISE),
            }
        }
    }
}
