//! Running a command within limits, and stopping it with all its children.

use std::fs::File;
use std::io;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::data_files::DataFiles;
use super::meter::Meter;
use crate::interrupt::is_interrupted;

/// Twice what the most generous judge allows. It guards the computer, and is no judge's limit.
pub const MOST_MEMORY_MIB: u64 = 2048;
/// More than this in any one output is printing without end.
const MOST_PRINTED: u64 = 32 << 20;
/// Most runs end before the first look at their memory.
const MEMORY_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    OutOfMemory,
    Interrupted,
}

/// Gives how it ended and how long it took.
pub fn run(mut command: Command, files: &DataFiles, limit: Duration, meter: &Meter) -> io::Result<(Ending, Duration)> {
    command.stdin(File::open(&files.stdin)?).stdout(File::create(&files.stdout)?).stderr(File::create(&files.stderr)?);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let started = Instant::now();
    let mut tree = ProcessTree { child: command.spawn()?, measured: started };
    let ending = loop {
        // A job object's own `try_wait` waits for every descendant, though the program has ended.
        match tree.child.inner_mut().try_wait()? {
            Some(status) => break Ending::Exited(status),
            None if is_interrupted() => break Ending::Interrupted,
            None if started.elapsed() > limit => break Ending::TimedOut,
            None if files.most_written() > MOST_PRINTED => break Ending::Flooded,
            None if tree.is_out_of_memory() => break Ending::OutOfMemory,
            None => meter.tick(),
        }
        thread::sleep((started.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)));
    };
    Ok((ending, started.elapsed()))
}

/// A program and its children, who all end with it.
struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    measured: Instant,
}

impl ProcessTree {
    /// Counts memory in use. A limit on address space would stop the JVM, Node and sanitizers, which reserve far more.
    fn is_out_of_memory(&mut self) -> bool {
        if self.measured.elapsed() < MEMORY_INTERVAL {
            return false;
        }
        let mut system = System::new();
        let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory);
        self.measured = Instant::now();

        let mut bytes = 0;
        let mut members = vec![Pid::from_u32(self.child.id())];
        let mut others: Vec<_> = system.processes().values().collect();
        while let Some(member) = members.pop() {
            bytes += system.process(member).map_or(0, sysinfo::Process::memory);
            members.extend(others.extract_if(.., |other| other.parent() == Some(member)).map(sysinfo::Process::pid));
        }
        bytes > MOST_MEMORY_MIB << 20
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // It fails when they have all ended already.
        let _ = self.child.kill();
    }
}
