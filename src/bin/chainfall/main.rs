//! The command line.

mod code;
mod failure;
mod generate;
mod input;
mod interrupt;
mod link;
mod quotes;
mod replay;
mod seed;
mod solve;
mod stress;

use std::env;
use std::process::ExitCode;

use clap::Parser;

/// Solve, replay and share judges' cascade puzzles, and test your solution.
#[derive(Parser)]
#[command(name = "chainfall", version)]
enum Command {
    /// Print the judge's output, or the solution of a puzzle with a goal
    Solve(solve::Args),
    /// Print every step of the cascade
    Replay(replay::Args),
    /// Print a link to the page for each case
    Link(link::Args),
    /// Print a new seeded board as judge input
    Gen(generate::Args),
    /// Print a short, right solution that reads the judge's input
    Code(code::Args),
    /// Test your program on many inputs, against our answers or a right program, and print a small one that it fails on
    Stress(stress::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse_from(quotes::rejoin(env::args_os().collect())) {
        Command::Solve(args) => solve::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Link(args) => link::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Code(args) => code::run(args),
        Command::Stress(args) => stress::run(args),
    };
    result.unwrap_or_else(failure::Failure::report)
}
