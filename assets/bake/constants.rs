//! Writes the Rust constants for pictures and texts, so that a misspelt name does not compile.

use crate::text_files;
use heck::ToShoutySnakeCase;
use std::collections::BTreeMap;
use std::path::Path;

/// A constant for the picture that has this `id` in its SVG file, and this `index` among the baked pictures.
pub fn picture(id: &str, index: usize) -> String {
    let picture = "crate::graphics::picture::Picture";
    format!("pub const {}: {picture} = {picture}::baked({index});\n", id.to_shouty_snake_case())
}

/// A constant for each text in `assets/text/en/NAME.txt`, with its Chinese translation.
pub fn texts(name: &str) -> String {
    let read = |language| text_files::read_file(Path::new(&format!("assets/text/{language}/{name}.txt")));
    let translations: BTreeMap<String, String> = read("zh").into_iter().collect();
    let phrase = "crate::graphics::language::Phrase";
    let mut source = String::new();
    for (key, english) in read("en") {
        // A missing translation shows in English, and fails a test.
        let texts = [&english, translations.get(&key).unwrap_or(&english)];
        source +=
            &format!("pub const {}: {phrase} = {phrase}::new(&{texts:?});\n", key.to_shouty_snake_case());
    }
    source
}
