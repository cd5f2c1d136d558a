//! A test case in the form that is easiest to build and cut down.

use std::ops::RangeInclusive;

use crate::{Board, Cell, EMPTY, Game, GroupRules, Puzzle, Replay, Rules};

/// The widths and heights that a game's judge allows.
pub(super) fn limits(game: Game) -> (RangeInclusive<usize>, RangeInclusive<usize>) {
    match game {
        Game::Bricks => (2..=12, 2..=15),
        Game::Mooyo => (10..=10, 1..=100),
        Game::Puyo => (6..=6, 12..=12),
    }
}

/// A board as stacks, which cannot help being settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sketch {
    pub(super) game: Game,
    /// N for bricks, K for colours.
    pub(super) number: usize,
    pub(super) height: usize,
    /// Each from the bottom up, with no empty cells.
    pub(super) columns: Vec<Vec<u8>>,
}

impl Sketch {
    /// Makes a case that the judge could set, by padding the board and clamping the number.
    pub(super) fn new(game: Game, number: usize, height: usize, mut columns: Vec<Vec<u8>>) -> Self {
        let (widths, heights) = limits(game);
        let height = height.clamp(*heights.start(), *heights.end());
        columns.resize(columns.len().clamp(*widths.start(), *widths.end()), Vec::new());
        columns.iter_mut().for_each(|column| column.truncate(height));
        let number = match game {
            Game::Bricks => number.clamp(1, 4),
            Game::Mooyo => number.clamp(1, 10 * height),
            Game::Puyo => 4,
        };
        Self { game, number, height, columns }
    }

    /// Reads columns of digits, each from the bottom up, with `/` between them.
    pub(super) fn written(game: Game, number: usize, height: usize, text: &str) -> Self {
        let columns = text.split('/').map(|column| column.bytes().map(|digit| digit - b'0').collect());
        Self::new(game, number, height, columns.collect())
    }

    /// The same case with another board, which has fallen.
    pub(super) fn with_board(&self, board: &Board) -> Self {
        let stack = |col| board.rows().rev().map(|row| row[col]).filter(|&value| value != EMPTY).collect();
        Self { columns: (0..board.width()).map(stack).collect(), ..*self }
    }

    pub(super) fn mirrored(mut self) -> Self {
        self.columns.reverse();
        self
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        let width = self.columns.len();
        let mut board = Board::new(width, self.height, vec![EMPTY; self.area()]).expect("a judge's size");
        for (col, column) in self.columns.iter().enumerate() {
            for (level, &value) in column.iter().enumerate() {
                board.set(Cell { row: self.height - 1 - level, col }, value);
            }
        }
        let rules = match self.game {
            Game::Bricks => Rules::Bricks { shots: self.number },
            Game::Mooyo => Rules::Mooyo(GroupRules::popping(self.number)),
            Game::Puyo => Rules::Puyo(GroupRules::default()),
        };
        Puzzle::new(board, rules).expect("a judge's values")
    }

    pub(super) fn filled(&self) -> usize {
        self.columns.iter().map(Vec::len).sum()
    }

    pub(super) fn area(&self) -> usize {
        self.columns.len() * self.height
    }

    /// How many sequences of shots a plain solution tries.
    pub(super) fn lines(&self) -> usize {
        if self.game == Game::Bricks { self.columns.len().pow(self.number as u32) } else { 1 }
    }

    /// Roughly how many cells a plain solution visits, with a little for each call.
    pub(super) fn work(&self) -> usize {
        let rounds = Replay::new(&self.puzzle(), &[]).map_or(0, |replay| replay.outcome().chains);
        (self.lines() + rounds) * (self.area() + 10)
    }

    /// What "smaller" means, most important first. An empty board teaches little, so it comes last.
    pub(super) fn size(&self) -> [usize; 4] {
        let values = self.columns.iter().flatten().map(|&value| usize::from(value)).sum();
        [self.filled().wrapping_sub(1), self.area(), self.number, values]
    }
}
