//! Python and JavaScript, which need only an interpreter.

use std::process::Command;

use super::tool::{ANSWER_FILE, Build, Launch, find_tool};
use crate::failure::Failure;

pub fn python(build: &Build) -> Result<Launch, Failure> {
    let name = find_tool(&["python3", "python", "py"], "--version")?;
    // A launcher such as pyenv's can take longer than the run itself, so ask for the interpreter behind it.
    let asked = Command::new(name).args(["-X", "utf8", "-c", "import sys; print(sys.executable)"]).output();
    let behind = asked.ok().and_then(|it| String::from_utf8(it.stdout).ok()).filter(|path| !path.trim().is_empty());
    let python = || Launch::new(behind.as_deref().map_or(name, str::trim));
    let declares_encoding = build.text.lines().take(2).any(|line| line.starts_with('#') && line.contains("coding"));
    if !declares_encoding {
        build.rewrite(build.text)?;
    }
    build.compile(&build.copy, [python().with(["-m", "py_compile"]).with([&build.copy])])?;
    Ok(match build.parameters {
        Some(_) => {
            let driver = build.write("driver.py", include_str!("drivers/driver.py"))?;
            python().with([&driver, &build.copy]).with([ANSWER_FILE])
        }
        None => python().with([&build.copy]),
    })
}

pub fn javascript(build: &Build) -> Result<Launch, Failure> {
    let name = find_tool(&["node", "nodejs"], "--version")?;
    build.rewrite(build.text)?;
    build.compile(&build.copy, [Launch::new(name).with(["--check"]).with([&build.copy])])?;
    if build.parameters.is_some() {
        // The function is not exported, so the driver goes at the end of its file.
        build.rewrite(&format!("{}\n;{}", build.text, include_str!("drivers/driver.js")))?;
    }
    Ok(Launch::new(name).with([&build.copy]).with(build.parameters.map(|_| ANSWER_FILE)))
}
