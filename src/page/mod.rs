//! What the page needs so that it can know no game: descriptions, marks to draw, moves to aim at, and edits.

pub mod aim;
pub mod describe;
pub mod edit;
pub mod line;
pub mod marks;
pub mod tally;
