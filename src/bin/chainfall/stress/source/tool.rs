//! Finding and running compilers, whatever the language.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use crate::failure::Failure;
use crate::stress::folder::Folder;
use crate::stress::tail::last_lines;
use crate::stress::text::decode;

pub const ANSWER_FILE: &str = "chainfall-answer.txt";
/// How much of a compiler's message is shown. The first errors cause the others.
const MESSAGE_LINES: usize = 20;

/// A program and its arguments.
pub struct Launch {
    program: OsString,
    args: Vec<OsString>,
}

impl Launch {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), args: Vec::new() }
    }

    pub fn with(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    pub fn name(&self) -> String {
        self.program.to_string_lossy().into_owned()
    }

    pub fn is_java(&self) -> bool {
        self.program == "java" || self.program == "javac"
    }

    pub fn to_command(&self, folder: &Folder) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(folder.working());
        if cfg!(target_os = "linux") && self.is_java() {
            // In a locale that is not UTF-8, Java cannot name the file of a class called 벽돌.
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }
}

/// The first of `names` that answers to `version_flag`. Windows has a `python3` that only offers a download.
pub fn find_tool(names: &[&'static str], version_flag: &str) -> Result<&'static str, Failure> {
    let works = |name: &&str| Command::new(name).arg(version_flag).output().is_ok_and(|it| it.status.success());
    names.iter().copied().find(works).ok_or_else(|| {
        Failure::refused(format_args!(
            "found no {} on PATH; install it, or give the command that runs your program with -c",
            names.join(" or ")
        ))
    })
}

/// A source file on its way to being a program.
pub struct Build<'a> {
    folder: &'a Folder,
    /// The file as the user named it.
    pub path: &'a Path,
    pub text: &'a str,
    /// The file in the copy, which may be rewritten.
    pub copy: PathBuf,
    /// How many parameters `solution` has, if it needs a driver to call it.
    pub parameters: Option<usize>,
}

impl<'a> Build<'a> {
    pub fn new(folder: &'a Folder, path: &'a Path, text: &'a str, parameters: Option<usize>) -> Result<Self, Failure> {
        fs::create_dir_all(folder.private("build")).map_err(cannot_build)?;
        Ok(Self { folder, path, text, copy: folder.copy_of(path), parameters })
    }

    /// A place for a file of the build, out of the program's way.
    pub fn place(&self, name: &str) -> PathBuf {
        self.folder.private("build").join(name)
    }

    /// Writes a file of the build, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, Failure> {
        fs::write(self.place(name), text).map(|()| self.place(name)).map_err(cannot_build)
    }

    /// Replaces the file in the copy, in UTF-8.
    pub fn rewrite(&self, text: &str) -> Result<(), Failure> {
        // The copy of a read-only file is read-only too.
        fs::remove_file(&self.copy).and_then(|()| fs::write(&self.copy, text)).map_err(cannot_build)
    }

    /// Tries each way of compiling the file `compiled`, and gives the warnings of the first that works.
    /// If none does, tells of the one with the fewest errors.
    pub fn compile(&self, compiled: &Path, ways: impl IntoIterator<Item = Launch>) -> Result<String, Failure> {
        let mut messages = Vec::new();
        for way in ways {
            let done = way.to_command(self.folder).stdin(Stdio::null()).output().map_err(cannot_build)?;
            let said = decode(&[done.stderr, done.stdout].concat());
            let said = self.folder.translate(&said.replace(&*compiled.to_string_lossy(), &self.path.to_string_lossy()));
            match done.status.code() {
                Some(0) => return Ok(said),
                Some(_) => messages.push(said),
                None => return Err(Failure::refused(format_args!("{} was stopped", way.name()))),
            }
        }
        let message = messages.into_iter().min_by_key(|message| message.matches("error").count()).unwrap_or_default();
        let warnings = message.lines().position(|line| line.contains(": error")).unwrap_or(0);
        let start = message.split_inclusive('\n').skip(warnings).take(MESSAGE_LINES).collect::<String>();
        let shown = last_lines(&start, MESSAGE_LINES);
        Err(Failure::refused(format_args!("{:?} does not compile\n{}", self.path, shown.trim_end())))
    }
}

fn cannot_build(error: io::Error) -> Failure {
    Failure::refused(format_args!("cannot build the program: {error}"))
}
