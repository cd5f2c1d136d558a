//! Which of a source's files the judge would fail it for.

use super::edit::{EditCode, NeededEdit};
use super::flow::{self, Runs};
use super::openings::{Direction, FileOpening, FilePath, openings};
use super::rules::JudgeRules;
use super::source::Source;
use super::tokens::SourceLanguage;

/// The lines that open a file where the judge gives or reads a standard stream.
pub(super) fn edits(source: &Source, rules: &JudgeRules) -> Vec<NeededEdit> {
    let edit = |opening: FileOpening| {
        let code = if opening.direction == Direction::Read { EditCode::InputFile } else { EditCode::OutputFile };
        let name = if let FilePath::Named(name) = opening.path { name } else { String::new() };
        NeededEdit::new(code, source.tokens[opening.at].line, name)
    };
    refused_openings(source, rules).into_iter().map(edit).collect()
}

pub(super) fn refused_openings(source: &Source, rules: &JudgeRules) -> Vec<FileOpening> {
    let runs = flow::analyse(source, rules.entry());
    let mut openings = openings(source);
    let uses_standard = |direction, has_other_use: bool| {
        let is_standard = |opening: &FileOpening| opening.direction == direction && opening.path == FilePath::Standard;
        rules.calls_function || has_other_use || openings.iter().any(is_standard)
    };
    let reads_standard = uses_standard(Direction::Read, !standard_reads(source).is_empty() || source.mentions("stdin"));
    let writes_standard = uses_standard(Direction::Write, writes_standard_output(source) || source.mentions("stdout"));
    openings.retain(|opening| {
        let is_allowed = match (&opening.path, rules.contest_files) {
            (FilePath::Standard, _) => true,
            (FilePath::Named(path), Some(name)) => {
                matches!(path.trim_start_matches("./").strip_prefix(name), Some(".in" | ".out"))
            }
            (FilePath::Computed, Some(name)) => source.mentions(name),
            (_, None) => false,
        };
        let has_other_way = if opening.direction == Direction::Read { reads_standard } else { writes_standard };
        let is_only_way = !has_other_way && source.tokens[opening.at].is_compiled;
        !is_allowed && (is_only_way || (opening.is_binding && runs[opening.at] == Runs::Always))
    });
    openings
}

/// Where the strings start that surely name an input, and no file that is written.
pub fn only_read_strings(source: &Source) -> Vec<usize> {
    let (inputs, others): (Vec<_>, Vec<_>) =
        openings(source).into_iter().partition(|opening| opening.direction == Direction::Read && opening.is_binding);
    let strings = inputs.into_iter().flat_map(|input| input.strings);
    strings.filter(|string| others.iter().all(|other| !other.strings.contains(string))).collect()
}

/// Wherever the program reads an input, standard or not.
pub(super) fn input_uses(source: &Source) -> Vec<usize> {
    let files = openings(source).into_iter().filter(|opening| opening.direction == Direction::Read);
    files.map(|opening| opening.at).chain(standard_reads(source)).collect()
}

fn standard_reads(source: &Source) -> Vec<usize> {
    source.find_any(match source.language {
        SourceLanguage::Python => &["input (", "stdin", "fileinput", "read ( 0"],
        SourceLanguage::JavaScript => &["stdin", "readSync ( 0"],
        SourceLanguage::Java => &["System . in", "FileDescriptor . in", "System . *"],
        SourceLanguage::C | SourceLanguage::Cpp => {
            &["cin", "stdin", "scanf", "scanf_s", "gets", "getchar", "getchar_unlocked", "read ( 0", "STDIN_FILENO"]
        }
    })
}

fn writes_standard_output(source: &Source) -> bool {
    let has_file = |at: usize| source.arguments(at + 1).iter().any(|argument| argument[0].code() == "file");
    match source.language {
        SourceLanguage::Python => {
            source.has_any(&["stdout", "write ( 1"]) || !source.find("print").into_iter().all(has_file)
        }
        SourceLanguage::JavaScript => source.has_any(&["stdout", "console", "writeSync ( 1"]),
        SourceLanguage::Java => source.has_any(&["System . out", "FileDescriptor . out", "System . *"]),
        SourceLanguage::C | SourceLanguage::Cpp => source.has_any(&[
            "cout",
            "stdout",
            "printf",
            "printf_s",
            "puts",
            "putchar",
            "putchar_unlocked",
            "write ( 1",
        ]),
    }
}
