//! A turn, as the usual solution chooses and plays it.

use super::ranking::{BLOCK, Twist, can_make_relic};
use super::rules::{SMALLEST_RELIC, refill_order, relics};
use crate::lesson::flood::find_groups;
use crate::lesson::machine::{Fold, Machine, Role};
use crate::lesson::parts::{erase, quarter_turn, read};
use crate::lesson::saying::Saying;
use crate::lesson::setting::Setting;
use crate::{Cell, EMPTY, Event, Phase, Tile};

const BETTER: Saying = Saying::new(
    "betterTurn",
    "better",
    "On a copy, {degrees}° around [{row}][{col}] is worth {worth}: the best so far.",
);
const WORSE: Saying = Saying::new(
    "worseTurn",
    "worse",
    "On a copy, {degrees}° around [{row}][{col}] is worth {worth}, less than {most}.",
);
const WORTHLESS: Saying =
    Saying::new("worthless", "worse", "On a copy, {degrees}° around [{row}][{col}] makes no relic.");
const TIED_ON_ANGLE: Saying = Saying::new(
    "tiedOnAngle",
    "worse",
    "{degrees}° around [{row}][{col}] is worth {worth} too, but the smaller angle wins a tie.",
);
const TIED_ON_COLUMN: Saying = Saying::new(
    "tiedOnColumn",
    "worse",
    "{degrees}° around [{row}][{col}] is worth {worth} too, but at one angle the smaller column wins.",
);
const TIED_ON_ROW: Saying = Saying::new(
    "tiedOnRow",
    "worse",
    "{degrees}° around [{row}][{col}] is worth {worth} too, but in one column the smaller row wins.",
);
const CHOSEN: Saying =
    Saying::new("chosen", "chosen", "The best of the 27 is {degrees}° around [{r}][{c}], which is worth {most}.");
const NONE_CHOSEN: Saying = Saying::new("noneChosen", "chosen", "None of the 27 makes a relic.");
const OWN_TURN: Saying = Saying::new("ownTurn", "", "The line on show turns the block around [{r}][{c}] instead.");
const TOTAL: Saying = Saying::new("relicTotal", "total", "Each cell is worth 1, which makes {total} in this turn.");
const FILLED: Saying = Saying::new("filled", "filled", "[{r}][{c}] needs no refill.")
    .or_repeated("Up each column from the left, {times} cells need no refill.");
const REFILL: Saying = Saying::new("refill", "refill", "The wall's next number, {value}, fills [{r}][{c}].");
const WALL_IS_OUT: Saying = Saying::new("wallIsOut", "", "The wall has no number left for [{r}][{c}].");
const COLLECTED: Saying = Saying::new("collected", "collected", "There is no relic left. The turn is worth {total}.");
const END: Saying = Saying::new("endTurns", "end", "So the game ends, and this turn prints nothing.");
const PRINT: Saying = Saying::new("printTurns", "print", "Print the worth of each turn.");

/// The page shows this many of the wall's next numbers.
const WALL_SHOWN: usize = 12;

