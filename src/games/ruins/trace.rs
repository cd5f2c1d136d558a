//! A turn, as the usual solution chooses and plays it.

use super::ranking::{BLOCK, Rotation, can_make_relic};
use super::rules::{SMALLEST_RELIC, refill_order, relics};
use crate::lesson::common::{erase, quarter_turn, read};
use crate::lesson::context::StepContext;
use crate::lesson::event::TraceEvent;
use crate::lesson::flood::find_groups;
use crate::lesson::tracer::{Role, Section, Tracer};
use crate::{Cell, EMPTY, Event, Phase, Tile};

const BETTER: TraceEvent = TraceEvent::new(
    "betterTurn",
    "better",
    "On a copy, {degrees}° around [{row}][{col}] is worth {worth}: the best so far.",
);
const WORSE: TraceEvent = TraceEvent::new(
    "worseTurn",
    "worse",
    "On a copy, {degrees}° around [{row}][{col}] is worth {worth}, less than {most}.",
);
const WORTHLESS: TraceEvent =
    TraceEvent::new("worthless", "worse", "On a copy, {degrees}° around [{row}][{col}] makes no relic.");
const TIED_ON_ANGLE: TraceEvent = TraceEvent::new(
    "tiedOnAngle",
    "worse",
    "{degrees}° around [{row}][{col}] is worth {worth} too, but the smaller angle wins a tie.",
);
const TIED_ON_COLUMN: TraceEvent = TraceEvent::new(
    "tiedOnColumn",
    "worse",
    "{degrees}° around [{row}][{col}] is worth {worth} too, but at one angle the smaller column wins.",
);
const TIED_ON_ROW: TraceEvent = TraceEvent::new(
    "tiedOnRow",
    "worse",
    "{degrees}° around [{row}][{col}] is worth {worth} too, but in one column the smaller row wins.",
);
const CHOSEN: TraceEvent =
    TraceEvent::new("chosen", "chosen", "The best of the 27 is {degrees}° around [{r}][{c}], which is worth {most}.");
const NONE_CHOSEN: TraceEvent = TraceEvent::new("noneChosen", "chosen", "None of the 27 makes a relic.");
const OWN_TURN: TraceEvent = TraceEvent::new("ownTurn", "", "This replay turns the block around [{r}][{c}] instead.");
const TOTAL: TraceEvent =
    TraceEvent::new("relicTotal", "total", "Each cell is worth 1, which makes {total} in this turn.");
const FILLED: TraceEvent = TraceEvent::new("filled", "filled", "[{r}][{c}] needs no refill.")
    .or_repeated("Up each column from the left, {times} cells need no refill.");
const REFILL: TraceEvent = TraceEvent::new("refill", "refill", "The wall's next number, {value}, fills [{r}][{c}].");
const WALL_IS_OUT: TraceEvent = TraceEvent::new("wallIsOut", "", "The wall has no number left for [{r}][{c}].");
const COLLECTED: TraceEvent =
    TraceEvent::new("collected", "collected", "There is no relic left. The turn is worth {total}.");
const END: TraceEvent = TraceEvent::new("endTurns", "end", "So the game ends, and this turn prints nothing.");
const PRINT: TraceEvent = TraceEvent::new("printTurns", "print", "Print the worth of each turn.");

/// The page shows this many of the wall's next numbers.
const WALL_SHOWN: usize = 12;

