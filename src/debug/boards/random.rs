//! Seeded boards of every density, and small boards by number.

use super::chain;
use super::sketch::{Sketch, limits};
use crate::Game;
use crate::rules::groups::find_groups;

/// The scale of the largest boards.
pub(super) const FULL_SCALE: usize = 100;

/// Random numbers that are the same in wasm and on a 64-bit machine.
pub(super) struct Dice(fastrand::Rng);

impl Dice {
    pub(super) fn new(seed: u32) -> Self {
        Self(fastrand::Rng::with_seed(seed.into()))
    }

    /// A number from `low` to `high`, both included.
    pub(super) fn roll(&mut self, low: usize, high: usize) -> usize {
        self.0.u32(low as u32..=high.max(low) as u32) as usize
    }

    pub(super) fn one_in(&mut self, sides: usize) -> bool {
        self.roll(1, sides) == 1
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0, choices.len() - 1)]
    }

    /// Like `roll`, but often the highest, where bounds go wrong.
    fn up_to(&mut self, low: usize, high: usize) -> usize {
        if self.one_in(3) { high } else { self.roll(low, high) }
    }

    /// Some of a game's colours.
    pub(super) fn colours(&mut self, game: Game, count: usize) -> Vec<u8> {
        let mut colours: Vec<u8> = (1..=game.highest_value()).collect();
        while colours.len() > count {
            colours.swap_remove(self.roll(0, colours.len() - 1));
        }
        colours
    }

    /// The heights of the stacks: full, nearly full, ragged, low, or towers with gaps between.
    fn skyline(&mut self, width: usize, height: usize) -> Vec<usize> {
        let style = self.roll(0, 5);
        let stack = |_| match style {
            0 => height,
            1 => self.roll(height * 2 / 3, height),
            2 => self.roll(0, height.min(3)),
            3 if self.one_in(3) => 0,
            3 => self.up_to(1, height),
            _ => self.roll(0, height),
        };
        (0..width).map(stack).collect()
    }
}

/// A brick board up to a scale, with as many shots as `most_work` allows.
pub(super) fn bricks(dice: &mut Dice, scale: usize, most_work: usize) -> Sketch {
    // Large values clear most boards whatever the program does, so they are kept rare.
    const PALETTES: [&[u8]; 7] = [
        &[1, 1, 2],
        &[1, 1, 1, 2, 2, 3],
        &[1, 2, 3],
        &[1, 1, 1, 1, 1, 2, 3, 4],
        &[1, 1, 1, 1, 1, 1, 2, 2, 0],
        &[1, 1, 1, 0],
        &[0],
    ];
    let width = dice.up_to(2, 12.min(4 + scale / 9));
    let height = dice.up_to(2, 15.min(3 + scale / 6));
    let palette = dice.pick(&PALETTES);
    let mut columns = Vec::new();
    for stack in dice.skyline(width, height) {
        let brick = |_| match dice.pick(palette) {
            0 => dice.roll(1, 9) as u8,
            value => value,
        };
        columns.push((0..stack).map(brick).collect());
    }
    let mut sketch = Sketch::new(Game::Bricks, dice.pick(&[1, 2, 2, 2, 3, 3, 4]), height, columns);
    while sketch.number > 1 && sketch.work() > most_work {
        sketch.number -= 1;
    }
    sketch
}

/// A Mooyo or Puyo board up to a scale: a built chain, or scattered or clumped colours.
pub(super) fn colours(game: Game, dice: &mut Dice, scale: usize) -> Sketch {
    let (widths, heights) = limits(game);
    let (width, most) = (*widths.end(), *heights.end());
    let tallest = match game {
        Game::Mooyo => most.min(3 + (scale / 2).pow(3) / 1000),
        _ => most.min(3 + scale / 5),
    };
    let height = dice.up_to(1, tallest);
    let pop = dice.pick(&[2, 2, 3, 3, 4, 5, 6, 7]);
    let spare_rows = if dice.one_in(4) { dice.roll(0, tallest - height) } else { 0 };
    let mut sketch = Sketch::new(game, pop, height + spare_rows, Vec::new());
    if dice.one_in(3) {
        chain::grow(&mut sketch, dice, 2 + scale / 3);
        return sketch;
    }

    let count = dice.pick(&[2, 2, 3, 3, 3, 4, 5, 9]);
    let palette = dice.colours(game, count);
    let clumping = dice.pick(&[0, 0, 30, 60, 85]);
    // The columns in use may wrap, to put cells at both ends of a row.
    let (first, used) = (dice.roll(0, width - 1), dice.up_to(2, width.min(4 + scale / 4)));
    for (offset, stack) in dice.skyline(used, height).into_iter().enumerate() {
        let col = (first + offset) % width;
        for level in 0..stack {
            let beside = sketch.columns[(col + width - 1) % width].get(level);
            let neighbour = if dice.one_in(2) { beside } else { sketch.columns[col].last() };
            let copied = neighbour.copied().filter(|_| dice.roll(1, 100) <= clumping);
            sketch.columns[col].push(copied.unwrap_or(dice.pick(&palette)));
        }
    }
    if game == Game::Mooyo && dice.one_in(3) {
        sketch.number = telling_pop(&sketch, dice).min(sketch.area());
    }
    sketch
}

/// Any K, or more often one that a group just meets or just misses.
fn telling_pop(sketch: &Sketch, dice: &mut Dice) -> usize {
    let groups = find_groups(sketch.puzzle().board(), &crate::GroupRules::popping(1));
    let sizes: Vec<usize> = groups.iter().map(|group| group.cells.len()).collect();
    match sizes.iter().max() {
        Some(largest) if dice.one_in(2) => largest + dice.roll(0, 1),
        Some(_) if dice.one_in(2) => dice.pick(&sizes),
        _ => dice.roll(1, sketch.area()),
    }
}

/// The board with this index among all boards two or three cells high, narrowest first.
pub(super) fn enumerated(game: Game, index: usize) -> Sketch {
    let (height, values, numbers): (usize, usize, &[usize]) = match game {
        Game::Bricks => (2, 3, &[2, 1, 3]),
        Game::Mooyo => (2, 2, &[2, 3]),
        Game::Puyo => (3, 2, &[4]),
    };
    let stacks: usize = (0..=height as u32).map(|cells| values.pow(cells)).sum();
    let mut rest = index / numbers.len();
    let mut columns = Vec::new();
    while rest > 0 {
        // Bijective numeration lists every stack once, shortest first.
        let (mut code, mut column) = (rest % stacks, Vec::new());
        while code > 0 {
            column.push(((code - 1) % values + 1) as u8);
            code = (code - 1) / values;
        }
        columns.push(column);
        rest /= stacks;
    }
    Sketch::new(game, numbers[index % numbers.len()], height, columns)
}
