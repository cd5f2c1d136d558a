//! A test case in the form that is easiest to build and cut down.

use crate::{Board, Cell, EMPTY, Game, Puzzle, Quantity};

/// A case as its number, its height, and its columns of digits, each from the bottom up, with `/` between them.
pub(crate) type CaseLiteral = (usize, usize, &'static str);

/// A board as its columns of filled cells, so that nothing can float.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stacks {
    pub(crate) game: Game,
    /// The number of its rules.
    pub(crate) number: usize,
    pub(crate) height: usize,
    /// Each from the bottom up, with no empty cells.
    pub(crate) columns: Vec<Vec<i32>>,
}

impl Stacks {
    /// Makes a case that the judge could set, by padding the board and clamping the number.
    pub(crate) fn new(game: Game, number: usize, height: usize, mut columns: Vec<Vec<i32>>) -> Self {
        let info = game.info();
        let form = game.text_form();
        let clamp =
            |quantity, value: usize| form.judges(quantity).map(|allowed| value.clamp(*allowed.start(), *allowed.end()));
        let height = clamp(Quantity::Rows, height).unwrap_or(height);
        columns.resize(clamp(Quantity::Columns, columns.len()).unwrap_or(columns.len()), Vec::new());
        for column in &mut columns {
            column.truncate(height);
        }
        // No judge allows N or K to exceed the number of cells.
        let number = info.number.and_then(|quantity| clamp(quantity, number.min(columns.len() * height)));
        Self { game, number: number.unwrap_or(info.usual_number), height, columns }
    }

    pub(crate) fn written(game: Game, (number, height, text): CaseLiteral) -> Self {
        let columns = text.split('/').map(|column| column.bytes().map(|digit| i32::from(digit - b'0')).collect());
        Self::new(game, number, height, columns.collect())
    }

    /// A case's rules with a board, which has fallen.
    pub(crate) fn of(case: &Puzzle, board: &Board) -> Self {
        let stack = |col| board.rows().rev().map(|row| row[col]).filter(|&value| value != EMPTY).collect();
        let columns = (0..board.width()).map(stack).collect();
        Self { game: case.game(), number: case.number(), height: board.height(), columns }
    }

    pub(crate) fn mirrored(mut self) -> Self {
        self.columns.reverse();
        self
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        let value_at = |Cell { row, col }| self.columns[col].get(self.height - 1 - row).copied().unwrap_or(EMPTY);
        let board = Board::from_fn(self.columns.len(), self.height, value_at);
        Puzzle::new(board, self.game.rule_set().rules(self.number, &[])).expect("a judge's values")
    }

    pub(crate) fn area(&self) -> usize {
        self.columns.len() * self.height
    }
}
