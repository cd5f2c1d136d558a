//! Brick Breaker: one shot.

use crate::board::DIRECTIONS;
use crate::step::Log;
use crate::{Blast, Board, Cell, EMPTY, Event, Tile};

/// Drops a marble in a column, runs the blasts on a board that stands still, then lets it fall.
pub(crate) fn shoot(board: &mut Board, col: usize, log: &mut Log) {
    let hit = board.top(col).and_then(|cell| take(board, cell));
    log.push(0, Event::Marble { col, hit });

    let mut removed: Vec<Tile> = hit.into_iter().collect();
    for wave in 1.. {
        let sources = removed.iter().filter(|brick| brick.value > 1);
        let blasts: Vec<Blast> = sources.map(|&brick| blast(board, brick)).collect();
        if blasts.is_empty() {
            break;
        }
        removed = blasts.iter().flat_map(|blast| &blast.reached).copied().collect();
        log.push(wave, Event::Blast { blasts });
    }
    log.settle(0, board);
}

fn blast(board: &mut Board, source: Tile) -> Blast {
    let mut arms = [0; 4];
    let mut reached = Vec::new();
    for (arm, direction) in arms.iter_mut().zip(DIRECTIONS) {
        for distance in 1..isize::from(source.value) {
            let Some(cell) = board.offset(source.cell(), direction, distance) else { break };
            *arm += 1;
            reached.extend(take(board, cell));
        }
    }
    Blast { source, arms, reached }
}

fn take(board: &mut Board, cell: Cell) -> Option<Tile> {
    let value = board.get(cell);
    board.set(cell, EMPTY);
    (value != EMPTY).then(|| Tile::new(cell, value))
}
