//! The catalogue of known mistakes.

use std::fmt;

use serde::Serialize;

use crate::{Board, Game, Move};
use Mistake::*;

/// A wrong rule that solutions are known, or likely, to follow. `Display` gives a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its sentence in the catalogue")]
pub enum Mistake {
    EarlyClearLost,
    EarlyClearPrintsInitial,
    SpareShotsSubtracted,
    BestNotReset,
    BoardNotRestored,
    GreedyColumn,
    ColumnsNotRepeated,
    ShotOrderIgnored,
    LastColumnNotTried,
    EmptyColumnEndsLoop,
    EmptyColumnCrashes,
    ReachTooLong,
    ReachTooShort,
    BlastStopsAtGap,
    NoChainReaction,
    GravityBetweenWaves,
    NoGravity,
    OneCellGravity,
    TopRowStuck,
    IndexZeroExcluded,
    NegativeIndexWraps,
    TopRowWiped,
    FullColumnCrashes,
    FallAfterEachGroup,
    DepthAsSize,
    OneRoundOnly,
    ThresholdTooHigh,
    ExactSizeOnly,
    DiagonalsJoin,
    EmptyCellsGroup,
    ClearBoardNeverEnds,
    ThresholdFixedAtFour,
    RecursionLimit,
    CountsGroups,
    CountsLastRound,
}

const BRICKS: &[Game] = &[Game::Bricks];
const MOOYO: &[Game] = &[Game::Mooyo];
const PUYO: &[Game] = &[Game::Puyo];
const COLOURS: &[Game] = &[Game::Mooyo, Game::Puyo];
const ALL: &[Game] = &[Game::Bricks, Game::Mooyo, Game::Puyo];

/// In the enum's order: the mistake, its games, in how many ways it is modelled, and its sentence.
#[rustfmt::skip]
const CATALOGUE: [(Mistake, &[Game], u8, &str); 35] = [
    (EarlyClearLost, BRICKS, 1,
        "Empty columns are skipped and the minimum is recorded only after exactly N hits, so an early clear is lost."),
    (EarlyClearPrintsInitial, BRICKS, 1,
        "An early clear is lost, and when every line clears early the minimum's initial value is printed."),
    (SpareShotsSubtracted, BRICKS, 1, "Shots left after the board is clear still subtract a brick each."),
    (BestNotReset, BRICKS, 1, "The minimum is not reset between test cases."),
    (BoardNotRestored, BRICKS, 2, "The board is not restored before the next column is tried."),
    (GreedyColumn, BRICKS, 2, "Each shot greedily takes the column that breaks the most, so a better line is missed."),
    (ColumnsNotRepeated, BRICKS, 1, "No column is shot twice: the search makes permutations without repeats."),
    (ShotOrderIgnored, BRICKS, 1, "Columns are only shot from left to right: the search makes combinations."),
    (LastColumnNotTried, BRICKS, 1, "The last column is never shot."),
    (EmptyColumnEndsLoop, BRICKS, 1, "An empty column ends the loop, so the columns after it are not tried."),
    (EmptyColumnCrashes, BRICKS, 2, "A shot into an empty column crashes."),
    (ReachTooLong, BRICKS, 2, "A blast reaches one cell too far: a brick of value v reaches v - 1 cells."),
    (ReachTooShort, BRICKS, 1, "A blast stops one cell short: a brick of value v reaches v - 1 cells."),
    (BlastStopsAtGap, BRICKS, 2, "A blast stops at an empty cell instead of passing over it."),
    (NoChainReaction, BRICKS, 1, "Bricks that a blast reaches do not blast in turn."),
    (GravityBetweenWaves, BRICKS, 2, "Bricks fall before all the blasts of a shot are over."),
    (NoGravity, ALL, 1, "Nothing falls."),
    (OneCellGravity, ALL, 4, "Gravity makes a single pass, so cells fall one place and gaps stay."),
    (TopRowStuck, ALL, 1, "Cells in the top row never fall."),
    (IndexZeroExcluded, ALL, 3, "The bounds check leaves out row 0 or column 0."),
    (NegativeIndexWraps, ALL, 1, "A negative index is not refused, so it wraps to the other side of the board."),
    (TopRowWiped, ALL, 1, "Gravity wipes the top row, even in a full column."),
    (FullColumnCrashes, COLOURS, 1, "Gravity crashes on a full column."),
    (FallAfterEachGroup, COLOURS, 8, "Cells fall after each group pops, not once all the groups of the round have."),
    (DepthAsSize, COLOURS, 25, "The depth of the search is taken for the size of the group."),
    (OneRoundOnly, COLOURS, 1,
        "Only one round pops: the loop runs once, or the visited marks are kept between rounds."),
    (ThresholdTooHigh, COLOURS, 1, "A group of exactly the popping size stays: the test is > where it should be >=."),
    (ExactSizeOnly, COLOURS, 1, "A group larger than the popping size stays: the test is == where it should be >=."),
    (DiagonalsJoin, COLOURS, 1, "Cells that touch only at a corner are joined."),
    (EmptyCellsGroup, COLOURS, 1, "Empty regions count as groups, so the loop never ends."),
    (ClearBoardNeverEnds, COLOURS, 1, "The loop never ends once the board is empty."),
    (ThresholdFixedAtFour, MOOYO, 1, "The popping size is fixed at 4 instead of K."),
    (RecursionLimit, MOOYO, 1, "A recursive search of a huge group passes Python's recursion limit of 1,000."),
    (CountsGroups, PUYO, 1, "Groups are counted instead of rounds: groups that pop together are one chain."),
    (CountsLastRound, PUYO, 1, "The last round, in which nothing pops, is counted too."),
];

impl Mistake {
    /// The mistakes known for a game.
    pub fn known(game: Game) -> impl Iterator<Item = Mistake> {
        CATALOGUE.iter().filter(move |entry| entry.1.contains(&game)).map(|entry| entry.0)
    }

    /// The ways in which programs make this mistake.
    pub(super) fn flaws(self) -> impl Iterator<Item = Flaw> {
        (0..CATALOGUE[self as usize].2).map(move |variant| Flaw { mistake: self, variant })
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(CATALOGUE[*self as usize].3)
    }
}

/// One way of making a mistake. Details such as the order of a scan change a wrong program's
/// answers, and `variant` picks them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flaw {
    pub(super) mistake: Mistake,
    pub(super) variant: u8,
}

impl Flaw {
    pub(super) fn is(self, mistake: Mistake) -> bool {
        self.mistake == mistake
    }

    pub(super) fn is_variant(self, mistake: Mistake, variant: u8) -> bool {
        self.is(mistake) && self.variant == variant
    }
}

/// A mistake that reproduces what a program printed, and where it leads on the case shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Suspect {
    /// The mistake.
    pub mistake: Mistake,
    /// Its sentence, in English.
    pub sentence: String,
    /// For bricks, the shots that the wrong rule plays.
    pub moves: Vec<Move>,
    /// The board that the wrong rule ends with.
    pub board: Board,
}

impl Suspect {
    pub(super) fn new(mistake: Mistake, moves: Vec<Move>, board: Board) -> Self {
        Self { mistake, sentence: mistake.to_string(), moves, board }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_catalogue_is_in_the_order_of_the_enum() {
        for (index, entry) in super::CATALOGUE.iter().enumerate() {
            assert_eq!(entry.0 as usize, index, "{:?}", entry.0);
        }
    }
}
