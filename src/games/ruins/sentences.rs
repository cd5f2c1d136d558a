//! Turns, relics and refills in plain English.

use crate::core::choice::tied_before;
use crate::core::words::{counted, listed, place};
use crate::sentences::{Sentences, moves_played};
use crate::{Candidate, Event, Group, Move, Puzzle, Replay, Status, Step, Tile};

pub(super) struct RuinsSentences;

impl Sentences for RuinsSentences {
    fn rules(&self, puzzle: &Puzzle) -> String {
        format!(", {}, a wall of {}.", counted(puzzle.number(), "turn"), counted(puzzle.wall().len(), "number"))
    }

    fn step(&self, step: &Step, _: &[Move]) -> Option<String> {
        let round = step.id.round;
        Some(match &step.event {
            Event::Choice { candidates, chosen, decided_by } => {
                let why = match (*chosen, *decided_by) {
                    (1.., _) => format!("The judge's rule would turn {}.", rotation(&candidates[0])),
                    (0, None | Some(0)) => "No other choice is worth as much.".to_owned(),
                    (0, Some(key)) => {
                        let edge = ["angle", "centre column", "centre row"][key - 1];
                        format!("Of {} that tie so far, it has the smallest {edge}.", tied_before(candidates, key))
                    }
                };
                format!("Turn {}: {}. {why}", step.id.move_number, rotation(&candidates[*chosen]))
            }
            Event::Turn { degrees, .. } => format!("The block turns {degrees} degrees clockwise."),
            Event::Groups { groups } => {
                format!("Round {round}: found {}: {}.", counted(groups.len(), "relic"), listed(groups, ", ", relic))
            }
            Event::Refill { landed, missing } => format!("Round {round}: {}.", refill(landed, *missing)),
            _ => return None,
        })
    }

    fn result(&self, puzzle: &Puzzle, moves: &[Move], replay: &Replay) -> String {
        let outcome = replay.outcome();
        let scores: Vec<String> = replay.end().scores.iter().map(u32::to_string).collect();
        let by_turn = if scores.len() > 1 { format!(" ({})", scores.join(" + ")) } else { String::new() };
        let ending = match outcome.status {
            Status::Exhausted => format!(" The wall ran out in turn {}.", outcome.used),
            Status::Over if outcome.used < puzzle.number() => {
                format!(" No choice makes a relic in turn {}, which ends the game.", outcome.used + 1)
            }
            _ => String::new(),
        };
        format!("{}{by_turn}.{ending}{}", counted(outcome.total_score as usize, "point"), moves_played(moves))
    }
}

fn rotation(Candidate { keys, .. }: &Candidate) -> String {
    format!("the block around {} by {} degrees, worth {}", place(keys[3], keys[2]), keys[1], keys[0])
}

fn relic(Group { colour, cells }: &Group) -> String {
    format!("{} cells of number {colour} from {}", cells.len(), place(cells[0].row, cells[0].col))
}

fn refill(landed: &[Tile], missing: usize) -> String {
    let tiles = listed(landed, ", ", |tile| format!("{} at {}", tile.value, place(tile.row, tile.col)));
    match (landed.len(), missing) {
        (0, _) => format!("the wall has no number left for {}", counted(missing, "gap")),
        (_, 0) => format!("the wall fills {}: {tiles}", counted(landed.len(), "gap")),
        _ => format!("the wall puts {tiles}, and has no number left for {}", counted(missing, "gap")),
    }
}
