//! Every text is translated, used, and can be drawn.

use priests_and_ufos::graphics::picture::Font;
use priests_and_ufos::graphics::style::Style;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

#[path = "../../assets/bake/text_files.rs"]
mod text_files;

fn texts(language: &str) -> BTreeMap<String, String> {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text").join(language).read_dir().unwrap();
    let entries: Vec<_> = files.flat_map(|file| text_files::read_file(&file.unwrap().path())).collect();
    let texts: BTreeMap<_, _> = entries.iter().cloned().collect();
    assert_eq!(texts.len(), entries.len(), "a key stands twice in {language}");
    texts
}

fn both_languages() -> [BTreeMap<String, String>; 2] {
    [texts("en"), texts("zh")]
}

fn source(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { source(path) } else { std::fs::read_to_string(path).unwrap() };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_the_same_keys_with_the_same_blanks() {
    let blanks = |text: &str| {
        let numbers: BTreeSet<char> =
            text.split('{').skip(1).filter_map(|rest| rest.chars().next()).collect();
        (numbers, text.matches('$').count())
    };
    let [english, chinese] = both_languages()
        .map(|texts| texts.into_iter().map(|(key, text)| (key, blanks(&text))).collect::<Vec<_>>());
    assert_eq!(english, chinese);
}

#[test]
fn nothing_is_left_in_english() {
    let [english, chinese] = both_languages();
    let same: Vec<_> = english.iter().filter(|(key, text)| chinese.get(*key) == Some(text)).collect();
    assert_eq!(same, []);
}

#[test]
fn every_drawn_character_has_a_glyph() {
    for (key, text) in both_languages().into_iter().flatten() {
        if !["say.", "error.", "page.", "table."].iter().any(|unseen| key.starts_with(unseen)) {
            let font = if key.starts_with("title.") { Font::Title } else { Font::Body };
            let missing: String = text.chars().filter(|&character| font.glyph(character).is_none()).collect();
            assert_eq!(missing, "", "in {key}: run assets/fonts/subset.py");
        }
    }
}

#[test]
fn every_text_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (rust, scripts) =
        (source(&root.join("src")), source(&root.join("web/host")) + &source(&root.join("web/builder/src")));
    // Whole names, so that `text::PLAY_AGAIN` is no use of `text::PLAY`.
    let named: BTreeSet<&str> = rust
        .split("text::")
        .skip(1)
        .flat_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next())
        .collect();
    let is_used = |key: &str| match key.strip_prefix("page.") {
        Some(key) => scripts.contains(&format!("\"{key}\"")),
        None => named.contains(key.replace(['.', '-'], "_").to_uppercase().as_str()),
    };
    assert_eq!(texts("en").into_keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn chinese_wraps_between_characters_and_strands_no_punctuation() {
    let style = Style::body(10.0);
    assert_eq!(style.wrap("船已经满了。船在对岸。", 50.0), ["船已经满", "了。船在对", "岸。"]);
    assert_eq!(style.wrap("再点“开船”。", 31.0), ["再点", "“开", "船”。"]);
}

#[test]
fn wrapping_loses_nothing_and_fits_any_width() {
    let style = Style::body(14.0);
    for text in
        both_languages().into_iter().flat_map(BTreeMap::into_values).filter(|text| !text.contains('|'))
    {
        for width in [120.0, 175.0, 300.0] {
            let lines = style.wrap(&text, width);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(lines.iter().all(|line| style.width(line) <= width + 0.01), "{lines:?} in {width}");
        }
    }
}
