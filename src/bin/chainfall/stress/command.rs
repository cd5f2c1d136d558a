//! The user's command line, made ready to run in the workspace.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::launch::Launch;
use super::workspace::{Workspace, full_path};
use crate::failure::Failure;

/// Programs that an interpreter reads, and that may look for their files beside themselves.
const SCRIPT_EXTENSIONS: [&str; 7] = ["py", "js", "mjs", "rb", "pl", "php", "sh"];

pub struct CommandLine {
    text: String,
    words: Vec<String>,
}

impl CommandLine {
    pub fn parse(text: &str) -> Result<Self, Failure> {
        // On Windows a backslash separates folders and escapes nothing.
        let words = shlex::split(&if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() });
        match words {
            None => Err(Failure::refused("the command has a quote that is never closed")),
            Some(words) if words.is_empty() => Err(Failure::refused("the command is empty")),
            Some(words) => Ok(Self { text: text.to_owned(), words }),
        }
    }

    /// The user's files and folders that the command names, in a class path too.
    pub fn paths(&self) -> Vec<PathBuf> {
        let separators = if cfg!(windows) { &[';', '='] } else { &[':', '='] };
        let parts = self.words.iter().flat_map(|word| word.split(separators).chain([word.as_str()]));
        parts.map(PathBuf::from).filter(|path| path.exists() && (path.is_relative() || is_script(path))).collect()
    }

    /// The files that may hold the program: those that it names anywhere, and `Main.java` for `java Main`.
    pub fn files(&self) -> Vec<PathBuf> {
        let java_files = |word: &String| ["java", "class"].map(|end| format!("{}.{end}", word.replace('.', "/")));
        let names = self.words.iter().flat_map(|word| word.split([';', '&', '|', '<', '>', '='])).map(String::from);
        let classes = self.words.iter().filter(|_| self.ends_with_java()).flat_map(java_files);
        let mut files: Vec<PathBuf> = names.chain(classes).map(PathBuf::from).filter(|path| path.is_file()).collect();
        files.sort();
        files.dedup();
        files
    }

    /// The command without its script, if it is no more than an interpreter and a script.
    pub fn interpreter(&self) -> Option<Self> {
        let [name, script] = &self.words[..] else { return None };
        let stem = Path::new(name).file_stem()?.to_str()?;
        let is_known = ["py", "node"].iter().any(|start| stem.starts_with(start)) && is_script(Path::new(script));
        is_known.then(|| Self { text: name.clone(), words: vec![name.clone()] })
    }

    /// How to start it on the workspace's copies of the user's scripts.
    pub fn launch(&self, workspace: &Workspace) -> Launch {
        let mut launch = if self.needs_shell() { self.in_shell(workspace) } else { self.direct(workspace) };
        launch.name.clone_from(&self.words[0]);
        launch.is_java = self.ends_with_java();
        launch
    }

    fn ends_with_java(&self) -> bool {
        let last = self.words.rsplit(|word| word.ends_with(['&', '|', ';'])).next().and_then(<[String]>::first);
        last.is_some_and(|word| Path::new(word).file_stem().is_some_and(|stem| stem == "java"))
    }

    /// A shell is one more process for every run, so it is only used for what needs it.
    fn needs_shell(&self) -> bool {
        let name = self.words[0].as_str();
        let has_shell_syntax =
            name.contains('=') || self.text.contains(['|', '&', ';', '<', '>', '$', '`', '*', '~', '\n']);
        has_shell_syntax || ["cd", "exec", "exit", "ulimit"].contains(&name)
    }

    fn in_shell(&self, workspace: &Workspace) -> Launch {
        let words: BTreeSet<&String> = self.words.iter().collect();
        let in_copy =
            |text: String, word: &String| text.replace(word, &in_workspace(word, workspace).to_string_lossy());
        Launch::shell(&words.into_iter().fold(self.text.clone(), in_copy))
    }

    fn direct(&self, workspace: &Workspace) -> Launch {
        let path = Path::new(&self.words[0]);
        // Windows runs a program of the current folder by its bare name.
        let is_local = path.components().count() > 1 || (cfg!(windows) && path.with_extension("exe").is_file());
        let program = if !is_local {
            path.to_owned()
        } else if is_script(path) {
            workspace.copy_of(path)
        } else {
            // A compiled program stays where it is, with the libraries or virtual environment around it.
            full_path(path)
        };
        Launch::new(program).args(self.words[1..].iter().map(|word| in_workspace(word, workspace)))
    }
}

/// Redirects a script's absolute path to its copy. A relative path already leads there.
fn in_workspace(word: &str, workspace: &Workspace) -> PathBuf {
    let path = Path::new(word);
    if path.is_absolute() && is_script(path) { workspace.copy_of(path) } else { path.to_owned() }
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    let has_extension =
        path.extension().is_some_and(|extension| SCRIPT_EXTENSIONS.iter().any(|&known| extension == known));
    // An absolute path with `#!` and no extension is more likely an interpreter's launcher than a solution.
    let mut has_shebang =
        || File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!";
    path.is_file() && (has_extension || (path.is_relative() && has_shebang()))
}
