//! Turns the text files into an enum of keys and a table of translations.

use crate::source::enumeration;
use crate::text_files;
use std::collections::BTreeMap;
use std::path::Path;

pub fn source(folder: &Path) -> String {
    let mut english = text_files::read(&folder.join("en"));
    let chinese: BTreeMap<String, String> = text_files::read(&folder.join("zh")).into_iter().collect();
    // These are for the page's own script.
    english.retain(|(key, _)| !key.starts_with("page."));
    let keys: Vec<String> = english.iter().map(|(key, _)| key.clone()).collect();
    // A missing translation shows as its key, and fails a test.
    let table: Vec<_> = english.iter().map(|(key, text)| [text, chinese.get(key).unwrap_or(key)]).collect();
    enumeration("Text", "A key of the files in `assets/text`.", &keys)
        + &format!("static TRANSLATIONS: [[&str; 2]; {}] = {table:?};", keys.len())
}
