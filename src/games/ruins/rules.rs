//! A block turns. Its relics go and the wall fills their places, until there are none.

use super::ranking::{BLOCK, SIDE, can_make_relic, ranked};
use crate::core::cascade::{Finder, Found, Round, cascade};
use crate::core::choice::choice;
use crate::core::flood::groups_in;
use crate::core::position::Position;
use crate::core::rule_set::{MoveKind, RuleSet, Solving, Stay};
use crate::core::step::Log;
use crate::{Board, Cell, EMPTY, Event, Group, Move, Outcome, Rules, Status, Tile};

pub(super) const SMALLEST_RELIC: usize = 3;

pub(super) struct Ruins;

impl RuleSet for Ruins {
    fn rules(&self, turns: usize, wall: &[i32]) -> Rules {
        Rules::Ruins { turns, wall: wall.to_vec() }
    }

    fn number(&self, rules: &Rules) -> usize {
        if let Rules::Ruins { turns, .. } = *rules { turns } else { 0 }
    }

    fn list<'a>(&self, rules: &'a Rules) -> &'a [i32] {
        if let Rules::Ruins { wall, .. } = rules { wall } else { &[] }
    }

    fn move_kind(&self, _: &Rules) -> Option<MoveKind> {
        Some(MoveKind::Turn)
    }

    fn play(&self, position: &mut Position, next: Move, log: &mut Log) -> bool {
        if !position.is_playing() {
            return false;
        }
        let rotations = ranked(&position.board);
        let Some(chosen) = rotations.iter().position(|(rotation, _)| rotation.as_move() == next) else { return false };
        let (rotation, _) = rotations[chosen];
        log.push(0, choice(rotations.iter().map(|&(rotation, worth)| rotation.candidate(worth)).collect(), chosen));
        let turn = Event::Turn { corner: rotation.corner(), size: BLOCK, degrees: rotation.degrees.into() };
        log.apply(0, turn, &mut position.board);
        cascade(position, &mut Ruins, log);
        position.outcome.used += 1;
        true
    }

    fn legal_moves(&self, position: &Position) -> Vec<Move> {
        ranked(&position.board).iter().map(|(rotation, _)| rotation.as_move()).collect()
    }

    fn status(&self, position: &Position) -> Status {
        let has_turns = position.outcome.used < self.number(&position.rules);
        if has_turns && can_make_relic(&position.board) { Status::Playing } else { Status::Over }
    }

    fn stay(&self, board: &Board, _: &Rules, cell: Cell) -> Option<Stay> {
        Stay::in_group(board, cell, 0, SMALLEST_RELIC)
    }

    fn solving(&self, _: &Rules) -> Solving {
        Solving::Rule
    }

    /// A line in which the wall runs out has no answer, so it ranks below all others.
    fn merit(&self, outcome: &Outcome) -> i64 {
        if outcome.status == Status::Exhausted { -1 } else { outcome.total_score.into() }
    }

    fn answer(&self, position: &Position) -> Vec<i32> {
        position.scores.iter().map(|&score| score as i32).collect()
    }
}

impl Finder for Ruins {
    fn find(&mut self, board: &Board) -> Option<Found> {
        // A gap that is still open means that the wall ran out.
        if board.cells().contains(&EMPTY) { None } else { Found::groups(relics(board)) }
    }

    fn score(&self, round: &Round) -> u32 {
        round.size() as u32
    }

    fn close_gaps(&mut self, position: &mut Position, round: usize, log: &mut Log) {
        let gaps: Vec<Cell> = refill_order().filter(|&cell| position.board.get(cell) == EMPTY).collect();
        // Each cell that went before these took one number.
        let unused = &self.list(&position.rules)[position.cells_gone() - gaps.len()..];
        let landed: Vec<Tile> = gaps.iter().zip(unused).map(|(&cell, &value)| Tile::new(cell, value)).collect();
        let missing = gaps.len() - landed.len();
        if missing > 0 {
            position.outcome.status = Status::Exhausted;
        }
        log.apply(round, Event::Refill { landed, missing }, &mut position.board);
    }
}

pub(super) fn relics(board: &Board) -> Vec<Group> {
    groups_in(board, board.cells().to_vec(), SMALLEST_RELIC)
}

/// By columns from the left, each from the bottom up.
pub(super) fn refill_order() -> impl Iterator<Item = Cell> {
    (0..SIDE).flat_map(|col| (0..SIDE).rev().map(move |row| Cell { row, col }))
}
