//! Turns files into texts and tables, whatever they are: CSV, workbooks, zips, mail, HTML or Word.

mod archive;
mod document;
mod files;
mod html;
mod mail;
mod table;
mod text;
mod workbook;

pub use document::{Content, Document, File, LARGEST_FILE, MOST_BYTES, MOST_FILES, Rows};
pub use files::read_files;
pub use html::plain_text;
pub use table::table_in;
