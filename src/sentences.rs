//! A replay in plain English, for the command line. Places are `[row][column]` from 0, as in a solution's array.

use crate::core::words::{counted, listed, place};
use crate::{Event, Group, Move, Puzzle, Replay, Step};

/// A game's own English for its rules, steps and result.
pub(crate) trait Sentences: Sync {
    /// The adjective for a cell, as in "3 red cells".
    fn value(&self, value: i32) -> String {
        format!("colour-{value}")
    }

    /// What follows the name of the game and the size of the board, up to the full stop.
    fn rules(&self, puzzle: &Puzzle) -> String;

    /// The sentence for a step, or `None` for one of the kinds that [`of_step`] knows.
    fn step(&self, step: &Step, moves: &[Move]) -> Option<String>;

    /// How it ended.
    fn result(&self, puzzle: &Puzzle, moves: &[Move], replay: &Replay) -> String;
}

/// The game, its size and its rules.
pub fn of_puzzle(puzzle: &Puzzle) -> String {
    let game = puzzle.game();
    let board = puzzle.board();
    let size = format!("{} by {}", counted(board.width(), "column"), counted(board.height(), "row"));
    format!("{}, {size}{}", game.info().title, game.sentences().rules(puzzle))
}

/// What a step does.
pub fn of_step(puzzle: &Puzzle, step: &Step, moves: &[Move]) -> String {
    let own = puzzle.game().sentences();
    let round = step.id.round;
    own.step(step, moves).unwrap_or_else(|| match &step.event {
        Event::Start => "The board at the start.".to_owned(),
        Event::Groups { groups } => {
            let group = |group: &Group| {
                let first = place(group.cells[0].row, group.cells[0].col);
                format!("{} from {first}", counted(group.cells.len(), &format!("{} cell", own.value(group.colour))))
            };
            format!("Round {round}: found {}: {}.", counted(groups.len(), "group"), listed(groups, ", ", group))
        }
        Event::Pop { groups, garbage, cracked, score } => {
            let cells = groups.iter().map(|group| group.cells.len()).sum();
            let mut text = format!("Round {round}: {}", cells_that(cells, "pop"));
            if !garbage.is_empty() {
                text += &format!(", with {}", counted(garbage.len(), "garbage cell"));
            }
            if !cracked.is_empty() {
                text += &format!(", cracking {}", counted(cracked.len(), "hard cell"));
            }
            if *score > 0 {
                text += &format!(", for {score} points");
            }
            text + "."
        }
        Event::Fall { falls, held_by } => {
            let fall = cells_that(falls.iter().map(|fall| fall.count).sum(), "fall");
            let holders = listed(held_by, ", ", |cell| place(cell.row, cell.col));
            if held_by.is_empty() { format!("{fall}.") } else { format!("{fall}. Others rest on black at {holders}.") }
        }
        event => format!("{:?}.", event.phase()),
    })
}

/// How it ended.
pub fn of_result(puzzle: &Puzzle, moves: &[Move], replay: &Replay) -> String {
    format!("Result: {}", puzzle.game().sentences().result(puzzle, moves, replay))
}

/// A sentence to add to another, if there are any moves.
pub(crate) fn moves_played(moves: &[Move]) -> String {
    let played = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    if moves.is_empty() { played } else { format!(" Moves: {played}.") }
}

fn cells_that(count: usize, verb: &str) -> String {
    format!("{} {verb}{}", counted(count, "cell"), if count == 1 { "s" } else { "" })
}
