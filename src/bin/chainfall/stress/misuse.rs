//! Reading a run's messages for signs that the solution never started, or could not find its input.

use std::path::Path;
use std::process::ExitStatus;

/// What interpreters say when they cannot start a program at all.
const NOT_STARTED: [&str; 12] = [
    "can't open file",
    "Could not find or load main class",
    "ClassNotFoundException",
    "NoClassDefFoundError",
    "Unable to access jarfile",
    "Cannot find module",
    "is not defined in ES module",
    "No module named",
    "SyntaxError",
    "IndentationError",
    "TabError",
    "cannot open",
];
/// What `cmd` says of an unknown command, in English and Korean. Its status is then only 1.
const NOT_A_COMMAND: [&str; 2] = ["as an internal or external command", "내부 또는 외부 명령"];
/// What compilers and linkers say. A sanitizer's ": runtime error: " is none of these.
const NOT_COMPILED: [&str; 8] =
    [": error: ", ": fatal error", ": error C", ": error LNK", ": 오류: ", ": 심각한 오류: ", "error[E", "ld returned"];
const FILE_NOT_FOUND: [&str; 5] =
    ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "No such file", "ENOENT"];

/// Why a run shows that the command is at fault and not the solution, if it does.
pub fn misuse(status: ExitStatus, output: &str, errors: &str, is_java: bool) -> Option<&'static str> {
    let says = |words: &[&str]| words.iter().any(|words| errors.contains(words));
    // A shell gives these for a command that it cannot find or run.
    let is_unknown = matches!(status.code(), Some(126 | 127 | 9009)) || says(&NOT_A_COMMAND);
    // Java's launcher speaks the user's language, but a program that fails always leaves a stack trace.
    let has_trace = errors.contains("Exception in thread") || errors.contains("\tat ");
    let is_launcher = is_java && status.code() == Some(1) && output.is_empty() && !errors.is_empty() && !has_trace;
    // A program may catch the error of a missing file, print it and end well.
    if status.success() && (!says(&FILE_NOT_FOUND) || !output.trim().is_empty()) {
        None
    } else if says(&NOT_COMPILED) {
        Some("the program does not compile")
    } else if is_unknown || says(&NOT_STARTED) || (is_launcher && !says(&FILE_NOT_FOUND)) {
        Some("the command does not start")
    } else {
        says(&FILE_NOT_FOUND).then_some("the program cannot find a file; name its input with --input-file")
    }
}

/// The file that Python, Node or Java says it cannot find, unless its name is that of an output.
pub fn missed_input(errors: &str) -> Option<&Path> {
    let name = errors.lines().find_map(|line| {
        if line.starts_with("FileNotFoundError") || line.contains("Error: ENOENT") {
            line.split('\'').nth(1)
        } else {
            let (_, rest) = line.split_once("FileNotFoundException: ").or(line.split_once("NoSuchFileException: "))?;
            Some(rest.rsplit_once(" (").map_or(rest, |(name, _)| name))
        }
    });
    let is_output =
        |path: &Path| path.file_name().is_none_or(|name| name.to_string_lossy().to_lowercase().contains("out"));
    name.map(Path::new).filter(|path| !is_output(path))
}
