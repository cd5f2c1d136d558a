//! A round of squares, as the usual solution plays it.

use super::rules::square_at;
use crate::core::sort::sort;
use crate::lesson::common::{END, erase_cell, read};
use crate::lesson::context::StepContext;
use crate::lesson::event::TraceEvent;
use crate::lesson::gravity::fall;
use crate::lesson::tracer::{Role, Section, Spot, Tracer};
use crate::{Cell, EMPTY, Event, Phase};

const UNMARK: TraceEvent = TraceEvent::new(
    "unmarkSquares",
    "unmark",
    "Look at every 2 × 2 square by its top left cell. Nothing is marked yet.",
);
const BLANK: TraceEvent = TraceEvent::new("blank", "blank", "[{r}][{c}] is empty, and empty cells make no square.")
    .or_repeated("Pass {times} empty cells, up to [{r}][{c}]: empty cells make no square.");
const MIXED: TraceEvent = TraceEvent::new("mixed", "mixed", "The square at [{r}][{c}] is not all {letter}.");
const SQUARE: TraceEvent = TraceEvent::new(
    "square",
    "square",
    "The square at [{r}][{c}] is all {letter}. Only mark it, since another square may share its cells.",
);
const FOUND: TraceEvent = TraceEvent::new("foundSquares", "found", "The scan is over. Cells marked: {marked}.");
const TOTAL: TraceEvent =
    TraceEvent::new("cellsGone", "total", "Each cell counts once, however many squares it was in: {gone} in all.");
const PRINT: TraceEvent = TraceEvent::new("printGone", "print", "Return the number of cells removed: {gone}.");

pub(super) fn trace(tracer: &mut Tracer, context: &StepContext) {
    let gone = |tracer: &Tracer| context.puzzle.board().count() - tracer.board().count();
    match &context.step.event {
        Event::Squares { .. } => return find_squares(tracer),
        Event::Pop { groups, .. } => {
            erase_marked(tracer, groups.iter().flat_map(|group| group.cells.clone()).collect());
            tracer.begin(Section::Step);
            tracer.set("gone", gone(tracer));
            tracer.emit(&TOTAL);
            if !context.is_before(Phase::Fall) {
                fall(tracer);
            }
        }
        Event::Fall { .. } => fall(tracer),
        _ => read(tracer),
    }
    if context.next.is_none() {
        find_squares(tracer);
        tracer.begin(Section::Step);
        tracer.set("gone", gone(tracer));
        tracer.emit(&END);
        tracer.emit(&PRINT);
    }
}

fn find_squares(tracer: &mut Tracer) {
    tracer.begin(Section::Row);
    tracer.emit(&UNMARK);
    let board = tracer.board().clone();
    let mut is_marked = vec![false; board.cells().len()];
    for cells in board.places().filter_map(|corner| square_at(&board, corner)) {
        let corner = cells[0];
        let letter = board.get(cells[0]);
        tracer.set_place(["r", "c"], corner);
        tracer.set("letter", tracer.text(letter));
        tracer.show(Role::Window, cells);
        if letter == EMPTY {
            tracer.emit_skip(&BLANK, corner);
            continue;
        }
        tracer.show(Role::Refused, cells.into_iter().filter(|&cell| board.get(cell) != letter));
        if tracer.highlights(Role::Refused).is_empty() {
            let new = cells.into_iter().filter(|&cell| !std::mem::replace(&mut is_marked[board.index(cell)], true));
            tracer.highlights(Role::Going).extend(new.map(Spot::from));
            tracer.emit(&SQUARE);
            tracer.end_section();
        } else {
            tracer.emit(&MIXED);
        }
        if corner.col + 2 == board.width() {
            tracer.end_section();
        }
    }
    tracer.forget(&["r", "c", "letter"]);
    tracer.hide(Role::Window);
    let marked = tracer.highlights(Role::Going).len();
    tracer.param("marked", marked).emit(&FOUND);
}

fn erase_marked(tracer: &mut Tracer, mut cells: Vec<Cell>) {
    tracer.begin(Section::Step);
    sort(&mut cells);
    tracer.show(Role::Going, cells.iter().rev().copied());
    for (cell, count) in cells.into_iter().zip(1usize..) {
        tracer.highlights(Role::Going).pop();
        tracer.set("count", count);
        erase_cell(tracer, cell);
    }
}
