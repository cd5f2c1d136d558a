//! Test cases of the games whose boards start full.

use super::generator::halvings;
use crate::core::dice::Dice;
use crate::core::info::Sizes;
use crate::judge::ShrinkStep;
use crate::read::Meaning;
use crate::{Board, Cell, Puzzle, Quantity};

/// A board of cells from `palette`. Out of a hundred, `clumping` copy the one above or to the left instead.
pub(crate) fn scattered(dice: &mut Dice, width: usize, height: usize, palette: &[i32], clumping: usize) -> Board {
    let mut board = Board::from_fn(width, height, |_| dice.pick(palette));
    for cell in board.places() {
        let neighbour = board.offset(cell, dice.pick(&[(-1, 0), (0, -1)]), 1);
        if let Some(neighbour) = neighbour.filter(|_| dice.percent(clumping)) {
            board.set(cell, board.get(neighbour));
        }
    }
    board
}

/// Steps that take out rows and columns, lower the number, and turn cells into earlier ones of the alphabet.
/// They keep to the ranges in the judge's header. A game whose judge promises more has to check that too.
pub(crate) fn shrink_steps(case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
    [crops(case), lower_numbers(case), repaints(case)].into_iter().flatten().collect()
}

pub(crate) fn crops(case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
    let board = case.board();
    let mut steps = Vec::new();
    for count in halvings(board.width().max(board.height()).div_ceil(2)) {
        let rows = (0..board.height()).step_by(count).map(Some);
        let columns = (0..board.width()).step_by(count).map(Some);
        let starts: Vec<(Option<usize>, Option<usize>)> = match case.game().info().sizes {
            Sizes::Free => rows.map(|row| (row, None)).chain(columns.map(|col| (None, col))).collect(),
            Sizes::Square => rows.flat_map(|row| columns.clone().map(move |col| (row, col))).collect(),
            Sizes::Side(_) => Vec::new(),
        };
        for (row, col) in starts {
            steps.push(ShrinkStep::new("crop", move |case| crop(case, row, col, count)).at(count));
        }
    }
    steps
}

pub(crate) fn lower_numbers(case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
    let step = |lower| ShrinkStep::new("number", move |case| remade(case, case.board().clone(), lower, case.wall()));
    (1..case.number()).map(step).collect()
}

/// First every cell of one value, and then single cells.
pub(crate) fn repaints(case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
    let board = case.board();
    let alphabet: Vec<i32> = case.game().info().alphabet.iter().map(|symbol| symbol.value).collect();
    let earlier = |value: i32| alphabet.iter().copied().take_while(move |&other| other != value).take(3);
    let mut steps = Vec::new();
    for &from in alphabet.iter().filter(|value| board.cells().contains(value)) {
        for to in earlier(from) {
            let paint = move |_, value| if value == from { to } else { value };
            steps.push(ShrinkStep::new("recolour", move |case| repainted(case, paint)));
        }
    }
    for place in board.places() {
        for to in earlier(board.get(place)) {
            let paint = move |cell, value| if cell == place { to } else { value };
            steps.push(ShrinkStep::new("cell", move |case| repainted(case, paint)).at(place.row));
        }
    }
    steps
}

/// A case of the same game, if its header is one that the judge could write.
pub(crate) fn remade(case: &Puzzle, board: Board, number: usize, wall: &[i32]) -> Option<Puzzle> {
    let puzzle = Puzzle::new(board, case.game().rule_set().rules(number, wall)).ok()?;
    let is_allowed =
        |(quantity, allowed): &(Quantity, std::ops::RangeInclusive<usize>)| allowed.contains(&puzzle.amount(*quantity));
    case.game().text_form().header.iter().all(is_allowed).then_some(puzzle)
}

/// The case without `count` rows from `row`, and as many columns from `col`.
fn crop(case: &Puzzle, row: Option<usize>, col: Option<usize>, count: usize) -> Option<Puzzle> {
    let board = case.board();
    let kept = |side: usize, start: Option<usize>| -> Vec<usize> {
        (0..side).filter(|index| start.is_none_or(|start| !(start..start + count).contains(index))).collect()
    };
    let (rows, columns) = (kept(board.height(), row), kept(board.width(), col));
    if rows.is_empty() || columns.is_empty() {
        return None;
    }
    let cropped =
        Board::from_fn(columns.len(), rows.len(), |at| board.get(Cell { row: rows[at.row], col: columns[at.col] }));
    remade(case, cropped, case.number(), &moved_numbers(case, &rows, &columns)?)
}

/// A case's list once only some rows and columns are left. `None` if a number names one that has gone.
fn moved_numbers(case: &Puzzle, rows: &[usize], columns: &[usize]) -> Option<Vec<i32>> {
    let mut numbers = case.list().to_vec();
    let height = case.board().height();
    let fields = case.game().text_form().fields(numbers.len());
    for (field, number) in fields.into_iter().flatten().zip(&mut numbers) {
        let first = *field.allowed.start();
        let old = (*number - first) as usize;
        let new = match field.meaning {
            Meaning::Row => rows.iter().position(|&row| row == old)?,
            Meaning::Column => columns.iter().position(|&col| col == old)?,
            Meaning::Height => rows.iter().rev().position(|&row| height - 1 - row == old)?,
            Meaning::Number | Meaning::Letter(_) => old,
        };
        *number = first + new as i32;
    }
    Some(numbers)
}

fn repainted(case: &Puzzle, paint: impl Fn(Cell, i32) -> i32) -> Option<Puzzle> {
    let board = case.board();
    remade(
        case,
        Board::from_fn(board.width(), board.height(), |cell| paint(cell, board.get(cell))),
        case.number(),
        case.wall(),
    )
}
