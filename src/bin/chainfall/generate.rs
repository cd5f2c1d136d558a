//! `chainfall gen`: new seeded puzzles.

use std::io::{self, Write};
use std::process::ExitCode;

use chainfall::generate::{self, Difficulty, Recipe};
use chainfall::{Game, Mode, Scene, judge_input};

use crate::failure::{Failure, tell};
use crate::input::game_parser;
use crate::link::BaseArgs;
use crate::seed::random_seed;

#[derive(Clone, Copy, clap::ValueEnum)]
enum DifficultyArg {
    Easy,
    Medium,
    Hard,
}

#[derive(clap::Args)]
pub struct Args {
    /// The game to make a board for
    #[arg(long, required_unless_present = "pairs", value_parser = game_parser())]
    game: Option<Game>,
    /// The same seed gives the same board; picked at random when absent
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Sets the board's size, the number of moves and the length of the chain
    #[arg(long, default_value = "medium")]
    difficulty: DifficultyArg,
    /// The length of the chain of a board that runs by itself, in place of the difficulty's
    #[arg(long, value_name = "N")]
    chain: Option<usize>,
    /// Make a Puyo puzzle with pairs, a goal and one solution, and print it as a link
    #[arg(long)]
    pairs: bool,
    /// How many to make, from this seed and the ones after it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    count: u32,
    #[command(flatten)]
    base: BaseArgs,
}

pub fn run(args: Args) -> Result<ExitCode, Failure> {
    let with_pairs = Game::ALL.iter().copied().find(|game| game.abilities().generates_pairs);
    let mut recipe = Recipe::new(args.game.or(with_pairs).ok_or(Failure::refused("give --game"))?);
    recipe.chain = args.chain;
    recipe.pairs = args.pairs;
    recipe.difficulty = match args.difficulty {
        DifficultyArg::Easy => Difficulty::Easy,
        DifficultyArg::Medium => Difficulty::Medium,
        DifficultyArg::Hard => Difficulty::Hard,
    };
    let seed = args.seed.unwrap_or_else(random_seed);
    let puzzles = (0..args.count).map(|index| generate::puzzle(&recipe, seed.wrapping_add(index)));
    let puzzles = puzzles.collect::<Result<Vec<_>, _>>().map_err(Failure::refused)?;
    if args.seed.is_none() {
        tell(format_args!("seed: {seed}"));
    }

    let mut out = io::stdout().lock();
    if args.pairs {
        for mut scene in puzzles.into_iter().map(Scene::from) {
            scene.mode = Mode::Challenge;
            writeln!(out, "{}", args.base.link(&scene))?;
        }
    } else {
        out.write_all(judge_input(&puzzles).as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}
