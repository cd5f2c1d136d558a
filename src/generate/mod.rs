//! Seeded puzzles, and the examples.

mod examples;
mod generator;
mod recipe;

use crate::Puzzle;
use crate::core::dice::Dice;
pub(crate) use examples::drawn;
pub use examples::{Example, examples};
pub(crate) use generator::{Generator, beats_the_rule};
pub use recipe::{Difficulty, Recipe, RecipeError};

/// Makes a new puzzle. Within a release, a recipe and a seed give the same one on every platform.
///
/// - A brick board has a proven par that greedy play misses, however it breaks ties.
/// - A colour board sets off a chain of exactly the recipe's length.
/// - A puzzle with pairs has a goal and exactly one solution, which uses every pair.
/// - Where the judge has a rule for choosing moves, a player can score more than the rule does.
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
    let generator = recipe.game.generator().ok_or(RecipeError::RecipeGame { game: recipe.game })?;
    generator.check(recipe)?;
    Ok((generator.make)(&mut Dice::new(seed), recipe))
}
