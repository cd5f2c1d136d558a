//! A move, as the usual solution chooses and plays it.

use std::cmp::Ordering;

use super::rules::{is_colour, ranked_groups};
use crate::lesson::flood::{PASS_ANY, Scan};
use crate::lesson::gravity::fall;
use crate::lesson::machine::{Fold, Machine, Role};
use crate::lesson::parts::{END, erase, quarter_turn, read};
use crate::lesson::saying::Saying;
use crate::lesson::setting::Setting;
use crate::{Cell, Event, Phase, RAINBOW};

const RELEASE: Saying =
    Saying::new("release", "release", "Unmark the rainbow at [{r}][{c}], so that other colours can use it too.");
const FIRST: Saying = Saying::new("firstGroup", "better", "This group of {size} is the first, and so the best so far.");
const LARGER: Saying = Saying::new("larger", "better", "{size} cells beat {bestSize}: this is the best group so far.");
const SMALLER: Saying = Saying::new("smaller", "worse", "{size} cells lose to the best group's {bestSize}.");
const MORE_RAINBOWS: Saying = Saying::new(
    "moreRainbows",
    "better",
    "It ties at {size} cells, and wins on rainbows: {rainbows} against {bestRainbows}.",
);
const FEWER_RAINBOWS: Saying = Saying::new(
    "fewerRainbows",
    "worse",
    "It ties at {size} cells, and loses on rainbows: {rainbows} against {bestRainbows}.",
);
const LOWER: Saying = Saying::new(
    "lowerAnchor",
    "better",
    "It ties on size and rainbows, and wins on its anchor's row: {row} against {bestRow}.",
);
const FURTHER_RIGHT: Saying = Saying::new(
    "laterAnchor",
    "better",
    "It ties on size, rainbows and anchor row, and wins on the column: {col} against {bestCol}.",
);
const OWN_PICK: Saying = Saying::new("ownPick", "", "The line on show takes the group at [{r}][{c}] instead.");
const TOTAL: Saying = Saying::new("squared", "total", "Add {size} × {size} to the score, which makes {score}.");
const PRINT: Saying = Saying::new("printScore", "print", "Print the score: {score}.");

pub(super) fn trace(machine: &mut Machine, setting: &Setting) {
    let score: usize = setting.scores.iter().sum();
    match &setting.step.event {
        Event::Choice { candidates, chosen, .. } => {
            best_group(machine);
            if *chosen > 0 {
                let cells = &candidates[*chosen].cells;
                machine.show(Role::Going, cells.iter().copied()).fact("r", cells[0].row).fact("c", cells[0].col);
                machine.say(&OWN_PICK);
            }
        }
        Event::Pop { groups, .. } => {
            erase(machine, groups);
            machine.begin(Fold::Step);
            machine.set("score", score);
            machine.fact("size", groups[0].cells.len()).say(&TOTAL);
        }
        &Event::Turn { corner, size, .. } => {
            machine.begin(Fold::Turn);
            machine.set("n", size);
            quarter_turn(machine, corner, size, |Cell { row, col }| Cell { row: size - 1 - col, col: row });
        }
        Event::Fall { .. } => fall(machine),
        _ => read(machine),
    }
    if matches!(setting.step.id.phase, Phase::Pop | Phase::Turn) && !setting.is_before(Phase::Fall) {
        fall(machine);
    }
    if setting.next.is_none() && ranked_groups(machine.board()).is_empty() {
        best_group(machine);
        machine.begin(Fold::Step);
        machine.set("score", score);
        machine.say(&END);
        machine.say(&PRINT);
    }
}

fn best_group(machine: &mut Machine) {
    let mut scan = Scan::start(machine, 2, 0);
    let (mut best_size, mut best_rainbows, mut best_anchor) = (0, 0, Cell { row: 0, col: 0 });
    for anchor in machine.board().places() {
        let can_start = is_colour(machine.board().get(anchor));
        let Some(group) = scan.look_at(machine, anchor, can_start, &PASS_ANY) else { continue };
        let rainbows = release_rainbows(machine, &mut scan, &group);
        if !scan.is_enough(machine, &group) {
            continue;
        }
        let (is_better, saying) = match (group.len().cmp(&best_size), rainbows.cmp(&best_rainbows)) {
            _ if best_size == 0 => (true, &FIRST),
            (Ordering::Greater, _) => (true, &LARGER),
            (Ordering::Less, _) => (false, &SMALLER),
            (_, Ordering::Greater) => (true, &MORE_RAINBOWS),
            (_, Ordering::Less) => (false, &FEWER_RAINBOWS),
            _ if anchor.row > best_anchor.row => (true, &LOWER),
            _ => (true, &FURTHER_RIGHT),
        };
        machine.fact("bestSize", best_size).fact("bestRainbows", best_rainbows);
        machine.fact("bestRow", best_anchor.row).fact("bestCol", best_anchor.col);
        if is_better {
            (best_size, best_rainbows, best_anchor) = (group.len(), rainbows, anchor);
            machine.show(Role::Best, group);
        }
        machine.show(Role::Current, [anchor]).say(saying);
        machine.end_fold();
    }
    scan.finish(machine, best_size);
}

/// Gives how many there are.
fn release_rainbows(machine: &mut Machine, scan: &mut Scan, group: &[Cell]) -> usize {
    let rainbows: Vec<Cell> = group.iter().copied().filter(|&cell| machine.board().get(cell) == RAINBOW).collect();
    machine.set("rainbows", 0usize);
    for (&cell, count) in rainbows.iter().zip(1usize..) {
        scan.unmark(machine, cell);
        machine.set("rainbows", count);
        machine.show(Role::Current, [cell]).fact("r", cell.row).fact("c", cell.col).say(&RELEASE);
    }
    rainbows.len()
}
