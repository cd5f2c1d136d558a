//! A shot, as the usual solution plays it.

use crate::core::board::DIRECTIONS;
use crate::lesson::flood::SIDES;
use crate::lesson::gravity::fall;
use crate::lesson::machine::{Fold, Machine, Role, Spot};
use crate::lesson::parts::read;
use crate::lesson::saying::Saying;
use crate::lesson::setting::Setting;
use crate::{Cell, EMPTY, Event, Phase, Tile};

const AIR: Saying = Saying::new("air", "air", "The marble passes an empty cell in column {col}.")
    .or_repeated("The marble passes {times} empty cells in column {col}.");
const MISS: Saying = Saying::new("miss", "miss", "The column is empty, so the marble breaks nothing.");
const LIGHT: Saying = Saying::new(
    "light",
    "light",
    "It hits the {value} at [{row}][{col}]. That will blast, so queue it with its power.",
);
const HIT: Saying = Saying::new("hit", "hit", "Remove the brick at [{row}][{col}].");
const HIT_ONE: Saying = Saying::new("hitOne", "hit", "It hits the 1 at [{row}][{col}], which breaks with no blast.");
const TAKE: Saying = Saying::new(
    "takeBrick",
    "take",
    "Take the {power} at [{r}][{c}] from the front of the queue. It reaches {reach} each way.",
);
const EDGE: Saying = Saying::new("edge", "edge", "{side}, [{nr}][{nc}] is outside the board, so this arm stops.");
const THROUGH: Saying = Saying::new("through", "through", "{side}, [{nr}][{nc}] is empty. The arm goes on over it.");
const JOIN: Saying =
    Saying::new("joinBrick", "join", "{side}, the arm reaches the {value} at [{nr}][{nc}]. That will blast: queue it.");
const SMASH: Saying = Saying::new("smash", "smash", "Remove it now, so that no other arm queues it again.");
const SMASH_ONE: Saying =
    Saying::new("smashOne", "smash", "{side}, the arm breaks the 1 at [{nr}][{nc}], which has no blast.");
const SPENT: Saying = Saying::new("spent", "spent", "This arm stops: a {power} reaches only {reach}.");

pub(super) fn trace(machine: &mut Machine, setting: &Setting) {
    match &setting.step.event {
        &Event::Marble { col, .. } => drop_marble(machine, col),
        Event::Blast { blasts } => {
            // A wave is the bricks that are in the queue when it begins.
            machine.queue().extend(blasts.iter().map(|blast| blast.source));
            blasts.iter().for_each(|_| blast(machine));
        }
        Event::Fall { .. } => return fall(machine),
        _ => return read(machine),
    }
    if !setting.is_before(Phase::Blast) && !setting.is_before(Phase::Fall) {
        fall(machine);
    }
}

fn drop_marble(machine: &mut Machine, col: usize) {
    machine.set("col", col);
    let top = machine.board().top(col);
    for row in 0..top.map_or(machine.board().height(), |top| top.row) {
        machine.set("row", row + 1);
        machine.pass(&AIR, Cell { row, col });
    }
    let Some(cell) = top else { return machine.say(&MISS) };
    let value = machine.board().get(cell);
    machine.set("row", cell.row);
    machine.show(Role::Current, [cell]);
    if value > 1 {
        machine.queue().push_back(Tile::new(cell, value));
        machine.fact("value", usize::from(value)).say(&LIGHT);
    }
    machine.write(cell, EMPTY);
    machine.say(if value > 1 { &HIT } else { &HIT_ONE });
}

fn blast(machine: &mut Machine) {
    machine.begin(Fold::Blast);
    let Some(brick) = machine.queue().pop_front() else { return };
    let power = isize::from(brick.value);
    machine.set_place(["r", "c"], brick.cell());
    machine.set("power", power);
    machine.show(Role::Arm, [brick.cell()]).show(Role::Current, [brick.cell()]).fact("reach", power - 1).say(&TAKE);
    for (direction, side) in DIRECTIONS.into_iter().zip(SIDES) {
        let is_spent = (1..power).all(|distance| {
            machine.set("distance", distance);
            reach(machine, Spot::from(brick.cell()).moved(direction, distance), side)
        });
        if is_spent {
            machine.fact("reach", power - 1).say(&SPENT);
        }
    }
}

/// One cell of an arm. False if the arm stops there.
fn reach(machine: &mut Machine, spot: Spot, side: &'static str) -> bool {
    machine.set_place(["nr", "nc"], spot);
    machine.fact("side", side);
    let Some(cell) = machine.cell(spot) else {
        machine.show(Role::Refused, [spot]).say(&EDGE);
        return false;
    };
    let value = machine.board().get(cell);
    machine.signs(Role::Arm).push(spot);
    if value == EMPTY {
        machine.say(&THROUGH);
        return true;
    }
    if value > 1 {
        machine.queue().push_back(Tile::new(cell, value));
        machine.show(Role::Taken, [spot]).fact("value", usize::from(value)).say(&JOIN);
    }
    machine.write(cell, EMPTY);
    machine.show(Role::Taken, [spot]).say(if value > 1 { &SMASH } else { &SMASH_ONE });
    true
}
