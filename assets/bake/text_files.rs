//! Reads the texts of one language. The build script, `cargo web` and the tests all compile this file.
//!
//! A line is `key = text`; `docs/architecture.md` says what a text may hold.

use std::fs;
use std::path::Path;

/// The keys and texts in one file, in order.
pub fn read_file(file: &Path) -> Vec<(String, String)> {
    let source = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let mut entries = Vec::new();
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let Some((key, text)) = line.split_once(" = ") else {
            panic!("{}: this is not `key = text`: {line}", file.display());
        };
        entries.push((key.to_owned(), text.to_owned()));
    }
    entries
}
