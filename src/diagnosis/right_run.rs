//! A puzzle's right run, as the checkpoints that the comparer takes.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::core::position::Position;
use crate::core::rule_set::Solving;
use crate::judge::compare::{Arrangement, Checkpoint, Checkpoints};
use crate::{Board, EMPTY, Event, Move, Puzzle, Step};

/// The most cells in all the checkpoints of a run: over five times those of the cascade games' longest.
pub(super) const MOST_CELLS: usize = 8_000_000;

/// The stage in which cells go, in every cascade game.
pub(super) const REMOVE: &str = "remove";

/// Checkpoints, and the moves behind them.
pub(super) struct RightRun {
    pub(super) checkpoints: Checkpoints,
    /// The move that leads to a checkpoint, for those that begin a try or an aside.
    moves: HashMap<usize, Move>,
    /// False if there were too many checkpoints to keep.
    pub(super) is_whole: bool,
}

/// A board's cells, with the `ignored` values emptied.
fn cells_without(board: &Board, ignored: &[i32]) -> Vec<i32> {
    board.cells().iter().map(|value| if ignored.contains(value) { EMPTY } else { *value }).collect()
}

/// A checkpoint for each step that changes the board. The `ignored` cells are left out of them.
fn changes(before: &Board, steps: &[Step], ignored: &[i32]) -> Vec<Checkpoint> {
    let mut board = before.clone();
    let start = cells_without(before, ignored);
    let mut list: Vec<Checkpoint> = Vec::new();
    let mut round = None;
    let mut has_removed = false;
    for (step, Step { id, event }) in steps.iter().enumerate() {
        event.apply(&mut board);
        let cells = cells_without(&board, ignored);
        if cells == *list.last().map_or(&start, |last| &last.cells) {
            continue;
        }
        let stage = match event {
            Event::Stage(stage) => stage.name,
            Event::Fall { .. } => "fall",
            Event::Turn { .. } => "turn",
            Event::Refill { .. } => "refill",
            _ => REMOVE,
        };
        if matches!(event, Event::Blast { .. }) {
            // Merge the waves of a blast into one checkpoint, since a program removes them in one pass.
            list.pop();
        } else if round.replace(id.move_number) != Some(id.move_number) || (stage == REMOVE && has_removed) {
            has_removed = false;
        } else if let Some(last) = list.last_mut() {
            last.ends_round = false;
        }
        has_removed |= stage == REMOVE;
        list.push(Checkpoint { cells, stage: stage.to_owned(), step, ends_round: true, ..Checkpoint::default() });
        if list.len() * start.len() > MOST_CELLS {
            break;
        }
    }
    list
}

impl RightRun {
    fn new(start: Vec<i32>, is_search: bool) -> Self {
        Self { checkpoints: Checkpoints::new(start, is_search), moves: HashMap::new(), is_whole: true }
    }

    /// The one line of these steps.
    pub(super) fn line(start: &Board, steps: &[Step], ignored: &[i32]) -> Self {
        let mut run = Self::new(cells_without(start, ignored), false);
        let list = changes(start, steps, ignored);
        run.is_whole = list.len() * start.cells().len() <= MOST_CELLS;
        for (parent, checkpoint) in list.into_iter().enumerate() {
            run.checkpoints.push(parent, checkpoint);
        }
        run
    }

    /// Adds the first round of every other move, at the last turns of the line that the program has come to.
    pub(super) fn add_other_choices(&mut self, puzzle: &Puzzle, line: &[Move], has_seen: &dyn Fn(&[i32]) -> bool) {
        let mut position = Position::start(puzzle).0;
        let mut turns = Vec::new();
        for &next in line {
            if has_seen(position.board.cells()) {
                turns.push((position.clone(), next));
            }
            let _ = position.play(next);
        }
        for (position, right) in turns.into_iter().rev().take(2) {
            let is_here = |it: &Checkpoint| it.ends_round && it.cells == position.board.cells();
            let Some(turn) = self.checkpoints.list.iter().position(is_here) else { continue };
            for other in position.legal_moves().into_iter().filter(|&other| other != right) {
                let list = changes(&position.board, &position.clone().play(other).unwrap_or_default(), &[]);
                let mut parent = turn;
                for checkpoint in list.split_inclusive(|it| it.ends_round).next().unwrap_or_default() {
                    parent = self.checkpoints.push(parent, Checkpoint { is_aside: true, ..checkpoint.clone() });
                    self.moves.insert(parent, other);
                }
            }
        }
    }

