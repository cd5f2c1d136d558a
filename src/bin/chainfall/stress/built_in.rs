//! `stress --game`: testing a program for one of our problems, and naming its mistake.

use std::path::PathBuf;
use std::process::ExitCode;

use chainfall::diagnosis::{Finding, StressPlan};
use chainfall::judge::submission::NeededEdit;
use chainfall::judge::{self, Fault, Ran, Settings};
use chainfall::{Game, Scene};

use super::args::Args;
use super::driver::drive;
use super::program::{Role, Setup};
use super::quote::{TAIL_LINES, last_lines};
use super::report::{self, MOST_LINES, section};
use crate::failure::Failure;

pub fn test(args: &Args, game: Game, seed: u32) -> Result<ExitCode, Failure> {
    if !game.abilities().tests {
        return Err(Failure::refused(format_args!("there are no test boards for {}", game.info().title)));
    }
    let mut files = args.named_files()?;
    // People keep their inputs by the problem's number.
    files.inputs.extend(game.info().source.number.map(|number| PathBuf::from(format!("input/{number}.txt"))));
    let setup = Setup { role: Role::Student, rules: game.judge_rules(), files, reads_whole_output: false };
    let mut student = args.student(&setup)?;

    let settings = Settings { is_fast_language: student.is_fast_language(), ..args.settings() };
    let plan = StressPlan { settings, ..StressPlan::new(game, seed) };
    let test = plan.start().map_err(Failure::refused)?;
    // It is built only once it is asked for.
    let mut usual = None;
    let conclusion = drive(test, seed, "looking for a known mistake", |request, meter| {
        if request.program == judge::Program::Student {
            return student.run(request, meter);
        }
        match usual.get_or_insert_with(|| student.usual_solution(game)) {
            Some(usual) => usual.run(request, meter),
            None => Ok(Some(Ran::unavailable())),
        }
    })?;

    let status = match &conclusion.finding {
        None => report::without_counterexample(&conclusion, seed)?,
        Some(finding) => {
            let mut scene = Scene::from(finding.wrong.puzzle.clone());
            scene.moves.clone_from(&finding.wrong.moves);
            let footer = format!("Seed:   {seed}\nReplay: {}\n", args.base.link(&scene));
            report::counterexample(&describe(finding), &args.directory, [&finding.input, &finding.expected], &footer)?
        }
    };
    report::print(&needed_edits(&student.edits))?;
    Ok(status)
}

fn describe(finding: &Finding) -> String {
    let Finding { ran, wrong, .. } = finding;
    let headline = match finding.fault {
        Fault::Crash | Fault::Timeout => report::run_failure("the program", ran, finding.limit_ms),
        Fault::Form => "WA: the right answer in the wrong form".to_owned(),
        Fault::Answer if finding.cases > 1 => format!("WA: wrong answer in case {}", wrong.case),
        Fault::Answer => "WA: wrong answer".to_owned(),
    };
    let shown = if finding.fault == Fault::Timeout { TAIL_LINES } else { MOST_LINES };
    let mut parts = vec![
        headline + "\n",
        section("Input", &finding.input),
        section("Expected output", &finding.expected),
        section("Your output", &last_lines(&ran.output, shown)),
    ];
    parts.extend(report::standard_error(ran));
    parts.push(advice(finding));
    parts.join("\n")
}

/// What the judge would fail, whatever the answers are. Nothing if there is no such line.
fn needed_edits(edits: &[NeededEdit]) -> String {
    if edits.is_empty() {
        return String::new();
    }
    let list: String = edits.iter().map(|edit| format!("  {edit}\n")).collect();
    let lines = if edits.len() == 1 { "this line" } else { "these lines" };
    format!("\nThe judge will fail this program until you change {lines}:\n{}", last_lines(&list, usize::MAX))
}

fn advice(finding: &Finding) -> String {
    let mut text = match (&finding.suspects[..], finding.always) {
        ([], Some(always)) => report::always(always),
        ([], None) if finding.fault == Fault::Form => String::new(),
        ([], None) if finding.is_undecided => "These runs are not enough to name a mistake.\n".to_owned(),
        ([], None) => "No known mistake explains this program's outputs.\n".to_owned(),
        ([suspect], _) => format!("Likely mistake: {}\n", suspect.mistake),
        (several, _) => {
            let list: String = several.iter().map(|suspect| format!("  - {}\n", suspect.mistake)).collect();
            format!("Likely mistakes, which all give these outputs:\n{list}")
        }
    };
    if let Some(hint) = finding.hint {
        text += &format!("Hint: {hint}\n");
    }
    if finding.cases > 1 && finding.always.is_none() && finding.fault != Fault::Timeout {
        text += "Hint: This took more than one case in a run. Is everything reset between cases?\n";
    }
    text
}
