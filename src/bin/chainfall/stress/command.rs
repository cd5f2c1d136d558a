//! The user's command line, made ready to run in the copy of their folder.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::folder::Folder;
use crate::failure::Failure;

/// Programs that an interpreter reads, and that may look for their files beside themselves.
const SCRIPT_ENDINGS: [&str; 7] = ["py", "js", "mjs", "rb", "pl", "php", "sh"];

pub struct CommandLine {
    text: String,
    words: Vec<String>,
}

impl CommandLine {
    pub fn parse(text: &str) -> Result<Self, Failure> {
        // On Windows a backslash parts folders and escapes nothing.
        let words = shlex::split(&if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() });
        match words {
            None => Err(Failure::refused("the command has a quote that is never closed")),
            Some(words) if words.is_empty() => Err(Failure::refused("the command is empty")),
            Some(words) => Ok(Self { text: text.to_owned(), words }),
        }
    }

    pub fn name(&self) -> &str {
        &self.words[0]
    }

    /// The user's files and folders that the command names, in a class path too.
    pub fn paths(&self) -> Vec<PathBuf> {
        let separators = if cfg!(windows) { &[';', '='] } else { &[':', '='] };
        let parts = self.words.iter().flat_map(|word| word.split(separators).chain([word.as_str()]));
        parts.map(PathBuf::from).filter(|path| path.exists() && (path.is_relative() || is_script(path))).collect()
    }

    /// The files that may hold the program's source: those named, and `Main.java` for `java Main`.
    pub fn sources(&self) -> Vec<PathBuf> {
        let classes = self.words.iter().map(|word| PathBuf::from(word.replace('.', "/") + ".java"));
        self.paths().into_iter().chain(classes).filter(|path| path.is_file()).collect()
    }

    /// Whether Java's launcher gives the command its exit status.
    pub fn ends_with_java(&self) -> bool {
        let last = self.words.rsplit(|word| word.ends_with(['&', '|', ';'])).next().and_then(<[String]>::first);
        last.is_some_and(|word| Path::new(word).file_stem().is_some_and(|stem| stem == "java"))
    }

    pub fn to_command(&self, folder: &Folder) -> Command {
        let mut command = if self.needs_shell() { shell(&self.text) } else { self.direct(folder) };
        command.current_dir(folder.working());
        command
    }

    /// A shell is one more process for every run, so it is only used for what needs it.
    fn needs_shell(&self) -> bool {
        let is_builtin = ["cd", "exec", "exit", "ulimit"].contains(&self.name());
        is_builtin
            || self.name().contains('=')
            || self.text.contains(['|', '&', ';', '<', '>', '$', '`', '*', '~', '\n'])
    }

    fn direct(&self, folder: &Folder) -> Command {
        let in_copy = |word: &str| match Path::new(word) {
            path if path.is_absolute() && is_script(path) => folder.copy_of(path).into(),
            _ => OsString::from(word),
        };
        let path = Path::new(self.name());
        // Windows runs a program of the current folder by its bare name.
        let is_local = path.components().count() > 1 || (cfg!(windows) && path.with_extension("exe").is_file());
        // A compiled program stays where it is, with the libraries or virtual environment around it.
        let mut command = Command::new(match () {
            () if !is_local => path.to_owned(),
            () if is_script(path) => folder.copy_of(path),
            () => folder.original_of(path),
        });
        command.args(self.words[1..].iter().map(|word| in_copy(word)));
        command
    }
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    let has_ending = path.extension().is_some_and(|ending| SCRIPT_ENDINGS.iter().any(|&known| ending == known));
    // An absolute path with `#!` and no ending is more likely an interpreter's launcher than a solution.
    let mut has_shebang =
        || File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!";
    path.is_file() && (has_ending || (path.is_relative() && has_shebang()))
}

#[cfg(not(windows))]
fn shell(text: &str) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(text);
    command
}

#[cfg(windows)]
fn shell(text: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut command = Command::new("cmd");
    command.args(["/S", "/C"]).raw_arg(format!("\"{text}\""));
    command
}
