//! Text and links, in and out.

mod foreign;
mod judge;
mod link;
mod text;

pub use foreign::*;
pub use judge::{board_text, judge_input, judge_output};
pub use link::*;
pub use text::*;
