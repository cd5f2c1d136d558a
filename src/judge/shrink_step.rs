//! Steps that make a value smaller, and the loop that applies them.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

/// One way to make a `T` smaller.
pub struct ShrinkStep<T> {
    /// Steps with the same name and place are a family. After one has worked, its family is tried again.
    name: &'static str,
    place: Vec<usize>,
    apply: Box<Apply<T>>,
}

type Apply<T> = dyn Fn(&T) -> Option<T>;

impl<T: 'static> ShrinkStep<T> {
    /// `apply` gives `None` if what is left would not be legal. What it gives must be smaller, so that shrinking ends.
    pub fn new(name: &'static str, apply: impl Fn(&T) -> Option<T> + 'static) -> Self {
        Self { name, place: Vec::new(), apply: Box::new(apply) }
    }

    /// Adds to its place, which separates it from other steps of the same name.
    pub fn at(mut self, place: usize) -> Self {
        self.place.push(place);
        self
    }

    /// A step of the same family, which `apply` makes out of this one.
    pub fn wrap<U>(self, apply: impl Fn(&Apply<T>, &U) -> Option<U> + 'static) -> ShrinkStep<U> {
        let Self { name, place, apply: inner } = self;
        ShrinkStep { name, place, apply: Box::new(move |outer| apply(&*inner, outer)) }
    }
}

/// Applies steps for as long as `fails` accepts what they give.
pub fn shrink_while<T>(start: T, steps_of: fn(&T) -> Vec<ShrinkStep<T>>, mut fails: impl FnMut(&T) -> bool) -> T {
    let work = pin!(minimise(start, steps_of, async |smaller| Some(fails(smaller))));
    let Poll::Ready(smallest) = work.poll(&mut Context::from_waker(Waker::noop())) else {
        unreachable!("`fails` never waits")
    };
    smallest
}

/// The same where `fails` has to wait for a run. It gives `None` to stop early.
pub(super) async fn minimise<T>(
    mut best: T,
    steps_of: fn(&T) -> Vec<ShrinkStep<T>>,
    mut fails: impl AsyncFnMut(&T) -> Option<bool>,
) -> T {
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        let mut steps = steps_of(&best);
        let mut next = 0;
        while let Some(step) = steps.get(next) {
            next += 1;
            let Some(smaller) = (step.apply)(&best) else { continue };
            match fails(&smaller).await {
                None => return best,
                Some(false) => continue,
                Some(true) => best = smaller,
            }
            // The larger steps of its family may work now. The next pass retries the others.
            let fresh = steps_of(&best);
            let family = fresh.iter().position(|other| other.name == step.name && other.place == step.place);
            next = family.unwrap_or(0).min(next - 1);
            steps = fresh;
            has_improved = true;
        }
    }
    best
}
