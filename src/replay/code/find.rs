//! Finds replay codes in any text. A code has a prefix and a checksum, so links, CSV files and emails need no parsing.

use super::breaks::{skip_breaks, tidy, unwrapped};
use super::text::LONGEST_CODE;
use super::{pu1, pu2};
use std::collections::BTreeMap;
use std::ops::Range;

/// No finished game has a shorter code.
const SHORTEST_CODE: usize = 16;

pub struct Found {
    pub code: String,
    /// From 1.
    pub line: usize,
    /// Its place in the text, including any breaks inside it.
    pub span: Range<usize>,
}

/// Each code with its line. A code counts once if it is twice on one line, or is both a link's address and its text.
pub fn find_codes(text: &str) -> impl Iterator<Item = (usize, String)> + use<> {
    let mut last_lines = BTreeMap::new();
    let (text, mut last) = (tidy(text), None::<Found>);
    locate_codes(text.clone()).filter_map(move |found| {
        let (line, code) = (found.line, found.code.clone());
        let repeats_a_link =
            last.take().is_some_and(|last| last.code == code && are_one_link(&text, &last, &found));
        last = Some(found);
        let last_line = last_lines.insert(code.clone(), line);
        let is_new_on_its_line = last_line.is_none_or(|last_line| last_line != line);
        (is_new_on_its_line && !repeats_a_link).then_some((line, code))
    })
}

/// Whether two codes are the address and the text of one link, in HTML, Markdown or a plain mail.
fn are_one_link(text: &str, first: &Found, second: &Found) -> bool {
    const LONGEST_LINK_END: usize = 200;
    let between = text.get(first.span.end..second.span.start).unwrap_or_default().trim_start();
    let after: String =
        text.get(second.span.end..).unwrap_or_default().chars().take(LONGEST_LINK_END).collect();
    let ends_a_link = after.split_once("</a>").is_some_and(|(before, _)| !before.contains("<a "));
    ends_a_link && !between.contains("<a ") || between.starts_with("](") || between.starts_with("<http")
}

/// Every code in a text that [`tidy`] has made.
pub fn locate_codes(text: String) -> impl Iterator<Item = Found> {
    let (mut line, mut last_end) = (1, 0);
    (0..text.len()).filter_map(move |index| {
        let (before, rest) = text.as_bytes().split_at(index);
        line += usize::from(rest[0] == b'\n');
        let is_inside_a_word = before.last().is_some_and(u8::is_ascii_alphanumeric);
        let is_inside_a_code = index < last_end;
        let (code, length) = match rest {
            // A careless selection often misses the first letter. The checksum tells whether this was a code.
            [b'u', b'1' | b'2', ..] if !is_inside_a_word && !is_inside_a_code => {
                let (code, length) = gather(&rest[1..], is_inside_a_word, is_inside_a_code)
                    .filter(|(code, _)| is_whole(code))?;
                (code, 1 + length)
            }
            _ => {
                let (code, length) = gather(after_pu(rest)?, is_inside_a_word, is_inside_a_code)?;
                (code, 2 + length)
            }
        };
        last_end = index + length;
        (!is_prose(is_inside_a_word, &code)).then_some(Found { code, line, span: index..last_end })
    })
}

/// The code whose `pu` comes just before `text`, and how much of `text` it takes up.
fn gather(text: &[u8], is_inside_a_word: bool, is_inside_a_code: bool) -> Option<(String, usize)> {
    let (mut code, body) = match version(text)? {
        (b'1', Some(body)) => {
            let (code, length) = gather_pu1(body);
            return Some((code, text.len() - body.len() + length));
        }
        _ if pu2_length(text).is_some() => return Some(gather_pu2(text)),
        // A real code may contain letters that look like the start of another.
        _ if is_inside_a_code => return None,
        // A code that was cut very short, or a code from a later release.
        (digit, None) if digit != b'1' && !is_inside_a_word => (String::from("pu"), text),
        (digit, Some(body)) => (format!("pu{}.", char::from(digit)), body),
        (_, None) => return None,
    };
    code.extend(word(body).iter().copied().map(char::from));
    Some((code, text.len() - body.len() + word(body).len()))
}

