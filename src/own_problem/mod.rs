//! A problem that the user brings: samples, a right program and a generator, each of them optional.
//!
//! We know neither its promises nor that the right program is right. So no input is ever cut down, and a failure is a
//! [`Mismatch`] between two outputs.

mod generator;
mod input;
mod mismatch;
mod plan;
mod problem;

pub use input::{InputOrigin, OwnSample};
pub use mismatch::{Mismatch, SampleCheck};
pub use plan::OwnPlan;
