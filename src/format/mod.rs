//! Text and links, in and out.

mod foreign;
#[cfg(all(target_arch = "wasm32", feature = "page-tools"))]
pub(crate) mod gif;
mod judge;
mod link;
mod text;

pub use foreign::*;
pub use judge::{board_text, judge_input, judge_output};
pub use link::*;
pub use text::*;
