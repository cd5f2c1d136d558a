//! Saving a counterexample, and telling the user about it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chainfall::debug::Trial;

use super::hunt::{Fault, Finding};
use super::program::Ending;
use super::tail::{TAIL_LINES, last_lines, tail};
use crate::link::BaseArgs;

/// Enough for the tallest Mooyo board.
const MOST_LINES: usize = 104;

/// Writes `hack-NNN.in` and `.out` under the first number that has neither, and returns the input's path.
pub fn save(directory: &Path, trial: &Trial) -> io::Result<PathBuf> {
    fs::create_dir_all(directory)?;
    let is_free =
        |path: &PathBuf| ["in", "out"].iter().all(|it| fs::symlink_metadata(path.with_extension(it)).is_err());
    let mut names = (0..u32::MAX).map(|number| directory.join(format!("hack-{number:03}.in")));
    let path = names.find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(trial.input().as_bytes())?;
    File::create_new(path.with_extension("out"))?.write_all(trial.expected().as_bytes())?;
    Ok(path)
}

pub fn describe(finding: &Finding, saved: Option<&Path>, seed: u32, base: &BaseArgs) -> String {
    let Finding { attempt, case, .. } = finding;
    let (trial, ran) = (&attempt.trial, &attempt.ran);
    let scenes = trial.scenes();
    let mut parts = vec![match ran.ending {
        Ending::TimedOut(limit) => format!("TLE: no answer in {} s\n", limit.as_secs_f64()),
        Ending::Exited(status) if !status.success() => format!("RE: the program failed ({status})\n"),
        Ending::Exited(_) if attempt.fault == Some(Fault::Form) => {
            "WA: the right answer in the wrong form\n".to_owned()
        }
        Ending::Exited(_) if scenes.len() > 1 => format!("WA: wrong answer in case {case}\n"),
        Ending::Exited(_) => "WA: wrong answer\n".to_owned(),
        Ending::Flooded | Ending::Interrupted => "TLE: the program prints without end\n".to_owned(),
    }];
    let shown = if attempt.fault == Some(Fault::Timeout) { TAIL_LINES } else { MOST_LINES };
    parts.push(format!("Input:\n{}", trial.input()));
    parts.push(format!("Expected output:\n{}", trial.expected()));
    parts.push(format!(
        "Your output:\n{}",
        if ran.output.is_empty() { "(nothing)\n".into() } else { last_lines(&ran.output, shown) }
    ));
    if !ran.errors.trim().is_empty() {
        parts.push(format!("Your standard error:\n{}", tail(&ran.errors)));
    }
    parts.push(advice(finding, scenes.len()));

    let saved = saved.map(|path| format!("Saved:  {} and {}\n", path.display(), path.with_extension("out").display()));
    let link = scenes.get(case - 1).map(|scene| format!("Replay: {}\n", base.link(scene)));
    parts.push(format!("{}Seed:   {seed}\n{}", saved.unwrap_or_default(), link.unwrap_or_default()));
    parts.join("\n")
}

fn advice(finding: &Finding, cases: usize) -> String {
    let mut text = match &finding.mistakes[..] {
        [] if finding.attempt.fault == Some(Fault::Form) => String::new(),
        [] => "No known mistake explains this program's outputs.\n".to_owned(),
        [mistake] => format!("Likely mistake: {mistake}\n"),
        several => {
            let list: String = several.iter().map(|mistake| format!("  - {mistake}\n")).collect();
            format!("Likely mistakes, which all give these outputs:\n{list}")
        }
    };
    if let Some(hint) = finding.attempt.hint {
        text += &format!("Hint: {hint}\n");
    }
    if finding.ignores_input {
        text += "Hint: The output is the same for every input. If the program reads or writes a file of its own, \
                 name it with --input-file or --output-file.\n";
    } else if cases > 1 {
        text += "Hint: This took more than one case in a run. Is everything reset between cases?\n";
    }
    text
}
