//! The games' test inputs: which there are, in what order, and how one is made smaller.

pub(crate) mod generator;
pub(crate) mod grids;
pub(crate) mod order;
pub(crate) mod shrink;
pub(crate) mod solution;
pub(crate) mod stacks;
pub(crate) mod test_case;

pub use order::{test_cases, test_inputs};
pub use test_case::TestCase;