pub(super) fn trace(tracer: &mut Tracer, context: &StepContext) {
    let id = context.step.id;
    let total = context.scores[context.step.id.move_number];
    match &context.step.event {
        Event::Choice { candidates, chosen, .. } => {
            best_turn(tracer);
            if *chosen > 0 {
                let cells = &candidates[*chosen].cells;
                let centre = cells[cells.len() / 2];
                tracer.begin(Section::Step);
                tracer.show(Role::Window, cells.iter().copied()).param("r", centre.row).param("c", centre.col);
                tracer.emit(&OWN_TURN);
            }
            return;
        }
        Event::Groups { .. } => return find_groups(tracer, SMALLEST_RELIC, 0),
        Event::Pop { groups, .. } => {
            erase(tracer, groups);
            tracer.begin(Section::Step);
            tracer.set("total", total);
            return tracer.emit(&TOTAL);
        }
        &Event::Turn { corner, degrees, .. } => {
            tracer.begin(Section::Turn);
            tracer.set_place(["top", "left"], corner);
            for _ in 0..degrees / 90 {
                quarter_turn(tracer, corner, BLOCK, |Cell { row, col }| Cell { row: col, col: BLOCK - 1 - row });
            }
        }
        Event::Refill { .. } => refill(tracer, &context.puzzle.wall()[context.refilled..]),
        _ => read(tracer),
    }
    if context.is_before(Phase::Groups) || tracer.board().cells().contains(&EMPTY) {
        return;
    }
    if id.move_number > 0 {
        find_groups(tracer, SMALLEST_RELIC, 0);
        tracer.begin(Section::Step);
        tracer.set("total", total);
        tracer.emit(&COLLECTED);
    }
    if id.move_number < context.puzzle.number() {
        if can_make_relic(tracer.board()) {
            return;
        }
        best_turn(tracer);
        tracer.emit(&END);
    }
    tracer.begin(Section::Step);
    tracer.emit(&PRINT);
}

fn best_turn(tracer: &mut Tracer) {
    tracer.begin(Section::Angle);
    let mut best = None::<Rotation>;
    let mut most = 0;
    let mut worths = Vec::new();
    for rotation in Rotation::all() {
        let worth = try_rotation(tracer, rotation);
        worths.push(worth);
        tracer.list("worths", worths.clone());
        tracer.set("quarters", usize::from(rotation.degrees / 90));
        tracer.set("col", rotation.centre.col);
        tracer.set("row", rotation.centre.row);
        tracer.set("worth", worth);
        let event = match best {
            _ if worth == 0 => &WORTHLESS,
            Some(_) if worth < most => &WORSE,
            Some(best) if worth == most && best.degrees < rotation.degrees => &TIED_ON_ANGLE,
            Some(best) if worth == most && best.centre.col < rotation.centre.col => &TIED_ON_COLUMN,
            Some(_) if worth == most => &TIED_ON_ROW,
            _ => {
                best = Some(rotation);
                most = worth;
                &BETTER
            }
        };
        tracer.set("most", most);
        tracer.param("degrees", usize::from(rotation.degrees)).emit(event);
        if worths.len() % (BLOCK * BLOCK) == 0 {
            tracer.end_section();
        }
    }
    tracer.begin(Section::Step);
    tracer.list("worths", worths);
    tracer.set("most", most);
    let Some(best) = best else { return tracer.emit(&NONE_CHOSEN) };
    tracer.show(Role::Best, best.candidate(most).cells).param("r", best.centre.row).param("c", best.centre.col);
    tracer.param("degrees", usize::from(best.degrees)).emit(&CHOSEN);
}

/// Shows a rotation on a copy, and gives its worth.
fn try_rotation(tracer: &mut Tracer, rotation: Rotation) -> usize {
    let mut after = tracer.board().clone();
    let block = rotation.candidate(0).cells;
    after.turn(rotation.corner(), BLOCK, rotation.degrees.into());
    tracer.try_out(block.iter().map(|&cell| Tile::new(cell, after.get(cell))).collect());
    tracer.show(Role::Window, block).show(Role::Going, relics(&after).into_iter().flat_map(|relic| relic.cells));
    tracer.highlights(Role::Going).len()
}

fn refill(tracer: &mut Tracer, mut wall: &[i32]) {
    tracer.begin(Section::Step);
    let show = |tracer: &mut Tracer, wall: &[i32]| {
        tracer.list("wall", wall.iter().take(WALL_SHOWN).map(|&value| value as usize).collect());
    };
    show(tracer, wall);
    for cell in refill_order() {
        tracer.set("c", cell.col);
        tracer.set("r", cell.row);
        tracer.show(Role::Current, [cell]);
        if tracer.board().get(cell) != EMPTY {
            tracer.emit_skip(&FILLED, cell);
            continue;
        }
        let Some(&value) = wall.split_off_first() else { return tracer.emit(&WALL_IS_OUT) };
        show(tracer, wall);
        tracer.write(cell, value);
        tracer.param("value", value as usize).emit(&REFILL);
    }
}
