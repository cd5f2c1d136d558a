//! One group goes and scores its size squared. Cells fall, the board turns, and cells fall again.

use crate::core::cascade::{Finder, Found, Round, cascade};
use crate::core::choice::choice;
use crate::core::flood::flood;
use crate::core::position::Position;
use crate::core::rule_set::{MoveKind, RuleSet, Solving, Stay};
use crate::core::step::Log;
use crate::{BLACK, Board, Candidate, Cell, EMPTY, Event, Group, Move, RAINBOW, Rules};

const SMALLEST_GROUP: usize = 2;

pub(super) struct Shark;

impl RuleSet for Shark {
    fn rules(&self, colours: usize, _wall: &[i32]) -> Rules {
        Rules::Shark { colours }
    }

    fn number(&self, rules: &Rules) -> usize {
        if let Rules::Shark { colours } = *rules { colours } else { 0 }
    }

    fn move_kind(&self, _: &Rules) -> Option<MoveKind> {
        Some(MoveKind::Pick)
    }

    fn play(&self, position: &mut Position, next: Move, log: &mut Log) -> bool {
        let Move::Pick(cell) = next else { return false };
        let board = &position.board;
        let groups = ranked_groups(&position.board);
        // A rainbow may be in several groups, so it cannot be used to pick one.
        let has_it = |group: &Candidate| group.cells.contains(&cell) && board.get(cell) != RAINBOW;
        let Some(chosen) = groups.iter().position(has_it) else { return false };
        let picked = Group { colour: board.get(cell), cells: groups[chosen].cells.clone() };
        let found = Found::shown_as(choice(groups, chosen), vec![picked]);
        cascade(position, &mut OnePick(Some(found)), log);
        position.outcome.used += 1;
        true
    }

    fn legal_moves(&self, position: &Position) -> Vec<Move> {
        ranked_groups(&position.board).iter().map(|group| group.play).collect()
    }

    fn stay(&self, board: &Board, _: &Rules, cell: Cell) -> Option<Stay> {
        // Of a rainbow's groups, this is the largest.
        match ranked_groups(board).iter().find(|group| group.cells.contains(&cell)) {
            Some(group) => Some(Stay::Unpicked { size: group.cells.len() }),
            None if board.get(cell) == BLACK => Some(Stay::Fixed),
            None => is_colour(board.get(cell)).then_some(Stay::SmallGroup { size: 1, needed: SMALLEST_GROUP }),
        }
    }

    fn solving(&self, _: &Rules) -> Solving {
        Solving::Rule
    }

    fn answer(&self, position: &Position) -> Vec<i32> {
        vec![position.outcome.total_score as i32]
    }
}

/// A cascade of one round.
struct OnePick(Option<Found>);

impl Finder for OnePick {
    fn find(&mut self, _: &Board) -> Option<Found> {
        self.0.take()
    }

    fn score(&self, round: &Round) -> u32 {
        round.size().pow(2) as u32
    }

    fn close_gaps(&mut self, Position { board, .. }: &mut Position, round: usize, log: &mut Log) {
        log.settle(round, board);
        log.apply(round, Event::Turn { corner: Cell { row: 0, col: 0 }, size: board.width(), degrees: -90 }, board);
        // Step ids must be unique, so the second fall takes the next round number.
        log.settle(round + 1, board);
    }
}

pub(super) fn is_colour(value: i32) -> bool {
    !matches!(value, EMPTY | BLACK | RAINBOW)
}

/// Every group, in the judge's order: by size, rainbows, and the anchor's row and column, all largest first.
pub(super) fn ranked_groups(board: &Board) -> Vec<Candidate> {
    let values = board.cells();
    // The last anchor that reached each cell. A rainbow is free again for the next one.
    let mut reached_from = vec![None; values.len()];
    let mut groups = Vec::new();
    let mut cells = Vec::new();
    // In reading order, the first coloured cell of a group is its anchor.
    for (start, anchor) in board.places().enumerate() {
        let colour = values[start];
        if !is_colour(colour) || reached_from[start].replace(start).is_some() {
            continue;
        }
        flood(board, anchor, &mut cells, |index| {
            (values[index] == colour || values[index] == RAINBOW) && reached_from[index].replace(start) != Some(start)
        });
        if cells.len() >= SMALLEST_GROUP {
            let rainbows = cells.iter().filter(|&&cell| board.get(cell) == RAINBOW).count();
            let keys = vec![cells.len(), rainbows, anchor.row, anchor.col];
            let place = groups.partition_point(|other: &Candidate| other.keys > keys);
            groups.insert(place, Candidate { play: Move::Pick(anchor), cells: cells.clone(), keys });
        }
    }
    groups
}
