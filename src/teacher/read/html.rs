//! The text of a web page or a Word file, without its tags.

use html5gum::{Token, Tokenizer};

/// Tags that stand inside a word. Any other parts two words.
const INLINE: [&str; 9] = ["b", "code", "em", "font", "i", "span", "strong", "u", "wbr"];

pub fn is_a_page(name: &str, text: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let start = text.trim_start().get(..9).unwrap_or_default().to_ascii_lowercase();
    name.ends_with(".html") || name.ends_with(".htm") || start == "<!doctype" || start.starts_with("<html")
}

/// It keeps the lines of the source, so that `verify` can say where a code stood. A link's address counts as text.
pub fn plain_text(html: &str) -> String {
    let mut text = String::new();
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::String(words) => text += &String::from_utf8_lossy(&words),
            Token::StartTag(tag) => {
                text += gap(&tag.name);
                if let Some(address) = tag.attributes.get(b"href".as_slice()) {
                    text += &format!("{} ", String::from_utf8_lossy(address));
                }
            }
            Token::EndTag(tag) => text += gap(&tag.name),
            _ => {}
        }
    }
    text
}

fn gap(tag: &[u8]) -> &'static str {
    // Word's tags start with `w:`, and `w:p` is a paragraph.
    let is_inline =
        INLINE.iter().any(|name| name.as_bytes() == tag) || tag.starts_with(b"w:") && tag != b"w:p";
    if is_inline { "" } else { " " }
}
