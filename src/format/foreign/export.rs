//! Writing ishikawapuyo's links.

use super::ExportError;
use super::ishikawa::{ALPHABET, CLEAR, COLOURED, DROP, KINDS, UNPLACED};
use super::notation::{GARBAGE_CODE, HEIGHT, WIDTH};
use crate::core::position::Position;
use crate::games::groups::pairs::heights;
use crate::{Board, Cell, GARBAGE, Game, Goal, GroupRules, Move, Piece, Scene, Target};

const VISIBLE: usize = HEIGHT - 1;

/// The scene's puzzle and moves as an ishikawapuyo link, if they play the same there.
pub fn ishikawa_link(scene: &Scene) -> Result<String, ExportError> {
    let board = scene.puzzle.board();
    let rules = scene.puzzle.rules().groups().ok_or(match scene.puzzle.game() {
        Game::Bricks => ExportError::ExportBricks,
        game => ExportError::ExportGame { game },
    })?;
    check_fit(board, rules)?;
    Position::after(&scene.puzzle, &scene.moves).map_err(|cause| ExportError::ExportMove { cause })?;

    let field = spell(&field_digits(board)?);
    let field = field.trim_start_matches('0');
    let queue = spell(&queue_digits(&rules.queue, &scene.moves)?);
    let page = match &rules.goal {
        Some(goal) => format!("pn.html?{field}_{queue}__{}", spell(&goal_digits(goal)?)),
        None if queue.is_empty() => format!("pe.html?{field}"),
        None => format!("ps.html?{field}_{queue}"),
    };
    Ok(format!("https://ishikawapuyo.net/simu/{page}"))
}

fn check_fit(board: &Board, rules: &GroupRules) -> Result<(), ExportError> {
    let (width, hidden) = (board.width(), rules.hidden_rows);
    let visible = board.height() - hidden;
    let rows_fit = if rules.queue.is_empty() {
        // Nothing rises, so only the rows in use have to behave alike.
        let alike = if visible == VISIBLE { HEIGHT } else { visible.min(VISIBLE) };
        heights(board).iter().all(|&height| height <= alike)
    } else {
        (visible, hidden) == (VISIBLE, 1)
    };
    if width != WIDTH || !rows_fit {
        return Err(ExportError::ExportSize { width, visible, hidden });
    }
    if rules.pop != 4 {
        return Err(ExportError::ExportPop { found: rules.pop });
    }
    match board.first_floating() {
        Some(Cell { row, col }) if !rules.fall_first && rules.queue.is_empty() => {
            Err(ExportError::ExportFloating { row, col })
        }
        _ => Ok(()),
    }
}

fn spell(digits: &[u8]) -> String {
    digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

fn code(value: u8) -> Result<u8, ExportError> {
    match value {
        GARBAGE => Ok(GARBAGE_CODE),
        ..GARBAGE_CODE => Ok(value),
        found => Err(ExportError::ExportColour { found }),
    }
}

fn field_digits(board: &Board) -> Result<Vec<u8>, ExportError> {
    board.cells().chunks_exact(2).map(|two| Ok(8 * code(two[0])? + code(two[1])?)).collect()
}

fn queue_digits(queue: &[Piece], moves: &[Move]) -> Result<Vec<u8>, ExportError> {
    let mut moves = moves.iter();
    let mut digits = Vec::new();
    for (next, piece) in queue.iter().zip(1..) {
        digits.extend(match next {
            &Piece::Pair([axis, child]) => {
                let place = match moves.next() {
                    Some(&Move::Place(col, side)) => two_in_one(col as u8, side as u8),
                    _ => UNPLACED,
                };
                [two_in_one(code(axis)? - 1, code(child)? - 1), place]
            }
            Piece::Garbage(counts) => {
                let each = counts.iter().fold(4, |least, &count| count.min(least));
                if counts.iter().any(|&count| count > each + 1) {
                    return Err(ExportError::ExportGarbage { piece });
                }
                [two_in_one(DROP, each), counts.iter().fold(0, |bits, &count| bits << 1 | (count - each))]
            }
        });
    }
    Ok(digits)
}

fn two_in_one(low: u8, high: u8) -> u8 {
    2 * (low + 6 * high)
}

fn goal_digits(goal: &Goal) -> Result<[u8; 3], ExportError> {
    let colour = match goal.clear.or(goal.main.map(|main| main.target)) {
        None | Some(Target::All) => 0,
        Some(Target::Colour(colour)) => code(colour)?,
        Some(Target::Garbage) => GARBAGE_CODE,
        Some(Target::Coloured) => COLOURED,
    };
    let Some(main) = goal.main else { return Ok([CLEAR, colour, 0]) };
    let kind = KINDS.iter().find(|&&(_, measure, clears)| (measure, clears) == (main.measure, goal.clear.is_some()));
    let &(exactly, ..) = kind.ok_or(ExportError::ExportGoal)?;
    if main.count >= ALPHABET.len() {
        return Err(ExportError::ExportGoalCount { found: main.count, most: ALPHABET.len() - 1 });
    }
    Ok([exactly + u8::from(!main.exact), colour, main.count as u8])
}
