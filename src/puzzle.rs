//! A board and its rules, checked once.

use serde::{Deserialize, Serialize};

use crate::board::{MAX_HEIGHT, MAX_WIDTH};
use crate::{Board, GARBAGE, Goal};

/// The most shots a brick puzzle may allow.
pub const MAX_SHOTS: usize = 64;
/// The most pairs and garbage drops a queue may hold.
pub const MAX_QUEUE: usize = 128;
pub(crate) const MAX_POP: usize = MAX_WIDTH * MAX_HEIGHT;
pub(crate) const MAX_HIDDEN_ROWS: usize = 2;
/// The most garbage that one drop may put in one column.
pub(crate) const MAX_GARBAGE_DROP: u8 = 9;

/// One of the three judge problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Game {
    /// Brick Breaker, SWEA 5656.
    Bricks,
    /// Mooyo Mooyo, BOJ 16768.
    Mooyo,
    /// Puyo Puyo, BOJ 11559.
    Puyo,
}

impl Game {
    /// The highest brick value or colour.
    pub(crate) fn highest_value(self) -> u8 {
        if self == Game::Puyo { 5 } else { 9 }
    }

    /// The character for each cell value, from empty to garbage.
    pub(crate) fn symbols(self) -> &'static [u8; 11] {
        if self == Game::Puyo { b".RGBYP????O" } else { b"0123456789O" }
    }

    pub(crate) fn symbol(self, value: u8) -> char {
        char::from(self.symbols()[usize::from(value)])
    }
}

/// Something that enters a colour board from above.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Piece {
    /// Two cells that the player places: the colours of the axis and of the child.
    Pair([u8; 2]),
    /// Garbage that drops by itself: a count for every column.
    Garbage(Vec<u8>),
}

/// The options of the group engine. The default is the judges' rule with groups of four.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GroupRules {
    /// The smallest group that pops: K.
    pub pop: usize,
    /// Rows at the top of the board whose cells fall, but neither connect nor pop.
    pub hidden_rows: usize,
    /// Whether pops earn Puyo Puyo Tsu points.
    pub scoring: bool,
    /// Whether floating cells fall before the first pop. With a queue they always do.
    pub fall_first: bool,
    /// What is played, in order. With a queue, nothing pops until its first piece lands.
    pub queue: Vec<Piece>,
    /// What the player must achieve.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Goal | null"))]
    pub goal: Option<Goal>,
}

impl GroupRules {
    /// The judges' rule, with groups of at least `pop` cells.
    pub fn popping(pop: usize) -> Self {
        Self { pop, hidden_rows: 0, scoring: false, fall_first: false, queue: Vec::new(), goal: None }
    }

    /// Puyo Puyo Tsu, with no queue or goal yet.
    pub(crate) fn tsu() -> Self {
        Self { hidden_rows: 1, scoring: true, fall_first: true, ..Self::default() }
    }

    fn check(&mut self, game: Game, board: &Board) -> Result<(), PuzzleError> {
        if !(1..=MAX_POP).contains(&self.pop) {
            return Err(PuzzleError::Pop { found: self.pop, most: MAX_POP });
        }
        let most = MAX_HIDDEN_ROWS.min(board.height() - 1);
        if self.hidden_rows > most {
            return Err(PuzzleError::HiddenRows { found: self.hidden_rows, most });
        }
        if self.queue.len() > MAX_QUEUE {
            return Err(PuzzleError::QueueLength { found: self.queue.len(), most: MAX_QUEUE });
        }
        for (piece, number) in self.queue.iter().zip(1..) {
            match piece {
                Piece::Pair(colours) if colours.iter().any(|c| !(1..=game.highest_value()).contains(c)) => {
                    return Err(PuzzleError::PairColour { piece: number });
                }
                Piece::Garbage(counts)
                    if counts.len() != board.width() || counts.iter().any(|&n| n > MAX_GARBAGE_DROP) =>
                {
                    return Err(PuzzleError::GarbageDrop { piece: number, most: MAX_GARBAGE_DROP });
                }
                _ => {}
            }
        }
        self.goal.as_mut().map_or(Ok(()), |goal| goal.check(game))
    }
}

impl Default for GroupRules {
    fn default() -> Self {
        Self::popping(4)
    }
}

/// The game and its numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Rules {
    /// Brick Breaker.
    Bricks {
        /// The marbles to drop: N.
        shots: usize,
    },
    /// Groups of up to nine colours, shown as digits. The answer is the final board.
    Mooyo(GroupRules),
    /// Groups of up to five colours, 1 to 5 for `RGBYP`. The answer is the number of rounds.
    Puyo(GroupRules),
}

impl Rules {
    /// The game these rules are for.
    pub fn game(&self) -> Game {
        match self {
            Rules::Bricks { .. } => Game::Bricks,
            Rules::Mooyo(_) => Game::Mooyo,
            Rules::Puyo(_) => Game::Puyo,
        }
    }

    /// The group engine's options, for the two colour games.
    pub fn groups(&self) -> Option<&GroupRules> {
        match self {
            Rules::Bricks { .. } => None,
            Rules::Mooyo(rules) | Rules::Puyo(rules) => Some(rules),
        }
    }
}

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
        let game = rules.game();
        board.check_values(|value| value <= game.highest_value() || (value == GARBAGE && game != Game::Bricks))?;
        match &mut rules {
            Rules::Bricks { shots } if (1..=MAX_SHOTS).contains(shots) => {}
            Rules::Bricks { shots } => return Err(PuzzleError::Shots { found: *shots, most: MAX_SHOTS }),
            Rules::Mooyo(groups) | Rules::Puyo(groups) => groups.check(game, &board)?,
        }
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
}
