//! What the generator guarantees.

use std::collections::HashSet;
use std::ops::Range;

use chainfall::generate::Difficulty::{self, Easy, Hard, Medium};
use chainfall::generate::{self, Recipe, RecipeError};
use chainfall::search::{self, Aim};
use chainfall::*;

use super::plain::{best_lines, greedy_left, only_solution, replay};

pub fn recipe(game: Game, difficulty: Difficulty, chain: Option<usize>, pairs: bool) -> Recipe {
    let mut recipe = Recipe::new(game);
    recipe.difficulty = difficulty;
    recipe.chain = chain;
    recipe.pairs = pairs;
    recipe
}

fn puzzles(recipe: Recipe, seeds: Range<u32>) -> impl Iterator<Item = Puzzle> {
    seeds.map(move |seed| generate::puzzle(&recipe, seed).unwrap())
}

/// The judge's text gives the same puzzle back, with nothing to warn of, such as a size or a floating cell.
fn assert_suits_the_judge(puzzle: &Puzzle) {
    let input = read(judge_input(std::slice::from_ref(puzzle)).as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!((&input.scene(0).unwrap().puzzle, input.notes()), (puzzle, &[][..]));
}

#[test]
fn brick_boards_need_every_shot_and_beat_greedy_play() {
    for (difficulty, shots, seeds) in [(Easy, 2, 0..60), (Medium, 3, 0..20), (Hard, 4, 0..3)] {
        for puzzle in puzzles(recipe(Game::Bricks, difficulty, None, false), seeds) {
            assert_suits_the_judge(&puzzle);
            let (par, lines) = best_lines(&puzzle);
            assert!(greedy_left(&puzzle) >= par + shots && par <= puzzle.board().count() / 6, "{puzzle:?}");
            assert!(lines.iter().all(|line| line.len() == shots && line.iter().any(|&shot| shot != line[0])));
            assert!(lines.iter().map(|line| line[0]).collect::<HashSet<_>>().len() <= 2);
        }
    }
}

#[test]
fn colour_boards_have_exactly_the_chosen_chain() {
    let puyo = (1..=18).map(|chain| (Game::Puyo, chain));
    for (game, chain) in puyo.chain((1..=32).chain([100, 200]).map(|chain| (Game::Mooyo, chain))) {
        for puzzle in puzzles(recipe(game, Easy, Some(chain), false), 0..3) {
            assert_suits_the_judge(&puzzle);
            assert_eq!(replay(&puzzle, &[]).outcome().chains, chain, "{puzzle:?}");
        }
    }
}

#[test]
fn the_chain_otherwise_follows_the_difficulty() {
    for (game, chains) in [(Game::Mooyo, [4, 10, 30]), (Game::Puyo, [4, 8, 14])] {
        let made = |difficulty| generate::puzzle(&recipe(game, difficulty, None, false), u32::MAX).unwrap();
        assert_eq!([Easy, Medium, Hard].map(|level| replay(&made(level), &[]).outcome().chains), chains);
    }
}

#[test]
fn puzzles_with_pairs_have_one_solution_and_varied_goals() {
    let mut kinds = HashSet::new();
    for (difficulty, pairs, seeds) in [(Easy, 2, 0..40), (Medium, 3, 0..crate::rounds(4) as u32)] {
        for puzzle in puzzles(recipe(Game::Puyo, difficulty, None, true), seeds) {
            assert_eq!(only_solution(&puzzle).len(), pairs);
            assert!(ishikawa_link(&puzzle.clone().into()).is_ok());
            let goal = puzzle.rules().groups().unwrap().goal.unwrap();
            kinds.insert(format!("{:?} {:?}", goal.main.map(|main| main.measure), goal.clear));
        }
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
}

#[test]
fn puzzles_with_pairs_can_ask_for_a_chosen_chain() {
    for (chain, difficulty) in (1..=18).zip([Hard, Easy, Medium].into_iter().cycle()) {
        let puzzle = generate::puzzle(&recipe(Game::Puyo, difficulty, Some(chain), true), 1).unwrap();
        let main = puzzle.rules().groups().unwrap().goal.unwrap().main.unwrap();
        assert_eq!((main.measure, main.count), (Measure::Chain, chain));
        let solutions = search::solve(&puzzle, &[], Aim::All, |_| true).unwrap().solutions;
        let [only] = &solutions[..] else { panic!("{} solutions of {puzzle:?}", solutions.len()) };
        assert_eq!(replay(&puzzle, only).outcome().chains, chain);
    }
}

#[test]
fn the_seed_alone_decides_the_puzzle() {
    for (game, pairs) in [(Game::Bricks, false), (Game::Mooyo, false), (Game::Puyo, false), (Game::Puyo, true)] {
        let boards = || puzzles(recipe(game, Easy, None, pairs), 0..20).map(|puzzle| puzzle.board().clone());
        assert!(boards().eq(boards()));
        assert_eq!(boards().collect::<HashSet<_>>().len(), 20);
    }
}

#[test]
fn an_impossible_recipe_is_refused() {
    let refusal = |game, chain, pairs| generate::puzzle(&recipe(game, Easy, chain, pairs), 0).unwrap_err();
    for (game, pairs, most) in [(Game::Puyo, false, 18), (Game::Puyo, true, 18), (Game::Mooyo, false, 200)] {
        for found in [0, most + 1, usize::MAX] {
            assert_eq!(refusal(game, Some(found), pairs), RecipeError::RecipeChain { found, most });
        }
    }
    assert_eq!(refusal(Game::Bricks, Some(3), false), RecipeError::RecipeNoChain { game: Game::Bricks });
    assert_eq!(refusal(Game::Bricks, None, true), RecipeError::RecipePairs);
    assert_eq!(refusal(Game::Mooyo, None, true), RecipeError::RecipePairs);
}
