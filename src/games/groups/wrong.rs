//! Mooyo Mooyo and Puyo Puyo, with one mistake.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::mistakes::*;
use crate::core::board::DIRECTIONS;
use crate::core::info::AnswerKind;
use crate::diagnosis::answer::Answer;
use crate::diagnosis::mistake::{Flaw, Fuel, Mistake, Mistakes, Prediction};
use crate::diagnosis::wrong::{fall, look};
use crate::{Board, Cell, EMPTY, Puzzle};

/// Python allows 1,000 frames, and a program is a few deep before its search starts.
const DEEPEST_RECURSION: usize = 990;
/// Where a flood's order matters, a variant is an order of the four sides. From this one on, it goes breadth first.
const BREADTH_FIRST: u8 = 24;
/// In their variant 1, gravity runs in the last round too, when nothing has popped.
const FAULTS_OF_GRAVITY: [&Mistake; 3] = [&FULL_COLUMN_CRASHES, &STAYING_CELLS_ERASED, &PLACED_CELL_ERASED];

/// A game's mistakes, as lists.
pub(crate) struct GroupMistakes(pub(crate) &'static [&'static [&'static Mistake]]);

impl Mistakes for GroupMistakes {
    fn known(&self) -> Vec<&'static Mistake> {
        self.0.concat()
    }

    fn run(&self, flaw: Flaw, puzzle: &Puzzle, fuel: &mut Fuel, watch: &mut dyn FnMut(&Board)) -> Option<Prediction> {
        let pop = if flaw.is(&THRESHOLD_FIXED_AT_FOUR) { 4 } else { puzzle.rules().groups()?.pop };
        let mut program = WrongProgram { flaw, pop, board: puzzle.board().clone(), seen: Vec::new(), stop: None };
        let mut count = i32::from(flaw.is(&COUNTS_LAST_ROUND));
        loop {
            let popped = program.pop_groups(fuel, watch)?;
            let always_falls = FAULTS_OF_GRAVITY.iter().any(|fault| flaw.is_variant(fault, 1));
            if (popped == 0 && !always_falls) || program.stop.is_some() {
                break;
            }
            count += if flaw.is(&COUNTS_GROUPS) { popped } else { popped.min(1) };
            program.fall();
            watch(&program.board);
            if popped == 0 || flaw.is(&ONE_ROUND_ONLY) || program.stop.is_some() {
                break;
            }
        }
        let WrongProgram { board, stop, .. } = program;
        let answer = match stop {
            Some(stop) => stop,
            None if flaw.is(&CLEAR_BOARD_NEVER_ENDS) && board.count() == 0 => Answer::Hang,
            None if flaw.is(&POPPED_FLAG_KEPT) && count > 0 => Answer::Hang,
            None if puzzle.game().info().answer == AnswerKind::Number => Answer::Number { value: count },
            None => Answer::Board { board: board.clone() },
        };
        Some(Prediction { answer, moves: Vec::new(), board })
    }
}

struct WrongProgram {
    flaw: Flaw,
    pop: usize,
    board: Board,
    seen: Vec<bool>,
    /// The crash or hang that ends it.
    stop: Option<Answer>,
}

impl WrongProgram {
    fn fall(&mut self) {
        let flaw = self.flaw;
        let before = self.board.clone();
        fall(flaw, &mut self.board);
        if !FAULTS_OF_GRAVITY.iter().any(|fault| flaw.is(fault)) {
            return;
        }
        for col in 0..before.width() {
            let upward = (0..before.height()).rev().map(|row| Cell { row, col });
            let staying: Vec<Cell> = upward.take_while(|&cell| before.get(cell) != EMPTY).collect();
            if flaw.is(&STAYING_CELLS_ERASED) {
                self.board.set_all(&staying, EMPTY);
            } else if flaw.is(&FULL_COLUMN_CRASHES) && staying.len() == before.height() {
                self.stop = Some(Answer::Crash);
            } else if let Some(top) = self.board.top(col).filter(|_| flaw.is(&PLACED_CELL_ERASED)) {
                self.board.set(top, EMPTY);
            }
        }
    }

    /// Scans the board once, and returns how many groups popped.
    fn pop_groups(&mut self, fuel: &mut Fuel, watch: &mut dyn FnMut(&Board)) -> Option<i32> {
        let flaw = self.flaw;
        let area = self.board.cells().len();
        let width = self.board.width();
        let scans_upward = flaw.is(&FALL_AFTER_EACH_GROUP) && flaw.variant & 4 != 0;
        let mut popped = 0;
        let mut has_empty_group = false;
        fuel.spend_on_flood(&self.board)?;
        self.seen = vec![false; area];
        // The row that an inner loop has left in the scan's variable, until the next row starts.
        let mut stray_row = None;
        for index in 0..area {
            if index % width == 0 {
                stray_row = None;
            }
            let index = stray_row.map_or(index, |row| row * width + index % width);
            let index = if scans_upward { area - width - index / width * width + index % width } else { index };
            let is_empty = self.board.cells()[index] == EMPTY;
            if self.seen[index] || (is_empty && !flaw.is(&EMPTY_CELLS_GROUP)) {
                continue;
            }
            let (cells, depth) = self.flood(self.board.cell_at(index));
            if flaw.is(&RECURSION_LIMIT) && cells.len() > DEEPEST_RECURSION {
                self.stop = Some(Answer::Crash);
                break;
            }
            let pops = self.pops(if flaw.is(&DEPTH_AS_SIZE) { depth } else { cells.len() });
            has_empty_group |= pops && is_empty;
            if !pops || is_empty {
                continue;
            }
            popped += 1;
            self.board.set_all(&cells, EMPTY);
            watch(&self.board);
            stray_row = cells.last().map(|cell| cell.row).filter(|_| flaw.is(&SCAN_VARIABLE_REUSED));
            if flaw.is(&FALL_AFTER_EACH_GROUP) {
                fuel.spend(&self.board)?;
                fall(flaw, &mut self.board);
                watch(&self.board);
                // Programs then forget their marks, keep them, start over, or unmark what popped.
                match flaw.variant & 3 {
                    0 => self.seen.fill(false),
                    1 => {}
                    2 => break,
                    _ => {
                        for &cell in &cells {
                            self.seen[self.board.index(cell)] = false;
                        }
                    }
                }
            }
        }
        if has_empty_group && popped == 0 {
            self.stop = Some(Answer::Hang);
        }
        Some(popped)
    }

    fn pops(&self, size: usize) -> bool {
        match size.cmp(&self.pop) {
            Ordering::Less => false,
            Ordering::Equal => !self.flaw.is(&THRESHOLD_TOO_HIGH),
            Ordering::Greater => !self.flaw.is(&EXACT_SIZE_ONLY),
        }
    }

    /// The cells joined to `start`, and how deep the search goes among them.
    fn flood(&mut self, start: Cell) -> (Vec<Cell>, usize) {
        let mut directions = DIRECTIONS.to_vec();
        let order_matters = self.flaw.is(&DEPTH_AS_SIZE) || self.flaw.is(&SCAN_VARIABLE_REUSED);
        if self.flaw.is(&DIAGONALS_JOIN) {
            directions.extend([(-1, -1), (-1, 1), (1, -1), (1, 1)]);
        } else if order_matters {
            let order = usize::from(self.flaw.variant);
            directions.swap(3, order % 4);
            directions.swap(2, order / 4 % 3);
            directions.swap(1, order / 12 % 2);
        }
        let colour = self.board.get(start);
        let breadth_first = order_matters && self.flaw.variant >= BREADTH_FIRST;
        let mut cells = Vec::new();
        let mut deepest = 0;
        let mut waiting = VecDeque::from([(start, 1)]);
        while let Some((cell, depth)) = if breadth_first { waiting.pop_front() } else { waiting.pop_back() } {
            if std::mem::replace(&mut self.seen[self.board.index(cell)], true) {
                continue;
            }
            cells.push(cell);
            deepest = deepest.max(depth);
            for &direction in &directions {
                let next = look(self.flaw, &self.board, cell, direction, 1);
                if let Some(next) = next.filter(|&next| self.board.get(next) == colour) {
                    waiting.push_back((next, depth + 1));
                }
            }
        }
        (cells, deepest)
    }
}
