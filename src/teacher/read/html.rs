//! Reads a web page or a Word file: its text without the tags, and its tables.

use super::document::Content;
use super::html_tables::Tables;
use crate::replay::code::find_codes;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use std::ops::Range;

/// Tags that may appear inside a word. Every other tag separates two words.
const INLINE: [&str; 9] = ["b", "code", "em", "font", "i", "span", "strong", "u", "wbr"];

pub fn is_a_page(name: &str, text: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let start = text.trim_start().chars().take(9).collect::<String>().to_ascii_lowercase();
    let starts_with_a_tag =
        ["<!doctype", "<html", "<head", "<meta", "<table"].iter().any(|tag| start.starts_with(tag));
    name.ends_with(".html") || name.ends_with(".htm") || starts_with_a_tag
}

pub fn plain_text(html: &str) -> String {
    match read_page(html) {
        Content::Page(text, _) => text,
        _ => String::new(),
    }
}

/// The text keeps the lines of the source, so that `verify` can say where a code was. A link's address counts as text.
pub fn read_page(html: &str) -> Content {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut text, mut tables) = (String::new(), Tables::default());
    let (mut is_in_a_script, mut link_address) = (false, None);
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let read = match token {
            Token::String(words) if is_in_a_script => {
                text.extend(words.iter().filter(|&&byte| byte == b'\n').map(|_| '\n'));
                Ok(())
            }
            Token::String(words) => {
                text += &String::from_utf8_lossy(&words);
                Ok(())
            }
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                if name == "meta" && attribute(&tag, "name").as_deref() == Some("options") {
                    return Content::Game(attribute(&tag, "content").unwrap_or_default());
                }
                is_in_a_script = name == "script" || name == "style";
                text += gap(&name);
                if let Some(address) = attribute(&tag, "href").filter(|_| name == "a") {
                    link_address = Some(text.len()..text.len() + address.len());
                    text += &format!("{address} ");
                }
                tables.start_tag(&name, &|name| attribute(&tag, name), &text)
            }
            Token::EndTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                is_in_a_script = false;
                if let Some(address) = link_address.take_if(|_| name == "a") {
                    erase_repeated_address(&mut text, address);
                }
                text += if name == "w:p" { "\n" } else { gap(&name) };
                tables.end_tag(&name, &text)
            }
            _ => Ok(()),
        };
        if let Err(reason) = read {
            return Content::Unreadable(reason);
        }
    }
    match tables.finish(&text) {
        Ok(tables) => Content::Page(text, tables),
        Err(reason) => Content::Unreadable(reason),
    }
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).into())
}

/// A link often shows its own address as its text. That is one code, not two.
fn erase_repeated_address(text: &mut String, address: Range<usize>) {
    let codes = |text: &str| find_codes(text).map(|(_, code)| code).collect::<Vec<_>>();
    let in_address = codes(&text[address.clone()]);
    if !in_address.is_empty() && in_address == codes(&text[address.end..]) {
        text.replace_range(address.clone(), &" ".repeat(address.len()));
    }
}

fn gap(tag: &str) -> &'static str {
    // Word's tags start with `w:`. Only a paragraph, a line break and a tab separate words.
    let is_inline =
        INLINE.contains(&tag) || tag.starts_with("w:") && !["w:p", "w:br", "w:tab"].contains(&tag);
    if is_inline { "" } else { " " }
}
