//! How often a recording leads to the changed line of a Python mutant, and how often it doubts a right program.

mod mutation;

use std::path::PathBuf;

use chainfall::Game;
use chainfall::diagnosis::{Analysis, FaultLocation, Part, Recorded, analyse};
use chainfall::test_cases::{TestCase, test_cases};
use clap::Parser;
use mutation::{Equivalents, Inputs, Language, Mutant, Program, Runner};

/// How many inputs each right program is recorded on.
const RIGHT_RUNS: usize = 20;

#[derive(Parser)]
struct Options {
    /// Only the programs whose names hold one of these, such as `puyo` or `usual.py`
    programs: Vec<String>,
    /// Take the right programs from FOLDER/GAME/*.py, in place of ours
    #[arg(long)]
    folder: Option<PathBuf>,
    /// Take only every Nth mutant
    #[arg(long, default_value_t = 1)]
    every: usize,
    /// List every mutant with its finding
    #[arg(long)]
    verbose: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum Score {
    /// A line within three of the change is named.
    Line,
    /// The function or loop that holds the change is named.
    Function,
    /// Only other lines are named. They may still be those that wrote the wrong cells, or that crashed.
    Elsewhere,
    /// The boards are said to be right.
    NoWrongBoard,
    NoPlace,
}

fn main() {
    let options = Options::parse();
    let equivalents = Equivalents::listed();
    let mut totals = Vec::new();
    println!("| Program | Mutants | Line | Function or loop | Elsewhere | No wrong board | No place | Doubted |");
    println!("|---|---|---|---|---|---|---|---|");
    let mut all_doubted = (0, 0);
    for &game in Game::ALL {
        let mut inputs = Inputs::new(test_cases(game, 1).take(100).filter_map(|test| test.within(60_000)));
        for program in programs(game, &options) {
            let mut runner = Runner::new(program.language);
            if !runner.load(&program.source) || inputs.first_failure(&mut runner, |index| index < 40).is_some() {
                eprintln!("{} is not right", program.name);
                continue;
            }
            let small = test_cases(game, 2).take(100).step_by(3).filter_map(|test| test.within(60_000));
            let small: Vec<TestCase> = small.take(RIGHT_RUNS).collect();
            let mut doubted = 0;
            for test in &small {
                if let Some(FaultLocation { seen, lines, cells, .. }) = recorded(game, test, &mut runner).doubt {
                    eprintln!("{} is doubted on {:?}: {seen:?} {lines:?} {cells:?}", program.name, test.input());
                    doubted += 1;
                }
            }

            let mut scores = Vec::new();
            for mutant in program.mutants().iter().filter(|mutant| !equivalents.has(mutant)).step_by(options.every) {
                let failure = runner.load(&mutant.source).then(|| inputs.first_failure(&mut runner, |_| true));
                let Some(test) = failure.flatten().map(|index| inputs.shrunk(index, &mut runner)) else { continue };
                let shown = recorded(game, &test, &mut runner);
                let score = score(mutant, &shown);
                if let Some(FaultLocation { part, seen, function, lines, passed_by, .. }) = shown.finding
                    && options.verbose
                {
                    let found = format!("{part:?} {seen:?} {function} {lines:?} {passed_by:?}");
                    eprintln!("{score:?} {mutant} in {:?}: {found} on {:?}", mutant.function, test.input());
                }
                scores.push(score);
            }
            print_row(&program.name, &scores, (doubted, small.len()));
            totals.extend(scores);
            all_doubted = (all_doubted.0 + doubted, all_doubted.1 + small.len());
        }
    }
    print_row("All", &totals, all_doubted);
}

fn programs(game: Game, options: &Options) -> Vec<Program> {
    let mut programs = Program::all(game, options.folder.as_deref());
    programs.retain(|program| {
        let is_named = options.programs.iter().any(|part| program.name.contains(part.as_str()));
        program.language == Language::Python && (options.programs.is_empty() || is_named)
    });
    programs
}

fn recorded(game: Game, test: &TestCase, runner: &mut Runner) -> Analysis {
    let (ran, recording) = runner.record(test);
    analyse(&Recorded { game, input: test.input(), ran: Some(ran), recording }).expect("our input")
}

fn score(mutant: &Mutant, shown: &Analysis) -> Score {
    let findings = || shown.finding.iter().chain(&shown.earlier);
    let changed = mutant.line as u32;
    let holds_it = |found: &FaultLocation| {
        let is_passed_by = found.passed_by.as_ref().is_some_and(|span| (span.first..=span.last).contains(&changed));
        is_passed_by || mutant.function.as_ref() == Some(&found.function)
    };
    if findings().flat_map(|found| &found.lines).any(|line| line.abs_diff(changed) <= 3) {
        Score::Line
    } else if findings().any(holds_it) {
        Score::Function
    } else if findings().any(|found| !found.lines.is_empty() || found.passed_by.is_some()) {
        Score::Elsewhere
    } else if findings().any(|found| matches!(found.part, Part::Search | Part::Print)) {
        Score::NoWrongBoard
    } else {
        Score::NoPlace
    }
}

fn print_row(name: &str, scores: &[Score], (doubted, runs): (usize, usize)) {
    let share = |wanted| {
        let count = scores.iter().filter(|&&score| score == wanted).count();
        format!("{count} ({:.0}%)", 100.0 * count as f64 / scores.len() as f64)
    };
    let shares = [Score::Line, Score::Function, Score::Elsewhere, Score::NoWrongBoard, Score::NoPlace].map(share);
    println!("| {name} | {} | {} | {doubted} of {runs} |", scores.len(), shares.join(" | "));
}
