//! Where the project is, and running other programs in it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

/// The checkout.
pub fn root() -> PathBuf {
    // Checkouts that share a target folder share this program, so what cargo says now comes first.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).with_file_name("").components().collect()
}

/// Where build output and downloaded tools go.
pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A command that runs in the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    // Windows finds `npm.cmd` only by its full name.
    let mut command = Command::new(which::which(&program).unwrap_or_else(|_| program.as_ref().into()));
    command.current_dir(root());
    // Cargo describes xtask's own package in these. Left in, they make build scripts run again.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

/// The cargo that started this program.
pub fn cargo() -> Command {
    command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// `PATH` with `folder` in front.
pub fn path_with(folder: &Path) -> OsString {
    let rest = env::var_os("PATH").unwrap_or_default();
    env::join_paths([folder.to_owned()].into_iter().chain(env::split_paths(&rest))).unwrap_or(rest)
}

/// Ways to run a command, where failing is an error that names it.
pub trait Run {
    /// Runs with the output shown.
    fn run(&mut self) -> Result<()>;
    /// Runs something that may hang on a closed network.
    fn run_within(&mut self, limit: Duration) -> Result<()>;
    /// Runs and returns the trimmed standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.run_within(Duration::from_secs(u32::MAX.into()))
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let line = describe(self);
        eprintln!("$ {line}");
        let mut child = self.spawn().with_context(|| format!("cannot start `{line}`"))?;
        let Some(status) = child.wait_timeout(limit)? else {
            child.kill()?;
            child.wait()?;
            bail!("`{line}` took more than {} s", limit.as_secs());
        };
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = describe(self);
        let output = self.stderr(Stdio::piped()).output().with_context(|| format!("cannot start `{line}`"))?;
        let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        ensure!(output.status.success(), "`{line}` failed ({})\n{stdout}{stderr}", output.status);
        Ok(stdout.trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    words.join(" ")
}
