//! Taking decoration off a text. These steps know nothing of any game.
//!
//! `markup` and `lines` always run. `numbering` and `sections` could remove real data, so they run only on a text
//! that cannot be read without them. Every step keeps each line on its number: a step that splits a line does it
//! with `\r`, which a cleaned text does not have.

mod code;
pub(super) mod line;
pub(super) mod lines;
pub(super) mod markup;
pub(super) mod numbering;
pub(super) mod sections;
pub(super) mod words;
