//! Makes `game.js`: the game, compiled to WebAssembly and packed into a script.

use std::{collections::BTreeSet, fs, num::NonZero};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{
    project::{Program, Project},
    toolchain::Toolchain,
};

pub const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "web";

/// More rounds cost seconds and save only bytes.
const ZOPFLI_ROUNDS: NonZero<u64> = NonZero::new(3).unwrap();

/// Compiles `program`, and returns the WebAssembly module that Cargo writes to `file`.
pub fn build(project: &Project, toolchain: &Toolchain, program: Program, file: &str) -> Result<Vec<u8>> {
    let mut flags = path_hiding_flags(project, toolchain)?;
    // Otherwise the linker pads every address and index to five bytes. It allows this only with no debug data.
    flags.extend(["-Clink-arg=--compress-relocations", "-Clink-arg=--strip-debug"].map(String::from));
    let status = toolchain
        .cargo()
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
fn path_hiding_flags(project: &Project, toolchain: &Toolchain) -> Result<Vec<String>> {
    let sysroot = toolchain.sysroot()?;
    let downloads: BTreeSet<_> = project.crates.iter().filter_map(|krate| krate.folder.parent()).collect();
    // The last match wins, so a folder comes after those that may hold it.
    let folders = [(&*project.root, "."), (&*project.target_dir, "target"), (&*sysroot, "rust")];
    let folders = folders.into_iter().chain(downloads.into_iter().map(|folder| (folder, "crates")));
    Ok(folders.map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display())).collect())
}

/// Wraps the module in a classic script, the only kind of code that a `file://` page may load.
/// The notices come last, behind everything that the start needs.
pub fn script(module: &[u8], notices: &str) -> Result<String> {
    let options = zopfli::Options { iteration_count: ZOPFLI_ROUNDS, ..Default::default() };
    let mut gzipped = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, module, &mut gzipped)?;
    let notices = notices.replace("*/", "* /");
    Ok(format!("startGame(\"{}\");\n/*\n{notices}*/\n", BASE64_STANDARD.encode(gzipped)))
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::*;

    #[test]
    fn the_module_unpacks_and_notices_cannot_end_their_comment() {
        let script = script(b"module", "src/*/LICENSE\n").unwrap();
        let gzipped = BASE64_STANDARD.decode(script.split('"').nth(1).unwrap()).unwrap();
        assert_eq!(read_to_string(flate2::read::GzDecoder::new(&*gzipped)).unwrap(), "module");
        assert_eq!(script.matches("*/").count(), 1);
    }
}
