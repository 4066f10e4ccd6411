//! Finds replay codes in any text. A code can be recognised by its prefix and its checksum, so we do not have
//! to parse the link, CSV file or email around it.

use super::breaks::{skip_breaks, tidy, unwrapped};
use super::text::LONGEST_CODE;
use super::{pu1, pu2};
use std::collections::HashMap;
use std::ops::Range;

/// The code of a finished game has at least this many characters.
const SHORTEST_CODE: usize = 16;

pub struct Found {
    pub code: String,
    /// The number of the line on which the code starts. The first line is 1.
    pub line: usize,
    /// The bytes of the text that the code covers, including any breaks inside the code.
    pub span: Range<usize>,
}

/// Each code in `text`, with its line number. A code is listed only once if it appears twice on one line, or
/// if it is both the address and the text of one link.
pub fn find_codes(text: &str) -> impl Iterator<Item = (usize, String)> + use<> {
    let mut last_lines = HashMap::new();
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

/// Whether two codes are the address and the text of the same link, in HTML, Markdown or a plain-text email.
fn are_one_link(text: &str, first: &Found, second: &Found) -> bool {
    const LONGEST_LINK_END: usize = 200;
    let between = text.get(first.span.end..second.span.start).unwrap_or_default().trim_start();
    let after: String =
        text.get(second.span.end..).unwrap_or_default().chars().take(LONGEST_LINK_END).collect();
    let ends_a_link = after.split_once("</a>").is_some_and(|(before, _)| !before.contains("<a "));
    ends_a_link && !between.contains("<a ") || between.starts_with("](") || between.starts_with("<http")
}

/// Every code in `text`, including repeated ones. Call [`tidy`] on the text first.
pub fn locate_codes(text: String) -> impl Iterator<Item = Found> {
    let (mut line, mut last_end) = (1, 0);
    (0..text.len()).filter_map(move |index| {
        let (before, rest) = text.as_bytes().split_at(index);
        line += usize::from(rest[0] == b'\n');
        let is_inside_a_word = before.last().is_some_and(u8::is_ascii_alphanumeric);
        let is_inside_a_code = index < last_end;
        let (code, length) = match rest {
            // People who select a code to copy it often miss the first letter. If the checksum is right, we
            // accept the code without its `p`.
            [b'u', b'1' | b'2', ..] if !is_inside_a_word && !is_inside_a_code => {
                let (code, length) = read_code(&rest[1..], is_inside_a_word, is_inside_a_code)
                    .filter(|(code, _)| has_valid_checksum(code))?;
                (code, 1 + length)
            }
            _ => {
                let (code, length) = read_code(after_pu(rest)?, is_inside_a_word, is_inside_a_code)?;
                (code, 2 + length)
            }
        };
        last_end = index + length;
        (!is_ordinary_text(is_inside_a_word, &code)).then_some(Found { code, line, span: index..last_end })
    })
}

/// Reads a code from `text`, which starts just after the letters `pu`. Returns the whole code, and the number
/// of bytes of `text` that it covers.
fn read_code(text: &[u8], is_inside_a_word: bool, is_inside_a_code: bool) -> Option<(String, usize)> {
    let (mut code, body) = match version(text)? {
        (b'1', Some(body)) => {
            let (code, length) = read_pu1(body);
            return Some((code, text.len() - body.len() + length));
        }
        _ if pu2_length(text).is_some() => return Some(read_pu2(text)),
        // A real code may contain letters that look like the start of another code.
        _ if is_inside_a_code => return None,
        // This code was cut off very early, or comes from a later release. Return it so that the user gets an
        // error.
        (digit, None) if digit != b'1' && !is_inside_a_word => (String::from("pu"), text),
        (digit, Some(body)) => (format!("pu{}.", char::from(digit)), body),
        (_, None) => return None,
    };
    code.extend(word(body).iter().copied().map(char::from));
    Some((code, text.len() - body.len() + word(body).len()))
}

fn has_valid_checksum(code: &str) -> bool {
    pu1::checked_bytes(code).is_some() || pu2::checked_bytes(code).is_some()
}

/// Whether this is ordinary text that only looks like a code. Examples are "GPU1.5", "PU2020" and "Paste the
/// code that starts with pu1."
fn is_ordinary_text(is_inside_a_word: bool, code: &str) -> bool {
    let is_all_digits = code.bytes().skip("pu".len()).all(|byte| byte.is_ascii_digit());
    code.ends_with('.') || code.len() < SHORTEST_CODE && (is_inside_a_word || is_all_digits)
}

/// The text after the letters `pu`. Upper case is accepted, because phones often capitalise pasted text.
fn after_pu(text: &[u8]) -> Option<&[u8]> {
    if let [b'p' | b'P', b'u' | b'U', rest @ ..] = text { Some(rest) } else { None }
}

/// Reads the version digit at the start of `text`. If a dot follows the digit, this also returns the text
/// after the dot. The dot may be escaped, as `\.` or `%2E`.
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

/// The letters and digits at the start of `text`. This stops one character after the longest code allowed,
/// which is enough to see that a code is too long.
fn word(text: &[u8]) -> &[u8] {
    &text[..text.iter().take(LONGEST_CODE + 1).take_while(|byte| byte.is_ascii_alphanumeric()).count()]
}

/// The length of the `pu2` code whose `pu` comes just before `text`. `None` if no such code starts here.
fn pu2_length(text: &[u8]) -> Option<usize> {
    if text.first() != Some(&b'2') {
        return None;
    }
    let head: String =
        "pu".chars().chain(unwrapped(text).map(|(_, letter)| letter)).take(pu2::HEAD).collect();
    pu2::length(&head)
}

/// Reads a `pu2` code. The code contains its own length, so other text may follow it without a space.
fn read_pu2(text: &[u8]) -> (String, usize) {
    let length = pu2_length(text).unwrap_or(0).min(LONGEST_CODE + 1);
    let (mut code, mut end) = (String::from("pu"), 0);
    for (at, letter) in unwrapped(text) {
        // If this code was cut short, stop at the start of the next code.
        if code.len() >= length || at > end && starts_a_code(&text[at..]) {
            break;
        }
        code.push(letter);
        end = at + 1;
    }
    if pu2::checked_bytes(&code).is_none() {
        end = end.min(word(text).len());
        code.truncate("pu".len() + end);
    }
    (code, end)
}

/// Reads a `pu1.` code, where `body` is the text after the prefix. The code does not contain its length. So
/// if breaks have split it, we use the checksum to find out which pieces belong to it.
fn read_pu1(body: &[u8]) -> (String, usize) {
    let is_code = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let (mut code, mut rest) = (String::from(pu1::PREFIX), body);
    // For each piece: the length of the code up to that piece, and the number of bytes of `body` that were
    // read.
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
    let last_piece = pu1::first_valid_length(&code, ends.iter().map(|&(length, _)| length)).unwrap_or(0);
    let (length, taken) = ends[last_piece];
    code.truncate(length);
    (code, taken)
}
