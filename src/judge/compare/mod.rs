//! Finding where a program's boards part from those of a right run. A board is a list of cells, and no game is known.
//!
//! The right run is given as [`Checkpoints`], and the program's boards as [`Snapshot`]s. A [`Layout`] reads those from
//! a [`Recording`].

mod checkpoints;
mod control_flow;
mod difference;
mod layout;
mod recording;
mod suspects;

pub use checkpoints::{Checkpoint, Checkpoints, Snapshot, distance, lies_between, only_erases};
pub use control_flow::{Span, StageEnd};
pub use difference::{Comparison, Difference, Match, compare};
pub use layout::{Arrangement, Layout, Origin, Sought, one_to_one, snapshots};
pub use recording::{Recording, Variable};
pub use suspects::{Suspects, lines_that_wrote};
