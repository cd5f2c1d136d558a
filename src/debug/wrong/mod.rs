//! What a program with one known mistake does. Only diagnosis uses these rules.

pub(super) mod bricks;
pub(super) mod groups;

use super::mistake::Flaw;
use super::{Answer, Mistake};
use crate::{Board, Cell, EMPTY, GARBAGE, Game, Move, Puzzle, Rules};

/// How many more cells the wrong rules may visit. It keeps a diagnosis short on any board.
pub(super) struct Fuel(usize);

impl Fuel {
    /// Enough for two mistakes on fifty of the judge's largest boards.
    pub(super) fn full() -> Self {
        Self(450_000_000)
    }

    /// Pays for one pass over a board.
    fn spend(&mut self, board: &Board) -> Option<()> {
        self.0 = self.0.checked_sub(board.cells().len())?;
        Some(())
    }
}

/// The most fuel that one case may take: twice the judge's largest board.
const CASE_FUEL: usize = 9_000_000;

/// How a wrong program ends one case.
pub(super) struct Prediction {
    pub(super) answer: Answer,
    pub(super) moves: Vec<Move>,
    pub(super) board: Board,
}

/// Whether the puzzle has nothing that the judges' problems lack, so that the wrong rules apply.
pub(super) fn applies_to(puzzle: &Puzzle) -> bool {
    let plain = |rules: &crate::GroupRules| rules.queue.is_empty() && rules.hidden_rows == 0 && !rules.fall_first;
    puzzle.rules().groups().is_none_or(plain) && !puzzle.board().cells().contains(&GARBAGE)
}

/// What a program makes of a case, given its answer to the one before. `None` if that costs too much.
pub(super) fn predict(flaw: Flaw, puzzle: &Puzzle, before: Option<&Answer>, fuel: &mut Fuel) -> Option<Prediction> {
    let allowed = fuel.0.min(CASE_FUEL);
    let mut share = Fuel(allowed);
    let mut prediction = match puzzle.rules() {
        Rules::Bricks { shots } => bricks::search(flaw, puzzle.board(), *shots, &mut share),
        _ => groups::cascade(flaw, puzzle, &mut share, &mut |_| {}),
    };
    fuel.0 -= allowed - share.0;
    if let Some(Prediction { answer: Answer::Number { value }, .. }) = &mut prediction
        && let (Mistake::BestNotReset, Some(Answer::Number { value: kept })) = (flaw.mistake, before)
    {
        *value = (*value).min(*kept);
    }
    prediction
}

/// Every mistake of a game, in every variant.
pub(super) fn flaws(game: Game) -> impl Iterator<Item = Flaw> {
    Mistake::known(game).flat_map(Mistake::flaws)
}

/// The cell that a program looks at, `distance` away in a direction.
fn look(flaw: Flaw, board: &Board, from: Cell, (down, right): (isize, isize), distance: isize) -> Option<Cell> {
    if flaw.is(Mistake::NegativeIndexWraps) {
        let wrap = |start: usize, step: isize, size: usize| {
            let index = start as isize + step * distance;
            (-(size as isize)..size as isize).contains(&index).then(|| index.rem_euclid(size as isize) as usize)
        };
        return Some(Cell { row: wrap(from.row, down, board.height())?, col: wrap(from.col, right, board.width())? });
    }
    let cell = board.offset(from, (down, right), distance)?;
    let is_left_out = (cell.row == 0 && flaw.variant != 1) || (cell.col == 0 && flaw.variant != 2);
    (!(flaw.is(Mistake::IndexZeroExcluded) && is_left_out)).then_some(cell)
}

fn fall(flaw: Flaw, board: &mut Board) {
    let height = board.height();
    let first = usize::from(flaw.is(Mistake::TopRowStuck));
    for col in 0..board.width() {
        let at = |row| Cell { row, col };
        match flaw.mistake {
            Mistake::NoGravity => {}
            Mistake::OneCellGravity => {
                for step in 1..height {
                    let row = if flaw.variant & 1 == 0 { height - step } else { step };
                    if board.get(at(row)) == EMPTY {
                        shift(board, at(row - 1), at(row));
                    }
                }
            }
            _ => {
                let mut floor = height;
                for row in (first..height).rev() {
                    if board.get(at(row)) != EMPTY {
                        floor -= 1;
                        shift(board, at(row), at(floor));
                    }
                }
            }
        }
        if flaw.is(Mistake::TopRowWiped) {
            board.set(at(0), EMPTY);
        }
    }
}

fn shift(board: &mut Board, from: Cell, to: Cell) {
    let value = board.get(from);
    board.set(from, EMPTY);
    board.set(to, value);
}
