//! A move, as the usual solution chooses and plays it.

use std::cmp::Ordering;

use super::rules::{is_colour, ranked_groups};
use crate::lesson::common::{END, erase, quarter_turn, read};
use crate::lesson::context::StepContext;
use crate::lesson::event::TraceEvent;
use crate::lesson::flood::{PASS_ANY, Scan};
use crate::lesson::gravity::fall;
use crate::lesson::tracer::{Role, Section, Tracer};
use crate::{Cell, Event, Phase, RAINBOW};

const RELEASE: TraceEvent =
    TraceEvent::new("release", "release", "Unmark the rainbow at [{r}][{c}], so that other colours can use it too.");
const FIRST: TraceEvent =
    TraceEvent::new("firstGroup", "better", "This group of {size} is the first, and so the best so far.");
const LARGER: TraceEvent =
    TraceEvent::new("larger", "better", "{size} cells beat {bestSize}: this is the best group so far.");
const SMALLER: TraceEvent = TraceEvent::new("smaller", "worse", "{size} cells lose to the best group's {bestSize}.");
const MORE_RAINBOWS: TraceEvent = TraceEvent::new(
    "moreRainbows",
    "better",
    "It ties at {size} cells, and wins on rainbows: {rainbows} against {bestRainbows}.",
);
const FEWER_RAINBOWS: TraceEvent = TraceEvent::new(
    "fewerRainbows",
    "worse",
    "It ties at {size} cells, and loses on rainbows: {rainbows} against {bestRainbows}.",
);
const LOWER: TraceEvent = TraceEvent::new(
    "lowerAnchor",
    "better",
    "It ties on size and rainbows, and wins on its anchor's row: {row} against {bestRow}.",
);
const FURTHER_RIGHT: TraceEvent = TraceEvent::new(
    "laterAnchor",
    "better",
    "It ties on size, rainbows and anchor row, and wins on the column: {col} against {bestCol}.",
);
const OWN_PICK: TraceEvent = TraceEvent::new("ownPick", "", "This replay takes the group at [{r}][{c}] instead.");
const TOTAL: TraceEvent = TraceEvent::new("squared", "total", "Add {size} × {size} to the score, which makes {score}.");
const PRINT: TraceEvent = TraceEvent::new("printScore", "print", "Print the score: {score}.");

pub(super) fn trace(tracer: &mut Tracer, context: &StepContext) {
    let score: usize = context.scores.iter().sum();
    match &context.step.event {
        Event::Choice { candidates, chosen, .. } => {
            best_group(tracer);
            if *chosen > 0 {
                let cells = &candidates[*chosen].cells;
                tracer.show(Role::Going, cells.iter().copied()).param("r", cells[0].row).param("c", cells[0].col);
                tracer.emit(&OWN_PICK);
            }
        }
        Event::Pop { groups, .. } => {
            erase(tracer, groups);
            tracer.begin(Section::Step);
            tracer.set("score", score);
            tracer.param("size", groups[0].cells.len()).emit(&TOTAL);
        }
        &Event::Turn { corner, size, .. } => {
            tracer.begin(Section::Turn);
            tracer.set("n", size);
            quarter_turn(tracer, corner, size, |Cell { row, col }| Cell { row: size - 1 - col, col: row });
        }
        Event::Fall { .. } => fall(tracer),
        _ => read(tracer),
    }
    if matches!(context.step.id.phase, Phase::Pop | Phase::Turn) && !context.is_before(Phase::Fall) {
        fall(tracer);
    }
    if context.next.is_none() && ranked_groups(tracer.board()).is_empty() {
        best_group(tracer);
        tracer.begin(Section::Step);
        tracer.set("score", score);
        tracer.emit(&END);
        tracer.emit(&PRINT);
    }
}

fn best_group(tracer: &mut Tracer) {
    let mut scan = Scan::start(tracer, 2, 0);
    let mut best_size = 0;
    let mut best_rainbows = 0;
    let mut best_anchor = Cell { row: 0, col: 0 };
    for anchor in tracer.board().places() {
        let can_start = is_colour(tracer.board().get(anchor));
        let Some(group) = scan.look_at(tracer, anchor, can_start, &PASS_ANY) else { continue };
        let rainbows = release_rainbows(tracer, &mut scan, &group);
        if !scan.is_enough(tracer, &group) {
            continue;
        }
        let (is_better, event) = match (group.len().cmp(&best_size), rainbows.cmp(&best_rainbows)) {
            _ if best_size == 0 => (true, &FIRST),
            (Ordering::Greater, _) => (true, &LARGER),
            (Ordering::Less, _) => (false, &SMALLER),
            (_, Ordering::Greater) => (true, &MORE_RAINBOWS),
            (_, Ordering::Less) => (false, &FEWER_RAINBOWS),
            _ if anchor.row > best_anchor.row => (true, &LOWER),
            _ => (true, &FURTHER_RIGHT),
        };
        tracer.param("bestSize", best_size).param("bestRainbows", best_rainbows);
        tracer.param("bestRow", best_anchor.row).param("bestCol", best_anchor.col);
        if is_better {
            best_size = group.len();
            best_rainbows = rainbows;
            best_anchor = anchor;
            tracer.show(Role::Best, group);
        }
        tracer.show(Role::Current, [anchor]).emit(event);
        tracer.end_section();
    }
    scan.finish(tracer, best_size);
}

/// Gives how many there are.
fn release_rainbows(tracer: &mut Tracer, scan: &mut Scan, group: &[Cell]) -> usize {
    let rainbows: Vec<Cell> = group.iter().copied().filter(|&cell| tracer.board().get(cell) == RAINBOW).collect();
    tracer.set("rainbows", 0usize);
    for (&cell, count) in rainbows.iter().zip(1usize..) {
        scan.unmark(tracer, cell);
        tracer.set("rainbows", count);
        tracer.show(Role::Current, [cell]).param("r", cell.row).param("c", cell.col).emit(&RELEASE);
    }
    rainbows.len()
}
