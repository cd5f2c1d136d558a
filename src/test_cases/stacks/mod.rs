//! Test cases of the games whose boards are settled stacks.

mod case;
mod random;
mod shrink;

pub(crate) use case::{CaseLiteral, Stacks};
pub(crate) use random::{listed, skyline};
pub(crate) use shrink::shrink_steps;
