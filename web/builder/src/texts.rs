//! The words that the page shows by itself, when the game cannot.

#[path = "../../../assets/bake/text_files.rs"]
mod text_files;

use std::{collections::BTreeMap, path::Path};

/// Texts by language, then by key.
pub type Texts = BTreeMap<String, BTreeMap<String, String>>;

/// The `page.` texts of each language in `folder`, without that prefix.
pub fn load(folder: &Path) -> Texts {
    let page_texts = |language: &str| {
        let entries = text_files::read_file(&folder.join(language).join("page.txt")).into_iter();
        entries.filter_map(|(key, text)| Some((key.strip_prefix("page.")?.to_owned(), text))).collect()
    };
    ["en", "zh"].map(|language| (language.to_owned(), page_texts(language))).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_page_keys_are_kept() {
        let texts = load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/text"));
        assert_eq!(texts["zh"]["reload"], "刷新");
        assert!(!texts["en"].contains_key("title.app") && !texts["en"].contains_key("page.reload"));
    }
}
