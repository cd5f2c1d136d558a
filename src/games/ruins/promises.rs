//! What the judge promises of an input.

use super::rules::relics;
use crate::core::position::Position;
use crate::{Puzzle, Status};

pub(super) const MOST_TURNS: usize = 10;
pub(super) const SHORTEST_WALL: usize = 10;
pub(super) const LONGEST_WALL: usize = 300;

/// Where the judge's rule ends, if the board starts with no relic, the first turn finds one, and the wall lasts.
pub(super) fn promised_end(puzzle: &Puzzle) -> Option<Position> {
    if !relics(puzzle.board()).is_empty() {
        return None;
    }
    let (mut position, _) = Position::start(puzzle);
    let has_moves = !position.follow_rule().is_empty();
    (has_moves && position.outcome.status != Status::Exhausted).then_some(position)
}
