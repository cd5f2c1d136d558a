//! Text and links, in and out.

mod foreign;
#[cfg(all(target_arch = "wasm32", feature = "page-tools"))]
pub(crate) mod gif;
pub(crate) mod judge;
pub(crate) mod link;
pub(crate) mod sentences;
pub(crate) mod text;

pub use foreign::{
    ExportError, ImportError, ImportPart, ImportRemark, Imported, Site, SpecialCell, import, ishikawa_link, pon2_link,
};
pub use judge::{board_text, judge_input, judge_output};
pub use link::LinkError;
pub use text::{GoodPart, Input, MAX_INPUT_BYTES, Note, ReadCause, ReadError, ReadOptions, Remark, encoding_of, read};
