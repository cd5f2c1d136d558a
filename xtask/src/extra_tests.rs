//! The tests that run only when asked for, since they are slow or need large programs.

use std::{env, fs};

use anyhow::{Context, Result};

use crate::process::{Run, command, command_line, target_dir, with_server};
use crate::tools::{self, from_apt, from_conda};

/// Rust has it ready-made, and it links with Debian's MinGW.
const WINDOWS_TARGET: &str = "x86_64-pc-windows-gnu";

/// The test command, with the slow flows that it leaves out and the whole of each matrix that it samples.
pub fn exhaustive() -> Result<()> {
    command(env::current_exe()?).arg("test").env("CHAINFALL_EXHAUSTIVE", "1").run()
}

/// Installs the last commit in every documented way, and uses what that gives.
pub fn install() -> Result<()> {
    tools::node()?;
    command_line("node --test --test-concurrency=1 tests/install/cargo.test.js tests/install/npm.test.js")
        .env("CHAINFALL_CHROMIUM", tools::chromium()?)
        .run()
}

/// Drives WebKitGTK and Firefox through the main flows. WebKitGTK has no headless mode, so both get a virtual screen.
pub fn other_browsers() -> Result<()> {
    from_apt("xauth", "xauth")?;
    from_apt("xvfb-run", "xvfb")?;
    tools::install_korean_font();
    crate::dist()?;
    with_server(&["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"])
        .args(["node", "--test", "--test-reporter=spec", "tests/other-browsers/flows.test.js"])
        .env("CHAINFALL_WEBKIT_DRIVER", from_apt("WebKitWebDriver", "webkit2gtk-driver")?)
        .env("CHAINFALL_FIREFOX", from_apt("firefox-esr", "firefox-esr")?)
        .env("CHAINFALL_GECKODRIVER", from_conda("geckodriver", "geckodriver=0.37")?)
        .run()
}

/// Builds the command line and a student's program for Windows, and runs the one on the other.
pub fn windows() -> Result<()> {
    tools::node()?;
    let mut tests = command_line("node --test --test-reporter=spec tests/windows/command.test.js");
    let mut target = vec![];
    let mut folder = target_dir();
    if !cfg!(windows) {
        tests.env("CHAINFALL_WINE", from_apt("wine", "wine")?);
        command_line("rustup target add").arg(WINDOWS_TARGET).run().context("this needs Rust's Windows target")?;
        target = vec!["--target", WINDOWS_TARGET];
        folder.push(WINDOWS_TARGET);
        fs::create_dir_all(&folder)?;
        command(from_apt("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64")?)
            .args(["-shared", "tests/windows/bcryptprimitives.c", "-o"])
            .arg(folder.join("bcryptprimitives.dll"))
            .run()?;
        tests.env("WINEPATH", &folder);
    }
    let programs = folder.join("debug");
    command_line("cargo build --locked").args(&target).run()?;
    command_line("rustc --edition=2024 tests/stress/program.rs -o")
        .arg(programs.join("student.exe"))
        .args(&target)
        .run()?;
    tests.env("CHAINFALL_PROGRAMS", programs).run()
}
