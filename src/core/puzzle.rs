//! A board and its rules, checked once.

use serde::Serialize;

use super::board::{Board, EMPTY};
use super::position::{Position, Status};
use super::quantity::Quantity;
use super::rule_set::{MoveKind, Solving};
use crate::{Game, Rules};

/// A board and rules that fit each other and the limits.
///
/// ```
/// use chainfall::{Board, Goal, GroupRules, Piece, Puzzle, Replay, Rules, Status, Target};
///
/// // Two reds on the floor, a red pair to place, and nothing may be left.
/// let mut rules = GroupRules::default();
/// rules.queue = vec![Piece::Pair([1, 1])];
/// rules.goal = Some(Goal { main: None, clear: Some(Target::All) });
/// let puzzle = Puzzle::new(Board::new(2, 3, vec![0, 0, 0, 0, 1, 1])?, Rules::Puyo(rules))?;
/// assert_eq!(Replay::new(&puzzle, &["1R".parse()?])?.outcome().status, Status::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Puzzle {
    board: Board,
    rules: Rules,
}

impl Puzzle {
    /// Checks a board against its rules.
    pub fn new(board: Board, mut rules: Rules) -> Result<Self, PuzzleError> {
        let (info, rule_set) = (rules.game().info(), rules.game().rule_set());
        let number = rule_set.number(&rules);
        info.number.map_or(Ok(()), |quantity| PuzzleError::check(quantity, number))?;
        // A bit for each value that it may hold.
        let allowed =
            info.values(number).fold(u64::from(!info.starts_full()) << EMPTY, |bits, value| bits | 1 << value);
        board.check_values(|value| allowed >> value & 1 == 1)?;
        let (width, height) = (board.width(), board.height());
        let (columns, rows) = info.sizes.nearest(width, height);
        if (columns, rows) != (width, height) {
            return Err(PuzzleError::BoardShape { width, height, columns, rows });
        }
        if rules.game().text_form().has_wall() {
            let (wall, most) = (rule_set.wall(&rules), info.highest_value());
            PuzzleError::check(Quantity::Wall, wall.len())?;
            if let Some(index) = wall.iter().position(|value| !(1..=most).contains(value)) {
                return Err(PuzzleError::WallValue { place: index + 1, found: wall[index], most });
            }
        }
        rule_set.check(&board, &mut rules)?;
        Ok(Self { board, rules })
    }

    /// The board before anything happens.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The game.
    pub fn game(&self) -> Game {
        self.rules.game()
    }

    /// Where the moves of its answer come from.
    #[doc(hidden)]
    pub fn solving(&self) -> Solving {
        self.game().rule_set().solving(&self.rules)
    }

    /// What a player does, or `None` if the board runs by itself.
    #[doc(hidden)]
    pub fn move_kind(&self) -> Option<MoveKind> {
        self.game().rule_set().move_kind(&self.rules)
    }

    /// Whether the judge's text can say all there is to say about it.
    pub(crate) fn fits_judge(&self) -> bool {
        self.game().rule_set().fits_judge(&self.board, &self.rules)
    }

    /// Whether it has floating cells that stay where they are until the first fall.
    pub(crate) fn waits_to_fall(&self) -> bool {
        self.board.first_floating().is_some() && !self.game().rule_set().falls_first(&self.rules)
    }

    /// The number that its game's `GameInfo` names.
    pub(crate) fn number(&self) -> usize {
        self.game().rule_set().number(&self.rules)
    }

    /// What its header says for a quantity.
    pub(crate) fn amount(&self, quantity: Quantity) -> usize {
        match quantity {
            Quantity::Columns => self.board.width(),
            Quantity::Rows => self.board.height(),
            Quantity::Wall => self.wall().len(),
            _ => self.number(),
        }
    }

    pub(crate) fn wall(&self) -> &[u8] {
        self.game().rule_set().wall(&self.rules)
    }

    /// The turn in which the wall runs out under the judge's rule, which leaves the puzzle with no answer.
    pub(crate) fn wall_runs_out(&self) -> Option<usize> {
        if self.wall().is_empty() {
            return None;
        }
        let (mut position, _) = Position::start(self);
        let turns = position.follow_rule().len();
        (position.outcome.status == Status::Exhausted).then_some(turns)
    }
}

/// Why a board or its rules were refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum PuzzleError {
    #[error("found {found} columns; the limit is 1 to {most}")]
    Width { found: usize, most: usize },
    #[error("found {found} rows; the limit is 1 to {most}")]
    Height { found: usize, most: usize },
    #[error("found {found} cells, expected {expected}")]
    CellCount { found: usize, expected: usize },
    #[error("cell [{row}][{col}] holds {found}, which this game does not have")]
    CellValue { row: usize, col: usize, found: u8 },
    #[error("found {found} shots; the limit is 1 to {most}")]
    Shots { found: usize, most: usize },
    #[error("found K = {found}; the limit is 1 to {most}")]
    Pop { found: usize, most: usize },
    #[error("found {found} hidden rows; this board takes at most {most}")]
    HiddenRows { found: usize, most: usize },
    #[error("found {found} pieces in the queue; the limit is {most}")]
    QueueLength { found: usize, most: usize },
    #[error("piece {piece} of the queue has a colour that this game does not have")]
    PairColour { piece: usize },
    #[error("piece {piece} of the queue needs a count of at most {most} for every column")]
    GarbageDrop { piece: usize, most: u8 },
    #[error("the goal has no condition")]
    GoalEmpty,
    #[error("the goal names a colour that this game does not have")]
    GoalColour,
    #[error("the goal asks for groups of garbage, which never forms groups")]
    GoalGarbageGroups,
    #[error("the goal asks for {found}; the limit is {most}")]
    GoalCount { found: usize, most: usize },
    #[error("found {width} columns and {height} rows; this game needs {columns} and {rows}")]
    BoardShape { width: usize, height: usize, columns: usize, rows: usize },
    #[error("found {found} for {quantity}; the limit is 1 to {most}")]
    NumberLimit { quantity: Quantity, found: usize, most: usize },
    /// `place` counts from 1.
    #[error("number {place} of the wall is {found}; the limit is 1 to {most}")]
    WallValue { place: usize, found: u8, most: u8 },
}

impl PuzzleError {
    /// Refuses a number that is over its limit.
    pub(crate) fn check(quantity: Quantity, found: usize) -> Result<(), Self> {
        let most = quantity.most();
        match quantity {
            _ if quantity.allows(found) => Ok(()),
            Quantity::Shots => Err(Self::Shots { found, most }),
            Quantity::Pop => Err(Self::Pop { found, most }),
            _ => Err(Self::NumberLimit { quantity, found, most }),
        }
    }
}
