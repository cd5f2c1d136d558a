//! What must hold for every registered game.

mod page;
mod play;
mod promises;
mod testing;
mod text;

use std::sync::LazyLock;

use chainfall::generate::{self, Recipe, examples};
use chainfall::internal::Solving;
use chainfall::search::{Aim, solve};
use chainfall::{Game, Move, Puzzle, Replay, test_cases};

static SAMPLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| Game::ALL.iter().copied().flat_map(make_samples).collect());

/// Examples, new puzzles and test boards of a game, all of them quick to solve.
fn make_samples(game: Game) -> Vec<Puzzle> {
    let shown = examples().into_iter().map(|example| example.puzzle).filter(|puzzle| puzzle.game() == game);
    let made = (0..3).filter_map(|seed| generate::puzzle(&Recipe::new(game), seed).ok());
    let tested = test_cases::test_cases(game, 7)
        .skip(30)
        .take(if game.is_simulation() { 10 } else { 25 })
        .flat_map(|test| test.scenes().into_iter().take(1));
    shown.chain(made).chain(tested.map(|scene| scene.puzzle)).collect()
}

fn all_samples() -> impl Iterator<Item = Puzzle> {
    SAMPLES.iter().cloned()
}

fn samples(game: Game) -> Vec<Puzzle> {
    SAMPLES.iter().filter(|puzzle| puzzle.game() == game).cloned().collect()
}

fn cascade_samples() -> impl Iterator<Item = Puzzle> {
    crate::cascade_games().into_iter().flat_map(samples)
}

/// The moves of the answer.
fn answer_line(puzzle: &Puzzle) -> Vec<Move> {
    if puzzle.solving() == Solving::Nothing {
        return Vec::new();
    }
    solve(puzzle, &[], Aim::Best, |_| true).unwrap().line.expect("every sample has an answer")
}

/// Legal moves at random, to the end of the game.
fn random_line(puzzle: &Puzzle, seed: u64) -> Vec<Move> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut line = Vec::new();
    while let Some(next) = rng.choice(Replay::new(puzzle, &line).unwrap().legal_moves()) {
        line.push(next);
    }
    line
}

#[test]
fn every_game_has_three_examples_that_do_something() {
    for &game in Game::ALL {
        let own: Vec<_> = examples().into_iter().filter(|example| example.id.starts_with(game.id())).collect();
        assert!(own.len() >= 3, "{game:?}");
        for example in own {
            let replay = Replay::new(&example.puzzle, &answer_line(&example.puzzle)).unwrap();
            assert_eq!(example.puzzle.game(), game, "{}", example.id);
            // An example of a simulation may show why nothing can be done.
            assert!(game.is_simulation() || replay.final_board() != example.puzzle.board(), "{}", example.id);
        }
    }
}

#[test]
fn a_games_name_is_the_same_in_json_and_on_the_command_line() {
    for &game in Game::ALL {
        assert_eq!(serde_json::to_value(game).unwrap(), game.id());
        let rules = serde_json::to_value(samples(game)[0].rules()).unwrap();
        assert!(rules.get(game.id()).is_some(), "{rules}");
    }
}

#[test]
fn a_seed_always_makes_the_same_puzzle_and_other_seeds_others() {
    for game in Game::ALL.iter().copied().filter(|game| game.abilities().generates) {
        for difficulty in [generate::Difficulty::Easy, generate::Difficulty::Hard] {
            let mut recipe = Recipe::new(game);
            recipe.difficulty = difficulty;
            let [one, again, other] = [1, 1, 2].map(|seed| generate::puzzle(&recipe, seed).unwrap());
            assert!(one == again && one != other && one.game() == game, "{game:?}");
            assert_eq!(promises::broken(&one), None);
            recipe.chain = Some(5);
            let chain = generate::puzzle(&recipe, 1).map(|puzzle| Replay::new(&puzzle, &[]).unwrap().outcome().chains);
            assert_eq!(chain.ok(), game.abilities().chooses_chain.then_some(5), "{game:?}");
        }
    }
}
