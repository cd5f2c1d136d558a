//! The compilers and linters of the languages that students write in, and Firefox's driver.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::Conda;
use crate::process::command;

/// A program that is taken from PATH, else from conda-forge.
pub struct Tool {
    program: &'static str,
    conda: Conda,
}

pub const PYTHON: Tool = Tool { program: "python3", conda: Conda { name: "python", packages: &["python=3.11"] } };
pub const RUFF: Tool = Tool { program: "ruff", conda: Conda { name: "ruff", packages: &["ruff=0.16"] } };
pub const CPPCHECK: Tool =
    Tool { program: "cppcheck", conda: Conda { name: "cppcheck", packages: &["cppcheck=2.20"] } };
pub const JAVAC: Tool = Tool { program: "javac", conda: Conda { name: "java", packages: &["openjdk=17"] } };
pub const GECKODRIVER: Tool =
    Tool { program: "geckodriver", conda: Conda { name: "geckodriver", packages: &["geckodriver=0.37"] } };

impl Tool {
    pub fn path(&self) -> Result<PathBuf> {
        if let Ok(found) = which::which(self.program) {
            return Ok(found);
        }
        let bin = self.conda.installed().map_or_else(|| self.conda.install(), Ok);
        Ok(bin.with_context(|| format!("this needs {} on PATH", self.program))?.join(self.program))
    }

    pub fn command(&self) -> Result<Command> {
        self.path().map(command)
    }
}

/// It is not installed for the user: it comes with the C compiler that Rust already needs.
pub fn require_cpp_compiler() -> Result<()> {
    which::which("g++").map(drop).context("this needs g++ on PATH: install your system's package of it")
}
