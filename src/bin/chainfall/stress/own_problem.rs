//! `stress --right --generator`: comparing the user's program with a right one, on a generator's inputs.

use std::path::Path;
use std::process::ExitCode;

use chainfall::judge::submission::JudgeRules;
use chainfall::judge::{self, BrokenProgram, Defect, Ending, Fault, Untested};
use chainfall::own_problem::{InputOrigin, Mismatch, OwnPlan};

use super::args::Args;
use super::data_files::NamedFiles;
use super::driver::drive;
use super::program::{Program, Role, Setup};
use super::quote::{self, TAIL_LINES, tail};
use super::report::{self, MOST_LINES, section};
use crate::failure::Failure;

pub fn test(args: &Args, right_path: &Path, generator_path: &Path, seed: u32) -> Result<ExitCode, Failure> {
    let setup = |role, files| Setup { role, rules: &JudgeRules::UNKNOWN, files, reads_whole_output: true };
    let mut student = args.student(&setup(Role::Student, args.named_files()?))?;
    let mut right = Program::from_source(right_path, &setup(Role::Right, args.named_files()?))
        .map_err(|failure| failure.of("--right"))?;
    let mut generator = Program::from_source(generator_path, &setup(Role::Generator, NamedFiles::default()))
        .map_err(|failure| failure.of("--generator"))?;

    let plan = OwnPlan { has_right: true, has_generator: true, seed, settings: args.settings(), ..OwnPlan::default() };
    let mut last_seed = seed;
    let conclusion = drive(plan.start(), seed, "looking for a shorter input", |request, meter| {
        let program = match request.program {
            judge::Program::Student => &mut student,
            judge::Program::Reference => &mut right,
            judge::Program::Generator { seed } => {
                last_seed = seed;
                &mut generator
            }
        };
        program.run(request, meter)
    })?;

    if let Some(Untested::Broken { run }) = &conclusion.untested {
        let culprit = match run.program {
            judge::Program::Generator { .. } => format!("the generator {generator_path:?}"),
            _ => format!("the right program {right_path:?}"),
        };
        return Err(Failure::refused(describe_broken(run, &culprit, last_seed)));
    }
    let Some(mismatch) = &conclusion.finding else {
        let status = report::without_counterexample(&conclusion, seed)?;
        let has_run_out = args.count.is_none_or(|count| conclusion.score.passed < count);
        if conclusion.untested == Some(Untested::FewInputs) && has_run_out {
            report::print("An input counts once, however often the generator prints it.\n")?;
        }
        return Ok(status);
    };
    let seed = if let InputOrigin::Generator { seed, .. } = mismatch.origin { seed } else { seed };
    let text = describe(mismatch, &right_path.display().to_string());
    report::counterexample(&text, &args.directory, [&mismatch.input, &mismatch.expected], &format!("Seed:   {seed}\n"))
}

/// `right` names the right program.
fn describe(mismatch: &Mismatch, right: &str) -> String {
    let Mismatch { ran, fault, .. } = mismatch;
    let line = mismatch.line.unwrap_or(1);
    let headline = match fault {
        Fault::Answer => format!("The outputs differ, first in line {line}."),
        Fault::Form => format!("The outputs differ only in spaces or line breaks, first in line {line}."),
        Fault::Crash | Fault::Timeout => report::run_failure("your program", ran, mismatch.limit_ms),
    };
    // Both outputs are shown from the same line, so that the difference is in view.
    let skipped = if line > MOST_LINES { line - TAIL_LINES } else { 0 };
    let shown = if *fault == Fault::Timeout { TAIL_LINES } else { MOST_LINES };
    let mut parts = vec![
        headline + "\n",
        section("Input", &quote::lines(&mismatch.input, 0, MOST_LINES)),
        section(&format!("Output of {right}"), &quote::lines(&mismatch.expected, skipped, MOST_LINES)),
        section("Your output", &quote::lines(&ran.output, skipped, shown)),
    ];
    parts.extend(report::standard_error(ran));

    let mut advice = mismatch.always.map(report::always).unwrap_or_default();
    if let InputOrigin::Generator { is_repeatable: false, .. } = mismatch.origin {
        advice += "Hint: The generator does not seem to use its seed, so --seed will not repeat this input.\n";
    }
    advice += &format!(
        "Before you trust this, check that the input keeps the problem's promises, and that {right} is right.\n"
    );
    parts.push(advice);
    parts.join("\n")
}

/// `seed` is that of the generator's last run.
fn describe_broken(BrokenProgram { input, ran, defect, .. }: &BrokenProgram, culprit: &str, seed: u32) -> String {
    let what = match (defect, ran.ending) {
        (Defect::PrintsNothing, _) => "prints nothing, with any seed that was tried".to_owned(),
        (Defect::PrintsTheSame, _) => {
            "prints only one input, whatever the seed; it should seed its random numbers with its first argument"
                .to_owned()
        }
        (Defect::Contradicts { .. }, _) => "does not print the expected output".to_owned(),
        (Defect::Fails, Ending::TimedOut) => format!("did not end in {:.0} s, with seed {seed}", ran.ms / 1e3),
        (Defect::Fails, Ending::Flooded) => format!("prints without end, with seed {seed}"),
        (Defect::Fails, _) => format!("failed ({}), with seed {seed}", ran.status),
    };
    let mut parts = vec![format!("{culprit} {what}\nThis says nothing about your program.\n")];
    if !input.is_empty() {
        parts.push(section("Its input, from the generator", &quote::lines(input, 0, MOST_LINES)));
    }
    if !ran.errors.trim().is_empty() {
        parts.push(section("Its standard error", &tail(&ran.errors)));
    }
    parts.join("\n").trim_end().to_owned()
}
