//! Brick Breaker, with one mistake in the shot or in the search.

use super::{Flaw, Fuel, Prediction, fall, look};
use crate::board::DIRECTIONS;
use crate::debug::Answer;
use crate::debug::Mistake::*;
use crate::{Board, EMPTY, Move, Tile};

/// Plays one shot, and shows `watch` the board wherever a program might print it.
pub(in crate::debug) fn shoot(flaw: Flaw, board: &mut Board, col: usize, watch: &mut dyn FnMut(&Board)) {
    let Some(top) = board.top(col) else {
        if flaw.is(OneCellGravity) && flaw.variant & 2 == 0 {
            fall(flaw, board);
        }
        return watch(board);
    };
    let before = flaw.is_variant(BlastStopsAtGap, 0).then(|| board.clone());
    let mut lit = vec![Tile::new(top, board.get(top))];
    board.set(top, EMPTY);
    let (mut next, mut wave_end) = (0, 1);
    while let Some(&brick) = lit.get(next) {
        let reach = match (flaw.mistake, isize::from(brick.value) - 1) {
            (ReachTooLong, reach) if reach > 0 || flaw.variant == 0 => reach + 1,
            (ReachTooShort, reach) => reach - 1,
            (NoChainReaction, _) if next > 0 => 0,
            (_, reach) => reach,
        };
        for direction in DIRECTIONS {
            for distance in 1..=reach {
                let Some(cell) = look(flaw, board, brick.cell(), direction, distance) else { continue };
                if flaw.is(BlastStopsAtGap) && before.as_ref().unwrap_or(board).get(cell) == EMPTY {
                    break;
                }
                if board.get(cell) != EMPTY {
                    lit.push(Tile::new(cell, board.get(cell)));
                    board.set(cell, EMPTY);
                }
            }
        }
        next += 1;
        if next == wave_end || flaw.is_variant(GravityBetweenWaves, 1) {
            wave_end = lit.len();
            watch(board);
            if flaw.is(GravityBetweenWaves) {
                fall(flaw, board);
                watch(board);
            }
        }
    }
    fall(flaw, board);
    watch(board);
}

/// The program's answer to one case, or `None` when the fuel runs out.
pub(super) fn search(flaw: Flaw, board: &Board, shots: usize, fuel: &mut Fuel) -> Option<Prediction> {
    let mut search = Search { flaw, fuel, line: Vec::new(), best: None, crashed: false };
    search.visit(&mut board.clone(), shots)?;
    let never_recorded = match flaw.mistake {
        EarlyClearLost => Answer::Number { value: 0 },
        _ => Answer::Initial,
    };
    let (answer, moves, board) = match search.best {
        _ if search.crashed => (Answer::Crash, Vec::new(), board.clone()),
        Some((value, moves, board)) => (Answer::Number { value }, moves, board),
        None => (never_recorded, Vec::new(), board.clone()),
    };
    Some(Prediction { answer, moves, board })
}

struct Search<'a> {
    flaw: Flaw,
    fuel: &'a mut Fuel,
    line: Vec<Move>,
    best: Option<(i32, Vec<Move>, Board)>,
    crashed: bool,
}

impl Search<'_> {
    fn visit(&mut self, board: &mut Board, shots: usize) -> Option<()> {
        let flaw = self.flaw;
        let skips_empty = flaw.is(EarlyClearLost) || flaw.is(EarlyClearPrintsInitial);
        let stops_when_clear = !skips_empty && !flaw.is_variant(EmptyColumnCrashes, 1);
        if shots == 0 || (stops_when_clear && board.count() == 0) {
            self.record(board, if flaw.is(SpareShotsSubtracted) { shots } else { 0 });
            return Some(());
        }
        // Such a program copies the board once, before its loop, or never.
        let mut copy = flaw.is_variant(BoardNotRestored, 1).then(|| board.clone());
        let board = copy.as_mut().unwrap_or(board);
        for col in self.columns(board)? {
            if board.top(col).is_none() {
                self.crashed |= flaw.is(EmptyColumnCrashes);
                if skips_empty {
                    continue;
                } else if flaw.is(EmptyColumnEndsLoop) {
                    self.record(board, 0);
                    break;
                }
            }
            if self.is_over() {
                break;
            }
            self.fuel.spend(board)?;
            let mut branch = (!flaw.is(BoardNotRestored)).then(|| board.clone());
            let branch = branch.as_mut().unwrap_or(board);
            shoot(flaw, branch, col, &mut |_| {});
            self.line.push(Move::Shot(col));
            self.visit(branch, shots - 1)?;
            self.line.pop();
        }
        Some(())
    }

    fn columns(&mut self, board: &Board) -> Option<Vec<usize>> {
        let mut columns: Vec<usize> = (0..board.width()).collect();
        match self.flaw.mistake {
            LastColumnNotTried => columns.truncate(board.width() - 1),
            ColumnsNotRepeated => columns.retain(|&col| !self.line.contains(&Move::Shot(col))),
            ShotOrderIgnored => columns.retain(|&col| self.line.last() <= Some(&Move::Shot(col))),
            GreedyColumn => {
                let mut fewest = usize::MAX;
                for col in 0..board.width() {
                    self.fuel.spend(board)?;
                    let mut after = board.clone();
                    shoot(self.flaw, &mut after, col, &mut |_| {});
                    if after.count() < fewest || (after.count() == fewest && self.flaw.variant == 1) {
                        (fewest, columns) = (after.count(), vec![col]);
                    }
                }
            }
            _ => {}
        }
        Some(columns)
    }

    fn record(&mut self, board: &Board, spare_shots: usize) {
        let left = board.count() as i32 - spare_shots as i32;
        if self.best.as_ref().is_none_or(|best| left < best.0) {
            self.best = Some((left, self.line.clone(), board.clone()));
        }
    }

    /// Whether the rest of the search cannot change the output.
    fn is_over(&self) -> bool {
        let stops_at_zero = !self.flaw.is(SpareShotsSubtracted) && !self.flaw.is_variant(EmptyColumnCrashes, 1);
        self.crashed || (stops_at_zero && self.best.as_ref().is_some_and(|best| best.0 == 0))
    }
}
