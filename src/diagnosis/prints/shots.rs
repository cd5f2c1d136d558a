//! Working out which line of a search a program played, from the boards that it printed.

use std::cmp::Reverse;

use super::place::place;
use crate::core::position::Position;
use crate::diagnosis::mistake::{Flaw, mistakes_for};
use crate::diagnosis::right_run::RightRun;
use crate::judge::compare::{Checkpoint, Checkpoints, distance};
use crate::{Board, Move, Puzzle};

/// The boards that a model of a program shows, as one line in which any may be left out.
pub(super) fn line_of(start: &Board, boards: &[Board]) -> Checkpoints {
    let mut line = Checkpoints::new(start.cells().to_vec(), false);
    for board in boards {
        let last = line.list.len() - 1;
        if line.list[last].cells != board.cells() {
            line.push(last, Checkpoint { cells: board.cells().to_vec(), ..Checkpoint::default() });
        }
    }
    line
}

/// Each move is the one that explains the most of the next prints, or else comes closest to the first.
pub(super) fn infer(flaw: Flaw, puzzle: &Puzzle, prints: &[&Board]) -> Vec<Move> {
    let Some(mistakes) = mistakes_for(puzzle) else { return Vec::new() };
    let mut position = Position::start(puzzle).0;
    let mut rest: Vec<&Board> = prints.iter().copied().skip_while(|&print| print == puzzle.board()).collect();
    rest.dedup();
    // Only a program that prints nothing but its result may pass over moves. Otherwise a blast that is too large
    // could pass for two right ones.
    if flaw.mistake == Flaw::NONE.mistake
        && let [result] = &rest[..]
        && let Some(all) = RightRun::search(puzzle, &|_| true)
        && let Some(found) = all.checkpoints.list.iter().position(|it| it.cells == result.cells())
    {
        return all.moves_to(found);
    }
    let mut line = Vec::new();
    while line.len() < puzzle.number() && !rest.is_empty() {
        let cells: Vec<&[i32]> = rest.iter().map(|print| print.cells()).collect();
        let mut fallen = rest[0].clone();
        fallen.settle();
        let play = |next: Move| {
            let mut boards = Vec::new();
            mistakes.play(flaw, &position.board, &[next], &mut |board| boards.push(board.clone()));
            let places = place(&line_of(&position.board, &boards), &cells);
            let explained = places.iter().take_while(|place| place.is_right).count();
            Some((next, explained, boards.pop().filter(|after| *after != position.board)?))
        };
        let fit = |(_, explained, after): &(Move, usize, Board)| {
            (Reverse(*explained), distance(after.cells(), fallen.cells()))
        };
        let Some((next, explained, after)) = position.legal_moves().into_iter().filter_map(play).min_by_key(fit) else {
            break;
        };
        // A fall keeps the count, so only a print that has lost cells shows a new move.
        let used = explained.max(1);
        let falls = rest[used..].iter().take_while(|print| print.count() >= rest[used - 1].count()).count();
        rest.drain(..used + falls);
        line.push(next);
        position.board = after;
    }
    line
}
