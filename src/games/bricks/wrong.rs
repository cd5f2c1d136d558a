//! Brick Breaker, with one mistake in the shot or in the search.

use super::mistakes::*;
use crate::core::board::DIRECTIONS;
use crate::diagnosis::answer::Answer;
use crate::diagnosis::mistake::{Flaw, Fuel, Prediction};
use crate::diagnosis::wrong::{ONE_CELL_GRAVITY, fall, look};
use crate::{Board, EMPTY, Move, Tile};

/// Plays one shot, and shows `watch` the board wherever a program might print it.
pub(super) fn shoot(flaw: Flaw, board: &mut Board, col: usize, watch: &mut dyn FnMut(&Board)) {
    let Some(top) = board.top(col) else {
        if flaw.is(&ONE_CELL_GRAVITY) && flaw.variant & 2 == 0 {
            fall(flaw, board);
        }
        return watch(board);
    };
    let before = flaw.is_variant(&BLAST_STOPS_AT_GAP, 0).then(|| board.clone());
    let mut lit = vec![Tile::new(top, board.get(top))];
    board.set(top, EMPTY);
    let mut next = 0;
    let mut wave_end = 1;
    while let Some(&brick) = lit.get(next) {
        let reach = match brick.value as isize - 1 {
            reach if flaw.is(&REACH_TOO_LONG) && (reach > 0 || flaw.variant == 0) => reach + 1,
            reach if flaw.is(&REACH_TOO_SHORT) => reach - 1,
            _ if flaw.is(&NO_CHAIN_REACTION) && next > 0 => 0,
            reach => reach,
        };
        for direction in DIRECTIONS {
            for distance in 1..=reach {
                let Some(cell) = look(flaw, board, brick.cell(), direction, distance) else { continue };
                if flaw.is(&BLAST_STOPS_AT_GAP) && before.as_ref().unwrap_or(board).get(cell) == EMPTY {
                    break;
                }
                if board.get(cell) != EMPTY {
                    lit.push(Tile::new(cell, board.get(cell)));
                    board.set(cell, EMPTY);
                }
            }
        }
        next += 1;
        if next == wave_end || flaw.is_variant(&GRAVITY_BETWEEN_WAVES, 1) {
            wave_end = lit.len();
            watch(board);
            if flaw.is(&GRAVITY_BETWEEN_WAVES) {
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
    let mut search = WrongSearch { flaw, fuel, line: Vec::new(), best: None, crashed: false };
    if flaw.is_variant(&BOARD_NOT_RESTORED, 2) {
        search.play_every_line(&mut board.clone(), shots)?;
    } else {
        search.visit(&mut board.clone(), shots)?;
    }
    let never_recorded = if flaw.is(&EARLY_CLEAR_LOST) { Answer::Number { value: 0 } } else { Answer::Initial };
    let (answer, moves, board) = match search.best {
        _ if search.crashed => (Answer::Crash, Vec::new(), board.clone()),
        Some((value, moves, board)) => (Answer::Number { value }, moves, board),
        None => (never_recorded, Vec::new(), board.clone()),
    };
    Some(Prediction { answer, moves, board })
}

struct WrongSearch<'a> {
    flaw: Flaw,
    fuel: &'a mut Fuel,
    line: Vec<Move>,
    best: Option<(i32, Vec<Move>, Board)>,
    crashed: bool,
}

impl WrongSearch<'_> {
    fn visit(&mut self, board: &mut Board, shots: usize) -> Option<()> {
        let flaw = self.flaw;
        let skips_empty = flaw.is(&EARLY_CLEAR_LOST) || flaw.is(&EARLY_CLEAR_PRINTS_INITIAL);
        let stops_when_clear = !skips_empty && !flaw.is_variant(&EMPTY_COLUMN_CRASHES, 1);
        if shots == 0 || (stops_when_clear && board.count() == 0) {
            self.record(board, if flaw.is(&SPARE_SHOTS_SUBTRACTED) { shots } else { 0 });
            return Some(());
        }
        // Such a program copies the board once, before its loop, or never.
        let mut copy = flaw.is_variant(&BOARD_NOT_RESTORED, 1).then(|| board.clone());
        let board = copy.as_mut().unwrap_or(board);
        for col in self.columns(board)? {
            if board.top(col).is_none() {
                self.crashed |= flaw.is(&EMPTY_COLUMN_CRASHES);
                if skips_empty || flaw.is_variant(&BOARD_NOT_RESTORED, 3) {
                    continue;
                } else if flaw.is(&EMPTY_COLUMN_ENDS_LOOP) {
                    self.record(board, 0);
                    break;
                }
            }
            if self.is_over() {
                break;
            }
            self.fuel.spend(board)?;
            let mut branch = (!flaw.is(&BOARD_NOT_RESTORED)).then(|| board.clone());
            let branch = branch.as_mut().unwrap_or(board);
            shoot(flaw, branch, col, &mut |_| {});
            self.line.push(Move::Shot(col));
            self.visit(branch, shots - 1)?;
            self.line.pop();
        }
        Some(())
    }

    /// Such a program lists the lines first, and plays each on a shallow copy: so all on one board.
    fn play_every_line(&mut self, board: &mut Board, shots: usize) -> Option<()> {
        let width = board.width();
        for number in 0..width.checked_pow(shots as u32)? {
            self.line.clear();
            for col in (0..shots as u32).rev().map(|place| number / width.pow(place) % width) {
                self.fuel.spend(board)?;
                shoot(self.flaw, board, col, &mut |_| {});
                self.line.push(Move::Shot(col));
            }
            self.record(board, 0);
            if self.is_over() {
                break;
            }
        }
        Some(())
    }

    fn columns(&mut self, board: &Board) -> Option<Vec<usize>> {
        let mut columns: Vec<usize> = (0..board.width()).collect();
        match self.flaw {
            flaw if flaw.is(&LAST_COLUMN_NOT_TRIED) => columns.truncate(board.width() - 1),
            flaw if flaw.is(&COLUMNS_NOT_REPEATED) => columns.retain(|&col| !self.line.contains(&Move::Shot(col))),
            flaw if flaw.is(&SHOT_ORDER_IGNORED) => columns.retain(|&col| self.line.last() <= Some(&Move::Shot(col))),
            flaw if flaw.is(&GREEDY_COLUMN) => {
                let mut fewest = usize::MAX;
                for col in 0..board.width() {
                    self.fuel.spend(board)?;
                    let mut after = board.clone();
                    shoot(self.flaw, &mut after, col, &mut |_| {});
                    if after.count() < fewest || (after.count() == fewest && self.flaw.variant == 1) {
                        fewest = after.count();
                        columns = vec![col];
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
        let stops_at_zero = !self.flaw.is(&SPARE_SHOTS_SUBTRACTED) && !self.flaw.is_variant(&EMPTY_COLUMN_CRASHES, 1);
        self.crashed || (stops_at_zero && self.best.as_ref().is_some_and(|best| best.0 == 0))
    }
}
