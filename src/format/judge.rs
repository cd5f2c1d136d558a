//! Writing boards as the judges do.

use crate::{Board, Game, Puzzle, Replay, Rules};

/// A board's rows, each ending in a newline: spaced for bricks, packed for colours.
pub fn board_text(game: Game, board: &Board) -> String {
    let mut text = String::new();
    for row in board.rows() {
        for (col, &value) in row.iter().enumerate() {
            if col > 0 && game == Game::Bricks {
                text.push(' ');
            }
            text.push(game.symbol(value));
        }
        text.push('\n');
    }
    text
}

/// The judge's input for puzzles of one game. The format has no place for a queue or a goal.
pub fn judge_input(puzzles: &[Puzzle]) -> String {
    let mut text = String::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        let (width, height) = (puzzle.board().width(), puzzle.board().height());
        text += &match puzzle.rules() {
            Rules::Bricks { shots } if index == 0 => format!("{}\n{shots} {width} {height}\n", puzzles.len()),
            Rules::Bricks { shots } => format!("{shots} {width} {height}\n"),
            Rules::Mooyo(rules) => format!("{height} {}\n", rules.pop),
            Rules::Puyo(_) if index == 0 => String::new(),
            Rules::Puyo(_) => "\n".to_owned(),
        };
        text += &board_text(puzzle.game(), puzzle.board());
    }
    text
}

/// The judge's output for case `number`, from 1, if it ends as `replay` does.
pub fn judge_output(game: Game, number: usize, replay: &Replay) -> String {
    match game {
        Game::Bricks => format!("#{number} {}\n", replay.outcome().left),
        Game::Mooyo => board_text(game, replay.final_board()),
        Game::Puyo => format!("{}\n", replay.outcome().chains),
    }
}
