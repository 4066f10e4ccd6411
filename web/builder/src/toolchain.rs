//! Finds a Rust toolchain that can build WebAssembly, and sets one up if there is none.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, bail};

use crate::{project, wasm::TARGET};

/// The version of Rust to take from conda-forge.
const CONDA_RUST: &str = "1.96";

pub enum Toolchain {
    /// The one that started this program.
    Current,
    /// conda-forge's, with its programs in this folder.
    Conda { bin: PathBuf },
}

impl Toolchain {
    /// Tries what is already here before anything that downloads.
    pub fn find(target_dir: &Path) -> Result<Self> {
        let prefix = target_dir.join("wasm-toolchain");
        let conda = Self::Conda { bin: prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" }) };
        if Self::Current.builds_wasm() {
            Ok(Self::Current)
        } else if conda.builds_wasm() {
            Ok(conda)
        } else if add_with_rustup() && Self::Current.builds_wasm() {
            Ok(Self::Current)
        } else if create_with_micromamba(&prefix) && conda.builds_wasm() {
            Ok(conda)
        } else {
            bail!(
                "Rust's {TARGET} target is missing, and neither rustup nor micromamba could fetch it.\n\
                 Install it with `rustup target add {TARGET}` or from your system's packages,\n\
                 or put micromamba on PATH to take it from conda-forge. Then run `cargo web` again."
            )
        }
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = match self {
            Self::Current => project::cargo(),
            Self::Conda { bin } => Command::new(bin.join("cargo")),
        };
        // Left alone, any Cargo would use the first rustc on PATH.
        cargo.env("RUSTC", self.rustc());
        cargo
    }

    /// The folder that holds the standard library.
    pub fn sysroot(&self) -> Result<PathBuf> {
        self.ask_for_folder("sysroot")
    }

    fn builds_wasm(&self) -> bool {
        self.ask_for_folder("target-libdir").is_ok_and(|folder| folder.is_dir())
    }

    fn ask_for_folder(&self, name: &str) -> Result<PathBuf> {
        let answer = project::output(Command::new(self.rustc()).args(["--target", TARGET, "--print", name]))?;
        Ok(answer.trim_end().into())
    }

    fn rustc(&self) -> PathBuf {
        match self {
            Self::Current => env::var_os("RUSTC").unwrap_or("rustc".into()).into(),
            Self::Conda { bin } => bin.join("rustc"),
        }
    }
}

/// Keeps rustup's complaints to itself and does not retry, since there is another way to try.
fn add_with_rustup() -> bool {
    eprintln!("Asking rustup for the {TARGET} target...");
    Command::new("rustup")
        .args(["target", "add", TARGET])
        .env("RUSTUP_MAX_RETRIES", "0")
        .output()
        .is_ok_and(|output| output.status.success())
}

fn create_with_micromamba(prefix: &Path) -> bool {
    eprintln!("Asking micromamba for conda-forge's Rust {CONDA_RUST}, to keep in {}...", prefix.display());
    Command::new("micromamba")
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")])
        .status()
        .is_ok_and(|status| status.success())
}
