//! Runs one benchmark, with the engine built and a browser at hand.

use std::ffi::OsStr;

use anyhow::{Result, bail};

use crate::process::{Run, cargo, root};
use crate::server::Site;
use crate::tools::{Node, WasmRust, chromium, path_with_languages};
use crate::{runtimes, wasm};

/// Runs benches/NAME.js or benches/NAME.rs, with www/ served at `CHAINFALL_URL`.
pub fn run(name: &str, args: &[String]) -> Result<()> {
    let names = names()?;
    if !names.iter().any(|known| known == name) {
        bail!("there is no benchmark {name:?}; choose from {}", names.join(", "));
    }
    wasm::build(WasmRust::get()?)?;
    runtimes::pack()?;
    let node = Node::get()?;
    let script = format!("benches/{name}.js");
    let mut bench;
    if root().join(&script).exists() {
        bench = node.command("node");
        bench.arg(script);
    } else {
        bench = cargo();
        bench.args(["bench", "--bench", name, "--"]).env("CHAINFALL_NODE", node.command("node").get_program());
        bench.env("PATH", path_with_languages()?);
    }
    let url = Site::bind(root().join("www"), "/", 0)?.spawn();
    bench.args(args).env("CHAINFALL_URL", url).env("CHAINFALL_CHROMIUM", chromium(&node)?).run()
}

fn names() -> Result<Vec<String>> {
    let files = root().join("benches").read_dir()?.flatten().map(|entry| entry.path()).filter(|path| path.is_file());
    let mut names: Vec<_> =
        files.filter_map(|path| path.file_stem().and_then(OsStr::to_str).map(String::from)).collect();
    names.sort();
    Ok(names)
}
