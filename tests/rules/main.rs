//! The rules: random puzzles against plain references, and examples of each rule.

mod bricks;
mod errors;
mod goals;
mod groups;
mod pairs;
mod reference;
mod scoring;
mod support;
