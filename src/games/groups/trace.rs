//! A round of groups, as the usual solution plays it.

use super::rules::options;
use crate::core::info::AnswerKind;
use crate::lesson::flood::find_groups;
use crate::lesson::gravity::fall;
use crate::lesson::machine::{Fold, Machine, Role};
use crate::lesson::parts::{END, erase, read};
use crate::lesson::saying::Saying;
use crate::lesson::setting::Setting;
use crate::{EMPTY, Event, GARBAGE, Phase};

const LAND: Saying = Saying::new("land", "", "The {value} lands on top of column {c}, at [{r}][{c}].");
const NO_ROOM: Saying = Saying::new("noRoom", "", "Nothing lands.");
const GARBAGE_GOES: Saying =
    Saying::new("garbageGoes", "", "The garbage at [{r}][{c}] touches a cell that went, so it goes too.");
const CRACKS: Saying =
    Saying::new("cracks", "", "The hard cell at [{r}][{c}] touches one cell that went, so it becomes garbage.");
const ROUND: Saying = Saying::new("round", "total", "All the groups of a scan count as one round: that was {rounds}.");
const PRINT_ROUNDS: Saying = Saying::new("printRounds", "print", "Print the number of rounds: {rounds}.");
const PRINT_BOARD: Saying = Saying::new("printBoard", "print", "Print the board.");

pub(crate) fn trace(machine: &mut Machine, setting: &Setting) {
    let (rules, id) = (options(setting.puzzle.rules()), setting.step.id);
    let counts_rounds = setting.puzzle.game().info().answer == AnswerKind::Number;
    let mut rounds = id.round;
    match &setting.step.event {
        Event::Groups { .. } => return find_groups(machine, rules.pop, rules.hidden_rows),
        Event::Pop { groups, garbage, cracked, .. } => {
            erase(machine, groups);
            for (cells, value, saying) in [(garbage, EMPTY, &GARBAGE_GOES), (cracked, GARBAGE, &CRACKS)] {
                for &cell in cells {
                    machine.set_place(["r", "c"], cell);
                    machine.write(cell, value);
                    machine.show(Role::Current, [cell]).say(saying);
                }
            }
            if counts_rounds {
                machine.begin(Fold::Step);
                machine.set("rounds", rounds);
                machine.say(&ROUND);
            }
            if !setting.is_before(Phase::Fall) {
                fall(machine);
            }
        }
        Event::Fall { .. } => fall(machine),
        Event::Pair { landed } | Event::Garbage { landed } => {
            for tile in landed {
                let value = machine.text(tile.value);
                machine.write(tile.cell(), tile.value);
                machine.show(Role::Current, [tile.cell()]).fact("r", tile.row).fact("c", tile.col);
                machine.fact("value", value).say(&LAND);
            }
            if landed.is_empty() {
                machine.say(&NO_ROOM);
            }
            rounds = 0;
        }
        _ => read(machine),
    }

    let is_opening = matches!(id.phase, Phase::Start | Phase::Fall) && (id.move_number, id.round) == (0, 0);
    let awaits_first_piece = is_opening && !rules.queue.is_empty();
    if awaits_first_piece || setting.is_before(Phase::Fall) || setting.is_before(Phase::Groups) {
        return;
    }
    find_groups(machine, rules.pop, rules.hidden_rows);
    machine.begin(Fold::Step);
    machine.say(&END);
    if rules.queue.is_empty() && counts_rounds {
        machine.set("rounds", rounds);
        machine.say(&PRINT_ROUNDS);
    } else if rules.queue.is_empty() {
        machine.say(&PRINT_BOARD);
    }
}