pub(super) fn trace(machine: &mut Machine, setting: &Setting) {
    let (id, total) = (setting.step.id, setting.scores[setting.step.id.move_number]);
    match &setting.step.event {
        Event::Choice { candidates, chosen, .. } => {
            best_turn(machine);
            if *chosen > 0 {
                let cells = &candidates[*chosen].cells;
                let centre = cells[cells.len() / 2];
                machine.begin(Fold::Step);
                machine.show(Role::Window, cells.iter().copied()).fact("r", centre.row).fact("c", centre.col);
                machine.say(&OWN_TURN);
            }
            return;
        }
        Event::Groups { .. } => return find_groups(machine, SMALLEST_RELIC, 0),
        Event::Pop { groups, .. } => {
            erase(machine, groups);
            machine.begin(Fold::Step);
            machine.set("total", total);
            return machine.say(&TOTAL);
        }
        &Event::Turn { corner, degrees, .. } => {
            machine.begin(Fold::Turn);
            machine.set_place(["top", "left"], corner);
            for _ in 0..degrees / 90 {
                quarter_turn(machine, corner, BLOCK, |Cell { row, col }| Cell { row: col, col: BLOCK - 1 - row });
            }
        }
        Event::Refill { .. } => refill(machine, &setting.puzzle.wall()[setting.refilled..]),
        _ => read(machine),
    }
    if setting.is_before(Phase::Groups) || machine.board().cells().contains(&EMPTY) {
        return;
    }
    if id.move_number > 0 {
        find_groups(machine, SMALLEST_RELIC, 0);
        machine.begin(Fold::Step);
        machine.set("total", total);
        machine.say(&COLLECTED);
    }
    if id.move_number < setting.puzzle.number() {
        if can_make_relic(machine.board()) {
            return;
        }
        best_turn(machine);
        machine.say(&END);
    }
    machine.begin(Fold::Step);
    machine.say(&PRINT);
}

fn best_turn(machine: &mut Machine) {
    machine.begin(Fold::Angle);
    let (mut best, mut most, mut worths) = (None::<Twist>, 0, Vec::new());
    for twist in Twist::all() {
        let worth = try_twist(machine, twist);
        worths.push(worth);
        machine.list("worths", worths.clone());
        machine.set("quarters", usize::from(twist.degrees / 90));
        machine.set("col", twist.centre.col);
        machine.set("row", twist.centre.row);
        machine.set("worth", worth);
        let saying = match best {
            _ if worth == 0 => &WORTHLESS,
            Some(_) if worth < most => &WORSE,
            Some(best) if worth == most && best.degrees < twist.degrees => &TIED_ON_ANGLE,
            Some(best) if worth == most && best.centre.col < twist.centre.col => &TIED_ON_COLUMN,
            Some(_) if worth == most => &TIED_ON_ROW,
            _ => {
                (best, most) = (Some(twist), worth);
                &BETTER
            }
        };
        machine.set("most", most);
        machine.fact("degrees", usize::from(twist.degrees)).say(saying);
        if worths.len() % (BLOCK * BLOCK) == 0 {
            machine.end_fold();
        }
    }
    machine.begin(Fold::Step);
    machine.list("worths", worths);
    machine.set("most", most);
    let Some(best) = best else { return machine.say(&NONE_CHOSEN) };
    machine.show(Role::Best, best.candidate(most).cells).fact("r", best.centre.row).fact("c", best.centre.col);
    machine.fact("degrees", usize::from(best.degrees)).say(&CHOSEN);
}

/// Shows a twist on a copy, and gives its worth.
fn try_twist(machine: &mut Machine, twist: Twist) -> usize {
    let (mut after, block) = (machine.board().clone(), twist.candidate(0).cells);
    after.turn(twist.corner(), BLOCK, twist.degrees.into());
    machine.try_out(block.iter().map(|&cell| Tile::new(cell, after.get(cell))).collect());
    machine.show(Role::Window, block).show(Role::Going, relics(&after).into_iter().flat_map(|relic| relic.cells));
    machine.signs(Role::Going).len()
}

fn refill(machine: &mut Machine, mut wall: &[u8]) {
    machine.begin(Fold::Step);
    let show = |machine: &mut Machine, wall: &[u8]| {
        machine.list("wall", wall.iter().take(WALL_SHOWN).map(|&value| value.into()).collect());
    };
    show(machine, wall);
    for cell in refill_order() {
        machine.set("c", cell.col);
        machine.set("r", cell.row);
        machine.show(Role::Current, [cell]);
        if machine.board().get(cell) != EMPTY {
            machine.pass(&FILLED, cell);
            continue;
        }
        let Some(&value) = wall.split_off_first() else { return machine.say(&WALL_IS_OUT) };
        show(machine, wall);
        machine.write(cell, value);
        machine.fact("value", usize::from(value)).say(&REFILL);
    }
}
