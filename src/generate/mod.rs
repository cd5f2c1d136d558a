//! Seeded puzzles, and the examples.
