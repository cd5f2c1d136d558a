//! Finds the programs that the tasks need, and installs those that are missing.

mod apt;
mod browser;
mod node;
mod programs;
mod rust;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::process::{Run, command, target_dir};
pub use apt::from_apt;
pub use browser::{chromium, install_korean_font};
pub use node::Node;
pub use programs::{CPPCHECK, GECKODRIVER, JAVAC, RUFF};
use programs::{PYTHON, require_cpp_compiler};
pub use rust::{WASM_TARGET, WasmRust, require_component};

/// How long an installer may take before the next way is tried.
const DOWNLOAD_LIMIT: Duration = Duration::from_secs(120);

/// `PATH`, with the Python, Node.js and g++ that run students' programs on it.
pub fn path_with_languages() -> Result<OsString> {
    require_cpp_compiler()?;
    let (python, node) = (PYTHON.path()?, Node::get()?.command("node"));
    let mut path: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    for folder in [python.as_path(), Path::new(node.get_program())].into_iter().filter_map(Path::parent) {
        if !path.iter().any(|known| known == folder) {
            path.insert(0, folder.to_owned());
        }
    }
    Ok(env::join_paths(path)?)
}

/// A set of conda-forge packages, kept in target/tools/.
struct Conda {
    name: &'static str,
    packages: &'static [&'static str],
}

impl Conda {
    fn prefix(&self) -> PathBuf {
        target_dir().join("tools").join(self.name)
    }

    /// Written last, so that an interrupted or outdated install is made again.
    fn receipt(&self) -> PathBuf {
        self.prefix().join("installed")
    }

    /// The folder of programs, if they are installed.
    fn installed(&self) -> Option<PathBuf> {
        (fs::read_to_string(self.receipt()).ok()? == self.packages.join(" ")).then(|| self.prefix().join("bin"))
    }

    /// Installs the packages and returns the folder of programs.
    fn install(&self) -> Result<PathBuf> {
        ensure!(which::which("micromamba").is_ok(), "micromamba is not on PATH");
        if self.prefix().exists() {
            fs::remove_dir_all(self.prefix())?;
        }
        command("micromamba")
            .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"])
            .arg(self.prefix())
            .args(self.packages)
            .run()?;
        fs::write(self.receipt(), self.packages.join(" "))?;
        Ok(self.prefix().join("bin"))
    }
}
