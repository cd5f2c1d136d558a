//! The tests that run only when asked for, since they are slow or need large programs.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::dist;
use crate::process::{Run, cargo, command, target_dir};
use crate::server::Site;
use crate::tools::{GECKODRIVER, Node, chromium, from_apt, install_korean_font};

/// Rust has it ready-made, and it links with Debian's MinGW.
const WINDOWS_TARGET: &str = "x86_64-pc-windows-gnu";

/// Installs the last commit in every documented way, and uses what that gives.
pub fn install() -> Result<()> {
    let node = Node::get()?;
    let mut trials = node.command("node");
    trials.args(["--test", "--test-concurrency=1", "tests/install/cargo.test.js", "tests/install/npm.test.js"]);
    trials.env("CHAINFALL_CHROMIUM", chromium(&node)?).run()
}

/// Drives WebKitGTK and Firefox through the main flows. WebKitGTK has no headless mode, so both get an unseen screen.
pub fn other_browsers() -> Result<()> {
    let node = Node::get()?.command("node");
    from_apt("xauth", "xauth")?;
    install_korean_font();
    let mut trials = command(from_apt("xvfb-run", "xvfb")?);
    trials.args(["--auto-servernum", "--server-args=-screen 0 1400x1000x24"]).arg(node.get_program());
    trials.args(["--test", "--test-reporter=spec", "tests/other-browsers/flows.test.js"]);
    trials.env("CHAINFALL_WEBKIT_DRIVER", from_apt("WebKitWebDriver", "webkit2gtk-driver")?);
    trials.env("CHAINFALL_FIREFOX", from_apt("firefox-esr", "firefox-esr")?);
    trials.env("CHAINFALL_GECKODRIVER", GECKODRIVER.path()?);
    let site = Site::bind(dist::folder(), "/", 0)?;
    dist::write_with_runtimes()?;
    trials.env("CHAINFALL_URL", site.spawn()).run()
}

/// Builds the command line and a student's program for Windows, and runs the one on the other.
pub fn windows() -> Result<()> {
    let mut trials = Node::get()?.command("node");
    let mut target = vec![];
    let mut folder = target_dir();
    if !cfg!(windows) {
        trials.env("CHAINFALL_WINE", from_apt("wine", "wine")?);
        command("rustup").args(["target", "add", WINDOWS_TARGET]).run().context("this needs Rust's Windows target")?;
        target = vec!["--target", WINDOWS_TARGET];
        folder.push(WINDOWS_TARGET);
        fs::create_dir_all(&folder)?;
        let mut gcc = command(from_apt("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64")?);
        gcc.args(["-shared", "tests/windows/bcryptprimitives.c", "-o"])
            .arg(folder.join("bcryptprimitives.dll"))
            .run()?;
        trials.env("WINEPATH", &folder);
    }
    let built = |name: &str| -> PathBuf { folder.join("debug").join(name) };
    cargo().args(["build", "--locked"]).args(&target).run()?;
    let mut student = command("rustc");
    student.args(["--edition=2024", "tests/stress/program.rs", "-o"]).arg(built("student.exe")).args(&target).run()?;
    trials.args(["--test", "--test-reporter=spec", "tests/windows/command.test.js"]);
    trials.env("CHAINFALL_PROGRAMS", built("")).run()
}
