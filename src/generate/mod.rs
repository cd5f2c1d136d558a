//! Seeded puzzles, and the examples.

mod bricks;
mod chains;
mod dice;
mod examples;
mod pairs;
mod recipe;
mod rewind;

use crate::{Game, Puzzle};
use dice::Dice;
pub use examples::{Example, examples};
pub use recipe::{Difficulty, Recipe, RecipeError};

/// Makes a new puzzle. Within a release, a recipe and a seed give the same one on every platform.
///
/// - A brick board has a proven par that greedy play misses, however it breaks ties.
/// - A colour board sets off a chain of exactly the recipe's length.
/// - A puzzle with pairs has a goal and exactly one solution, which uses every pair.
///
/// ```
/// use chainfall::generate::{self, Recipe};
/// use chainfall::{Game, Replay};
///
/// let mut recipe = Recipe::new(Game::Puyo);
/// recipe.chain = Some(12);
/// let puzzle = generate::puzzle(&recipe, 7)?;
/// assert_eq!(Replay::new(&puzzle, &[])?.outcome().chains, 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn puzzle(recipe: &Recipe, seed: u32) -> Result<Puzzle, RecipeError> {
    recipe.check()?;
    let &Recipe { game, difficulty, chain, pairs } = recipe;
    let dice = &mut Dice::new(seed);
    Ok(match game {
        Game::Bricks => bricks::puzzle(dice, difficulty),
        Game::Mooyo => chains::mooyo(dice, chain.unwrap_or(difficulty.select([4, 10, 30]))),
        Game::Puyo if pairs => pairs::puzzle(dice, difficulty, chain),
        Game::Puyo => chains::puyo(dice, chain.unwrap_or(difficulty.select([4, 8, 14]))),
    })
}
