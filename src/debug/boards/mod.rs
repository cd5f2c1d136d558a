//! Test inputs: which there are, in what order, and how a failing one is shrunk.

mod chain;
mod random;
mod shrink;
mod sketch;
mod traps;

use super::answers::{self, Tally};
use crate::{Game, Puzzle, Scene, judge_input};
use random::{Dice, FULL_SCALE};
use sketch::Sketch;

/// The most cases that the bricks judge puts in one input.
const BATCH: usize = 50;
/// The work in one input of random brick boards: a fraction of a second of Python.
const BATCH_WORK: usize = 120_000;

/// The inputs to try by hand, smallest first: one with many cases for bricks, a few single boards
/// for the others. They are always the same.
pub fn test_inputs(game: Game) -> Vec<String> {
    let cases = smallest_first(traps::series(game));
    let per_input = if game == Game::Bricks { cases.len() } else { 1 };
    cases.chunks(per_input).map(|cases| Trial { cases: cases.to_vec() }.input()).collect()
}

/// Inputs without end for a stress test. The constructed boards come first, smallest first. Then
/// enumerated and random boards grow from the smallest size to the largest, again and again.
pub fn trials(game: Game, seed: u32) -> impl Iterator<Item = Trial> {
    let constructed = smallest_first(traps::all(game));
    // One case alone comes first, since only that shows how long the program takes to start.
    let mut opening = vec![Trial { cases: constructed[..1].to_vec() }];
    let per_input = if game == Game::Bricks { BATCH / 2 } else { 1 };
    opening.extend(constructed[1..].chunks(per_input).map(|cases| Trial { cases: cases.to_vec() }));
    opening.into_iter().chain(generated(game, seed))
}

/// Some hundreds of single cases that are quick to solve, always the same.
pub(super) fn small_trials(game: Game) -> impl Iterator<Item = Trial> {
    let mut dice = Dice::new(0);
    let random = (0..600).map(move |index| match game {
        Game::Bricks => random::bricks(&mut dice, index / 20, 3000),
        _ => random::colours(game, &mut dice, index / 20),
    });
    traps::small(game).into_iter().chain(random).map(|case| Trial { cases: vec![case] })
}

/// The enumerated and random inputs.
fn generated(game: Game, seed: u32) -> impl Iterator<Item = Trial> {
    let mut dice = Dice::new(seed);
    let mut enumerated = (0..).map(move |index| random::enumerated(game, index));
    (0..=FULL_SCALE).cycle().map(move |scale| {
        let cases = match game {
            Game::Bricks if scale % 4 == 1 => enumerated.by_ref().take(BATCH).collect(),
            Game::Bricks => brick_batch(&mut dice, scale),
            _ if scale % 10 == 1 => enumerated.by_ref().take(1).collect(),
            _ => vec![random::colours(game, &mut dice, scale)],
        };
        Trial { cases }
    })
}

fn brick_batch(dice: &mut Dice, scale: usize) -> Vec<Sketch> {
    if scale == FULL_SCALE {
        let mut boards = std::iter::repeat_with(|| random::bricks(dice, scale, usize::MAX));
        let largest = boards.find(|case| case.area() == 12 * 15 && case.filled() > 90);
        return largest.map(|case| Sketch { number: 4, ..case }).into_iter().collect();
    }
    // They stay unsorted: what a large case leaves behind only shows in a smaller one after it.
    let (mut cases, mut work) = (Vec::new(), 0);
    while cases.len() < BATCH && work < BATCH_WORK {
        let case = random::bricks(dice, scale, 2000 + BATCH_WORK * scale / FULL_SCALE / 2);
        work += case.work();
        cases.push(case);
    }
    cases
}

/// An insertion sort, which adds less to the download than the library's.
fn smallest_first(cases: Vec<Sketch>) -> Vec<Sketch> {
    let mut sorted: Vec<Sketch> = Vec::new();
    for case in cases {
        sorted.insert(sorted.partition_point(|other| other.size() <= case.size()), case);
    }
    sorted
}

/// One input for a program under test. Its cases are settled and within the judge's limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    cases: Vec<Sketch>,
}

impl Trial {
    /// The judge's input.
    pub fn input(&self) -> String {
        judge_input(&self.puzzles())
    }

    /// The judge's output.
    pub fn expected(&self) -> String {
        answers::right_output(&self.puzzles())
    }

    /// Counts the right and wrong answers in a program's output.
    pub fn tally(&self, output: &str) -> Tally {
        answers::tally(&self.puzzles(), output)
    }

    /// Each case with its best moves, to replay.
    pub fn scenes(&self) -> Vec<Scene> {
        let scene = |puzzle| Scene { moves: answers::best_moves(&puzzle).unwrap_or_default(), ..Scene::from(puzzle) };
        self.puzzles().into_iter().map(scene).collect()
    }

    /// The filled cells in all its cases.
    pub fn filled(&self) -> usize {
        self.cases.iter().map(Sketch::filled).sum()
    }

    /// A figure that grows with the time that a plain solution takes.
    pub fn work(&self) -> usize {
        self.cases.iter().map(Sketch::work).sum()
    }

    /// Those of its cases that fit in this much [`work`](Self::work), if any do.
    pub fn within(mut self, mut work: usize) -> Option<Trial> {
        self.cases.retain(|case| work.checked_sub(case.work()).map(|rest| work = rest).is_some());
        (!self.cases.is_empty()).then_some(self)
    }

    /// Whether any sound program, however slow, answers at once: at most 100 cells and 300 lines of shots.
    pub fn is_small(&self) -> bool {
        let total = |measure: fn(&Sketch) -> usize| self.cases.iter().map(measure).sum::<usize>();
        total(Sketch::area) <= 100 && total(Sketch::lines) <= 300
    }

    /// The smallest input found, by cutting this one down, that `fails` still accepts.
    pub fn shrink(mut self, fails: &mut dyn FnMut(&Trial) -> bool) -> Trial {
        shrink::shrink(&mut self.cases, &mut |cases| fails(&Trial { cases: cases.to_vec() }));
        self
    }

    pub(super) fn puzzles(&self) -> Vec<Puzzle> {
        self.cases.iter().map(Sketch::puzzle).collect()
    }
}
