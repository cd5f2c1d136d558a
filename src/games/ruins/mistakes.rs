//! Ancient Ruins, with one mistake.

use std::cmp::Reverse;

use super::ranking::{BLOCK, Rotation, can_make_relic};
use super::rules::SMALLEST_RELIC;
use crate::core::flood::groups_in;
use crate::core::sort::sort_by_key;
use crate::diagnosis::answer::Answer;
use crate::diagnosis::mistake::{Flaw, Fuel, Mistake, Mistakes, Prediction, mistakes};
use crate::{Board, Cell, EMPTY, Group, Puzzle};

mistakes! {
    KNOWN:
    ROW_BEFORE_COLUMN("rowBeforeColumn", 1)
        "Tied centres are compared by row before column, but the column comes first.",
    CENTRE_BEFORE_ANGLE("centreBeforeAngle", 2) "Tied choices are compared by their centres before their angles.",
    LAST_TIE_WINS("lastTieWins", 1)
        "A tie goes to the largest angle, column and row, but it should go to the smallest.",
    /// It prints what [`TURNS_COUNTER_CLOCKWISE`] does on every input, so the two are always named together.
    LARGEST_ANGLE_WINS("largestAngleWins", 1) "A tie goes to the largest angle, but it should go to the smallest.",
    CHOSEN_BY_WHOLE_CHAIN("chosenByWholeChain", 1)
        "Choices are compared by their whole chains, but only the relics before any refill count.",
    CHOSEN_BY_LARGEST_RELIC("chosenByLargestRelic", 1)
        "Choices are compared by their largest relic, but all their relics should be added up.",
    TURNS_COUNTER_CLOCKWISE("turnsCounterClockwise", 1)
        "The block turns counter-clockwise, but it should turn clockwise.",
    RELIC_NEEDS_FOUR("relicNeedsFour", 1) "A relic needs four cells, but three are enough.",
    FILLED_FROM_THE_TOP("filledFromTheTop", 1)
        "Each column is refilled from the top, but it should be from the bottom.",
    FILLED_BY_ROWS("filledByRows", 2) "The gaps are refilled row by row, but it should be column by column.",
    REFILL_NEVER_CHAINS("refillNeverChains", 1)
        "A turn ends after one refill, but it should go on while there are relics.",
    WALL_RESTARTS("wallRestarts", 1) "Each turn reads the wall from its start, but used numbers should stay used.",
    PRINTS_ZERO("printsZero", 2) "A turn that finds no relic prints 0, but it should end the game and print nothing.",
    WORTH_NOT_RESET("worthNotReset", 1) "The worth is not reset between turns, so each number is the total so far.",
    SHALLOW_COPY("shallowCopy", 24)
        "Trying a turn changes the board itself: its copy is shallow and shares its rows, or there is no copy.",
}

/// A variant of [`SHALLOW_COPY`] is an order of the three loops, times four, plus any of these.
const OVERWRITES_AS_IT_TURNS: u8 = 1;
const TURNS_AGAIN_WHEN_CHOSEN: u8 = 2;

pub(super) struct RuinsMistakes;

impl Mistakes for RuinsMistakes {
    fn known(&self) -> Vec<&'static Mistake> {
        KNOWN.to_vec()
    }

    fn run(&self, flaw: Flaw, puzzle: &Puzzle, fuel: &mut Fuel, watch: &mut dyn FnMut(&Board)) -> Option<Prediction> {
        let mut program = WrongProgram { flaw, board: puzzle.board().clone(), wall: puzzle.wall(), has_overrun: false };
        let mut moves = Vec::new();
        let mut values = Vec::new();
        for turn in 0..puzzle.number() {
            if flaw.is(&WALL_RESTARTS) {
                program.wall = puzzle.wall();
            }
            let (rotation, worth) = program.choose(fuel)?;
            if worth == 0 {
                if flaw.is(&PRINTS_ZERO) {
                    // It stops after one, or goes on to the last turn.
                    values.resize(if flaw.variant == 0 { turn + 1 } else { puzzle.number() }, 0);
                }
                break;
            }
            moves.push(rotation.as_move());
            if !flaw.is(&SHALLOW_COPY) || flaw.variant & TURNS_AGAIN_WHEN_CHOSEN != 0 {
                program.turn(rotation);
            }
            watch(&program.board);
            let worth = program.collect(fuel, watch)?;
            if program.has_overrun {
                return Some(Prediction { answer: Answer::Crash, moves, board: program.board });
            }
            let kept = values.last().copied().filter(|_| flaw.is(&WORTH_NOT_RESET));
            values.push(kept.unwrap_or(0) + i32::try_from(worth).ok()?);
        }
        // An empty line is an answer only where it is the right one.
        let is_silent = values.is_empty() && can_make_relic(puzzle.board());
        let answer = if is_silent { Answer::Missing } else { Answer::Numbers { values } };
        Some(Prediction { answer, moves, board: program.board })
    }

    /// These two only change what is printed. Any other may use up the wall, and read past its end.
    fn can_stop(&self, flaw: Flaw) -> bool {
        !flaw.is(&PRINTS_ZERO) && !flaw.is(&WORTH_NOT_RESET)
    }
}

