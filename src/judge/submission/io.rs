//! Where a program takes its input and leaves its answers, going by the usual file names and by its source.

use std::collections::HashSet;

use serde::Serialize;

use super::files;
use super::java::{JavaOutline, java_release};
use super::openings::{Direction, FileOpening, FilePath, openings};
use super::rules::JudgeRules;
use super::solution;
use super::source::Source;
use super::tokens::SourceLanguage;

/// Stands for standard output among the [`ProgramIo::answer_files`].
pub const STANDARD_OUTPUT: &str = "/dev/stdout";

const USUAL_INPUTS: [&str; 5] = ["input.txt", "sample_input.txt", "res/input.txt", "res/sample_input.txt", "dev/stdin"];
const USUAL_OUTPUT: &str = "output.txt";
const INPUT_ENDINGS: [&str; 5] = [".txt", ".in", ".inp", ".input", ".dat"];

/// How to give a program its input and get its answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProgramIo {
    /// The files that it may read in place of standard input.
    pub input_files: Vec<String>,
    /// The answers are in the first of these that a run wrote to. One of them is `/dev/stdout`.
    pub answer_files: Vec<String>,
    /// Whether it is run by calling its `solution(m, n, board)`, and not from its `main`.
    pub calls_solution: bool,
    /// The judge's [`JudgeRules::cpp_standard`].
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub cpp_standard: Option<u8>,
    /// For Java, the judge's [`JudgeRules::java_release`].
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub java_release: Option<u8>,
    /// For Java, the class to start, with its package.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | null"))]
    pub java_class: Option<String>,
}

impl ProgramIo {
    /// For a program made of these sources. With none, only the usual file names are listed.
    pub fn of(sources: &[Source], rules: &JudgeRules) -> Self {
        let contest_file = |ending| rules.contest_files.map(|name| format!("{name}{ending}"));
        let opened = |direction| sources.iter().flat_map(move |source| names(source, openings(source), direction));
        let literals = |endings: &'static [&str]| {
            let is_file = |name: &String| endings.iter().any(|end| name.len() > end.len() && name.ends_with(end));
            sources.iter().flat_map(Source::literals).map(|literal| literal.text).filter(is_file)
        };

        // Standard output ranks above any file that is no redirect, since such a file is more likely a log.
        let redirects =
            sources.iter().flat_map(|source| names(source, files::refused_openings(source, rules), Direction::Write));
        let answer_files: Vec<String> = (contest_file(".out").into_iter())
            .chain(redirects)
            .chain([STANDARD_OUTPUT.to_owned()])
            .chain(opened(Direction::Write))
            .chain(literals(&[".out"]))
            .chain([USUAL_OUTPUT.to_owned()])
            .collect();
        let input_files = (contest_file(".in").into_iter())
            .chain(USUAL_INPUTS.map(String::from))
            .chain(opened(Direction::Read))
            .chain(literals(&INPUT_ENDINGS))
            .filter(|name| !answer_files.contains(name))
            .collect();
        let calls_solution = rules.calls_function && sources.first().is_some_and(solution::is_callable);
        let java = sources.first().filter(|source| source.language == SourceLanguage::Java);
        let entry = if calls_solution { "solution" } else { "main" };
        Self {
            input_files: unique(input_files),
            answer_files: unique(answer_files),
            calls_solution,
            cpp_standard: rules.cpp_standard,
            java_release: java.and_then(|source| java_release(source, rules)),
            java_class: java.and_then(|source| JavaOutline::of(source, entry).qualified_entry_class()),
        }
    }
}

fn names(source: &Source, openings: Vec<FileOpening>, direction: Direction) -> impl Iterator<Item = String> {
    let in_direction = openings.into_iter().filter(move |opening| opening.direction == direction);
    in_direction.filter_map(|opening| match opening.path {
        FilePath::Named(name) => Some(name),
        // A path that is joined from parts mostly ends with the file's name.
        FilePath::Computed => {
            let last = source.literals().find(|literal| Some(&literal.bytes.start) == opening.strings.last())?;
            let name = last.text.rsplit(['/', '\\']).next()?;
            name.split_once('.').is_some_and(|(stem, _)| !stem.is_empty()).then(|| name.to_owned())
        }
        FilePath::Standard => None,
    })
}

fn unique(mut names: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    names.retain(|name| seen.insert(name.clone()));
    names
}
