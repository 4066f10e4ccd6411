//! Reads the files that an argument names: one file, a folder, or `-` for standard input.

use crate::teacher::read::{File, MOST_BYTES, MOST_FILES};
use std::ffi::OsStr;
use std::io::{self, Read};
use std::path::Path;

/// Stops reading as soon as there are too many files or bytes. `read_files` then reports that as an error.
pub fn read(operand: &OsStr) -> io::Result<Vec<File>> {
    if operand == "-" {
        return Ok(vec![read_one("-".as_ref(), io::stdin())?]);
    }
    let (mut files, mut size) = (Vec::new(), 0);
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    for entry in walkdir::WalkDir::new(operand)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
    {
        let entry = entry.map_err(io::Error::from)?;
        // Skip special files inside a folder, such as pipes, because reading one may never end. Read one only
        // if the argument names it directly.
        if entry.file_type().is_file() || entry.depth() == 0 && !entry.file_type().is_dir() {
            let file = read_one(entry.path(), std::fs::File::open(entry.path())?)?;
            size += file.bytes.len();
            files.push(file);
        }
        if size > MOST_BYTES || files.len() > MOST_FILES {
            break;
        }
    }
    Ok(files)
}

fn read_one(path: &Path, source: impl Read) -> io::Result<File> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(File { name: path.to_string_lossy().into(), bytes })
}
