//! Seeded choices that come out the same in wasm and on a 64-bit machine.

pub(crate) struct Dice(fastrand::Rng);

impl Dice {
    pub(crate) fn new(seed: u32) -> Self {
        Self(fastrand::Rng::with_seed(seed.into()))
    }

    /// A number from `low` to `high`, both included.
    pub(crate) fn roll(&mut self, low: usize, high: usize) -> usize {
        self.0.u32(low as u32..=high.max(low) as u32) as usize
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.roll(0, limit - 1)
    }

    /// Like `roll`, but often the highest, where bounds go wrong.
    pub(crate) fn up_to(&mut self, low: usize, high: usize) -> usize {
        if self.one_in(3) { high } else { self.roll(low, high) }
    }

    pub(crate) fn one_in(&mut self, sides: usize) -> bool {
        self.roll(1, sides) == 1
    }

    /// True this many times in a hundred.
    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// At most `count` different ones of the choices.
    pub(crate) fn some_of<T>(&mut self, choices: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut kept: Vec<T> = choices.into_iter().collect();
        while kept.len() > count {
            kept.swap_remove(self.below(kept.len()));
        }
        kept
    }
}
