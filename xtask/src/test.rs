//! The test command and its parts.

use std::{env, thread};

use anyhow::{Result, ensure};

use crate::process::{Run, command_line, root, with_server};
use crate::{dist, lint, tools, wasm};

/// What `quick` leaves out: long searches, and tests that start a compiler or many programs.
const SLOW_RUST_TESTS: [&str; 7] =
    ["_search::", "generate::", "stress::", "usual_programs::", "::python::", "::recordings::", "::models::"];
/// These start a compiler, or need dist/.
const SLOW_NODE_TESTS: [&str; 6] = ["c-source", "imports", "jvm", "package", "serve", "site"];

/// Runs every part. Much of a build uses one core, so independent parts run side by side.
pub fn everything() -> Result<()> {
    lint::install()?;
    let native = || rust_tests(&[]);
    // Clippy waits for cargo's lock until the tests are compiled, and then runs beside them.
    let checks = || all([lint::sources(), lint::native_rust()]);
    // On a new machine this is a long download.
    let install_browser = || tools::chromium().map(|_| tools::install_korean_font());
    let web_checks = || all([lint::javascript_types(), lint::wasm_rust(), node_tests(&[])]);
    let web = || {
        side_by_side([&dist, &install_browser])?;
        side_by_side([&web_checks, &|| browser_tests(&[])])
    };
    side_by_side([&native, &web, &checks])?;
    println!("All passed.");
    Ok(())
}

/// The checks and tests that take seconds, on incremental builds.
pub fn quick() -> Result<()> {
    tools::languages()?;
    let native = || rust_tests(&SLOW_RUST_TESTS);
    let web = || {
        wasm::build_quickly()?;
        all([lint::javascript_types(), lint::javascript_imports(), node_tests(&SLOW_NODE_TESTS)])
    };
    side_by_side([&native, &web])
}

pub fn lint() -> Result<()> {
    lint::install()?;
    let web = || wasm::build().and_then(|()| all([lint::javascript_types(), lint::wasm_rust()]));
    side_by_side([&lint::native_rust, &web, &lint::sources])
}

pub fn rust() -> Result<()> {
    tools::languages()?;
    rust_tests(&[])
}

pub fn node() -> Result<()> {
    tools::languages()?;
    dist()?;
    node_tests(&[])
}

pub fn browser(args: &[&str]) -> Result<()> {
    tools::languages()?;
    dist()?;
    browser_tests(args)
}

fn rust_tests(skipped: &[&str]) -> Result<()> {
    let skips = skipped.iter().flat_map(|name| ["--skip", name]);
    let ignored = env::var_os("CHAINFALL_EXHAUSTIVE").map(|_| "--include-ignored");
    command_line("cargo test --locked --no-fail-fast -- --quiet").args(skips).args(ignored).run()
}

fn node_tests(skipped: &[&str]) -> Result<()> {
    let mut node = command_line("node --test --test-reporter=spec");
    for entry in root().join("tests/node").read_dir()? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if file.strip_suffix(".test.js").is_some_and(|name| !skipped.contains(&name)) {
            node.arg(format!("tests/node/{file}"));
        }
    }
    node.run()
}

fn browser_tests(args: &[&str]) -> Result<()> {
    tools::install_korean_font();
    with_server(&["node", "node_modules/@playwright/test/cli.js", "test", "--config", ".config/playwright.js"])
        .args(args)
        .env("CHAINFALL_CHROMIUM", tools::chromium()?)
        .run()
}

fn side_by_side<const N: usize>(parts: [&(dyn Fn() -> Result<()> + Sync); N]) -> Result<()> {
    thread::scope(|scope| {
        let threads = parts.map(|part| scope.spawn(part));
        all(threads.map(|thread| thread.join().expect("a part returns its error")))
    })
}

/// Fails with every failure among the results, so that one run shows them all.
pub fn all(results: impl IntoIterator<Item = Result<()>>) -> Result<()> {
    let failures: Vec<_> = results.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\nerror: "));
    Ok(())
}
