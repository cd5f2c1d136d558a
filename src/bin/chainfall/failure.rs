//! Why a command fails, and its messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command could not do its job.
pub enum Failure {
    /// Bad input or misuse, in words for the user.
    Refused(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    pub fn refused(cause: impl Display) -> Self {
        Failure::Refused(cause.to_string())
    }

    /// Says which argument it is about.
    pub fn of(self, argument: &str) -> Self {
        match self {
            Failure::Refused(cause) => Failure::Refused(format!("{argument}: {cause}")),
            other => other,
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            // The reader has all it wants, as with `| head`.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Output(error) => tell(format_args!("error: cannot write the output: {error}")),
            Failure::Refused(cause) => tell(format_args!("error: {cause}")),
        }
        ExitCode::from(2)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Output(error)
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
