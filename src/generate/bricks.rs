//! Brick boards where taking the most bricks with every shot is not enough.

use super::{Dice, Difficulty};
use crate::rules::bricks::shoot;
use crate::search::{self, Aim};
use crate::step::Log;
use crate::{Board, Cell, EMPTY, Puzzle, Rules};

/// Mostly short blasts, so that a cascade takes several waves and can be followed by eye.
const VALUES: [u8; 24] = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5];

pub(super) fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> Puzzle {
    let (shots, width, height) = difficulty.select([(2, 6, 6), (3, 7, 8), (4, 8, 10)]);
    loop {
        let puzzle = Puzzle::new(skyline(dice, width, height), Rules::Bricks { shots });
        if let Some(puzzle) = puzzle.ok().filter(|puzzle| rewards_planning(puzzle, shots)) {
            return puzzle;
        }
    }
}

/// Columns of uneven height, with the top row free for the marble.
fn skyline(dice: &mut Dice, width: usize, height: usize) -> Board {
    let mut board = Board::new(width, height, vec![EMPTY; width * height]).expect("the size is within the limits");
    for col in 0..width {
        for row in 1 + dice.below(height / 2 + 1)..height {
            board.set(Cell { row, col }, dice.pick(&VALUES));
        }
    }
    board
}

/// Whether the best play takes most of the bricks, needs every shot, can start in few columns,
/// and beats greedy play by at least a brick a shot.
fn rewards_planning(puzzle: &Puzzle, shots: usize) -> bool {
    let bricks = puzzle.board().count();
    // A first shot that takes half the board leaves little to think about.
    if fewest_after_greedy(puzzle.board(), 1) <= bricks / 2 {
        return false;
    }
    let Ok(best) = search::solve(puzzle, &[], Aim::All, |_| true) else { return false };
    let par = best.left;
    // With a brick left over, the last shot cannot have been spare.
    (1..=bricks / 5).contains(&par)
        && best.columns.iter().filter(|column| column.left == par).count() <= 2
        && fewest_after_greedy(puzzle.board(), shots) >= par + shots
}

/// The fewest bricks left when each shot takes as many as it can, over every way to break ties.
fn fewest_after_greedy(board: &Board, shots: usize) -> usize {
    if shots == 0 {
        return board.count();
    }
    let after_shot = |col| {
        let mut board = board.clone();
        shoot(&mut board, col, &mut Log::new(0));
        board
    };
    let boards: Vec<Board> = (0..board.width()).map(after_shot).collect();
    let fewest = boards.iter().map(Board::count).min();
    let greedy = boards.iter().filter(|board| Some(board.count()) == fewest);
    greedy.map(|board| fewest_after_greedy(board, shots - 1)).min().unwrap_or(0)
}
