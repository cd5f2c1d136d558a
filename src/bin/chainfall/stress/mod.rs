//! `chainfall stress`: runs a program on many inputs, and reports a small one that it fails on.

mod args;
mod built_in;
mod command;
mod compile;
mod data_files;
mod driver;
mod imports;
mod launch;
mod meter;
mod misuse;
mod outside_paths;
mod own_problem;
mod process;
mod program;
mod quote;
mod report;
mod source_file;
mod workspace;

use std::process::ExitCode;

use crate::failure::Failure;
use crate::interrupt::{SecondInterrupt, catch_interrupts};
use crate::seed::random_seed;
pub use args::Args;
use args::Problem;

pub fn run(args: Args) -> Result<ExitCode, Failure> {
    let problem = args.problem()?;
    if args.directory.exists() && !args.directory.is_dir() {
        return Err(Failure::refused(format_args!("{:?} is not a folder", args.directory)));
    }
    // The program is in a process group of its own, which Ctrl-C does not reach.
    catch_interrupts(SecondInterrupt::Waits);
    let seed = args.seed.unwrap_or_else(random_seed);
    match problem {
        Problem::BuiltIn(game) => built_in::test(&args, game, seed),
        Problem::Own { right, generator } => own_problem::test(&args, right, generator, seed),
    }
}
