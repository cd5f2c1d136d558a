//! Installs the last commit in every documented way, and uses what that gives.

use anyhow::Result;

use crate::process::Run;
use crate::tools::{Node, chromium};

/// Runs tests/install/.
pub fn run() -> Result<()> {
    let node = Node::get()?;
    let mut trials = node.command("node");
    trials.args(["--test", "--test-concurrency=1", "tests/install/cargo.test.js", "tests/install/npm.test.js"]);
    trials.env("CHAINFALL_CHROMIUM", chromium(&node)?).run()
}
