//! A file, what it holds, and how much of that is read.

use crate::graphics::language::Phrase;
use crate::replay::verify::LARGEST_TEXT;
use crate::teacher::words;

pub const LARGEST_FILE: usize = LARGEST_TEXT;
/// For all the files together, with all that they unpack to.
pub const MOST_BYTES: usize = 256_000_000;
pub const MOST_FILES: usize = 50_000;
pub const MOST_ROWS: usize = 100_000;
pub const MOST_CELLS: usize = 5_000_000;
pub const MEGABYTE: usize = 1_000_000;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub type Rows = Vec<Vec<String>>;

/// A name and an email address.
pub type Sender = (String, String);

pub struct Document {
    /// With the zips and the mail that it lay in, as if they were folders.
    pub name: String,
    /// Whoever mailed it.
    pub sender: Option<Sender>,
    pub content: Content,
}

pub enum Content {
    /// It may be a table too, as CSV or JSON.
    Text(String),
    Sheet(Rows),
    Unreadable(Phrase),
}

impl Document {
    /// A sheet has a line for each row.
    pub fn text(&self) -> Result<String, Phrase> {
        match &self.content {
            Content::Text(text) => Ok(text.clone()),
            Content::Sheet(rows) => {
                Ok(rows.iter().map(|row| row.join(" | ").replace(['\r', '\n'], " ") + "\n").collect())
            }
            Content::Unreadable(reason) => Err(*reason),
        }
    }
}

/// What is left of the limits.
pub struct Budget {
    bytes: usize,
    files: usize,
}

impl Budget {
    pub const FULL: Self = Self { bytes: MOST_BYTES, files: MOST_FILES };

    /// Takes nothing if either would run out.
    pub fn take(&mut self, bytes: usize, files: usize) -> Result<(), Phrase> {
        let too_large = words::TOO_MUCH.with([(MOST_BYTES / MEGABYTE) as u32, MOST_FILES as u32]);
        (self.bytes, self.files) =
            self.bytes.checked_sub(bytes).zip(self.files.checked_sub(files)).ok_or(too_large)?;
        Ok(())
    }
}

pub fn check_table_size(rows: usize, columns: usize) -> Result<(), Phrase> {
    if rows > MOST_ROWS || rows.saturating_mul(columns) > MOST_CELLS {
        return Err(words::TABLE_TOO_LARGE.with([MOST_ROWS as u32, MOST_CELLS as u32]));
    }
    Ok(())
}
