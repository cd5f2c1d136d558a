//! New puzzles and the examples, held to plain searches over replays.

mod examples;
mod plain;
