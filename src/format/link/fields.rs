//! A scene's fields in a link. The order of every list here is part of the format: only add to the end.

use super::LinkError;
use super::digits::{Reader, Writer};
use crate::{
    Board, Cell, Condition, EMPTY, GARBAGE, Game, Goal, GroupRules, MAX_QUEUE, Measure, Mode, Move, Phase, Piece,
    Puzzle, PuzzleError, Rules, Scene, Side, StepId, Target,
};

const FLAG: [bool; 2] = [false, true];
const GAMES: [Game; 3] = [Game::Bricks, Game::Mooyo, Game::Puyo];
const MODES: [Mode; 3] = [Mode::Replay, Mode::Challenge, Mode::Embed];
const PHASES: [Phase; 8] =
    [Phase::Start, Phase::Marble, Phase::Blast, Phase::Pair, Phase::Garbage, Phase::Groups, Phase::Pop, Phase::Fall];
const MEASURES: [Measure; 7] = [
    Measure::Chain,
    Measure::Colours,
    Measure::Cells,
    Measure::Groups,
    Measure::GroupSize,
    Measure::TotalColours,
    Measure::TotalCells,
];
/// A column's codes for moves: a shot, then the four sides.
const MOVE_KINDS: usize = 5;

pub(super) fn write(scene: &Scene) -> String {
    let mut out = Writer::default();
    out.choice(&GAMES, scene.puzzle.game());
    out.choice(&MODES, scene.mode);
    write_board(&mut out, scene.puzzle.board());
    match scene.puzzle.rules() {
        Rules::Bricks { shots } => out.number(*shots),
        Rules::Mooyo(rules) | Rules::Puyo(rules) => write_groups(&mut out, rules),
    }
    out.number(scene.moves.len());
    for &played in &scene.moves {
        let (col, kind) = match played {
            Move::Shot(col) => (col, 0),
            Move::Place(col, side) => (col, 1 + side as usize),
        };
        out.number(col.saturating_mul(MOVE_KINDS).saturating_add(kind));
    }
    out.choice(&FLAG, scene.step.is_some());
    if let Some(step) = scene.step {
        out.number(step.move_number);
        out.number(step.round);
        out.choice(&PHASES, step.phase);
    }
    out.0
}

pub(super) fn read(mut from: Reader) -> Result<Scene, LinkError> {
    let game = from.choice(&GAMES)?;
    let mode = from.choice(&MODES)?;
    let board = read_board(&mut from)?;
    let rules = match game {
        Game::Bricks => Rules::Bricks { shots: from.number()? },
        Game::Mooyo => Rules::Mooyo(read_groups(&mut from, board.width())?),
        Game::Puyo => Rules::Puyo(read_groups(&mut from, board.width())?),
    };
    let mut scene = Scene { mode, ..Puzzle::new(board, rules)?.into() };
    let moves = from.number()?;
    if moves > MAX_QUEUE {
        return Err(LinkError::LinkAltered);
    }
    for _ in 0..moves {
        let code = from.number()?;
        scene.moves.push(match code % MOVE_KINDS {
            0 => Move::Shot(code / MOVE_KINDS),
            kind => Move::Place(code / MOVE_KINDS, Side::ALL[kind - 1]),
        });
    }
    if from.choice(&FLAG)? {
        scene.step = Some(StepId { move_number: from.number()?, round: from.number()?, phase: from.choice(&PHASES)? });
    }
    if from.0.is_empty() { Ok(scene) } else { Err(LinkError::LinkNewer) }
}

/// Each column goes from the floor to its highest cell, so the air above costs nothing.
fn write_board(out: &mut Writer, board: &Board) {
    out.number(board.width());
    out.number(board.height());
    let mut values = Vec::new();
    for col in 0..board.width() {
        let rows = board.top(col).map_or(board.height(), |top| top.row)..board.height();
        out.number(rows.len());
        values.extend(rows.rev().map(|row| board.get(Cell { row, col })));
    }
    let highest = values.iter().fold(1, |highest, &value| value.max(highest));
    out.number(highest.into());
    out.packed(&values, u32::from(highest) + 1);
}

fn read_board(from: &mut Reader) -> Result<Board, LinkError> {
    let (width, height) = (from.number()?, from.number()?);
    Board::check_size(width, height)?;
    let mut places = Vec::new();
    for col in 0..width {
        let top = height.checked_sub(from.number()?).ok_or(LinkError::LinkAltered)?;
        places.extend((top..height).rev().map(|row| row * width + col));
    }
    let highest = match from.byte()? {
        0 => return Err(LinkError::LinkAltered),
        highest @ 1..=GARBAGE => highest,
        _ => return Err(LinkError::LinkNewer),
    };
    let mut cells = vec![EMPTY; width * height];
    for (value, &place) in from.packed(places.len(), u32::from(highest) + 1)?.into_iter().zip(&places) {
        cells[place] = value;
    }
    Ok(Board::new(width, height, cells)?)
}

fn write_groups(out: &mut Writer, rules: &GroupRules) {
    let GroupRules { pop, hidden_rows, scoring, fall_first, queue, goal } = rules;
    out.number(*pop);
    out.number(*hidden_rows);
    out.choice(&FLAG, *scoring);
    out.choice(&FLAG, *fall_first);
    out.number(queue.len());
    for piece in queue {
        let values = match piece {
            Piece::Pair(colours) => &colours[..],
            Piece::Garbage(counts) => {
                out.number(0);
                counts
            }
        };
        values.iter().for_each(|&value| out.number(value.into()));
    }
    let Goal { main, clear } = goal.unwrap_or(Goal { main: None, clear: None });
    out.choice(&FLAG, main.is_some());
    if let Some(Condition { measure, target, count, exact }) = main {
        out.choice(&MEASURES, measure);
        out.choice(&targets(), target);
        out.number(count);
        out.choice(&FLAG, exact);
    }
    out.choice(&FLAG, clear.is_some());
    if let Some(target) = clear {
        out.choice(&targets(), target);
    }
}

fn read_groups(from: &mut Reader, width: usize) -> Result<GroupRules, LinkError> {
    let mut rules = GroupRules::popping(from.number()?);
    rules.hidden_rows = from.number()?;
    rules.scoring = from.choice(&FLAG)?;
    rules.fall_first = from.choice(&FLAG)?;
    let pieces = from.number()?;
    if pieces > MAX_QUEUE {
        return Err(PuzzleError::QueueLength { found: pieces, most: MAX_QUEUE }.into());
    }
    for _ in 0..pieces {
        rules.queue.push(match from.byte()? {
            0 => Piece::Garbage((0..width).map(|_| from.byte()).collect::<Result<_, _>>()?),
            axis => Piece::Pair([axis, from.byte()?]),
        });
    }
    let mut goal = Goal { main: None, clear: None };
    if from.choice(&FLAG)? {
        let (measure, target) = (from.choice(&MEASURES)?, from.choice(&targets())?);
        goal.main = Some(Condition { measure, target, count: from.number()?, exact: from.choice(&FLAG)? });
    }
    if from.choice(&FLAG)? {
        goal.clear = Some(from.choice(&targets())?);
    }
    rules.goal = (goal.main.is_some() || goal.clear.is_some()).then_some(goal);
    Ok(rules)
}

fn targets() -> [Target; 12] {
    std::array::from_fn(|code| match code {
        0 => Target::All,
        10 => Target::Garbage,
        11 => Target::Coloured,
        colour => Target::Colour(colour as u8),
    })
}
