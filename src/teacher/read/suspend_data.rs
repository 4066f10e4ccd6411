//! Reads what a SCORM package stores on the course site. `web/scorm/progress.js` writes it.

use serde_json::{Map, Value};

/// Replaces each `suspend_data` in `text` with the code of its best game. The data may also hold
/// the code of a game in progress, which is not a hand-in.
pub fn unwrap_suspend_data(mut text: &str) -> String {
    let mut unwrapped = String::new();
    while let Some(start) = text.find('{') {
        let (code, length) = read_data(&text[start..]).unwrap_or(("{".into(), 1));
        unwrapped += &text[..start];
        unwrapped += &code;
        text = &text[start + length..];
    }
    unwrapped + text
}

/// The best game's code and the length of the data, if `text` starts with a `suspend_data`.
fn read_data(text: &str) -> Option<(String, usize)> {
    // This keeps the search fast in a text that is full of braces.
    const LONGEST_DATA: usize = 8192;
    const NAMES: [&str; 4] = ["mark", "code", "game", "revision"];
    let first_name = text[1..].trim_start().strip_prefix('"')?;
    if !NAMES.iter().any(|name| first_name.starts_with(name)) {
        return None;
    }
    let bytes = &text.as_bytes()[..text.len().min(LONGEST_DATA)];
    let mut objects = serde_json::Deserializer::from_slice(bytes).into_iter::<Map<String, Value>>();
    let data = objects.next()?.ok()?;
    let is_ours = data.keys().all(|name| NAMES.contains(&name.as_str()));
    let code = data.get("code").and_then(Value::as_str).unwrap_or("{}");
    is_ours.then(|| (code.into(), objects.byte_offset()))
}
