//! Making mutants of right programs, and running them on test inputs.

mod changes;
mod equivalents;
mod inputs;
mod language;
mod program;
mod runner;

pub use equivalents::Equivalents;
pub use inputs::Inputs;
pub use language::Language;
pub use program::{Mutant, Program};
pub use runner::Runner;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mutation");
