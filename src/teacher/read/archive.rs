//! Unpacks a zip, within the limits.

use super::document::{Budget, File};
use super::text;
use crate::graphics::language::Phrase;
use crate::teacher::words;
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// Each file is named as if the zip were its folder. Nothing is written to disk.
pub fn unzip(zip: &File, budget: &mut Budget) -> Result<Vec<File>, Phrase> {
    let mut archive = ZipArchive::new(Cursor::new(&zip.bytes)).map_err(|_| words::BAD_ZIP)?;
    // The sizes that it declares are checked before anything is unpacked, and each file is then held to its own.
    let mut size = 0_usize;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|_| words::BAD_ZIP)?;
        size = size.saturating_add(entry.size().try_into().unwrap_or(usize::MAX));
    }
    budget.take(size, archive.len())?;

    let mut files = Vec::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(|_| words::BAD_ZIP)?;
        let (declared, mut bytes) = (entry.size(), Vec::new());
        entry.by_ref().take(declared + 1).read_to_end(&mut bytes).map_err(|_| words::BAD_ZIP)?;
        if bytes.len() as u64 != declared {
            return Err(words::BAD_ZIP);
        }
        if !entry.is_dir() {
            // Windows writes names in the computer's own encoding.
            let name = text::decode(entry.name_raw()).unwrap_or_default();
            files.push(File { name: format!("{}/{name}", zip.name), bytes });
        }
    }
    Ok(files)
}
