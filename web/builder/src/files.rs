//! Files, with errors that name them and results that are the same on every system.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

/// Reads text with Unix line ends, since git on Windows may have changed them.
pub fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}

/// Writes text, making its folder if need be.
pub fn write(path: &Path, text: &str) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Copies a file, making the new file's folder if need be.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(to, fs::read(from)?))
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

/// What a folder holds, sorted.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The files at or below `paths`.
pub fn walk(paths: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let found = paths.into_iter().map(|path| if path.is_dir() { walk(list(&path)?) } else { Ok(vec![path]) });
    Ok(found.collect::<Result<Vec<_>>>()?.concat())
}
