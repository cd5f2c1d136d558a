//! Telling the user what a test found, whatever its problem, and saving a counterexample.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use chainfall::judge::{Always, Conclusion, Ending, FEWEST_INPUTS, Ran, Score, Untested};

use super::quote::tail;
use crate::failure::{Failure, tell};
use crate::interrupt::INTERRUPTED_CODE;

/// Enough for a board of 100 rows and its header.
pub const MOST_LINES: usize = 104;

/// Writes to standard output. A closed pipe is no failure, since that would hide the exit status.
pub fn print(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

pub fn summary(score: Score, seed: u32) -> String {
    let plural = if score.passed == 1 { "" } else { "s" };
    format!("{} input{plural} passed (seed {seed})", score.passed)
}

/// Reports a test that found no counterexample.
pub fn without_counterexample<F>(conclusion: &Conclusion<F>, seed: u32) -> Result<ExitCode, Failure> {
    let summary = summary(conclusion.score, seed);
    let seconds = |ms: f64| (ms / 100.0).round() / 10.0;
    let shortfall = match conclusion.untested {
        None => String::new(),
        Some(Untested::Stopped) => {
            tell(format_args!("interrupted: {summary}"));
            return Ok(ExitCode::from(INTERRUPTED_CODE));
        }
        Some(Untested::Skipped { limit_ms }) => format!(
            "Not a pass: it could not be tested at full size. A large input got no answer in {} s, which may be only \
             slowness. -t sets a limit of your own.\n",
            seconds(limit_ms)
        ),
        Some(Untested::Slow { ms, limit_ms }) => format!(
            "Not a pass: one input took {} s, where the limit is {} s. It may be too slow for the judge.\n",
            seconds(ms),
            seconds(limit_ms)
        ),
        Some(Untested::FewInputs) => format!("Not a pass: that takes {FEWEST_INPUTS} inputs at least.\n"),
        Some(_) => "Not a pass: it was not tested at full size.\n".to_owned(),
    };
    print(&format!("No counterexample: {summary}.\n{shortfall}"))?;
    Ok(ExitCode::SUCCESS)
}

/// Saves an input and its expected output, and prints where they are between `description` and `footer`.
pub fn counterexample(description: &str, directory: &Path, case: [&str; 2], footer: &str) -> Result<ExitCode, Failure> {
    let saved = save(directory, case);
    // The report is worth printing even when the files cannot be written.
    let place = match &saved {
        Ok(path) => format!("Saved:  {} and {}\n", path.display(), path.with_extension("out").display()),
        Err(_) => String::new(),
    };
    print(&format!("{description}\n{place}{footer}"))?;
    saved.map_err(|error| Failure::refused(format_args!("cannot save in {directory:?}: {error}")))?;
    Ok(ExitCode::FAILURE)
}

/// Writes `hack-NNN.in` and `.out` under the first number that has neither, and returns the input's path.
fn save(directory: &Path, [input, expected]: [&str; 2]) -> io::Result<PathBuf> {
    fs::create_dir_all(directory)?;
    let is_free =
        |path: &PathBuf| ["in", "out"].iter().all(|it| fs::symlink_metadata(path.with_extension(it)).is_err());
    let mut names = (0..u32::MAX).map(|number| directory.join(format!("hack-{number:03}.in")));
    let path = names.find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(input.as_bytes())?;
    File::create_new(path.with_extension("out"))?.write_all(expected.as_bytes())?;
    Ok(path)
}

pub fn section(title: &str, lines: &str) -> String {
    format!("{title}:\n{}", if lines.is_empty() { "(nothing)\n" } else { lines })
}

/// The headline for a run that crashed or had to be stopped. `program` is what to call it.
pub fn run_failure(program: &str, ran: &Ran, limit_ms: f64) -> String {
    match ran.ending {
        Ending::Crashed => format!("RE: {program} failed ({})", ran.status),
        Ending::Flooded => format!("TLE: {program} prints without end"),
        _ => format!("TLE: no answer in {} s", limit_ms.round() / 1e3),
    }
}

pub fn standard_error(ran: &Ran) -> Option<String> {
    (!ran.errors.trim().is_empty()).then(|| section("Your standard error", &tail(&ran.errors)))
}

/// What to say of a program that does the same on every input.
pub fn always(always: Always) -> String {
    const OWN_FILES: &str =
        "If the program reads or writes a file of its own, name it with --input-file or --output-file.";
    match always {
        Always::Crashes => "The program failed on every input that was tried.\n".to_owned(),
        Always::Hangs => "The program ran out of time on every input that was tried.\n".to_owned(),
        Always::PrintsNothing => {
            format!("The program printed nothing on any input.\nHint: Is its output flushed? {OWN_FILES}\n")
        }
        Always::PrintsTheSame => format!("Hint: The output is the same for every input. {OWN_FILES}\n"),
    }
}
