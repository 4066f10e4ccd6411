//! Turns files into texts and tables, whatever they are: CSV, workbooks, zips, mail, HTML or Word.

mod archive;
mod document;
mod files;
mod html;
mod html_tables;
mod mail;
mod sheet;
mod suspend_data;
mod table;
mod text;
mod workbook;

pub use document::{Content, Document, File, MOST_BYTES, MOST_FILES};
pub use files::{options_in, read_files};
pub use html::{plain_text, read_page};
pub use sheet::{Rows, Sheet};
pub use suspend_data::unwrap_suspend_data;
pub use table::{is_named_as_a_table, table_in};