fn is_whole(code: &str) -> bool {
    pu1::unseal(code).is_some() || pu2::unseal(code).is_some()
}

/// "Paste the code that starts with pu1." holds no code, and nor does "GPU1.5" or "PU2020".
fn is_prose(is_inside_a_word: bool, code: &str) -> bool {
    let is_all_digits = code.bytes().skip("pu".len()).all(|byte| byte.is_ascii_digit());
    code.ends_with('.') || code.len() < SHORTEST_CODE && (is_inside_a_word || is_all_digits)
}

/// Capitals are accepted, because phones capitalise what is pasted.
fn after_pu(text: &[u8]) -> Option<&[u8]> {
    if let [b'p' | b'P', b'u' | b'U', rest @ ..] = text { Some(rest) } else { None }
}

/// The digit at the start of `text` and, if a full stop comes next, what follows that.
fn version(text: &[u8]) -> Option<(u8, Option<&[u8]>)> {
    let [digit @ b'1'..=b'9', rest @ ..] = text else { return None };
    match rest {
        [b'.', body @ ..] | [b'\\', b'.', body @ ..] | [b'%', b'2', b'e' | b'E', body @ ..] => {
            Some((*digit, Some(body)))
        }
        _ => Some((*digit, None)),
    }
}

fn starts_a_code(text: &[u8]) -> bool {
    after_pu(text)
        .is_some_and(|text| matches!(version(text), Some((_, Some(_)))) || pu2_length(text).is_some())
}

/// The letters and digits at the start of `text`, up to one more than a code may have.
fn word(text: &[u8]) -> &[u8] {
    &text[..text.iter().take(LONGEST_CODE + 1).take_while(|byte| byte.is_ascii_alphanumeric()).count()]
}

/// The length of the `pu2` code whose `pu` comes just before `text`. None if there is no such code.
fn pu2_length(text: &[u8]) -> Option<usize> {
    if text.first() != Some(&b'2') {
        return None;
    }
    let head: String =
        "pu".chars().chain(unwrapped(text).map(|(_, letter)| letter)).take(pu2::HEAD).collect();
    pu2::length(&head)
}

/// A `pu2` code knows its length, so text that touches it does no harm.
fn gather_pu2(text: &[u8]) -> (String, usize) {
    let length = pu2_length(text).unwrap_or(0).min(LONGEST_CODE + 1);
    let (mut code, mut end) = (String::from("pu"), 0);
    for (at, letter) in unwrapped(text) {
        // A code that was cut short must not swallow the next one.
        if code.len() >= length || at > end && starts_a_code(&text[at..]) {
            break;
        }
        code.push(letter);
        end = at + 1;
    }
    if pu2::unseal(&code).is_none() {
        end = end.min(word(text).len());
        code.truncate("pu".len() + end);
    }
    (code, end)
}

/// The code that starts at `body`. If it was wrapped, the checksum tells which pieces belong to it.
fn gather_pu1(body: &[u8]) -> (String, usize) {
    let is_code = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let (mut code, mut rest) = (String::from(pu1::PREFIX), body);
    // After each piece: the length of the code, and how much of `body` it has taken up.
    let mut ends = Vec::new();
    loop {
        let (piece, after) = rest.split_at(rest.iter().take(LONGEST_CODE).take_while(is_code).count());
        code.extend(piece.iter().copied().map(char::from));
        ends.push((code.len(), body.len() - after.len()));
        rest = skip_breaks(after);
        if rest.len() == after.len() || starts_a_code(rest) || code.len() > LONGEST_CODE {
            break;
        }
    }
    let last_piece = pu1::first_whole(&code, ends.iter().map(|&(length, _)| length)).unwrap_or(0);
    let (length, taken) = ends[last_piece];
    code.truncate(length);
    (code, taken)
}
