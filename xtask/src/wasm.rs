//! Builds the engine for the browser, into www/pkg/.

use std::path::PathBuf;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use crc::{CRC_64_XZ, Crc};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::editor;
use crate::process::{Run, root, target_dir};
use crate::tools::{Node, WASM_TARGET, WasmRust};

/// One build of the library, which becomes `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm`.
pub struct Module {
    pub name: &'static str,
    pub features: &'static [&'static str],
    /// One of [`PROFILES`].
    profile: &'static str,
    opt_level: &'static str,
}

/// The modules of a profile share its build of the dependencies.
const PROFILES: [&str; 2] = ["wasm", "wasm-small"];

/// The npm package's engine, which also reads the page's files, and then the page's own modules.
pub const MODULES: &[Module] = &[
    Module { name: "chainfall", features: &[], profile: "wasm", opt_level: "2" },
    Module { name: "solver", features: &["page-solver"], profile: "wasm", opt_level: "2" },
    Module { name: "goals", features: &["page-goals"], profile: "wasm", opt_level: "2" },
    Module { name: "viewer", features: &["page-viewer"], profile: "wasm-small", opt_level: "z" },
    Module { name: "reader", features: &["page-reader"], profile: "wasm-small", opt_level: "s" },
    Module { name: "lesson", features: &["page-lesson"], profile: "wasm-small", opt_level: "s" },
    Module { name: "tools", features: &["page-tools"], profile: "wasm", opt_level: "s" },
];

/// Builds every module, the editor, and the problems' plain pages.
pub fn build(rust: &WasmRust) -> Result<()> {
    build_together(rust, MODULES.iter().collect())?;
    Node::get()?.command("node").arg("xtask/src/problem-pages.js").run()?;
    editor::build()
}

/// Builds only some, which is quicker while one is being worked on.
pub fn build_named(rust: &WasmRust, names: &[String]) -> Result<()> {
    let find = |name: &String| {
        MODULES.iter().find(|module| module.name == name).with_context(|| format!("there is no module {name}"))
    };
    build_together(rust, names.iter().map(find).collect::<Result<_>>()?)
}

/// Most of a module's build is one optimising pass, which uses a single core.
fn build_together(rust: &WasmRust, modules: Vec<&Module>) -> Result<()> {
    let (sources, modules) = (&sources_checksum()?, &modules);
    let build_all = move |profile| {
        let mut own = modules.iter().filter(|module| module.profile == profile);
        own.try_for_each(|module| build_if_stale(rust, module, sources))
    };
    thread::scope(|scope| {
        let builds = PROFILES.map(|profile| scope.spawn(move || build_all(profile)));
        builds.into_iter().try_for_each(|build| build.join().expect("a build returns its error"))
    })
}

/// Cargo cannot tell what is fresh, since all the modules of a profile are written to one file.
fn build_if_stale(rust: &WasmRust, module: &Module, sources: &str) -> Result<()> {
    let stamp = target_dir().join(format!("{}.built-from", module.name));
    let is_there = root().join(format!("www/pkg/{}_bg.wasm", module.name)).exists();
    if !is_there || fs::read_to_string(&stamp).ok().as_deref() != Some(sources) {
        build_module(rust, module)?;
        fs::write(stamp, sources)?;
    }
    Ok(())
}

/// Of all that a module is made from.
fn sources_checksum() -> Result<String> {
    let crc = Crc::<u64>::new(&CRC_64_XZ);
    let mut digest = crc.digest();
    for path in ["src", "Cargo.toml", "Cargo.lock", ".cargo", "xtask/src/wasm.rs"] {
        let entries = WalkDir::new(root().join(path)).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| entry.file_name() != "bin") {
            let entry = entry?;
            if entry.file_type().is_file() {
                digest.update(&fs::read(entry.path())?);
            }
        }
    }
    Ok(format!("{:x}", digest.finalize()))
}

fn build_module(rust: &WasmRust, module: &Module) -> Result<()> {
    rust.cargo("rustc")
        .args(["--crate-type", "cdylib", "--profile", module.profile])
        .args(module.feature_flags())
        .args(["--config", &remap_paths(), "--target-dir"])
        .arg(target_dir())
        .args(["--", "-C", &format!("opt-level={}", module.opt_level)])
        .run()?;
    let compiled = target_dir().join(WASM_TARGET).join(module.profile).join("chainfall.wasm");
    let folder = root().join("www/pkg");
    Bindgen::new()
        .input_path(compiled)
        .out_name(module.name)
        .web(true)?
        .typescript(true)
        // Otherwise `init()` needs the address of the wasm file.
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&folder)
        .context("wasm-bindgen failed")?;
    let declarations = folder.join(format!("{}.d.ts", module.name));
    fs::write(&declarations, hide_raw_exports(&fs::read_to_string(&declarations)?)?)?;
    Ok(fs::remove_file(folder.join(format!("{}_bg.wasm.d.ts", module.name)))?)
}

/// What `init` returns lists the module's raw functions, which take `any` and are no promise.
fn hide_raw_exports(declarations: &str) -> Result<String> {
    const OPENING: &str = "export interface InitOutput {";
    let (before, rest) = declarations.split_once(OPENING).context("wasm-bindgen declared no InitOutput")?;
    let (_, after) = rest.split_once("\n}").context("InitOutput has no end")?;
    Ok(format!("{before}{OPENING}\n    readonly memory: WebAssembly.Memory;\n}}{after}"))
}

impl Module {
    /// Cargo's flags for this module's features.
    pub fn feature_flags(&self) -> impl Iterator<Item = String> {
        self.features.iter().map(|feature| format!("--features={feature}"))
    }
}

/// Panic messages hold source paths, and those of dependencies would publish the builder's folders.
fn remap_paths() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    // The folder of each registry is named after its host.
    let registries = cargo_home.iter().flat_map(|home| home.join("registry/src").read_dir()).flatten().flatten();
    let mut folders: Vec<_> = registries.map(|entry| entry.path()).collect();
    folders.sort();
    let flags: Vec<_> = folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    format!("target.{WASM_TARGET}.rustflags={flags:?}")
}
