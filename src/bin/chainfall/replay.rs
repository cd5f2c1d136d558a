use std::process::ExitCode;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<ExitCode, Failure> {
    Err(Failure::refused("this command is not built yet"))
}
