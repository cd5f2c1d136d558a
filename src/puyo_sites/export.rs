//! Writing ishikawapuyo's and pon2's links.

use super::error::ExportError;
use super::ishikawa::{ALPHABET, CLEAR, COLOURED, DROP, HARD_CODE, KINDS, UNPLACED};
use super::notation::{GARBAGE_CODE, HEIGHT, WIDTH};
use super::pon2;
use crate::core::position::Position;
use crate::{Board, Cell, GARBAGE, Goal, GroupRules, HARD, Measure, Move, Piece, Scene, Side, Target};

const VISIBLE: usize = HEIGHT - 1;

/// The scene's puzzle and moves as an ishikawapuyo link, if they play the same there.
pub fn ishikawa_link(scene: &Scene) -> Result<String, ExportError> {
    let (codes, rules) = codes_and_rules(scene)?;
    let field = if codes.contains(&HARD_CODE) {
        // Write whole rows, since the programs that read these links pad a short one differently.
        let rows = codes.chunks(WIDTH).skip_while(|row| row.iter().all(|&code| code == 0));
        format!("~{}", rows.map(to_text).collect::<String>())
    } else {
        let digits: Vec<u8> = codes.chunks_exact(2).map(|two| 8 * two[0] + two[1]).collect();
        to_text(&digits).trim_start_matches('0').to_owned()
    };
    let queue = to_text(&queue_digits(&rules.queue, &scene.moves)?);
    let page = match &rules.goal {
        Some(goal) => format!("pn.html?{field}_{queue}__{}", to_text(&goal_digits(goal)?)),
        None if queue.is_empty() => format!("pe.html?{field}"),
        None => format!("ps.html?{field}_{queue}"),
    };
    Ok(format!("https://ishikawapuyo.net/simu/{page}"))
}

/// The scene's puzzle and moves as a pon2 link, if they play the same there.
pub fn pon2_link(scene: &Scene) -> Result<String, ExportError> {
    let (codes, rules) = codes_and_rules(scene)?;
    let field: String = codes.into_iter().skip_while(|&code| code == 0).map(pon2_letter).collect();
    let mut moves = scene.moves.iter();
    let mut steps = String::new();
    for piece in &rules.queue {
        if let Some((value, counts)) = piece.as_drop() {
            let mark = pon2_letter(code(value)?);
            let counts = counts.iter().map(u8::to_string).collect::<Vec<_>>();
            steps += &format!("{mark}{}{mark}", counts.join("_"));
        } else if let &Piece::Pair([axis, child]) = piece {
            steps.extend([pon2_letter(code(axis)?), pon2_letter(code(child)?)]);
            steps.extend(moves.next().and_then(|&next| pon2_placement(next)));
        }
    }
    let goal = pon2_goal(rules.goal.unwrap_or(Goal { main: None, clear: None }))?;
    Ok(format!("https://24ik.github.io/pon2/stable/studio/?mode=0&field=0_{field}&steps={steps}&goal={goal}"))
}

fn pon2_letter(code: u8) -> char {
    char::from(pon2::CELLS[usize::from(code).min(pon2::CELLS.len() - 1)])
}

fn pon2_placement(next: Move) -> Option<String> {
    let Move::Place(col, side) = next else { return None };
    Some(match side {
        Side::Up => format!("{}N", col + 1),
        Side::Down => format!("{}S", col + 1),
        Side::Right => format!("{}{}", col + 1, col + 2),
        Side::Left => format!("{}{col}", col + 1),
    })
}

fn pon2_goal(Goal { main, clear }: Goal) -> Result<String, ExportError> {
    let colour = |target: Target| {
        if let Target::Colour(colour) = target {
            code(colour)?;
        }
        Ok(pon2::TARGETS.iter().take_while(|&&known| known != target).count().to_string())
    };
    let main = main.map(|main| {
        let kind = Measure::ALL.iter().take_while(|&&known| known != main.measure).count();
        Ok(format!("{kind}_{}_{}_{}", colour(main.target)?, main.count, u8::from(!main.exact)))
    });
    Ok(format!("{}_{}", main.transpose()?.unwrap_or_default(), clear.map(colour).transpose()?.unwrap_or_default()))
}

/// The cell codes and the rules of a scene that fits the standard field.
fn codes_and_rules(scene: &Scene) -> Result<(Vec<u8>, &GroupRules), ExportError> {
    let rules = scene.puzzle.rules().groups().ok_or(ExportError::ExportGame { game: scene.puzzle.game() })?;
    let mut board = scene.puzzle.board().clone();
    check_fit(&board, rules)?;
    Position::after(&scene.puzzle, &scene.moves).map_err(|cause| ExportError::ExportMove { cause })?;
    // Let floating cells fall now, or on that site the first pair would land on them.
    if !rules.queue.is_empty() && !rules.holds_floating {
        board.settle();
    }
    Ok((board.cells().iter().map(|&value| code(value)).collect::<Result<_, _>>()?, rules))
}

fn check_fit(board: &Board, rules: &GroupRules) -> Result<(), ExportError> {
    let width = board.width();
    let hidden = rules.hidden_rows;
    let visible = board.height() - hidden;
    let rows_fit = if rules.queue.is_empty() {
        // Nothing rises, so only the rows in use have to behave alike.
        let alike = if visible == VISIBLE { HEIGHT } else { visible.min(VISIBLE) };
        board.heights().iter().all(|&height| height <= alike)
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

fn to_text(digits: &[u8]) -> String {
    digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

fn code(value: impl Into<i32>) -> Result<u8, ExportError> {
    match value.into() {
        GARBAGE => Ok(GARBAGE_CODE),
        HARD => Ok(HARD_CODE),
        colour if colour < GARBAGE_CODE.into() => Ok(colour as u8),
        found => Err(ExportError::ExportColour { found: found as u8 }),
    }
}

fn queue_digits(queue: &[Piece], moves: &[Move]) -> Result<Vec<u8>, ExportError> {
    let mut moves = moves.iter();
    let mut digits = Vec::new();
    for (next, piece) in queue.iter().zip(1..) {
        digits.extend(match next {
            &Piece::Pair([axis, child]) => {
                let place = match moves.next() {
                    Some(&Move::Place(col, side)) => pack_digit(col as u8, side as u8),
                    _ => UNPLACED,
                };
                [pack_digit(code(axis)? - 1, code(child)? - 1), place]
            }
            Piece::Hard(_) => return Err(ExportError::ExportGarbage { piece }),
            Piece::Garbage(counts) => {
                let each = counts.iter().fold(4, |least, &count| count.min(least));
                if counts.iter().any(|&count| count > each + 1) {
                    return Err(ExportError::ExportGarbage { piece });
                }
                [pack_digit(DROP, each), counts.iter().fold(0, |bits, &count| bits << 1 | (count - each))]
            }
        });
    }
    Ok(digits)
}

fn pack_digit(low: u8, high: u8) -> u8 {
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
