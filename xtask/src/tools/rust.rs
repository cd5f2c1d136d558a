//! A Rust toolchain that can build for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};

use super::{Conda, DOWNLOAD_LIMIT};
use crate::process::{Run, cargo, command, path_with};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// A standard library fits only the compiler that built it, so the two come together.
const CONDA_RUST: Conda = Conda { name: "rust", packages: &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"] };

/// A toolchain that has the wasm target.
pub enum WasmRust {
    /// The one that runs this program.
    Own,
    /// conda-forge's, with its programs in this folder.
    Conda(PathBuf),
}

impl WasmRust {
    /// The installed target, else rustup's, else conda-forge's.
    pub fn get() -> Result<&'static Self> {
        static FOUND: OnceLock<Result<WasmRust>> = OnceLock::new();
        FOUND.get_or_init(Self::find).as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    fn find() -> Result<Self> {
        if has_wasm_target() {
            return Ok(Self::Own);
        }
        if let Some(bin) = CONDA_RUST.installed() {
            return Ok(Self::Conda(bin));
        }
        let Err(rustup) = add_wasm_target() else { return Ok(Self::Own) };
        eprintln!("{rustup:#}; trying conda-forge");
        CONDA_RUST.install().map(Self::Conda).map_err(|conda| {
            anyhow!(
                "Rust's {WASM_TARGET} target is missing and could not be installed\n  \
                 rustup: {rustup:#}\n  conda-forge: {conda:#}\n\
                 Run `rustup target add {WASM_TARGET}`, install your system's package of that target, \
                 or put micromamba on PATH. Then run this again."
            )
        })
    }

    /// `cargo SUBCOMMAND` on the library, for the wasm target.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = match self {
            Self::Own => cargo(),
            Self::Conda(bin) => {
                // Cargo would look for `cargo-clippy` among rustup's programs first.
                let plugin = bin.join(format!("cargo-{subcommand}"));
                let mut cargo = command(if plugin.exists() { plugin } else { bin.join("cargo") });
                cargo.env("PATH", path_with(bin)).env("CARGO", bin.join("cargo")).env("RUSTC", bin.join("rustc"));
                cargo.env_remove("RUSTUP_HOME").env_remove("RUSTUP_TOOLCHAIN");
                cargo
            }
        };
        // Either would replace the flags in .cargo/config.toml, and so turn SIMD off.
        cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        cargo.args([subcommand, "--package", "chainfall", "--lib", "--target", WASM_TARGET]);
        cargo
    }
}

fn has_wasm_target() -> bool {
    let mut rustc = command(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["--print", "target-libdir", "--target", WASM_TARGET]);
    rustc.read().is_ok_and(|folder| Path::new(&folder).read_dir().is_ok_and(|mut files| files.next().is_some()))
}

fn add_wasm_target() -> Result<()> {
    command("rustup").args(["target", "add", WASM_TARGET]).run_within(DOWNLOAD_LIMIT)?;
    ensure!(has_wasm_target(), "rustup does not manage the rustc on PATH");
    Ok(())
}

/// Makes `cargo SUBCOMMAND` work, which a minimal toolchain lacks.
pub fn require_component(subcommand: &str, component: &str) -> Result<()> {
    if cargo().args([subcommand, "--version"]).read().is_ok() {
        return Ok(());
    }
    let added = command("rustup").args(["component", "add", component]).run_within(DOWNLOAD_LIMIT);
    added.with_context(|| format!("{component} is missing; install it and run this again"))
}
