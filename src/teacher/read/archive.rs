//! Unpacks a zip, within the limits.

use super::document::{Budget, File, media_reason};
use super::text;
use crate::graphics::language::Phrase;
use crate::teacher::words;
use std::io::{Cursor, Read};
use zip::ZipArchive;

pub fn is_a_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub fn contains(zip: &File, path: &str) -> bool {
    ZipArchive::new(Cursor::new(&zip.bytes)).is_ok_and(|archive| archive.index_for_name(path).is_some())
}

/// Each file is named as if the zip were its folder. Pictures and PDFs come back with no bytes,
/// because only their names are needed. Nothing is written to disk.
pub fn unzip(zip: &File, budget: &mut Budget) -> Result<Vec<File>, Phrase> {
    let mut archive = ZipArchive::new(Cursor::new(&zip.bytes)).map_err(|_| words::BAD_ZIP)?;
    // The declared sizes are checked before anything is unpacked.
    let (mut entries, mut size) = (Vec::new(), 0_usize);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|_| words::BAD_ZIP)?;
        // Windows writes names in the computer's own encoding.
        let name = text::decode(entry.name_raw()).unwrap_or_default();
        if media_reason(&name).is_none() {
            size = size.saturating_add(entry.size().try_into().unwrap_or(usize::MAX));
        }
        if !entry.is_dir() {
            entries.push((index, name));
        }
    }
    budget.take(size, entries.len())?;

    let mut files = Vec::new();
    for (index, name) in entries {
        let mut bytes = Vec::new();
        if media_reason(&name).is_none() {
            let entry = archive.by_index(index).map_err(|_| words::BAD_ZIP)?;
            let declared = entry.size();
            entry.take(declared + 1).read_to_end(&mut bytes).map_err(|_| words::BAD_ZIP)?;
            if bytes.len() as u64 != declared {
                return Err(words::BAD_ZIP);
            }
        }
        files.push(File { name: format!("{}/{name}", zip.name), bytes });
    }
    Ok(files)
}
