//! `cargo xtask`: builds, serves and tests Chainfall, and installs what that takes.
//!
//! This program finds the tools, compiles the Rust and runs the checks. The scripts in ../site/ build and serve the page.

mod extra_tests;
mod lint;
mod process;
mod test;
mod tools;
mod wasm;

use std::env;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};

use process::{Run, command, root, with_server};

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve [--port PORT]      Build, then serve the page to this machine only
  dist [--no-runtimes]     Write dist/, ready for any static host, with or without Python, Clang and Java
  build [--quick]          Build the wasm modules into www/pkg/, optimised or not
  bench NAME [ARGS]        Run benches/NAME.rs or benches/NAME.js
  test                     Run the parts lint, rust, node and browser
  test exhaustive          Run the same with the slow flows, every wide matrix whole, and more random rounds
  test quick               Run the fastest checks and tests, for the edit loop
  test lint|rust|node      Run one part
  test browser [ARGS]      Run the page's tests in Chromium; ARGS go to Playwright
  test other-browsers      Run the main flows in WebKitGTK and Firefox
  test windows             Run the command line as a Windows program, under Wine on other systems
  test install             Install the last commit with cargo and npm, and use it";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    match run(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[&str]) -> Result<()> {
    match args {
        ["serve", args @ ..] => site_script("serve.js", args),
        ["dist", args @ ..] => site_script("dist.js", args),
        ["build"] => wasm::build(),
        ["build", "--quick"] => wasm::build_quickly(),
        ["bench", name, args @ ..] => bench(name, args),
        ["test"] => test::everything(),
        ["test", "exhaustive"] => extra_tests::exhaustive(),
        ["test", "quick"] => test::quick(),
        ["test", "lint"] => test::lint(),
        ["test", "rust"] => test::rust(),
        ["test", "node"] => test::node(),
        ["test", "browser", args @ ..] => test::browser(args),
        ["test", "other-browsers"] => extra_tests::other_browsers(),
        ["test", "windows"] => extra_tests::windows(),
        ["test", "install"] => extra_tests::install(),
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("there is no task `{}`\n\n{USAGE}", args.join(" ")),
    }
}

/// Builds the wasm modules, then runs one of the scripts in xtask/site/.
fn site_script(name: &str, args: &[&str]) -> Result<()> {
    tools::node()?;
    if !args.contains(&"--no-runtimes") {
        // The rest of the page needs no JDK.
        tools::jdk().unwrap_or_else(|error| eprintln!("warning: {error:#}"));
    }
    wasm::build()?;
    command("node").arg(format!("xtask/site/{name}")).args(args).run()
}

/// Writes dist/, with the runtimes.
fn dist() -> Result<()> {
    site_script("dist.js", &[])
}

fn bench(name: &str, args: &[&str]) -> Result<()> {
    let script = format!("benches/{name}.js");
    let is_script = root().join(&script).exists();
    ensure!(is_script || root().join(format!("benches/{name}.rs")).exists(), "benches/ has no {name}.rs or {name}.js");
    tools::languages()?;
    dist()?;
    let bench: &[&str] = if is_script { &["node", &script] } else { &["cargo", "bench", "--bench", name, "--"] };
    with_server(bench).args(args).env("CHAINFALL_CHROMIUM", tools::chromium()?).run()
}
