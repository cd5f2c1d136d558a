//! The Rust tests, as one program, since each program costs seconds to compile and link. `cargo test link::` runs one
//! folder. search_memory.rs is apart because it measures the heap of its whole process.

mod brick_search;
mod cli_input;
mod cli_solve;
mod conformance;
mod generate;
mod judge;
mod layout;
mod lesson;
mod link;
mod pair_search;
mod public_api;
mod puyo_sites;
mod read;
mod rules;
mod simulations;
mod stress;
mod submission;
mod usual_programs;

use chainfall::Game;

/// Whether this is `cargo xtask test exhaustive`, which also runs the ignored tests.
fn is_exhaustive() -> bool {
    std::env::var_os("CHAINFALL_EXHAUSTIVE").is_some()
}

/// One of every `gap` cases of a wide matrix, or all in an exhaustive run.
fn sample<T>(gap: usize, cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().step_by(if is_exhaustive() { 1 } else { gap })
}

/// How many rounds a random test gets: a quarter of `most`, or all in an exhaustive run.
fn rounds(most: u64) -> u64 {
    if is_exhaustive() { most } else { most.div_ceil(4) }
}

/// The six games that have Play, Build, lessons and known mistakes.
fn cascade_games() -> Vec<Game> {
    Game::ALL.iter().copied().filter(|game| !game.is_simulation()).collect()
}
