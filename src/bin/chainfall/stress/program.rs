//! Running the user's program once, and stopping it with all its children.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::command::CommandLine;
use super::folder::Folder;
use crate::failure::Failure;

/// More than this in any one output is printing without end.
const MOST_PRINTED: u64 = 32 << 20;
/// How much of the end of an output is read. Answers come after debug prints.
const MOST_READ: u64 = 1 << 20;
/// What interpreters say when they cannot begin, as against a program that begins and fails.
const NOT_STARTED: [&str; 7] = [
    "can't open file",
    "Could not find or load main class",
    "Unable to access jarfile",
    "Cannot find module",
    "No module named",
    "SyntaxError",
    "cannot open",
];
const FILE_NOT_FOUND: [&str; 4] = ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "No such file"];

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Interrupted,
}

/// What came of one run.
#[derive(Clone)]
pub struct Ran {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub time: Duration,
}

impl Ran {
    /// Why this run shows that the command is at fault and not the solution, if it does.
    pub fn misuse(&self) -> Option<&'static str> {
        let Ending::Exited(status) = self.ending else { return None };
        let says = |words: &[&str]| words.iter().any(|words| self.errors.contains(words));
        // A shell gives these for a command that it cannot find or run.
        let is_unknown = matches!(status.code(), Some(126 | 127 | 9009));
        match () {
            () if status.success() => None,
            () if is_unknown || says(&NOT_STARTED) => Some("the command does not start"),
            () if says(&FILE_NOT_FOUND) => Some("the program cannot find a file; name its input with --input-file"),
            () => None,
        }
    }
}

pub struct Program {
    command: CommandLine,
    folder: Folder,
}

impl Program {
    pub fn new(command: &str, input: Option<&Path>, output: Option<&Path>) -> Result<Self, Failure> {
        if let Some(path) = input.into_iter().chain(output).find(|path| path.has_root()) {
            return Err(Failure::refused(format_args!(
                "{path:?} is an absolute path; make the program open a relative one, so that your own file is safe"
            )));
        }
        let command = CommandLine::parse(command)?;
        // The program is in a process group of its own, which Ctrl-C does not reach.
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::refused)?;
        let folder = Folder::new(&command.paths(), input, output);
        let folder = folder.map_err(|error| Failure::refused(format_args!("cannot copy this folder: {error}")))?;
        Ok(Self { command, folder })
    }

    /// Runs on `input`, calling `tick` now and then while it waits.
    pub fn run(&self, input: &str, limit: Duration, tick: &mut dyn FnMut()) -> Result<Ran, Failure> {
        self.try_run(input, limit, tick)
            .map_err(|error| Failure::refused(format_args!("cannot run {:?}: {error}", self.command.name())))
    }

    // Files stand in for pipes, so nothing blocks on a program that does not read or a child that lingers.
    fn try_run(&self, input: &str, limit: Duration, tick: &mut dyn FnMut()) -> io::Result<Ran> {
        let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| self.folder.private(name));
        self.folder.prepare(input)?;
        fs::write(&stdin, input)?;
        let mut command = self.command.to_command(&self.folder);
        command.stdin(File::open(&stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let started = Instant::now();
        let mut family = Family(command.spawn()?);
        let is_flooding =
            || self.folder.outputs().iter().chain([&stdout, &stderr]).any(|path| size(path) > MOST_PRINTED);
        let ending = loop {
            match family.0.try_wait()? {
                Some(status) => break Ending::Exited(status),
                None if is_interrupted() => break Ending::Interrupted,
                None if started.elapsed() > limit => break Ending::TimedOut,
                None if is_flooding() => break Ending::Flooded,
                None => tick(),
            }
            thread::sleep((started.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)));
        };
        let time = started.elapsed();
        drop(family);

        let output = read_end(self.folder.answers(size(&stdout) > 0).unwrap_or(&stdout))?;
        Ok(Ran { ending, output, errors: self.folder.translate(&read_end(&stderr)?), time })
    }
}

/// A program and its children, who all end with it.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // It fails when they have all ended already.
        let _ = self.0.kill();
    }
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |data| data.len())
}

fn read_end(path: &Path) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(size(path).saturating_sub(MOST_READ)))?;
    file.take(MOST_READ).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
