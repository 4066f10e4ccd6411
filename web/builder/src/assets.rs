//! Packs a game's `assets` folder into scripts, for `web/host/assets.js`.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::files;

/// A file of this many bytes makes the page slow to upload and to open.
const LARGE_FILE: usize = 2_000_000;

/// One script for each file in `root/assets`. They must run after the host script, and before the game's parts.
pub fn scripts(root: &Path) -> Result<Vec<String>> {
    let folder = root.join("assets");
    let paths = if folder.is_dir() { files::walk(vec![folder])? } else { Vec::new() };
    let mut scripts = Vec::new();
    for path in paths {
        let name = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
        // Hidden files, such as .DS_Store, are not the student's work.
        if name.contains("/.") {
            continue;
        }
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let base64 = BASE64_STANDARD.encode(bytes);
        if base64.len() > LARGE_FILE {
            eprintln!("note: {name} adds {} MB to the page", base64.len() / 1_000_000);
        }
        scripts.push(format!("gameAsset({}, \"{base64}\");\n", serde_json::to_string(&name)?));
    }
    Ok(scripts)
}
