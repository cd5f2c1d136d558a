//! Naming the known mistakes that give a program's prints.

use super::place::place;
use super::shots::{infer, line_of};
use crate::diagnosis::answer::Answer;
use crate::diagnosis::mistake::{Flaw, Fuel, Suspect, mistakes_for};
use crate::diagnosis::right_run::MOST_CELLS;
use crate::{Board, Move, Puzzle};

/// What a program printed.
pub(super) struct PrintEvidence<'a> {
    pub(super) prints: &'a [&'a Board],
    /// A board that ends a round of the right game which the prints pass over.
    pub(super) skipped: Option<&'a [i32]>,
    /// The lines after the last board.
    pub(super) ending: &'a [&'a str],
    pub(super) has_crash: bool,
}

/// What a program with a flaw does.
struct Model {
    moves: Vec<Move>,
    /// Every board that it could print.
    frames: Vec<Board>,
    answer: Option<Answer>,
}

/// Every known mistake that gives the prints, where the right rules and a program that merely stops do not.
pub(super) fn suspects(puzzle: &Puzzle, moves: Option<&[Move]>, evidence: &PrintEvidence) -> Vec<Suspect> {
    let prints = evidence.prints;
    // A program that is broken on every input leaves the board as it is, or wipes it.
    if prints.iter().all(|&print| print == puzzle.board() || print.count() == 0) {
        return Vec::new();
    }
    let mut fuel = Fuel::full();
    let Some(right) = Model::play(Flaw::NONE, puzzle, moves, prints, &mut fuel) else {
        return Vec::new();
    };
    let are_all_right = right.reaches(prints).is_some();
    let mut suspects: Vec<Suspect> = Vec::new();
    for flaw in Flaw::all(puzzle.game()) {
        if suspects.last().is_some_and(|last| flaw.is(last.mistake)) {
            continue;
        }
        let Some(model) = Model::play(flaw, puzzle, moves, prints, &mut fuel) else { continue };
        let Some(reached) = model.reaches(prints) else { continue };
        if !are_all_right || model.explains_skip(evidence) || model.explains_end(reached, &right, evidence) {
            suspects.push(Suspect::new(flaw, model.moves));
        }
    }
    suspects
}

impl Model {
    fn play(flaw: Flaw, puzzle: &Puzzle, moves: Option<&[Move]>, prints: &[&Board], fuel: &mut Fuel) -> Option<Self> {
        let (mistakes, start) = (mistakes_for(puzzle)?, puzzle.board());
        let mut frames = vec![start.clone()];
        let room = MOST_CELLS / start.cells().len();
        let mut watch = |board: &Board| {
            if frames.len() < room {
                frames.push(board.clone());
            }
        };
        let (moves, answer) = if puzzle.solving().needs_search() {
            let line = moves.map_or_else(|| infer(flaw, puzzle, prints), <[Move]>::to_vec);
            mistakes.play(flaw, start, &line, &mut watch);
            (line, None)
        } else {
            mistakes.run(flaw, puzzle, fuel, &mut watch).map(|it| (it.moves, Some(it.answer)))?
        };
        Some(Self { moves, frames, answer })
    }

    fn last_board(&self) -> &Board {
        &self.frames[self.frames.len() - 1]
    }

    /// The board of the last print, if it gives them all.
    fn reaches<'a>(&self, prints: &[&'a Board]) -> Option<&'a Board> {
        let cells: Vec<&[i32]> = prints.iter().map(|print| print.cells()).collect();
        let places = place(&line_of(&self.frames[0], &self.frames), &cells);
        prints.last().copied().filter(|_| places.iter().all(|place| place.is_right))
    }

    /// Whether it skips the same round as the prints. False if they show only the result, which skips every round.
    fn explains_skip(&self, PrintEvidence { prints, skipped, .. }: &PrintEvidence) -> bool {
        let shows_rounds = prints.iter().any(|&print| *print != self.frames[0] && Some(&print) != prints.last());
        skipped.is_some_and(|skipped| shows_rounds && self.frames.iter().all(|frame| frame.cells() != skipped))
    }

    /// Whether it ends early where the prints do, and they show that the program ended there and was not cut off.
    fn explains_end(&self, reached: &Board, right: &Self, evidence: &PrintEvidence) -> bool {
        let is_printed_again = evidence.prints.ends_with(&[reached, reached]);
        let has_answer = match &self.answer {
            Some(Answer::Board { board }) => is_printed_again && board == reached,
            Some(Answer::Number { value }) => evidence.ending.iter().any(|line| line.trim().parse() == Ok(*value)),
            _ => false,
        };
        let stays_afloat = is_printed_again && reached.first_floating().is_some();
        let ends_here = reached.count() == self.last_board().count() && self.last_board() != right.last_board();
        ends_here && !evidence.has_crash && (has_answer || (stays_afloat && reached == self.last_board()))
    }
}