    /// For a problem that is solved by trying every move: all the tries from each board that the program has had.
    pub(super) fn search(puzzle: &Puzzle, has_seen: &dyn Fn(&[i32]) -> bool) -> Option<Self> {
        let like = puzzle.board();
        if puzzle.solving() != Solving::Fewest && puzzle.game().tries().is_none() {
            return None;
        }
        let mut run = Self::new(like.cells().to_vec(), true);
        let mut known = HashMap::from([(like.cells().to_vec(), 0)]);
        let mut waiting = VecDeque::from([(0, 0)]);
        let mut expanded = HashSet::from([0]);
        while let Some((from, depth)) = waiting.pop_front() {
            if run.checkpoints.list.len() * like.cells().len() > MOST_CELLS {
                run.is_whole = false;
                break;
            }
            let board = Board::new(like.width(), like.height(), run.checkpoints.list[from].cells.clone()).ok()?;
            for (play, list) in tries(puzzle, board, depth) {
                let is_seen = list.iter().any(|checkpoint| has_seen(&checkpoint.cells));
                let mut parent = from;
                for checkpoint in list {
                    // Lines of moves that lead to the same board share its checkpoint.
                    let index = *known.entry(checkpoint.cells.clone()).or_insert(run.checkpoints.list.len());
                    if index == run.checkpoints.list.len() {
                        run.checkpoints.push(parent, checkpoint);
                        if parent == from
                            && let Some(play) = play
                        {
                            run.moves.insert(index, play);
                        }
                    } else if index != parent && !run.checkpoints.list[parent].next.contains(&index) {
                        run.checkpoints.list[parent].next.push(index);
                    }
                    parent = index;
                }
                if is_seen && expanded.insert(parent) {
                    waiting.push_back((parent, depth + 1));
                }
            }
        }
        Some(run)
    }

    /// The move that leads to a checkpoint, if that begins a try or is off the right line.
    pub(super) fn move_of(&self, checkpoint: usize) -> Option<Move> {
        self.moves.get(&checkpoint).copied()
    }

    /// The moves that lead to a checkpoint of a search.
    pub(super) fn moves_to(&self, checkpoint: usize) -> Vec<Move> {
        let parent = |&index: &usize| (index > 0).then(|| self.checkpoints.list[index].parent);
        let mut line: Vec<Move> =
            std::iter::successors(Some(checkpoint), parent).filter_map(|it| self.move_of(it)).collect();
        line.reverse();
        line
    }
}

/// The checkpoints of each move from a board that `depth` moves have led to.
fn tries(puzzle: &Puzzle, board: Board, depth: usize) -> Vec<(Option<Move>, Vec<Checkpoint>)> {
    let Some(tries) = puzzle.game().tries() else {
        let position = Position { board, ..Position::start(puzzle).0 };
        let legal = if depth < puzzle.number() { position.legal_moves() } else { Vec::new() };
        let play = |next| changes(&position.board, &position.clone().play(next).unwrap_or_default(), &[]);
        return legal.into_iter().map(|next| (Some(next), play(next))).collect();
    };
    let mut all = Vec::new();
    for mut stages in tries(&board, depth) {
        stages.dedup_by(|later, earlier| later.1 == earlier.1);
        let count = stages.len();
        let checkpoint = |((stage, after), number): ((&str, Board), usize)| Checkpoint {
            cells: after.cells().to_vec(),
            stage: stage.to_owned(),
            ends_round: number == count,
            ..Checkpoint::default()
        };
        all.push((None, stages.into_iter().zip(1..).map(checkpoint).collect()));
    }
    // A program may turn its board, to play every direction with the same code.
    let rows = board.rows().map(<[i32]>::to_vec).collect();
    for values in Arrangement::turns().filter_map(|turn| turn.read(&rows, (board.width(), board.height()))) {
        let cells = values.into_iter().map(Option::unwrap_or_default).collect();
        all.push((None, vec![Checkpoint { cells, ends_round: true, is_aside: true, ..Checkpoint::default() }]));
    }
    all
}
