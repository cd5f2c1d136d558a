//! Node.js, and the npm packages in the lock file.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::Conda;
use crate::process::{Run, command, path_with, root};

const OLDEST_NODE: [u32; 2] = [20, 19];
const CONDA_NODE: Conda = Conda { name: "node", packages: &["nodejs=22"] };

/// A recent Node.js, with the project's packages installed.
pub struct Node {
    /// Its folder, unless it is on PATH.
    bin: Option<PathBuf>,
}

impl Node {
    /// The one on PATH, else conda-forge's.
    pub fn get() -> Result<Self> {
        let bin = if path_has_recent_node() {
            None
        } else {
            let [major, minor] = OLDEST_NODE;
            let bin = CONDA_NODE.installed().map_or_else(|| CONDA_NODE.install(), Ok);
            Some(bin.with_context(|| format!("this needs Node.js {major}.{minor} or later, with npm"))?)
        };
        let node = Self { bin };
        node.install_packages()?;
        Ok(node)
    }

    /// `node`, `npm` or `npx`.
    pub fn command(&self, program: &str) -> Command {
        let Some(bin) = &self.bin else { return command(program) };
        let mut command = command(bin.join(program));
        command.env("PATH", path_with(bin));
        command
    }

    /// A program from one of the packages.
    pub fn tool(&self, name: &str) -> Command {
        let mut tool = command(root().join("node_modules/.bin").join(name));
        tool.envs(self.bin.as_ref().map(|bin| ("PATH", path_with(bin))));
        tool
    }

    fn install_packages(&self) -> Result<()> {
        let lock = fs::read(root().join("package-lock.json")).context("cannot read package-lock.json")?;
        let receipt = root().join("node_modules/.installed-lock");
        // When npm installs from git, it brings the packages itself, and then has `prepare` write dist/.
        let is_npms_own = env::var_os("npm_lifecycle_event").is_some_and(|event| event == "prepare")
            && root().join("node_modules/esbuild").exists();
        if is_npms_own || fs::read(&receipt).is_ok_and(|installed| installed == lock) {
            return Ok(());
        }
        // The `prepare` script would start this program again.
        self.command("npm").args(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]).run()?;
        Ok(fs::write(receipt, lock)?)
    }
}

fn path_has_recent_node() -> bool {
    let version = command("node").arg("--version").read().unwrap_or_default();
    let numbers = version.trim_start_matches('v').split('.').map_while(|number| number.parse::<u32>().ok());
    numbers.ge(OLDEST_NODE) && which::which("npm").is_ok()
}
