//! What Mooyo Mooyo and Puyo Puyo share: groups of one colour, and pairs to place toward a goal.

mod chain;
mod editing;
pub(super) mod finder;
pub(crate) mod goal;
mod link;
pub(super) mod mistakes;
pub(crate) mod options;
pub(crate) mod pairs;
pub(super) mod random;
pub(super) mod rewind;
pub(super) mod rules;
mod score;
pub(super) mod search;
pub(super) mod sentences;
pub(super) mod trace;
pub(super) mod wrong;
