//! Every text is translated, used, and can be drawn.

use priests_and_ufos::engine::picture::Font;
use priests_and_ufos::engine::ui::Style;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const FILES: [&str; 2] = [include_str!("../assets/text/en.txt"), include_str!("../assets/text/zh.txt")];

fn entries(file: &str) -> BTreeMap<&str, &str> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_once(" = ").unwrap_or_else(|| panic!("not key = text: {line}"))).collect()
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
    let [english, chinese] = FILES
        .map(|file| entries(file).into_iter().map(|(key, text)| (key, blanks(text))).collect::<Vec<_>>());
    assert_eq!(english, chinese);
}

#[test]
fn nothing_is_left_in_english() {
    let [english, chinese] = FILES.map(entries);
    let same: Vec<_> = english.iter().filter(|(key, text)| chinese.get(*key) == Some(text)).collect();
    assert_eq!(same, []);
}

#[test]
fn every_drawn_character_has_a_glyph() {
    for (key, text) in FILES.into_iter().flat_map(entries) {
        if !["say.", "error.", "page."].iter().any(|unseen| key.starts_with(unseen)) {
            let font = if key.starts_with("title.") { Font::Title } else { Font::Body };
            let missing: String = text.chars().filter(|&character| font.glyph(character).is_none()).collect();
            assert_eq!(missing, "", "in {key}: run assets/fonts/subset.py");
        }
    }
}

#[test]
fn every_text_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (rust, scripts) = (source(&root.join("src")), source(&root.join("web/host")));
    let is_used = |key: &str| match key.strip_prefix("page.") {
        Some(key) => scripts.contains(&format!("\"{key}\"")),
        None => {
            let words = key.split(['.', '-']).map(|word| word[..1].to_uppercase() + &word[1..]);
            rust.contains(&format!("Text::{}", words.collect::<String>()))
        }
    };
    assert_eq!(entries(FILES[0]).into_keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);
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
        FILES.into_iter().flat_map(|file| entries(file).into_values()).filter(|text| !text.contains('|'))
    {
        for width in [120.0, 175.0, 300.0] {
            let lines = style.wrap(text, width);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(lines.iter().all(|line| style.width(line) <= width + 0.01), "{lines:?} in {width}");
        }
    }
}
