//! The seed of a command that was given none.

use std::hash::{BuildHasher, RandomState};

/// It has at most six digits, which are easy to type again.
pub fn random_seed() -> u32 {
    (RandomState::new().hash_one(()) % 1_000_000) as u32
}
