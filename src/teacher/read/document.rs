//! A file, what it contains, and the limits on how much is read.

use super::sheet::Sheet;
use crate::graphics::language::Phrase;
use crate::replay::verify::LARGEST_TEXT;
use crate::teacher::words;

/// The size limit for one file, in bytes. A zip may be larger, because the photos in it are not read.
pub const LARGEST_FILE: usize = LARGEST_TEXT;
/// The limit on the total size of the files that the teacher gives.
pub const MOST_BYTES: usize = 500_000_000;
/// The limit on the total size of everything that is unpacked from those files.
pub const MOST_UNPACKED_BYTES: usize = 256_000_000;
pub const MOST_FILES: usize = 50_000;
pub const MEGABYTE: usize = 1_000_000;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A name and an email address.
pub type Sender = (String, String);

pub struct Document {
    /// A zip or a mail that contained the file is part of this name, like a folder.
    pub name: String,
    /// Who sent it, if it came in a mail.
    pub sender: Option<Sender>,
    pub content: Content,
}

pub enum Content {
    /// Plain text. It may also be a table, as CSV or JSON.
    Text(String),
    /// A web page or a Word file: all of its text, and its tables.
    Page(String, Vec<Sheet>),
    Workbook(Vec<Sheet>),
    /// The game itself, with the options that are locked inside it.
    Game(String),
    Unreadable(Phrase),
}

impl Document {
    /// Each text in the document, with a name for it. A workbook has one text for each sheet.
    pub fn texts(&self) -> Result<Vec<(String, String)>, Phrase> {
        match &self.content {
            Content::Text(text) | Content::Page(text, _) => Ok(vec![(self.name.clone(), text.clone())]),
            Content::Workbook(sheets) if sheets.len() == 1 => Ok(vec![(self.name.clone(), sheets[0].text())]),
            Content::Workbook(sheets) => Ok(sheets
                .iter()
                .map(|sheet| (format!("{}/{}", self.name, sheet.name), sheet.text()))
                .collect()),
            Content::Game(_) => Err(words::IS_THE_GAME),
            Content::Unreadable(reason) => Err(*reason),
        }
    }

    pub fn text(&self) -> Result<String, Phrase> {
        Ok(self.texts()?.into_iter().map(|(_, text)| text).collect())
    }
}

/// How much more may be unpacked.
pub struct Budget {
    bytes: usize,
    files: usize,
}

impl Budget {
    pub const FULL: Self = Self { bytes: MOST_UNPACKED_BYTES, files: MOST_FILES };

    /// Subtracts from the budget. If there are not enough bytes or files left, it returns an error and
    /// subtracts nothing.
    pub fn take(&mut self, bytes: usize, files: usize) -> Result<(), Phrase> {
        if bytes > self.bytes || files > self.files {
            return Err(
                words::TOO_MUCH_UNPACKED.with([(MOST_UNPACKED_BYTES / MEGABYTE) as u32, MOST_FILES as u32])
            );
        }
        self.bytes -= bytes;
        self.files -= files;
        Ok(())
    }
}

/// Why this file is not read, if its name says that it is a picture, a video or a PDF.
pub fn media_reason(name: &str) -> Option<Phrase> {
    match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
        "pdf" => Some(words::IS_A_PDF),
        "jpg" | "jpeg" | "png" | "heic" | "gif" | "webp" | "bmp" | "tif" | "tiff" | "mp4" | "mov" | "mkv"
        | "webm" | "avi" => Some(words::NOT_TEXT),
        _ => None,
    }
}
