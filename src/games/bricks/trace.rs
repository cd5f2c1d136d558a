//! A shot, as the usual solution plays it.

use crate::core::board::DIRECTIONS;
use crate::lesson::common::read;
use crate::lesson::context::StepContext;
use crate::lesson::event::TraceEvent;
use crate::lesson::flood::SIDES;
use crate::lesson::gravity::fall;
use crate::lesson::tracer::{Role, Section, Spot, Tracer};
use crate::{Cell, EMPTY, Event, Phase, Tile};

const AIR: TraceEvent = TraceEvent::new("air", "air", "The marble passes an empty cell in column {col}.")
    .or_repeated("The marble passes {times} empty cells in column {col}.");
const MISS: TraceEvent = TraceEvent::new("miss", "miss", "The column is empty, so the marble breaks nothing.");
const LIGHT: TraceEvent = TraceEvent::new(
    "light",
    "light",
    "It hits the {value} at [{row}][{col}]. That will blast, so queue it with its power.",
);
const HIT: TraceEvent = TraceEvent::new("hit", "hit", "Remove the brick at [{row}][{col}].");
const HIT_ONE: TraceEvent =
    TraceEvent::new("hitOne", "hit", "It hits the 1 at [{row}][{col}], which breaks with no blast.");
const TAKE: TraceEvent = TraceEvent::new(
    "takeBrick",
    "take",
    "Take the {power} at [{r}][{c}] from the front of the queue. It reaches {reach} each way.",
);
const EDGE: TraceEvent =
    TraceEvent::new("edge", "edge", "{side}, [{nr}][{nc}] is outside the board, so the blast stops there.");
const THROUGH: TraceEvent =
    TraceEvent::new("through", "through", "{side}, [{nr}][{nc}] is empty. The blast passes over it.");
const JOIN: TraceEvent = TraceEvent::new(
    "joinBrick",
    "join",
    "{side}, the blast reaches the {value} at [{nr}][{nc}]. That will blast: queue it.",
);
const SMASH: TraceEvent = TraceEvent::new("smash", "smash", "Remove it now, so that no other blast queues it again.");
const SMASH_ONE: TraceEvent =
    TraceEvent::new("smashOne", "smash", "{side}, the blast breaks the 1 at [{nr}][{nc}], which sets off nothing.");
const SPENT: TraceEvent = TraceEvent::new("spent", "spent", "The blast stops here: a {power} reaches only {reach}.");

pub(super) fn trace(tracer: &mut Tracer, context: &StepContext) {
    match &context.step.event {
        &Event::Marble { col, .. } => drop_marble(tracer, col),
        Event::Blast { blasts } => {
            // A wave is the bricks that are in the queue when it begins.
            tracer.queue().extend(blasts.iter().map(|blast| blast.source));
            for _ in blasts.iter() {
                blast(tracer);
            }
        }
        Event::Fall { .. } => return fall(tracer),
        _ => return read(tracer),
    }
    if !context.is_before(Phase::Blast) && !context.is_before(Phase::Fall) {
        fall(tracer);
    }
}

fn drop_marble(tracer: &mut Tracer, col: usize) {
    tracer.set("col", col);
    let top = tracer.board().top(col);
    for row in 0..top.map_or(tracer.board().height(), |top| top.row) {
        tracer.set("row", row + 1);
        tracer.emit_skip(&AIR, Cell { row, col });
    }
    let Some(cell) = top else { return tracer.emit(&MISS) };
    let value = tracer.board().get(cell);
    tracer.set("row", cell.row);
    tracer.show(Role::Current, [cell]);
    if value > 1 {
        tracer.queue().push_back(Tile::new(cell, value));
        tracer.param("value", value as usize).emit(&LIGHT);
    }
    tracer.write(cell, EMPTY);
    tracer.emit(if value > 1 { &HIT } else { &HIT_ONE });
}

fn blast(tracer: &mut Tracer) {
    tracer.begin(Section::Blast);
    let Some(brick) = tracer.queue().pop_front() else { return };
    let power = brick.value as isize;
    tracer.set_place(["r", "c"], brick.cell());
    tracer.set("power", power);
    tracer.show(Role::Arm, [brick.cell()]).show(Role::Current, [brick.cell()]).param("reach", power - 1).emit(&TAKE);
    for (direction, side) in DIRECTIONS.into_iter().zip(SIDES) {
        let is_spent = (1..power).all(|distance| {
            tracer.set("distance", distance);
            reach(tracer, Spot::from(brick.cell()).moved(direction, distance), side)
        });
        if is_spent {
            tracer.param("reach", power - 1).emit(&SPENT);
        }
    }
}

/// One cell of an arm. False if the arm stops there.
fn reach(tracer: &mut Tracer, spot: Spot, side: &'static str) -> bool {
    tracer.set_place(["nr", "nc"], spot);
    tracer.param("side", side);
    let Some(cell) = tracer.cell(spot) else {
        tracer.show(Role::Refused, [spot]).emit(&EDGE);
        return false;
    };
    let value = tracer.board().get(cell);
    tracer.highlights(Role::Arm).push(spot);
    if value == EMPTY {
        tracer.emit(&THROUGH);
        return true;
    }
    if value > 1 {
        tracer.queue().push_back(Tile::new(cell, value));
        tracer.show(Role::Taken, [spot]).param("value", value as usize).emit(&JOIN);
    }
    tracer.write(cell, EMPTY);
    tracer.show(Role::Taken, [spot]).emit(if value > 1 { &SMASH } else { &SMASH_ONE });
    true
}
