//! Formatters, linters and type checkers, for every language in the checkout.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::process::{Run, command, command_line, root, target_dir};
use crate::test::all;
use crate::tools::{self, from_conda, rust_component, wasm_cargo};

/// Installs what several of the functions below need, so that they can run side by side.
pub fn install() -> Result<()> {
    tools::languages()?;
    rust_component("fmt", "rustfmt")?;
    rust_component("clippy", "clippy")
}

/// Each run of clippy has the profile and the packages of a build, so that the two share their compiled macros.
pub fn native_rust() -> Result<()> {
    all([
        command_line("cargo clippy --locked --workspace --exclude xtask --all-targets -- --deny warnings")
            // Nothing is linked, so libFuzzer need not be compiled, and any file can stand in for it.
            .env("CUSTOM_LIBFUZZER_PATH", "./Cargo.toml")
            .run(),
        // `cargo clippy` would check all the dependencies that have just been built. `--tests` spares the running file.
        command_line("cargo rustc --package xtask --profile xtask --tests -- --deny warnings")
            .env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")
            .run(),
        command_line("cargo doc --lib --no-deps").env("RUSTDOCFLAGS", "--deny warnings").run(),
    ])
}

pub fn wasm_rust() -> Result<()> {
    wasm_cargo("clippy")?.args(["--profile", "wasm", "--all-features", "--", "--deny", "warnings"]).run()
}

/// It needs www/pkg/, where the engine's types are.
pub fn javascript_types() -> Result<()> {
    let projects = ["tsconfig.json", "tsconfig.npm.json", "tsconfig.offline.json"];
    all(projects.map(|project| command_line("tsc --project").arg(format!(".config/{project}")).run()))
}

pub fn javascript_imports() -> Result<()> {
    command_line("depcruise --config .config/dependency-cruiser.js www/js").run()
}

/// The checks that need nothing built.
pub fn sources() -> Result<()> {
    all([
        // The simulations are declared by a macro, which rustfmt does not follow.
        command_line("cargo fmt --all --check --").args(files(&[":(glob)src/games/*.rs"])?).run(),
        command_line("prettier --check **/*.{js,ts,css,html}").run(),
        command_line("eslint --config .config/eslint.js --max-warnings 0").run(),
        javascript_imports(),
        command_line("pyright --project .config/pyright.json --warnings").run(),
        from_conda("actionlint", "actionlint=1.7").and_then(|actionlint| command(actionlint).run()),
        ruff(&["check"]),
        ruff(&["format", "--check"]),
        cppcheck("c", &["*.c"]),
        cppcheck("c++", &["*.cpp", "*.h"]),
        java_solutions(),
        java_sources(),
    ])
}

fn ruff(args: &[&str]) -> Result<()> {
    command(from_conda("ruff", "ruff=0.16")?).args(args).arg("--config=.config/ruff.toml").args(files(&["*.py"])?).run()
}

fn cppcheck(language: &str, patterns: &[&str]) -> Result<()> {
    command(from_conda("cppcheck", "cppcheck=2.20")?)
        .args(["--quiet", "--enable=warning,style,performance,portability", "--error-exitcode=1", "--inline-suppr"])
        .args(["--suppressions-list=.config/cppcheck.txt", &format!("--language={language}")])
        .args(files(patterns)?)
        .run()
}

/// Programs for a judge share the names of their classes, so each is compiled as a copy in a package of its own.
fn java_solutions() -> Result<()> {
    let folder = target_dir().join("java-lint");
    let mut compiler = javac("--release 8");
    for (index, file) in files(&["*.java", ":!xtask/java", ":!tests/node/jvm"])?.iter().enumerate() {
        let copy = folder.join(file);
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::write(&copy, format!("package program{index}; {}", fs::read_to_string(root().join(file))?))?;
        compiler.arg(copy);
    }
    compiler.run()
}

/// The Java 17 that builds the page's pack and tests its virtual machine. The pack's build lints its own classes.
fn java_sources() -> Result<()> {
    javac("--add-exports=java.base/jdk.internal.org.objectweb.asm=ALL-UNNAMED")
        .args(files(&["xtask/java/BuildPack.java", "tests/node/jvm/*.java"])?)
        .run()
}

fn javac(options: &str) -> Command {
    // Nothing here is serialised, and a short run ends sooner without the optimising compiler.
    let line = format!("javac -Xlint:all,-serial -Werror -encoding UTF-8 -J-XX:TieredStopAtLevel=1 {options} -d");
    let mut compiler = command_line(&line);
    compiler.arg(target_dir().join("java-lint"));
    compiler
}

/// The files that git tracks, or would.
fn files(patterns: &[&str]) -> Result<Vec<String>> {
    let list = command_line("git ls-files -z --cached --others --exclude-standard --").args(patterns).read()?;
    Ok(list.split('\0').filter(|file| root().join(file).is_file()).map(String::from).collect())
}
