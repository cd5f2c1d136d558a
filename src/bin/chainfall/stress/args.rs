//! The arguments of `chainfall stress`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use chainfall::Game;
use chainfall::judge::Settings;

use super::data_files::NamedFiles;
use super::outside_paths::is_outside;
use super::program::{Program, Setup};
use crate::failure::Failure;
use crate::input::game_parser;
use crate::interrupt::parse_seconds;
use crate::link::BaseArgs;

const USAGE: &str = "\
chainfall stress --game <GAME> [OPTIONS] <FILE>
       chainfall stress --right <FILE> --generator <FILE> [OPTIONS] <FILE>";

const EXIT_STATUS: &str = "\
Exit status: 0 if nothing was found, 1 for a counterexample, and 2 for misuse or a right program or generator that fails.";

#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXIT_STATUS)]
pub struct Args {
    /// The problem that your program solves, if it is one of ours
    #[arg(long, value_parser = game_parser())]
    game: Option<Game>,
    /// For any other problem: the source file of a right program, to compare yours with
    #[arg(long, value_name = "FILE")]
    right: Option<PathBuf>,
    /// With --right: the source file of a program that takes a seed as its first argument, and prints an input
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// Your source file, in Python, Java, C, C++ or JavaScript
    #[arg(value_name = "FILE", required_unless_present = "command")]
    source: Option<PathBuf>,
    /// In place of a file, the command that runs your program, such as "./a.out" or "pypy3 sol.py"
    #[arg(short, long, conflicts_with = "source")]
    command: Option<String>,
    /// Repeat an earlier run's inputs. A generator gets this seed, and then the next ones [default: random]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u32>,
    /// How many inputs to try, however long it takes. The full-size ones are then left out [default: up to 5000, for about 45 seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) count: Option<u32>,
    /// Count any run longer than this as TLE [default: follows the judge's limit, or the right program's time]
    #[arg(short, long, value_name = "SECONDS", value_parser = parse_time_limit)]
    tle: Option<Duration>,
    /// Where to save the counterexample, as hack-000.in and hack-000.out
    #[arg(short, long, value_name = "DIR", default_value = "test")]
    pub(super) directory: PathBuf,
    /// The file that your program reads, if it is not a usual one and the source does not name it
    #[arg(long, value_name = "FILE")]
    input_file: Option<PathBuf>,
    /// The file that your program writes, if not the judge's own or output.txt
    #[arg(long, value_name = "FILE")]
    output_file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) base: BaseArgs,
}

/// The problem that the arguments describe.
pub enum Problem<'a> {
    BuiltIn(Game),
    Own { right: &'a Path, generator: &'a Path },
}

fn parse_time_limit(text: &str) -> Result<Duration, &'static str> {
    let limit = parse_seconds(text).ok().filter(|limit| (0.001..=86_400.0).contains(&limit.as_secs_f64()));
    limit.ok_or("expected seconds, from 0.001 to 86400")
}

impl Args {
    pub(super) fn problem(&self) -> Result<Problem<'_>, Failure> {
        let misuse = match (self.game, &self.right, &self.generator) {
            (Some(game), None, None) => return Ok(Problem::BuiltIn(game)),
            (None, Some(right), Some(generator)) => return Ok(Problem::Own { right, generator }),
            (Some(_), ..) => "--game has its own inputs and answers; leave it out to use --right and --generator",
            (None, Some(_), None) => {
                "--right also needs --generator FILE, a program that takes a seed as its first argument and prints an input"
            }
            (None, None, Some(_)) => "--generator also needs --right FILE, a right program to compare yours with",
            (None, None, None) => {
                "name the problem with --game, or for any other problem give --right FILE and --generator FILE"
            }
        };
        Err(Failure::refused(misuse))
    }

    pub(super) fn settings(&self) -> Settings {
        let strict_limit_ms = self.tle.map(|limit| 1e3 * limit.as_secs_f64());
        Settings { count: self.count, strict_limit_ms, ..Settings::default() }
    }

    /// The files of `--input-file` and `--output-file`, which must lie in the workspace.
    pub(super) fn named_files(&self) -> Result<NamedFiles, Failure> {
        for path in self.input_file.iter().chain(&self.output_file) {
            if path.has_root() || is_outside(&path.to_string_lossy(), Path::new("program")) {
                return Err(Failure::refused(format!(
                    "{path:?} is absolute or climbs past the root; make the program open a nearby file, so that yours is safe"
                )));
            }
        }
        Ok(NamedFiles { inputs: self.input_file.iter().cloned().collect(), output: self.output_file.clone() })
    }

    /// The program under test.
    pub(super) fn student(&self, setup: &Setup) -> Result<Program, Failure> {
        match &self.source {
            Some(path) => Program::from_source(path, setup),
            None => Program::from_command(self.command.as_deref().unwrap_or_default(), setup),
        }
    }
}
