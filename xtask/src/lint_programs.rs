//! Linters for the Python, C++ and Java in the checkout.

use anyhow::Result;

use crate::process::{Run, command, root, target_dir};
use crate::tools::{CPPCHECK, JAVAC, RUFF};

pub fn python() -> Result<()> {
    let files = sources(&["*.py"])?;
    let ruff = |args: &[&str]| RUFF.command()?.args(args).args(["--config", ".config/ruff.toml"]).args(&files).run();
    let (check, format) = (ruff(&["check"]), ruff(&["format", "--check"]));
    check.and(format)
}

pub fn cpp() -> Result<()> {
    let check = |language: &str, patterns: &[&str]| {
        CPPCHECK
            .command()?
            .args(["--quiet", language, "--enable=warning,style,performance,portability", "--error-exitcode=1"])
            .args(["--inline-suppr", "--suppressions-list=.config/cppcheck.txt"])
            .args(sources(patterns)?)
            .run()
    };
    check("--language=c", &["*.c"]).and(check("--language=c++", &["*.cpp", "*.h"]))
}

/// Each file is compiled alone, since programs for a judge share the names of their classes.
pub fn java() -> Result<()> {
    let classes = target_dir().join("java-lint");
    std::fs::create_dir_all(&classes)?;
    sources(&["*.java"])?.iter().try_for_each(|file| {
        // `options` is only the warning of later JDKs that Java 8 is old.
        let flags = ["-Xlint:all,-options", "-Werror", "-encoding", "UTF-8"];
        // Java 8 keeps its debugger interface in tools.jar, which `--release 8` does not know.
        let release = if file.ends_with("Recorder.java") { "9" } else { "8" };
        JAVAC.command()?.args(flags).args(["--release", release, "-d"]).arg(&classes).arg(file).run()
    })
}

/// The files that git tracks, or would.
fn sources(patterns: &[&str]) -> Result<Vec<String>> {
    let list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--"];
    let files = command("git").args(list).args(patterns).read()?;
    Ok(files.split('\0').filter(|file| root().join(file).is_file()).map(String::from).collect())
}
