//! Exhaustive search through the plain rules.

use chainfall::{Move, Piece, Puzzle, Replay, Side, Status};

/// The moves that a solution may use next: a pair of one colour points only up or right.
pub fn spellings(puzzle: &Puzzle, replay: &Replay) -> Vec<Move> {
    let next = puzzle.rules().groups().unwrap().queue.get(replay.outcome().used);
    let is_double = matches!(next, Some(Piece::Pair([axis, child])) if axis == child);
    let mut moves = replay.legal_moves();
    moves.retain(|next| !is_double || matches!(next, Move::Place(_, Side::Up | Side::Right)));
    moves
}

/// Every solution after `played`, in order.
pub fn solutions(puzzle: &Puzzle, played: &[Move]) -> Vec<Vec<Move>> {
    let replay = Replay::new(puzzle, played).unwrap();
    if replay.outcome().status == Status::Solved {
        return vec![Vec::new()];
    }
    let after = |next: Move| {
        let tails = solutions(puzzle, &[played, &[next]].concat());
        tails.into_iter().map(move |tail| [vec![next], tail].concat())
    };
    spellings(puzzle, &replay).into_iter().flat_map(after).collect()
}
