//! Gravity, with a read and a write position that move up each column.

use super::event::TraceEvent;
use super::tracer::{Role, Section, Spot, Tracer};
use crate::{BLACK, Cell, EMPTY};

const COLUMN: TraceEvent =
    TraceEvent::new("column", "column", "Gravity in column {c}: the write index starts at the bottom, in row {write}.");
const GAP: TraceEvent = TraceEvent::new("gap", "gap", "[{read}][{c}] is empty, so only the read index moves up.")
    .or_repeated("{times} cells up to [{read}][{c}] are empty, so only the read index moves up.");
const RESTS: TraceEvent =
    TraceEvent::new("rests", "raise", "[{read}][{c}] is in its place already, so both indices move up.")
        .or_repeated("{times} cells up to [{read}][{c}] are in their places already, so both indices move up.");
const DROP: TraceEvent = TraceEvent::new("drop", "drop", "Copy the {value} in row {read} down to row {write}.");
const VACATE: TraceEvent = TraceEvent::new("vacate", "vacate", "Empty its old place, [{read}][{c}].");
const RAISE: TraceEvent =
    TraceEvent::new("raise", "raise", "The write index moves up to row {write}, the next place to fill.");
const SHELF: TraceEvent =
    TraceEvent::new("shelf", "shelf", "[{read}][{c}] is black and never falls, so the write index jumps above it.");

pub(crate) fn fall(tracer: &mut Tracer) {
    let height = tracer.board().height();
    for col in 0..tracer.board().width() {
        tracer.begin(Section::Column);
        tracer.set("c", col);
        // The rows from here down are done.
        let mut floor = height;
        let point = |tracer: &mut Tracer, floor: usize| {
            let write = Spot { row: floor as isize - 1, col: col as isize };
            tracer.set("write", write.row);
            tracer.show(Role::Write, [write]);
        };
        point(tracer, floor);
        tracer.emit(&COLUMN);
        for row in (0..height).rev() {
            let from = Cell { row, col };
            let value = tracer.board().get(Cell { row, col });
            tracer.set("read", row);
            tracer.show(Role::Read, [from]);
            if value == EMPTY {
                tracer.emit_skip(&GAP, from);
                continue;
            }
            floor = if value == BLACK { row } else { floor - 1 };
            if floor != row {
                let to = Cell { row: floor, col };
                let text = tracer.text(value);
                tracer.write(to, value);
                tracer.show(Role::Carry, [from, to]).param("value", text).emit(&DROP);
                tracer.write(from, EMPTY);
                tracer.emit(&VACATE);
            }
            point(tracer, floor);
            match value {
                BLACK => tracer.emit(&SHELF),
                _ if floor == row => tracer.emit_skip(&RESTS, from),
                _ => tracer.emit(&RAISE),
            }
        }
    }
}
