//! A throwaway copy of the user's folder, for their program to run in.
//!
//! A program may write `mooyomooyo.out` or any other file beside itself. Links would carry those
//! writes through to the user's own files, and need a privilege on Windows, so files are copied.

use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use super::needs::{Needs, without_dots};

// The folder may be a whole home directory. Programs come first, then what is near and small.
const PROGRAM_ENDINGS: [&str; 11] = ["class", "py", "jar", "js", "java", "cpp", "c", "h", "out", "exe", "dll"];
const SKIPPED_FOLDERS: [&str; 4] = ["node_modules", "target", "venv", "__pycache__"];
const MOST_ENTRIES: usize = 3000;
const MOST_BYTES: u64 = 64 << 20;
const LARGEST_DATA_FILE: u64 = 1 << 20;

pub struct Folder {
    root: TempDir,
    /// The user's current folder.
    home: PathBuf,
    /// Where each input is written. A run that misses a file adds to them.
    inputs: RefCell<Vec<PathBuf>>,
    /// Where the program may write its output, the likeliest first.
    outputs: Vec<PathBuf>,
}

impl Folder {
    /// Copies the current folder, and the `named` files and folders wherever they are.
    pub fn new(named: &[PathBuf], needs: &Needs, input: Option<&Path>, output: Option<&Path>) -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("chainfall-").tempdir()?;
        let folder = Self { root, home: env::current_dir()?, inputs: RefCell::default(), outputs: Vec::new() };
        let mut places = vec![folder.home.clone()];
        for path in named.iter().map(|path| folder.original_of(path)) {
            if path.is_file() {
                folder.copy_file(&path)?;
            }
            places.extend(path.ancestors().find(|place| place.is_dir()).map(Path::to_owned));
        }
        folder.copy_trees(&places)?;
        needs.imports.iter().try_for_each(|path| folder.copy_file(path))?;

        // A program finds its files from the current folder, or from its own.
        let beside = |names: &[String]| -> Vec<PathBuf> {
            names.iter().flat_map(|name| places.iter().map(move |place| place.join(name))).collect()
        };
        let copies = |flagged: Option<&Path>, usual: Vec<PathBuf>| {
            let mut seen = HashSet::new();
            let paths = flagged.map(Path::to_owned).into_iter().chain(usual).map(|path| folder.copy_of(&path));
            paths.filter(|path| make_room(path) && seen.insert(path.clone())).collect::<Vec<_>>()
        };
        let (inputs, mut outputs) = (copies(input, beside(&needs.reads)), copies(output, beside(&needs.writes)));
        outputs.retain(|path| !inputs.contains(path));
        Ok(Self { inputs: RefCell::new(inputs), outputs, ..folder })
    }

    /// Also writes each input to a file that the program has missed. False if that cannot help.
    pub fn supply(&self, missed: &Path) -> bool {
        let is_in_copy = missed.starts_with(self.private("copy"));
        let path = self.copy_of(&if is_in_copy {
            self.translate(&missed.to_string_lossy()).into()
        } else {
            missed.to_owned()
        });
        let is_new = !self.inputs.borrow().contains(&path) && !self.outputs.contains(&path) && !path.exists();
        let can_help = (is_in_copy || !missed.has_root()) && is_new && make_room(&path);
        self.inputs.borrow_mut().extend(can_help.then_some(path));
        can_help
    }

    /// The copy of the user's current folder.
    pub fn working(&self) -> PathBuf {
        self.copy_of(&self.home)
    }

    /// A place for a file of our own, out of the program's way.
    pub fn private(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// The full path, with `..` worked out.
    pub fn original_of(&self, path: &Path) -> PathBuf {
        without_dots(&self.home.join(path))
    }

    /// The copy mirrors whole paths, so that `../sol.py` works and no path leads out of it.
    pub fn copy_of(&self, path: &Path) -> PathBuf {
        let full = self.original_of(path);
        let below_root: PathBuf = full.components().filter(|part| matches!(part, Component::Normal(_))).collect();
        self.private("copy").join(below_root)
    }

    /// Names the user's own files where a message names their copies.
    pub fn translate(&self, message: &str) -> String {
        message.replace(&*self.private("copy").to_string_lossy(), "")
    }

    /// Writes the input under every name, and takes away the last run's output.
    pub fn prepare(&self, input: &str) -> io::Result<()> {
        let inputs = self.inputs.borrow();
        for path in inputs.iter().chain(&self.outputs) {
            match fs::remove_file(path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        inputs.iter().try_for_each(|path| fs::write(path, input))
    }

    pub fn outputs(&self) -> &[PathBuf] {
        &self.outputs
    }

    /// The file that holds the program's answers, if it wrote one.
    pub fn answers(&self, has_printed: bool) -> Option<&Path> {
        // Beside printed answers, a file with so common a name is more likely a log.
        let is_log = |path: &Path| has_printed && path.ends_with("output.txt") && self.outputs[0] != path;
        let is_written = |path: &Path| fs::metadata(path).is_ok_and(|data| data.len() > 0);
        self.outputs.iter().map(PathBuf::as_path).find(|path| is_written(path) && !is_log(path))
    }

    fn copy_file(&self, path: &Path) -> io::Result<()> {
        let copy = self.copy_of(path);
        if !copy.exists() {
            copy.parent().map_or(Ok(()), fs::create_dir_all)?;
            // A file that cannot be read here could not have been read by the program either.
            let _ = fs::copy(path, copy);
        }
        Ok(())
    }

    /// Copies breadth first, until the limits are met.
    fn copy_trees(&self, places: &[PathBuf]) -> io::Result<()> {
        let mut waiting: VecDeque<PathBuf> = places.iter().cloned().collect();
        let mut seen = HashSet::new();
        let (mut entries, mut bytes) = (0, 0);
        while let Some(place) = waiting.pop_front() {
            let is_named = places.contains(&place);
            if place == self.root.path() || (entries >= MOST_ENTRIES && !is_named) || !seen.insert(place.clone()) {
                continue;
            }
            entries += 1;
            fs::create_dir_all(self.copy_of(&place))?;
            let mut files = Vec::new();
            for entry in fs::read_dir(&place).into_iter().flatten().flatten() {
                let (path, name) = (entry.path(), entry.file_name());
                let is_skipped =
                    name.as_encoded_bytes().starts_with(b".") || SKIPPED_FOLDERS.iter().any(|&it| name == it);
                let is_program = path.extension().is_none_or(|ending| PROGRAM_ENDINGS.iter().any(|&it| ending == it));
                match fs::metadata(&path) {
                    Ok(data) if data.is_file() => files.push((!is_program, data.len(), path)),
                    Ok(data) if data.is_dir() && !is_skipped && !path.is_symlink() => waiting.push_back(path),
                    _ => {}
                }
            }
            files.sort();
            for (is_data, size, path) in files {
                let has_room = entries < MOST_ENTRIES || (is_named && !is_data);
                if has_room && bytes + size <= MOST_BYTES && (!is_data || size <= LARGEST_DATA_FILE) {
                    (entries, bytes) = (entries + 1, bytes + size);
                    self.copy_file(&path)?;
                }
            }
        }
        Ok(())
    }
}

/// Makes the folder of a file. False if a folder has the file's name, or a file the folder's.
fn make_room(path: &Path) -> bool {
    !path.is_dir() && path.parent().is_some_and(|parent| fs::create_dir_all(parent).is_ok())
}
