//! Brick boards where taking the most bricks with every shot is not enough.

use super::rules::shoot;
use crate::core::dice::Dice;
use crate::core::step::Log;
use crate::generate::Recipe;
use crate::search::{self, Aim, Search};
use crate::{Board, Cell, EMPTY, Puzzle, Rules};

/// Mostly short blasts, so that a cascade takes several waves and can be followed by eye.
const VALUES: [i32; 24] = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5];

pub(super) fn puzzle(dice: &mut Dice, recipe: &Recipe) -> Puzzle {
    let (shots, width, height) = recipe.difficulty.select([(2, 6, 6), (3, 7, 8), (4, 8, 10)]);
    loop {
        let puzzle = Puzzle::new(skyline(dice, width, height), Rules::Bricks { shots });
        if let Some(puzzle) = puzzle.ok().filter(|puzzle| rewards_planning(puzzle, shots)) {
            return puzzle;
        }
    }
}

/// Columns of uneven height, with the top row free for the marble.
fn skyline(dice: &mut Dice, width: usize, height: usize) -> Board {
    let mut board = Board::filled(width, height, EMPTY);
    for col in 0..width {
        for row in 1 + dice.below(height / 2 + 1)..height {
            board.set(Cell { row, col }, dice.pick(&VALUES));
        }
    }
    board
}

/// Whether the best play takes most of the bricks, needs every shot, can start in few columns, and
/// beats both greedy play, by at least a brick a shot, and digging down one column.
fn rewards_planning(puzzle: &Puzzle, shots: usize) -> bool {
    let board = puzzle.board();
    let bricks = puzzle.board().count();
    // A first shot that takes half the board leaves little to think about.
    if fewest_after_greedy(board, 1) <= bricks / 2 {
        return false;
    }
    let Ok(best) = search::solve(puzzle, &[], Aim::All, to_the_end) else { return false };
    let par = best.left;
    let after_digging = |col| (0..shots).fold(board.clone(), |board, _| after_shot(board, col)).count();
    par <= bricks / 6
        && best.columns.iter().filter(|column| column.left == par).count() <= 2
        && fewest_after_greedy(board, shots) >= par + shots
        && (0..board.width()).all(|col| after_digging(col) > par)
        && (par > 0 || !can_clear(board, shots - 1))
}

fn can_clear(board: &Board, shots: usize) -> bool {
    let clears = |puzzle| search::solve(&puzzle, &[], Aim::Best, to_the_end).is_ok_and(|best| best.left == 0);
    Puzzle::new(board.clone(), Rules::Bricks { shots }).is_ok_and(clears)
}

fn to_the_end(_: &Search) -> bool {
    true
}

fn after_shot(mut board: Board, col: usize) -> Board {
    shoot(&mut board, col, &mut Log::new(0));
    board
}

/// The fewest bricks left when each shot takes as many as it can, over every way to break ties.
fn fewest_after_greedy(board: &Board, shots: usize) -> usize {
    if shots == 0 {
        return board.count();
    }
    let boards: Vec<Board> = (0..board.width()).map(|col| after_shot(board.clone(), col)).collect();
    let fewest = boards.iter().map(Board::count).min();
    let greedy = boards.iter().filter(|board| Some(board.count()) == fewest);
    greedy.map(|board| fewest_after_greedy(board, shots - 1)).min().unwrap_or(0)
}
