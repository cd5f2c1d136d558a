//! What the usual solution does, line by line.
//!
//! A game's `programs/` hold that solution, with a label on each line that matters. Its `trace.rs` does the same work
//! on a `Machine`, and says a `Saying` at each labelled line. `tests/lesson/` runs the Python
//! program and holds the two equal.

pub(crate) mod flood;
pub(crate) mod gravity;
pub(crate) mod machine;
pub(crate) mod parts;
pub(crate) mod program;
pub(crate) mod saying;
pub(crate) mod setting;
mod trace;
mod tree;
mod view;
mod walk;

pub use machine::{Fold, Role, Spot};
pub use program::{Language, Lines, Shortcuts};
pub use saying::Value;
pub use trace::Trace;
pub use tree::{Node, SearchTree};
pub use view::{Beat, Sign, View};
pub use walk::{Fate, Walk, WalkView};
