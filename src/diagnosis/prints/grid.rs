//! A printed grid of the board's size, which may be a board or something else.

use std::ops::RangeInclusive;

use super::cells::{MARK, PrintedCell, Spelling, UNKNOWN};
use crate::judge::compare::distance;
use crate::{Board, EMPTY};

pub(super) struct PrintedGrid {
    /// The lines of the text that it takes, from 1.
    pub(super) lines: RangeInclusive<usize>,
    /// Its cells as printed, turned our way up.
    pub(super) tokens: Vec<PrintedCell>,
    /// What it is as a board. Marked and unknown cells are empty.
    pub(super) board: Board,
}

impl PrintedGrid {
    pub(super) fn line(&self) -> usize {
        *self.lines.start()
    }

    pub(super) fn is_readable(&self) -> bool {
        self.tokens.iter().all(|token| token.value != UNKNOWN)
    }

    pub(super) fn has_letters(&self) -> bool {
        self.tokens.iter().any(|token| token.spelling == Spelling::Letter)
    }

    pub(super) fn has_marks(&self) -> bool {
        self.tokens.contains(&PrintedCell { value: MARK, spelling: Spelling::Sign })
    }

    /// Its cells, if they are all printed as numbers.
    pub(super) fn numbers(&self) -> Option<Vec<u32>> {
        let number =
            |token: &PrintedCell| if let Spelling::Number(number) = token.spelling { Some(number) } else { None };
        self.tokens.iter().map(number).collect()
    }

    /// Whether it holds only zeros and one other number.
    pub(super) fn is_mask(&self) -> bool {
        self.numbers().is_some_and(|mut numbers| {
            numbers.retain(|&number| number != 0);
            numbers.iter().all(|&number| number == numbers[0])
        })
    }

    /// From 1, for a grid like none of the `known` boards, to about 2,000 for one of them.
    pub(super) fn likeness(&self, known: &[&Board]) -> usize {
        let score = |ours: &&Board| {
            let pairs = ours.cells().iter().zip(self.board.cells());
            let filled = pairs.filter(|&(&a, &b)| a != EMPTY || b != EMPTY).count();
            match distance(self.board.cells(), ours.cells()) {
                // An empty board fits too many readings to count in full.
                0 if filled == 0 => 500,
                0 => 2000,
                differing => 1 + (30 * (filled - differing) / filled).pow(2),
            }
        };
        if self.is_readable() { known.iter().map(score).max().unwrap_or(0) } else { 1 }
    }
}
