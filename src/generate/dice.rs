//! Seeded choices that come out the same whatever the size of `usize`.

pub(super) struct Dice(fastrand::Rng);

impl Dice {
    pub(super) fn new(seed: u32) -> Self {
        Self(fastrand::Rng::with_seed(seed.into()))
    }

    pub(super) fn below(&mut self, limit: usize) -> usize {
        self.0.u32(..limit as u32) as usize
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
