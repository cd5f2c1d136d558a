//! Exhaustive play through [`Replay`], which shares nothing with the solvers.

use chainfall::{Move, Piece, Puzzle, Replay, Side, Status};

pub fn replay(puzzle: &Puzzle, moves: &[Move]) -> Replay {
    Replay::new(puzzle, moves).unwrap()
}

fn lines_from(puzzle: &Puzzle, line: &[Move], is_greedy: bool) -> Vec<Vec<Move>> {
    let now = replay(puzzle, line);
    if now.outcome().status != Status::Playing {
        return vec![line.to_vec()];
    }
    let piece = puzzle.rules().groups().map(|rules| &rules.queue[now.outcome().used]);
    let is_one_colour = matches!(piece, Some(Piece::Pair([axis, child])) if axis == child);
    let is_repeat = |next: &Move| is_one_colour && matches!(next, Move::Place(_, Side::Down | Side::Left));
    let moves = now.legal_moves().into_iter().filter(|next| !is_repeat(next));
    let mut longer: Vec<Vec<Move>> = moves.map(|next| [line, &[next]].concat()).collect();
    if is_greedy {
        let fewest = fewest_left(puzzle, &longer);
        longer.retain(|line| replay(puzzle, line).outcome().left == fewest);
    }
    longer.iter().flat_map(|line| lines_from(puzzle, line, is_greedy)).collect()
}

pub fn fewest_left(puzzle: &Puzzle, lines: &[Vec<Move>]) -> usize {
    lines.iter().map(|line| replay(puzzle, line).outcome().left).min().unwrap()
}

/// The fewest bricks that greedy play leaves, over every way to break ties.
pub fn greedy_left(puzzle: &Puzzle) -> usize {
    fewest_left(puzzle, &lines_from(puzzle, &[], true))
}

/// The fewest bricks that can be left, and every line that leaves so few.
pub fn best_lines(puzzle: &Puzzle) -> (usize, Vec<Vec<Move>>) {
    let mut lines = lines_from(puzzle, &[], false);
    let par = fewest_left(puzzle, &lines);
    lines.retain(|line| replay(puzzle, line).outcome().left == par);
    (par, lines)
}

/// The solution of a puzzle that must have exactly one.
pub fn only_solution(puzzle: &Puzzle) -> Vec<Move> {
    let mut lines = lines_from(puzzle, &[], false);
    lines.retain(|line| replay(puzzle, line).outcome().status == Status::Solved);
    assert_eq!(lines.len(), 1, "{puzzle:?}");
    lines.remove(0)
}
