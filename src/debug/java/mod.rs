//! Judging Java, which a browser cannot run: one file that the user runs, and its result to paste back.

mod inputs;
mod packing;
pub(super) mod result;

use crate::Game;
use inputs::{checksum, fingerprint, inputs};
use packing::pack;

const RUNNER: &str = include_str!("ChainfallJudge.java");
/// Java allows 65,535 bytes in one string, and editors choke on far less.
const LINE_LENGTH: usize = 4000;

/// The source of `ChainfallJudge.java` for a game. `class` is the name to look for first, if one is known.
pub fn java_runner(game: Game, class: &str) -> String {
    let trials = inputs(game);
    let form = game.text_form();
    let (input, output) = form.files.unwrap_or(("input.txt", "output.txt"));
    let about = [game.id(), &fingerprint(&trials), &form.calls_function.to_string(), class, input, output];
    let mut fields = Vec::from(about.map(str::to_owned));
    fields.extend(trials.iter().flat_map(|trial| [trial.input(), checksum(trial.expected().trim_end())]));
    let packed = pack(&fields);
    let lines: Vec<String> =
        packed.as_bytes().chunks(LINE_LENGTH).map(|line| format!("\"{}\"", String::from_utf8_lossy(line))).collect();
    RUNNER.replace("{title}", game.info().title).replace("\"{packed}\"", &lines.join(",\n        "))
}
