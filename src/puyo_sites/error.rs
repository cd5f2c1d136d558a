//! Why a link cannot be imported or exported, and what an import has to say.

use std::fmt;

use serde::Serialize;

use crate::{Game, MoveError, PuzzleError};

/// A simulator whose links can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Site {
    /// ishikawapuyo.net, or ips.karou.jp.
    Ishikawa,
    /// puyop.com.
    Puyop,
    /// puyonexus.com.
    Nexus,
    /// pon2's studio, at 24ik.github.io.
    Pon2,
    /// The editor at pndsng.com.
    Pndsng,
    /// rens.im.
    Rensim,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Site::Ishikawa => "ishikawapuyo",
            Site::Puyop => "puyop",
            Site::Nexus => "Puyo Nexus",
            Site::Pon2 => "pon2",
            Site::Pndsng => "pndsng",
            Site::Rensim => "rens.im",
        })
    }
}

/// A part of another site's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum ImportPart {
    /// The board.
    Field,
    /// The pairs, their placements and the garbage drops.
    Queue,
    /// The goal.
    Goal,
}

impl fmt::Display for ImportPart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            ImportPart::Field => "field",
            ImportPart::Queue => "queue",
            ImportPart::Goal => "goal",
        })
    }
}

/// A kind of cell that other simulators have and Chainfall does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum SpecialCell {
    /// Garbage that takes two hits. Chainfall has it too, so no error names it.
    Hard,
    /// Falls, but never clears.
    Iron,
    /// Neither falls nor clears. Puyo Nexus calls it a block.
    Wall,
    /// Garbage that is worth points.
    Point,
    /// Garbage that strengthens an attack.
    Sun,
}

impl fmt::Display for SpecialCell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            SpecialCell::Hard => "a hard puyo",
            SpecialCell::Iron => "an iron puyo",
            SpecialCell::Wall => "a wall (block)",
            SpecialCell::Point => "a point puyo",
            SpecialCell::Sun => "a sun puyo",
        })
    }
}

/// Why another site's link was refused. As on those sites, everything is counted from 1, and rows
/// from the bottom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ImportError {
    #[error("this {site} link is not to a simulator page, so it holds no board")]
    ImportPage { site: Site },
    #[error(
        "a Puyo Nexus /chain/ID link is a key to that site's database and holds no board; \
         use the long form, with ?w=6&h=12&chain="
    )]
    ImportStored,
    #[error("character {position} of the link's {part} is {found:?}, which has no meaning there")]
    ImportCharacter { part: ImportPart, position: usize, found: char },
    #[error("the link's field has {found} cells; the board holds {most}")]
    ImportFieldSize { found: usize, most: usize },
    #[error("column {column}, row {row} from the bottom holds {kind}, which Chainfall does not have")]
    ImportCell { kind: SpecialCell, column: usize, row: usize },
    #[error("piece {piece} of the link's queue has one of its two characters; the link may be cut short")]
    ImportPieceCut { piece: usize },
    #[error("piece {piece} of the link's queue ({found:?}) is garbage or another piece in a form that is not known")]
    ImportPiece { piece: usize, found: String },
    #[error("piece {piece} of the link's queue ({found:?}) is not placed within the field")]
    ImportPlacement { piece: usize, found: String },
    #[error("the link's goal ({found:?}) is in a form that is not known")]
    ImportGoal { found: String },
    #[error("{cause}")]
    ImportPuzzle { cause: PuzzleError },
    #[error("this pon2 link is for the {rule} rule, which is another game; Chainfall plays the Tsu rule")]
    ImportRule { rule: String },
}

impl From<PuzzleError> for ImportError {
    fn from(cause: PuzzleError) -> Self {
        ImportError::ImportPuzzle { cause }
    }
}

/// Something to tell the reader of an imported link. Pieces are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ImportRemark {
    #[error("piece {piece} is not placed, so the placements after it are left out")]
    PlacementMissing { piece: usize },
    #[error("the game ends before piece {piece}, so the placements from there on are left out")]
    PlacementAfterEnd { piece: usize },
    #[error("piece {piece} cannot be placed at {found}, so the placements from there on are left out")]
    PlacementImpossible { piece: usize, found: String },
    #[error("the field's last row is short and was filled on the right; compare the board with its source")]
    FieldRowShort,
    #[error("the link has a part between its queue and its goal ({found:?}) that is not known and is left out")]
    UnknownLinkPart { found: String },
    #[error("the field was edited after piece {piece}, so the replay starts there")]
    FieldEdited { piece: usize },
}

/// Why a scene has no link on another site that means the same. Pieces are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum ExportError {
    #[error("the simulator has 6 columns and 12 rows under 1 hidden row, not {width} and {visible} under {hidden}")]
    ExportSize { width: usize, visible: usize, hidden: usize },
    #[error("the simulator pops groups of 4, not {found}")]
    ExportPop { found: usize },
    #[error("the simulator has colours 1 to 5, not {found}")]
    ExportColour { found: u8 },
    #[error("cell [{row}][{col}] floats until the first pop, but in the simulator it would fall at once")]
    ExportFloating { row: usize, col: usize },
    #[error("ishikawapuyo cannot drop piece {piece}: it drops only soft garbage, at most 5 a column and evenly")]
    ExportGarbage { piece: usize },
    #[error("on ishikawapuyo only a chain goal can also ask to clear cells")]
    ExportGoal,
    #[error("the goal asks for {found}; on ishikawapuyo the limit is {most}")]
    ExportGoalCount { found: usize, most: usize },
    #[error("{cause}")]
    ExportMove { cause: MoveError },
    #[error("a Puyo simulator has no {}", game.info().title)]
    ExportGame { game: Game },
}
