//! The words that the page shows by itself, when the game cannot.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result};

use crate::files;

/// Texts by language, then by key.
pub type Texts = BTreeMap<String, BTreeMap<String, String>>;

/// Reads one language from each `.txt` file in `folder`.
pub fn load(folder: &Path) -> Result<Texts> {
    let mut texts = Texts::new();
    for path in files::list(folder)? {
        if path.extension().is_some_and(|extension| extension == "txt") {
            let table = page_texts(&files::read(&path)?).with_context(|| format!("in {}", path.display()))?;
            texts.insert(files::stem(&path), table);
        }
    }
    Ok(texts)
}

/// The `page.key = value` lines, without that prefix. The other lines are comments or the game's.
fn page_texts(source: &str) -> Result<BTreeMap<String, String>> {
    let lines = source.lines().filter_map(|line| line.trim().strip_prefix("page."));
    lines
        .map(|line| {
            let (key, value) = line.split_once('=').with_context(|| format!("`page.{line}` has no `=`"))?;
            Ok((key.trim().to_owned(), value.trim().to_owned()))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_page_keys_are_kept() {
        let table = page_texts("# page.old = no\nmenu.title = no\n\npage.hint = try #lang=zh\n").unwrap();
        assert_eq!(table, [("hint".into(), "try #lang=zh".into())].into());
        assert!(page_texts("page.hint").is_err());
    }
}
