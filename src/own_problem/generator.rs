//! Inputs from the user's generator, one seed after another.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::input::{InputOrigin, OwnInput};
use crate::judge::{Defect, Driver, Program};

/// Seeds stay below this, so that `atoi` and `Integer.parseInt` can read them.
const SEED_LIMIT: u32 = 1 << 31;
/// After this many seeds in a row with no new input, the generator is taken to have no more.
const MOST_REPEATS: usize = 50;

#[derive(Clone)]
pub(super) struct OwnGenerator {
    next_seed: u32,
    limit_ms: f64,
    /// Hashes of the inputs so far, since an input may have megabytes.
    seen: HashSet<u64>,
    hasher: RandomState,
    is_repeatable: bool,
    is_exhausted: bool,
}

impl OwnGenerator {
    pub(super) fn new(first_seed: u32, limit_ms: f64) -> Self {
        Self {
            next_seed: first_seed % SEED_LIMIT,
            limit_ms,
            seen: HashSet::new(),
            hasher: RandomState::new(),
            is_repeatable: true,
            is_exhausted: false,
        }
    }

    /// An input that is neither blank nor a repeat. `None` if there are no more, or the stress test has to end.
    pub(super) async fn next(&mut self, driver: &mut Driver) -> Option<OwnInput> {
        if self.is_exhausted {
            return None;
        }
        for _ in 0..MOST_REPEATS {
            let seed = self.next_seed;
            self.next_seed = (seed + 1) % SEED_LIMIT;
            let program = Program::Generator { seed };
            let text = driver.output_of(program, "", self.limit_ms).await?;
            if text.trim().is_empty() || !self.seen.insert(self.hasher.hash_one(&text)) {
                continue;
            }
            if self.seen.len() == 1 {
                self.is_repeatable = driver.output_of(program, "", self.limit_ms).await? == text;
            }
            let origin = InputOrigin::Generator { seed, is_repeatable: self.is_repeatable };
            return Some(OwnInput { text, origin, expected: None });
        }
        self.is_exhausted = true;
        None
    }

    /// Why it is of no use, if it has run out after one input or none.
    pub(super) fn defect(&self) -> Option<Defect> {
        match self.seen.len() {
            0 if self.is_exhausted => Some(Defect::PrintsNothing),
            1 if self.is_exhausted => Some(Defect::PrintsTheSame),
            _ => None,
        }
    }
}