/// A wrong program, part-way through a case.
#[derive(Clone)]
struct WrongProgram<'a> {
    flaw: Flaw,
    board: Board,
    /// The numbers that it has not used.
    wall: &'a [i32],
    /// Whether it has read past the wall's end.
    has_overrun: bool,
}

impl WrongProgram<'_> {
    /// The rotation that it makes, and what it takes that to be worth.
    fn choose(&mut self, fuel: &mut Fuel) -> Option<(Rotation, usize)> {
        let mut weighed = Vec::new();
        for rotation in tried_in_order(self.flaw) {
            let mut trial = self.clone();
            trial.turn(rotation);
            if self.flaw.is(&SHALLOW_COPY) {
                self.board = trial.board.clone();
            }
            let sizes = trial.relics(fuel)?.into_iter().map(|relic| relic.cells.len());
            let worth = match self.flaw {
                flaw if flaw.is(&CHOSEN_BY_WHOLE_CHAIN) => trial.collect(fuel, &mut |_| {})?,
                flaw if flaw.is(&CHOSEN_BY_LARGEST_RELIC) => sizes.max().unwrap_or(0),
                _ => sizes.sum(),
            };
            weighed.push((rotation, worth));
        }
        weighed.into_iter().min_by_key(|&(rotation, worth)| (Reverse(worth), tie_order(self.flaw, rotation)))
    }

    fn turn(&mut self, rotation: Rotation) {
        if self.flaw.is(&SHALLOW_COPY) && self.flaw.variant & OVERWRITES_AS_IT_TURNS != 0 {
            // Each quarter turn reads cells that it has already written.
            let at = |row, col| Cell { row: rotation.corner().row + row, col: rotation.corner().col + col };
            for step in 0..usize::from(rotation.degrees / 90) * BLOCK * BLOCK {
                let (row, col) = (step / BLOCK % BLOCK, step % BLOCK);
                self.board.set(at(col, BLOCK - 1 - row), self.board.get(at(row, col)));
            }
            return;
        }
        let sign = if self.flaw.is(&TURNS_COUNTER_CLOCKWISE) { -1 } else { 1 };
        self.board.turn(rotation.corner(), BLOCK, sign * i32::from(rotation.degrees));
    }

    fn relics(&self, fuel: &mut Fuel) -> Option<Vec<Group>> {
        fuel.spend_on_flood(&self.board)?;
        let least = SMALLEST_RELIC + usize::from(self.flaw.is(&RELIC_NEEDS_FOUR));
        Some(groups_in(&self.board, self.board.cells().to_vec(), least))
    }

    /// Takes relics and refills until there are none, and gives their worth.
    fn collect(&mut self, fuel: &mut Fuel, watch: &mut dyn FnMut(&Board)) -> Option<usize> {
        let mut worth = 0;
        loop {
            let mut gaps: Vec<Cell> = self.relics(fuel)?.into_iter().flat_map(|relic| relic.cells).collect();
            if gaps.is_empty() || (worth > 0 && self.flaw.is(&REFILL_NEVER_CHAINS)) {
                return Some(worth);
            }
            worth += gaps.len();
            self.board.set_all(&gaps, EMPTY);
            watch(&self.board);
            sort_by_key(&mut gaps, |&gap| refill_order(self.flaw, gap));
            self.has_overrun |= gaps.len() > self.wall.len();
            for gap in gaps {
                self.board.set(gap, self.wall.split_off_first().copied().unwrap_or(EMPTY));
            }
            watch(&self.board);
        }
    }
}

/// The order matters only where one try changes the board for the next.
fn tried_in_order(flaw: Flaw) -> [Rotation; 27] {
    let mut rotations = Rotation::all();
    if flaw.is(&SHALLOW_COPY) {
        let order = usize::from(flaw.variant / 4);
        sort_by_key(&mut rotations, |&Rotation { centre, degrees }| {
            let mut loops = [degrees.into(), centre.col, centre.row];
            loops.swap(0, order % 3);
            loops.swap(1, 1 + order / 3);
            loops
        });
    }
    rotations
}

/// The smallest wins a tie.
fn tie_order(flaw: Flaw, Rotation { centre, degrees }: Rotation) -> [isize; 3] {
    let angle = degrees as isize;
    let col = centre.col as isize;
    let row = centre.row as isize;
    if flaw.is(&ROW_BEFORE_COLUMN) {
        [angle, row, col]
    } else if flaw.is_variant(&CENTRE_BEFORE_ANGLE, 0) {
        [col, row, angle]
    } else if flaw.is_variant(&CENTRE_BEFORE_ANGLE, 1) {
        [row, col, angle]
    } else if flaw.is(&LAST_TIE_WINS) {
        [-angle, -col, -row]
    } else if flaw.is(&LARGEST_ANGLE_WINS) {
        [-angle, col, row]
    } else {
        [angle, col, row]
    }
}

/// The smallest is filled first.
fn refill_order(flaw: Flaw, gap: Cell) -> [isize; 2] {
    let (col, row) = (gap.col as isize, gap.row as isize);
    if flaw.is(&FILLED_FROM_THE_TOP) {
        [col, row]
    } else if flaw.is_variant(&FILLED_BY_ROWS, 0) {
        [row, col]
    } else if flaw.is_variant(&FILLED_BY_ROWS, 1) {
        [-row, col]
    } else {
        [col, -row]
    }
}
