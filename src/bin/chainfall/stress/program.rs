//! Running the user's program once, and stopping it with all its children.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use chainfall::Game;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::command::CommandLine;
use super::folder::Folder;
use super::misuse::{missed_input, misuse};
use super::needs::Needs;
use super::source::{Launch, Source};
use super::text::decode;
use crate::failure::Failure;
use crate::patience::{Again, catch_interrupts, is_interrupted};

/// More than this in any one output is printing without end.
const MOST_PRINTED: u64 = 32 << 20;
/// How much of the end of an output is read. Answers come after debug prints.
const MOST_READ: u64 = 1 << 20;
/// How many missing files one run may be given before it counts as it is.
const MOST_SUPPLIED: usize = 2;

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
    /// Whether the exit status is that of Java's launcher.
    pub is_java: bool,
}

impl Ran {
    /// Why this run shows that the command is at fault and not the solution, if it does.
    pub fn misuse(&self) -> Option<&'static str> {
        let Ending::Exited(status) = self.ending else { return None };
        misuse(status, &self.output, &self.errors, self.is_java)
    }
}

// The user's program, in one of two ways.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Solution {
    /// Your source file, in Python, Java, C, C++ or JavaScript
    #[arg(value_name = "FILE")]
    source: Option<PathBuf>,
    /// In place of a file, the command that runs your program, such as "./a.out" or "pypy3 sol.py"
    #[arg(short, long)]
    command: Option<String>,
}

enum Start {
    Command(CommandLine),
    Source(Launch),
}

pub struct Program {
    start: Start,
    folder: Folder,
}

impl Program {
    pub fn new(game: Game, solution: &Solution, input: Option<&Path>, output: Option<&Path>) -> Result<Self, Failure> {
        if let Some(path) = input.into_iter().chain(output).find(|path| path.has_root()) {
            return Err(Failure::refused(format_args!(
                "{path:?} is an absolute path; make the program open a relative one, so that your own file is safe"
            )));
        }
        // The program is in a process group of its own, which Ctrl-C does not reach.
        catch_interrupts(Again::Waits);
        let copy = |named: &[PathBuf], sources: &[PathBuf], output: Option<&Path>| {
            let folder = Folder::new(named, &Needs::of(game, sources), input, output);
            folder.map_err(|error| Failure::refused(format_args!("cannot copy this folder: {error}")))
        };
        if let Some(path) = &solution.source {
            let (source, named) = (Source::read(game, path)?, std::slice::from_ref(path));
            let folder = copy(named, named, source.answer_file().or(output))?;
            return Ok(Self { start: Start::Source(source.build(&folder)?), folder });
        }
        let command = CommandLine::parse(solution.command.as_deref().unwrap_or_default())?;
        let folder = copy(&command.paths(), &command.sources(), output)?;
        Ok(Self { start: Start::Command(command), folder })
    }

    /// Runs on `input`, calling `tick` now and then while it waits.
    pub fn run(&self, input: &str, limit: Duration, tick: &mut dyn FnMut()) -> Result<Ran, Failure> {
        let name = match &self.start {
            Start::Command(command) => command.name(),
            Start::Source(launch) => &launch.name(),
        };
        let mut run = || {
            self.try_run(input, limit, tick)
                .map_err(|error| Failure::refused(format_args!("cannot run {name:?}: {error}")))
        };
        let mut ran = run()?;
        for _ in 0..MOST_SUPPLIED {
            if !missed_input(&ran.errors).is_some_and(|path| self.folder.supply(path)) {
                break;
            }
            ran = run()?;
        }
        Ok(Ran { errors: self.folder.translate(&ran.errors), ..ran })
    }

    // Files stand in for pipes, so nothing blocks on a program that does not read or a child that lingers.
    fn try_run(&self, input: &str, limit: Duration, tick: &mut dyn FnMut()) -> io::Result<Ran> {
        let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| self.folder.private(name));
        self.folder.prepare(input)?;
        fs::write(&stdin, input)?;
        let (mut command, is_java) = match &self.start {
            Start::Command(command) => (command.to_command(&self.folder), command.ends_with_java()),
            Start::Source(launch) => (launch.to_command(&self.folder), launch.is_java()),
        };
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
            // A job object's own `try_wait` waits for every descendant, though the program has ended.
            match family.0.inner_mut().try_wait()? {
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
        Ok(Ran { ending, output, errors: read_end(&stderr)?, time, is_java })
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
    Ok(decode(&bytes))
}
