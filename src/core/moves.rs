//! What a player can do, and how it is written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board::Cell;
use super::words::excerpt;

/// Where a pair's child sits beside its axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Side {
    Up,
    Right,
    Down,
    Left,
}

impl Side {
    /// Clockwise, so that `side as usize` indexes it.
    pub(crate) const ALL: [Side; 4] = [Side::Up, Side::Right, Side::Down, Side::Left];
    const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];
}

/// One move. A shot is written as its column from 0, as in a solution's loop. A placement is
/// written as Puyo players do, such as `4L`: the axis column from 1, then the child's side. A pick is
/// written `r2c3`, its row and column from 0, and a turn `r2c3+90`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A marble dropped in this column, from 0.
    Shot(usize),
    /// The next pair, with its axis in this column, from 0, and its child on this side.
    Place(usize, Side),
    /// The group that this cell is in.
    Pick(Cell),
    /// The 3 x 3 block around this cell, turned clockwise by 90, 180 or 270 degrees.
    Turn(Cell, u16),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Move::Shot(col) => write!(f, "{col}"),
            Move::Place(col, side) => write!(f, "{}{}", col.saturating_add(1), Side::LETTERS[side as usize]),
            Move::Pick(Cell { row, col }) => write!(f, "r{row}c{col}"),
            Move::Turn(Cell { row, col }, degrees) => write!(f, "r{row}c{col}+{degrees}"),
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let placement = |(letter, side): (char, Side)| {
            let column: usize = text.strip_suffix(letter)?.parse().ok()?;
            Some(Move::Place(column.checked_sub(1)?, side))
        };
        let shot = text.parse().ok().map(Move::Shot);
        shot.or_else(|| Side::LETTERS.into_iter().zip(Side::ALL).find_map(placement))
            .or_else(|| at_cell(text))
            .ok_or_else(|| MoveError::MoveSpelling { found: excerpt(text) })
    }
}

/// Reads a pick or a turn.
fn at_cell(text: &str) -> Option<Move> {
    let (row, rest) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let cell = |col: &str| Some(Cell { row: row.parse().ok()?, col: col.parse().ok()? });
    match rest.split_once(['+']) {
        Some((col, degrees)) => Some(Move::Turn(cell(col)?, degrees.parse().ok()?)),
        None => cell(rest).map(Move::Pick),
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Move::Shot(col) => col.serialize(serializer),
            _ => serializer.collect_str(self),
        }
    }
}

// By hand, since an untagged derive would add serde's buffering code to the download.
impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl de::Visitor<'_> for Visitor {
            type Value = Move;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a column from 0, or a move such as \"4L\" or \"r2c3\"")
            }

            fn visit_u64<E: de::Error>(self, col: u64) -> Result<Move, E> {
                usize::try_from(col).map(Move::Shot).map_err(E::custom)
            }

            fn visit_i64<E: de::Error>(self, col: i64) -> Result<Move, E> {
                usize::try_from(col).map(Move::Shot).map_err(E::custom)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Move, E> {
                text.parse().map_err(E::custom)
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

/// Why a move was refused. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum MoveError {
    #[error(
        "found {found:?}, expected a column from 0, a placement such as 4L, a group such as r2c3 or a turn such as r2c3+90"
    )]
    MoveSpelling { found: String },
    #[error("move {number} comes after the end of the game")]
    MoveAfterEnd { number: usize },
    #[error("move {number} ({found}) is not possible on this board")]
    MoveImpossible { number: usize, found: String },
}
