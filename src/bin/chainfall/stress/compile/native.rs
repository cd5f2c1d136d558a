//! C and C++.

use std::env::consts::EXE_SUFFIX;

use chainfall::judge::submission::{EditCode, NeededEdit, SourceLanguage, missing_return};

use super::tools::{ANSWER_FILE, Build, Compiled, find_tool};
use crate::failure::{Failure, tell};
use crate::stress::launch::Launch;
use crate::stress::quote::tail;

/// The judges' usual one first. C++17 drops `register`, and its `std::visit` clashes with a global `visit`.
const CPP_STANDARDS: [u8; 3] = [17, 14, 20];
/// Windows gives a program 1 MiB of stack, far less than the judges do.
const WINDOWS_STACK: &str = "-Wl,--stack,268435456";
/// How GCC and Clang say that they do not know a name.
const UNDECLARED: [&str; 4] = ["not declared", "undeclared", "not a member", "does not name a"];

/// One way to compile the source.
struct Dialect {
    compiler: &'static str,
    /// `None` for C.
    cpp_standard: Option<u8>,
}

pub fn compile(build: &Build, edits: &mut Vec<NeededEdit>) -> Result<Launch, Failure> {
    let program = build.workspace.private(&format!("program{EXE_SUFFIX}"));
    let launch = Launch::new(&program).args(build.calls_solution.then_some(ANSWER_FILE));
    let flags = prepare(build, edits)?;
    let attempt = |dialect: &Dialect, more_flags: &[&str]| {
        let compiler = match dialect.cpp_standard {
            Some(year) => Launch::new(dialect.compiler).args(["-x", "c++", &format!("-std=gnu++{year}")]),
            None => Launch::new(dialect.compiler).args(["-x", "c", "-std=gnu11"]),
        };
        let stack = (cfg!(windows) && dialect.compiler.starts_with('g')).then_some(WINDOWS_STACK);
        let compiler = compiler.args(&flags).args(more_flags).arg(&build.copy).arg("-o").arg(&program);
        build.run(&compiler.args((!cfg!(windows)).then_some("-lm")).args(stack), &build.copy)
    };

    let mut failures: Vec<(Dialect, Compiled)> = Vec::new();
    for dialect in dialects(build)? {
        let compiled = attempt(&dialect, &[])?;
        if compiled.is_ok {
            edits.extend(newer_standard(build, &dialect, &failures));
            edits.extend(missing_returns(build, &compiled));
            return Ok(launch);
        }
        failures.push((dialect, compiled));
    }

    // The dialect with the fewest errors is likely the one that the program was written in.
    failures.sort_by_key(|(_, failure)| failure.message.matches("error").count());
    let (dialect, failure) = &failures[0];
    if let Some(edit) = missing_header(build, failure) {
        let compiled = attempt(dialect, &["-include", "bits/stdc++.h"])?;
        if compiled.is_ok {
            edits.push(edit);
            edits.extend(missing_returns(build, &compiled));
            return Ok(launch);
        }
    }
    Err(build.refusal(&failure.message))
}

/// In the order to try them. There is at least one.
fn dialects(build: &Build) -> Result<Vec<Dialect>, Failure> {
    let mut dialects = Vec::new();
    let text = &build.file.text;
    // Many a `.c` file holds C++.
    if build.file.language == SourceLanguage::C && !text.contains("using namespace") && !text.contains("std::") {
        dialects.push(Dialect { compiler: find_tool(&["gcc", "clang", "cc"], "--version")?, cpp_standard: None });
    }
    let mut years = CPP_STANDARDS;
    years.sort_by_key(|&year| Some(year) != build.rules.cpp_standard);
    match find_tool(&["g++", "clang++", "c++"], "--version") {
        Ok(compiler) => dialects.extend(years.map(|year| Dialect { compiler, cpp_standard: Some(year) })),
        Err(missing) if dialects.is_empty() => return Err(missing),
        Err(_) => {}
    }
    Ok(dialects)
}

/// Writes the source with what it needs to compile in spite of its edits, and gives the flags for that.
fn prepare(build: &Build, edits: &[NeededEdit]) -> Result<Vec<String>, Failure> {
    let has = |code| edits.iter().any(|edit| edit.code == code);
    let mut flags = vec!["-O2".to_owned(), "-DONLINE_JUDGE".to_owned()];
    let mut text = build.file.text.clone();
    if has(EditCode::VisualStudioOnly) {
        // An empty file stands in for each header.
        for edit in edits.iter().filter(|edit| edit.code == EditCode::VisualStudioOnly && !cfg!(windows)) {
            build.write(&edit.detail, "")?;
        }
        let header = build.write("visual-studio.h", include_str!("drivers/visual-studio.h"))?;
        flags.push(format!("-I{}", build.workspace.private("").display()));
        flags.extend(["-include".to_owned(), header.display().to_string()]);
    }
    if build.calls_solution || has(EditCode::VoidMain) {
        flags.push("-Dmain=own_main".to_owned());
        text += "\n\n";
        text +=
            if build.calls_solution { include_str!("drivers/driver.h") } else { include_str!("drivers/void-main.h") };
    }
    build.rewrite(&text)?;
    Ok(flags)
}

/// The edit to list if the source compiles in this dialect, and has failed in the judge's.
fn newer_standard(build: &Build, dialect: &Dialect, failures: &[(Dialect, Compiled)]) -> Option<NeededEdit> {
    let judges = build.rules.cpp_standard?;
    let (_, failure) = failures.iter().find(|(failed, _)| failed.cpp_standard == Some(judges))?;
    let line = build.line_number(failure.first_error()?)?;
    Some(NeededEdit::new(EditCode::NewerStandard, line, format!("C++{}", dialect.cpp_standard?)))
}

/// The edit to list if the first error turns out to be for want of a header.
fn missing_header(build: &Build, failure: &Compiled) -> Option<NeededEdit> {
    let error = failure.first_error().filter(|error| UNDECLARED.iter().any(|words| error.contains(words)))?;
    let name = error.split(['\'', '‘', '’']).nth(1)?;
    Some(NeededEdit::new(EditCode::MissingHeader, build.line_number(error)?, name))
}

/// Optimised C++ crashes or hangs where a function ends without its `return`, and nothing else would say why.
fn missing_returns(build: &Build, compiled: &Compiled) -> Vec<NeededEdit> {
    let source = build.file.scan();
    let mut edits = Vec::new();
    for warning in compiled.message.lines().filter(|line| line.ends_with("[-Wreturn-type]")) {
        match build.line_number(warning).and_then(|line| missing_return(&source, build.rules, line)) {
            // "Control reaches end" is said of a function that has a `return`, and may never run past it.
            Some(edit) if !warning.contains("control") => edits.push(edit),
            // A renamed `main` draws the warning too.
            None if build.calls_solution => {}
            _ => tell(format!("note: a missing return can crash an optimised program: {}", tail(warning).trim_end())),
        }
    }
    edits
}
