//! A program that is ready to run on one input after another, in a workspace of its own.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::slice;
use std::time::Duration;

use chainfall::Game;
use chainfall::internal::decode;
use chainfall::judge::submission::{
    JudgeRules, NeededEdit, ProgramIo, STANDARD_OUTPUT, Source, SourceLanguage, needed_edits,
};
use chainfall::judge::{self, Ran, Request};

use super::command::CommandLine;
use super::data_files::{DataFiles, NamedFiles};
use super::launch::Launch;
use super::meter::Meter;
use super::misuse::{missed_input, misuse};
use super::process::{self, Ending, MOST_MEMORY_MIB};
use super::quote::tail;
use super::source_file::{SourceFile, language_of};
use super::workspace::Workspace;
use super::{compile, imports, outside_paths};
use crate::failure::Failure;

/// How much of the end of an output is read, unless all of it is needed. Answers come after debug prints.
const MOST_READ: u64 = 1 << 20;
/// How many missing files one run may be given before it counts as it is.
const MOST_SUPPLIED: usize = 2;

/// What a program is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Student,
    Right,
    Generator,
}

/// How to build and run a program.
pub struct Setup {
    pub role: Role,
    pub rules: &'static JudgeRules,
    pub files: NamedFiles,
    /// Needed where an output is saved or compared with another program's, and so may be of any length.
    pub reads_whole_output: bool,
}

pub struct Program {
    role: Role,
    reads_whole_output: bool,
    launch: Launch,
    workspace: Workspace,
    files: DataFiles,
    /// The language, if we can run another source in the same way.
    language: Option<SourceLanguage>,
    /// What runs that source, if the user has chosen it, as with `-c "pypy3 sol.py"`.
    interpreter: Option<Launch>,
    has_run: bool,
    /// What the judge would fail in its source.
    pub edits: Vec<NeededEdit>,
}

impl Program {
    /// Builds a source file with the tools on `PATH`.
    pub fn from_source(path: &Path, setup: &Setup) -> Result<Self, Failure> {
        let file = SourceFile::read(path)?;
        let workspace = copy_folder(slice::from_ref(&file.path), slice::from_ref(&file))?;
        Self::build(&file, workspace, setup)
    }

    /// Takes the command that runs it.
    pub fn from_command(text: &str, setup: &Setup) -> Result<Self, Failure> {
        let command = CommandLine::parse(text)?;
        let (sources, others): (Vec<_>, Vec<_>) =
            command.files().into_iter().partition(|path| language_of(path).is_some());
        let sources: Vec<SourceFile> = sources.iter().filter_map(|path| SourceFile::read(path).ok()).collect();
        sources.iter().try_for_each(outside_paths::check_source)?;
        others.iter().try_for_each(|path| outside_paths::check_program(path))?;

        let workspace = copy_folder(&command.paths(), &sources)?;
        let scans: Vec<Source> = sources.iter().map(SourceFile::scan).collect();
        // Among several files, we cannot tell which one is submitted.
        let edits = if let [only] = &scans[..] { needed_edits(only, setup.rules) } else { Vec::new() };
        let io = ProgramIo::of(&scans, setup.rules);
        let interpreter = command.interpreter().map(|interpreter| interpreter.launch(&workspace));
        let language = interpreter.as_ref().and(sources.first()).map(|source| source.language);
        Ok(Self { language, interpreter, edits, ..Self::new(command.launch(&workspace), workspace, &io, setup) })
    }

    fn new(launch: Launch, workspace: Workspace, io: &ProgramIo, setup: &Setup) -> Self {
        Self {
            role: setup.role,
            reads_whole_output: setup.reads_whole_output,
            files: DataFiles::new(&workspace, io, &setup.files),
            launch,
            workspace,
            language: None,
            interpreter: None,
            has_run: false,
            edits: Vec::new(),
        }
    }

    /// Whether it is known to run as machine code, compiled ahead or on the way.
    pub fn is_fast_language(&self) -> bool {
        self.language.is_some_and(|language| language != SourceLanguage::Python)
    }

    /// The game's usual solution, run with the same tools.
    pub fn usual_solution(&self, game: Game) -> Option<Self> {
        let extension = match self.language? {
            SourceLanguage::Python => "py",
            SourceLanguage::C | SourceLanguage::Cpp => "cpp",
            SourceLanguage::Java => "java",
            SourceLanguage::JavaScript => "js",
        };
        let path = PathBuf::from(format!("usual.{extension}"));
        let file = SourceFile { language: language_of(&path)?, text: game.usual_program(extension)?, path };
        let files = NamedFiles::default();
        let setup = Setup { role: Role::Right, rules: game.judge_rules(), files, reads_whole_output: false };
        let mut program = Self::build(&file, Workspace::empty().ok()?, &setup).ok()?;
        if let Some(interpreter) = &self.interpreter {
            program.launch = interpreter.clone().arg(&file.path);
        }
        Some(program)
    }

