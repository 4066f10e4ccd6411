//! Makes sure that Rust can build WebAssembly.

use std::{
    env,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Result, ensure};

use crate::{project, wasm::TARGET};

/// Installs Rust's WebAssembly target with rustup, if it is missing.
pub fn install_target() -> Result<()> {
    if !has_target() {
        eprintln!("Asking rustup for the {TARGET} target...");
        // rustup itself may be missing. The message below covers that too.
        Command::new("rustup").args(["target", "add", TARGET]).stdin(Stdio::null()).status().ok();
    }
    ensure!(
        has_target(),
        "Rust's {TARGET} target is missing, and rustup could not install it.\n\
         Install it with `rustup target add {TARGET}` or from your system's packages. Then run `cargo web` again."
    );
    Ok(())
}

/// The folder that holds the standard library.
pub fn sysroot() -> Result<PathBuf> {
    ask_for_folder("sysroot")
}

fn has_target() -> bool {
    ask_for_folder("target-libdir").is_ok_and(|folder| folder.is_dir())
}

fn ask_for_folder(name: &str) -> Result<PathBuf> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let answer = project::output(Command::new(rustc).args(["--target", TARGET, "--print", name]))?;
    Ok(answer.trim_end().into())
}
