//! Finding and running compilers, whatever the language.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use chainfall::internal::decode;
use chainfall::judge::submission::JudgeRules;

use crate::failure::Failure;
use crate::stress::launch::Launch;
use crate::stress::quote::last_lines;
use crate::stress::source_file::SourceFile;
use crate::stress::workspace::Workspace;

/// Where a driver writes what `solution` returns.
pub const ANSWER_FILE: &str = "chainfall-answer.txt";
/// How much of a compiler's message is shown. The first errors cause the others.
const MESSAGE_LINES: usize = 20;

/// The first of `names` that answers to `version_flag`. Windows has a `python3` that only offers a download.
pub fn find_tool(names: &[&'static str], version_flag: &str) -> Result<&'static str, Failure> {
    let works = |name: &&str| Command::new(name).arg(version_flag).output().is_ok_and(|ran| ran.status.success());
    names.iter().copied().find(works).ok_or_else(|| {
        let names = names.join(" or ");
        Failure::refused(format!(
            "found no {names} on PATH; install it, or give the program under test as a command, with -c"
        ))
    })
}

/// A source file on its way to being a program.
pub struct Build<'a> {
    pub file: &'a SourceFile,
    /// The file in the workspace.
    pub copy: PathBuf,
    pub workspace: &'a Workspace,
    pub rules: &'a JudgeRules,
    /// Whether it needs a driver to call its `solution`.
    pub calls_solution: bool,
}

/// What a compiler said, with the user's own name for the source.
pub struct Compiled {
    pub is_ok: bool,
    pub message: String,
}

impl Compiled {
    pub fn first_error(&self) -> Option<&str> {
        self.message.lines().find(|line| line.contains(": error: "))
    }
}

impl Build<'_> {
    /// Writes a file of the build out of the program's way, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, Failure> {
        let path = self.workspace.private(name);
        fs::write(&path, text).map_err(cannot_build)?;
        Ok(path)
    }

    /// Replaces the file in the workspace, in UTF-8.
    pub fn rewrite(&self, text: &str) -> Result<(), Failure> {
        // The copy of a read-only file can be removed, but not written.
        let _ = fs::remove_file(&self.copy);
        fs::write(&self.copy, text).map_err(cannot_build)
    }

    /// Runs a compiler, which knows the source as `compiled`.
    pub fn run(&self, compiler: &Launch, compiled: &Path) -> Result<Compiled, Failure> {
        let ran = compiler.to_command(self.workspace).stdin(Stdio::null()).output().map_err(cannot_build)?;
        if ran.status.code().is_none() {
            return Err(Failure::refused(format!("{} was stopped", compiler.name)));
        }
        let message = decode(&[ran.stderr, ran.stdout].concat())
            .replace(&*compiled.to_string_lossy(), &self.file.path.to_string_lossy());
        Ok(Compiled { is_ok: ran.status.success(), message: self.workspace.translate(&message) })
    }

    /// The line that a message such as `sol.cpp:12:5: error: …` is about, if that is in the user's file.
    pub fn line_number(&self, message: &str) -> Option<usize> {
        message.strip_prefix(&format!("{}:", self.file.path.display()))?.split(':').next()?.parse().ok()
    }

    pub fn check(&self, compiled: &Compiled) -> Result<(), Failure> {
        if compiled.is_ok { Ok(()) } else { Err(self.refusal(&compiled.message)) }
    }

    /// Quotes a compiler's message from its first error on.
    pub fn refusal(&self, message: &str) -> Failure {
        let warnings = message.lines().position(|line| line.contains(": error")).unwrap_or(0);
        let start: String = message.split_inclusive('\n').skip(warnings).take(MESSAGE_LINES).collect();
        let shown = last_lines(&start, MESSAGE_LINES);
        Failure::refused(format!("{:?} does not compile\n{}", self.file.path, shown.trim_end()))
    }
}

fn cannot_build(error: io::Error) -> Failure {
    Failure::refused(format!("cannot build the program: {error}"))
}
