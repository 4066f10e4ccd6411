//! Compiles a program to WebAssembly.

use std::{collections::BTreeSet, fs};

use anyhow::{Context, Result, ensure};

use crate::{
    project::{self, Program, Project},
    toolchain,
};

pub const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "web";
const FLAGS: [&str; 4] = [
    // Without the first flag, the linker pads every address to five bytes. The first flag needs the second.
    "-Clink-arg=--compress-relocations",
    "-Clink-arg=--strip-debug",
    // Inlining makes the page larger, so only tiny functions are inlined. The few larger ones that run for every
    // disk of a swarm have `#[inline(always)]`.
    "-Cllvm-args=-inline-threshold=5",
    "-Cllvm-args=-inlinehint-threshold=25",
];

/// Compiles `program`, and returns the WebAssembly module that Cargo writes to `file`.
pub fn build(project: &Project, program: Program, file: &str) -> Result<Vec<u8>> {
    toolchain::install_target()?;
    let mut flags = path_hiding_flags(project)?;
    flags.extend(FLAGS.map(String::from));
    let status = project::cargo()
        .args(["build", "--profile", PROFILE, "--target", TARGET])
        .args(program)
        // This form allows spaces in paths. It also overrides RUSTFLAGS, which are meant for native code.
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .status()
        .context("cannot run Cargo")?;
    ensure!(status.success(), "{file} does not compile");
    let path = project.target_dir.join(TARGET).join(PROFILE).join(file);
    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
}

/// Panic messages name source files, which would publish this machine's folders with the page.
/// Cargo already gives the project's own files relative paths.
fn path_hiding_flags(project: &Project) -> Result<Vec<String>> {
    let sysroot = toolchain::sysroot()?;
    let downloads: BTreeSet<_> = project.crates.iter().filter_map(|krate| krate.folder.parent()).collect();
    // The last match wins, so a folder comes after those that may hold it.
    let folders = [(&*project.target_dir, "target"), (&*sysroot, "rust")];
    let folders = folders.into_iter().chain(downloads.into_iter().map(|folder| (folder, "crates")));
    Ok(folders.map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display())).collect())
}
