//! Bundles the code editor into www/pkg/, with its types and its licences.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result};

use crate::process::{Run, root};
use crate::tools::Node;

pub fn build() -> Result<()> {
    let (entry, folder) = (root().join("xtask/src/editor.js"), root().join("www/pkg"));
    let bundle = folder.join("editor.js");
    Node::get()?
        .tool("esbuild")
        .arg(&entry)
        .args(["--bundle", "--format=esm", "--log-level=warning"])
        .arg(format!("--outfile={}", bundle.display()))
        .run()?;
    // The entry only exports, so it is its own declaration.
    fs::copy(entry, folder.join("editor.d.ts"))?;

    // esbuild names each file that it takes in.
    let bundle = fs::read_to_string(bundle)?;
    let paths = bundle.lines().filter_map(|line| line.strip_prefix("// ")?.split_once("node_modules/"));
    let packages: BTreeSet<String> = paths.map(|(_, path)| package_of(path)).collect();
    let mut licences = String::new();
    for package in packages {
        let licence = fs::read_to_string(root().join("node_modules").join(&package).join("LICENSE"));
        licences += &format!("{package}\n\n{}\n\n", licence.with_context(|| format!("{package} has no LICENSE"))?);
    }
    Ok(fs::write(folder.join("editor-licences.txt"), licences)?)
}

fn package_of(path: &str) -> String {
    path.split('/').take(if path.starts_with('@') { 2 } else { 1 }).collect::<Vec<_>>().join("/")
}
