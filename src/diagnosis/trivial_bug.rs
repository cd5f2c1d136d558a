//! Bugs that need no wrong rule, such as printing the input back. While one of them fits all that a program did, a
//! known mistake that also fits proves nothing: a typo crashes on the same board as a wrong rule does.

use super::answer::Answer;
use crate::test_cases::solution::right_end;
use crate::{Board, EMPTY, Puzzle};

#[derive(Clone, Debug)]
pub(super) enum TrivialBug {
    /// The same number every time, or the same crash or hang.
    Always(Answer),
    /// The board as it was read, or the count of its cells.
    ChangesNothing,
    ErasesEverything,
    /// A typo in a branch that only runs when a cell goes.
    CrashesOnAnyChange,
}

impl TrivialBug {
    /// Those that might lie behind an answer.
    pub(super) fn candidates(seen: &Answer) -> Vec<TrivialBug> {
        match seen {
            Answer::Board { .. } => vec![TrivialBug::ChangesNothing, TrivialBug::ErasesEverything],
            Answer::Crash => vec![TrivialBug::Always(Answer::Crash), TrivialBug::CrashesOnAnyChange],
            _ => vec![TrivialBug::Always(seen.clone()), TrivialBug::ChangesNothing],
        }
    }

    /// `like` is an answer of the kind that the game wants.
    pub(super) fn answer(&self, puzzle: &Puzzle, like: &Answer) -> Answer {
        let board = puzzle.board();
        match self {
            TrivialBug::Always(answer) => answer.clone(),
            TrivialBug::ChangesNothing if like.board().is_some() => Answer::Board { board: board.clone() },
            TrivialBug::ChangesNothing => Answer::Number { value: board.count() as i32 },
            TrivialBug::ErasesEverything => {
                Answer::Board { board: Board::filled(board.width(), board.height(), EMPTY) }
            }
            TrivialBug::CrashesOnAnyChange => match right_end(puzzle) {
                Some((_, end)) if end.board == *board => Answer::of(&end),
                _ => Answer::Crash,
            },
        }
    }
}
