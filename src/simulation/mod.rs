//! Problems that run by themselves, each written in one file of `games/`. `docs/adding-a-game.md` is the guide.
//!
//! A problem's file fills in a [`Simulation`]. The files here make every part of a game out of that.

pub(crate) mod case;
pub(crate) mod problem;
pub(crate) mod promises;
pub(crate) mod rules;
pub(crate) mod run;
mod shrink;
pub(crate) mod test_cases;

/// All that a problem's file imports.
pub(crate) mod prelude {
    pub(crate) use super::case::Case;
    pub(crate) use super::problem::{Moment, Simulation};
    pub(crate) use super::promises::{Broken, Checked, border_is, exactly_one};
    pub(crate) use super::run::Run;
    pub(crate) use crate::core::board::DIRECTIONS;
    pub(crate) use crate::core::dice::Dice;
    pub(crate) use crate::core::flood::{pieces, waves};
    pub(crate) use crate::core::info::{AnswerKind, CellKind, GameInfo, Hue, Paint, Scale, Shape, Sizes};
    pub(crate) use crate::core::mark::{Explanation, Mark, Mover};
    pub(crate) use crate::core::sentence::{Sentence, say};
    pub(crate) use crate::core::sort::sort;
    pub(crate) use crate::core::source::{Source, Technique};
    pub(crate) use crate::read::{Field, List, TextForm};
    pub(crate) use crate::{Board, Cell, EMPTY, Quantity, Tile};
}
