//! The rules, once, in plain form. The solvers' packed forms are tested against these.

pub(crate) mod bricks;
pub(crate) mod goal;
pub(crate) mod groups;
pub(crate) mod pairs;
mod score;
