//! A mistake played out beside the right rule.

use serde::Serialize;

use super::answer::Answer;
use super::mistake::{Flaw, Fuel, Mistakes, mistakes_for};
use crate::core::mark::Mark;
use crate::page::marks::marks_between;
use crate::test_cases::TestCase;
use crate::test_cases::order::small_test_cases;
use crate::test_cases::solution::right_end;
use crate::{Board, Game, Move, Puzzle, Quantity};

/// A longer cascade is cut here.
const MOST_FRAMES: usize = 200;
/// A board of fewer cells, or with smaller groups, shows too little of a rule.
const FEWEST_CELLS: usize = 4;
const SMALLEST_GROUP: usize = 3;

/// One board under the right rule and under a wrong one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Contrast {
    /// The board and its numbers.
    pub puzzle: Puzzle,
    /// The right rule, and then the wrong one. They have as many frames.
    pub sides: [Course; 2],
    /// Whether the wrong answer needs an earlier case, whose answer was 0.
    pub follows_a_case: bool,
}

/// How a case goes under one rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Course {
    /// From the board as it was given.
    pub frames: Vec<Frame>,
    /// The moves that it makes.
    pub moves: Vec<Move>,
    /// What it ends with.
    pub answer: Answer,
}

/// A board, and the motion that leads to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Frame {
    pub board: Board,
    pub marks: Vec<Mark>,
}

/// Plays a variant of a mistake on a puzzle. `None` if the game has no such mistake, or it would take too long.
pub fn contrast(puzzle: &Puzzle, mistake: &str, variant: u8) -> Option<Contrast> {
    let flaw = flaw_named(puzzle.game(), mistake, variant)?;
    let mistakes = mistakes_for(puzzle)?;
    let (right_moves, end) = right_end(puzzle)?;
    let alone = flaw.predict(puzzle, None, &mut Fuel::full())?;
    let wrong_answer = mistakes.carry_over(flaw, alone.answer.clone(), Some(&Answer::Number { value: 0 }));

    let mut right = boards(mistakes, Flaw::NONE, puzzle, &right_moves);
    let mut wrong = boards(mistakes, flaw, puzzle, &alone.moves);
    // Add the final boards, since a search that fails to restore its board ends on one that its moves do not give.
    right.push(end.board.clone());
    wrong.push(alone.board);
    let length = right.len().max(wrong.len());
    let at = |boards: &[Board], index: usize| boards[index.min(boards.len() - 1)].clone();
    let mut pairs: Vec<[Board; 2]> = (0..length).map(|index| [at(&right, index), at(&wrong, index)]).collect();
    pairs.dedup();

    let course = |side: usize, moves, answer| {
        let frame = |index: usize| Frame {
            board: pairs[index][side].clone(),
            marks: marks_between(&pairs[index.saturating_sub(1)][side], &pairs[index][side]),
        };
        Course { frames: (0..pairs.len()).map(frame).collect(), moves, answer }
    };
    Some(Contrast {
        puzzle: puzzle.clone(),
        follows_a_case: wrong_answer != alone.answer,
        sides: [course(0, right_moves, Answer::of(&end)), course(1, alone.moves, wrong_answer)],
    })
}

/// The same on a small board of ours that exposes the mistake.
pub fn demonstrate(game: Game, mistake: &str) -> Option<Contrast> {
    let flaw = flaw_named(game, mistake, 0)?;
    let is_exposed = |test: &TestCase, may_stop: bool| {
        let puzzle = &test.puzzles()[0];
        let has_small_groups = game.info().number == Some(Quantity::Pop) && puzzle.number() < SMALLEST_GROUP;
        if has_small_groups || puzzle.board().count() < FEWEST_CELLS {
            return false;
        }
        let wrong = flaw.answer(puzzle, Some(&Answer::Number { value: 0 }));
        let right = || right_end(puzzle).map(|(_, end)| Answer::of(&end));
        wrong.is_some_and(|wrong| (may_stop || !wrong.is_absent()) && Some(wrong) != right())
    };
    // Prefer a board with a wrong answer. Accept a crash or hang only if there is none.
    [false, true].into_iter().find_map(|may_stop| {
        let by_hand = game.case_generator()?.by_hand().into_iter().map(|case| TestCase::of(vec![case]));
        let test = small_test_cases(game).chain(by_hand).find(|test| is_exposed(test, may_stop))?;
        contrast(&test.shrink(&mut |test| is_exposed(test, may_stop)).puzzles()[0], mistake, 0)
    })
}

fn flaw_named(game: Game, id: &str, variant: u8) -> Option<Flaw> {
    Flaw::all(game).find(|flaw| flaw.mistake.id == id && flaw.variant == variant)
}

fn boards(mistakes: &dyn Mistakes, flaw: Flaw, puzzle: &Puzzle, moves: &[Move]) -> Vec<Board> {
    let mut boards = vec![puzzle.board().clone()];
    let mut watch = |board: &Board| {
        if boards.len() < MOST_FRAMES {
            boards.push(board.clone());
        }
    };
    if puzzle.solving().needs_search() {
        mistakes.play(flaw, puzzle.board(), moves, &mut watch);
    } else {
        mistakes.run(flaw, puzzle, &mut Fuel::full(), &mut watch);
    }
    boards
}