    fn build(file: &SourceFile, workspace: Workspace, setup: &Setup) -> Result<Self, Failure> {
        let rules = setup.rules;
        let mut edits = needed_edits(&file.scan(), rules);
        let file = outside_paths::redirect(file);
        let mut io = ProgramIo::of(&[file.scan()], rules);
        if io.calls_solution {
            // Such a judge ignores what is printed.
            io.answer_files = vec![compile::ANSWER_FILE.to_owned(), STANDARD_OUTPUT.to_owned()];
        }
        if setup.role == Role::Generator {
            // It has no input, so a file that it reads holds data of its own.
            io.input_files.clear();
        }
        let launch = compile::compile(&file, &workspace, rules, io.calls_solution, &mut edits)?;
        edits.sort_by_key(|edit| edit.line);
        Ok(Self { language: Some(file.language), edits, ..Self::new(launch, workspace, &io, setup) })
    }

    /// `None` if the user interrupted it.
    pub fn run(&mut self, request: &Request, meter: &Meter) -> Result<Option<Ran>, Failure> {
        let name = self.launch.name.clone();
        let cannot_run = |error| Failure::refused(format!("cannot run {name:?}: {error}"));
        let (ending, time) = self.run_with_its_files(request, meter).map_err(cannot_run)?;
        let is_whole = self.reads_whole_output && matches!(ending, Ending::Exited(_));
        let output = read_end(self.files.answers(), if is_whole { u64::MAX } else { MOST_READ }).map_err(cannot_run)?;
        let errors = self.workspace.translate(&read_end(&self.files.stderr, MOST_READ).map_err(cannot_run)?);
        // Only a first run can show that the command is at fault, and not the solution.
        if !std::mem::replace(&mut self.has_run, true)
            && self.role == Role::Student
            && let Ending::Exited(status) = ending
            && let Some(misuse) = misuse(status, &output, &errors, self.launch.is_java)
        {
            return Err(Failure::refused(format!("{misuse}\n{}", tail(&errors)).trim_end()));
        }
        let (ending, status) = match ending {
            Ending::Exited(status) if status.success() => (judge::Ending::Done, String::new()),
            Ending::Exited(status) => (judge::Ending::Crashed, status.to_string()),
            Ending::OutOfMemory => {
                (judge::Ending::Crashed, format!("stopped for using over {MOST_MEMORY_MIB} MiB of memory"))
            }
            Ending::TimedOut => (judge::Ending::TimedOut, String::new()),
            Ending::Flooded => (judge::Ending::Flooded, String::new()),
            Ending::Interrupted => return Ok(None),
        };
        Ok(Some(Ran { ending, output, errors, ms: 1e3 * time.as_secs_f64(), line: None, status }))
    }

    /// Runs again where the program says that it has missed a file, with the input in that file.
    fn run_with_its_files(&mut self, request: &Request, meter: &Meter) -> io::Result<(Ending, Duration)> {
        let limit = Duration::from_secs_f64(request.limit_ms / 1e3);
        let mut supplied = 0;
        loop {
            self.files.prepare(&request.input)?;
            let mut command = self.launch.to_command(&self.workspace);
            if let judge::Program::Generator { seed } = request.program {
                command.arg(seed.to_string());
            }
            let outcome = process::run(command, &self.files, limit, meter)?;
            let errors = read_end(&self.files.stderr, MOST_READ)?;
            let missed = missed_input(&errors).filter(|_| supplied < MOST_SUPPLIED && self.role != Role::Generator);
            if !missed.is_some_and(|path| self.files.supply(path, &self.workspace)) {
                return Ok(outcome);
            }
            supplied += 1;
        }
    }
}

fn copy_folder(named: &[PathBuf], sources: &[SourceFile]) -> Result<Workspace, Failure> {
    let imports = imports::find(sources);
    imports.iter().try_for_each(outside_paths::check_source)?;
    let imports: Vec<&Path> = imports.iter().map(|file| file.path.as_path()).collect();
    Workspace::with_copies(named, &imports)
        .map_err(|error| Failure::refused(format!("cannot copy this folder: {error}")))
}

fn read_end(path: &Path, most_bytes: u64) -> io::Result<String> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most_bytes)))?;
    let mut bytes = Vec::new();
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).into_owned())
}
