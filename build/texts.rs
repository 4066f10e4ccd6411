//! Turns the `key = value` text files into an enum of keys and a table for each language.

use std::fs;

/// Keys that start with `page.` are for the page's own script, and are left out.
fn read(file: String) -> Vec<(String, String)> {
    let text = fs::read_to_string(&file).expect(&file);
    let lines = text.lines().filter(|line| !line.starts_with('#') && !line.starts_with("page."));
    lines.filter_map(|line| line.split_once(" = ")).map(|(key, value)| (key.into(), value.into())).collect()
}

pub fn source(folder: &str) -> String {
    let languages = ["en", "zh"].map(|language| read(format!("{folder}/{language}.txt")));
    let keys: Vec<String> = languages[0].iter().map(|(key, _)| key.clone()).collect();
    // A missing translation shows as its key, and fails a test.
    let tables = languages.each_ref().map(|entries| {
        let find = |key| entries.iter().find(|(other, _)| other == key).map_or(key, |(_, value)| value);
        keys.iter().map(|key| find(key).as_str()).collect::<Vec<_>>()
    });
    crate::enumeration("Text", "A key of the files in `assets/text`.", &keys)
        + &format!("static TABLES: [[&str; {}]; 2] = {tables:?};", keys.len())
}
