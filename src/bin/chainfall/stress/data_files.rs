//! The files in the workspace that a run takes its input from and leaves its answers in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use chainfall::judge::submission::{ProgramIo, STANDARD_OUTPUT};

use super::workspace::Workspace;

/// Files that the user has named, beyond the usual ones and those that the source names.
#[derive(Default)]
pub struct NamedFiles {
    pub inputs: Vec<PathBuf>,
    pub output: Option<PathBuf>,
}

/// The standard streams are files too. A pipe would block on a program that does not read, or a child that lingers.
pub struct DataFiles {
    pub stdin: PathBuf,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    inputs: Vec<PathBuf>,
    /// The answers are in the first of these that is written.
    outputs: Vec<PathBuf>,
}

impl DataFiles {
    pub fn new(workspace: &Workspace, io: &ProgramIo, named: &NamedFiles) -> Self {
        let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| workspace.private(name));
        let places = |name: &String| -> Vec<PathBuf> {
            if name == STANDARD_OUTPUT {
                return vec![stdout.clone()];
            }
            workspace.folders.iter().map(|folder| workspace.copy_of(&folder.join(name))).collect()
        };
        let all = |named: &[PathBuf], usual: &[String]| -> Vec<PathBuf> {
            let paths = named.iter().map(|path| workspace.copy_of(path)).chain(usual.iter().flat_map(places));
            paths.filter(|path| make_room(path)).collect()
        };
        let mut inputs = all(&named.inputs, &io.input_files);
        inputs.push(stdin.clone());
        inputs.sort();
        inputs.dedup();
        let mut outputs = all(named.output.as_slice(), &io.answer_files);
        inputs.retain(|path| named.output.is_none() || outputs.first() != Some(path));
        outputs.retain(|path| !inputs.contains(path));
        Self { stdin, stdout, stderr, inputs, outputs }
    }

    /// From now on, also writes the input to a file that the program could not find. False if that cannot help.
    pub fn supply(&mut self, missed: &Path, workspace: &Workspace) -> bool {
        let name = missed.to_string_lossy();
        let original = workspace.translate(&name);
        let is_outside = missed.has_root() && original == name;
        let path = workspace.copy_of(Path::new(&original));
        let can_help = !is_outside && !path.exists() && !self.outputs.contains(&path) && make_room(&path);
        if can_help {
            self.inputs.push(path);
        }
        can_help
    }

    /// Writes the input under every name, and takes away the last run's output.
    pub fn prepare(&self, input: &str) -> io::Result<()> {
        // The copy of a read-only file can be removed, but not written.
        for path in self.inputs.iter().chain(&self.outputs).filter(|path| path.exists()) {
            fs::remove_file(path)?;
        }
        self.inputs.iter().try_for_each(|path| fs::write(path, input))
    }

    pub fn answers(&self) -> &Path {
        self.outputs.iter().find(|path| size(path) > 0).unwrap_or(&self.stdout)
    }

    /// The size of the largest output, in bytes.
    pub fn most_written(&self) -> u64 {
        self.outputs.iter().chain([&self.stderr]).map(|path| size(path)).max().unwrap_or(0)
    }
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |data| data.len())
}

/// Makes the folder of a file. False if a folder has the file's name, or a file the folder's.
fn make_room(path: &Path) -> bool {
    !path.is_dir() && path.parent().is_some_and(|parent| fs::create_dir_all(parent).is_ok())
}
