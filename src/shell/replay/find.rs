//! Finds replay codes in any text. A code marks itself, so links, CSV files and emails need no parsing.

use super::code::LONGEST_CODE;
use super::{pu1, pu2};
use std::collections::BTreeSet;

/// How many lines a wrapped `pu1.` code is followed over.
const MOST_PIECES: usize = 100;
/// No finished game has a shorter code.
const SHORTEST_CODE: usize = 16;

/// Each code with its line, from 1. One that stands twice on a line, as itself and as a link, counts once.
pub fn find_codes(text: &str) -> impl Iterator<Item = (usize, String)> + use<> {
    // Course sites put invisible break points in long words.
    let is_invisible = |character| matches!(character, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}');
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace("<wbr>", "").replace(is_invisible, "");
    let (mut seen, mut line, mut last_end) = (BTreeSet::new(), 1, 0);
    (0..text.len()).filter_map(move |index| {
        let (before, rest) = text.as_bytes().split_at(index);
        line += usize::from(rest[0] == b'\n');
        let is_inside_a_word = before.last().is_some_and(u8::is_ascii_alphanumeric);
        let code = match version(rest)? {
            (b'1', Some(body)) => gather_pu1(body),
            // What only looks like a code may stand inside a real one.
            _ if index < last_end && !is_pu2(rest) => return None,
            (b'2', None) if is_pu2(rest) => gather_pu2(rest),
            // A stub, or a code from a later release.
            (digit, None) if digit != b'1' && !is_inside_a_word => spell(word(rest)),
            (digit, Some(body)) => format!("pu{}.{}", char::from(digit), String::from_utf8_lossy(word(body))),
            (_, None) => return None,
        };
        last_end = index + code.len();
        (!is_prose(is_inside_a_word, &code) && seen.insert((line, code.clone()))).then_some((line, code))
    })
}

/// "Paste the code that starts with pu1." holds no code, and nor does "GPU1.5" or "PU2020".
fn is_prose(is_inside_a_word: bool, code: &str) -> bool {
    let is_all_digits = code.bytes().skip("pu".len()).all(|byte| byte.is_ascii_digit());
    code.ends_with('.') || code.len() < SHORTEST_CODE && (is_inside_a_word || is_all_digits)
}

/// Matches `pu` and a digit, in either case: phones capitalise what is pasted. Also gives what follows a full stop.
fn version(text: &[u8]) -> Option<(u8, Option<&[u8]>)> {
    let [b'p' | b'P', b'u' | b'U', digit @ b'1'..=b'9', rest @ ..] = text else { return None };
    match rest {
        [b'.', body @ ..] | [b'%', b'2', b'e' | b'E', body @ ..] => Some((*digit, Some(body))),
        _ => Some((*digit, None)),
    }
}

/// The letters and digits at the start of `text`, up to one more than a code may have.
fn word(text: &[u8]) -> &[u8] {
    &text[..text.iter().take(LONGEST_CODE + 1).take_while(|byte| byte.is_ascii_alphanumeric()).count()]
}

/// With its `pu` in lower case.
fn spell(code: &[u8]) -> String {
    format!("pu{}", String::from_utf8_lossy(&code["pu".len()..]))
}

/// The letters and digits of `text`, across the line breaks and quote marks that mail puts in a long word.
fn unwrapped(text: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    let is_a_break = |byte: u8| byte.is_ascii_whitespace() || b">=".contains(&byte);
    let kept = text.iter().copied().enumerate().filter(move |&(_, byte)| !is_a_break(byte));
    kept.take_while(|(_, byte)| byte.is_ascii_alphanumeric())
}

fn pu2_length(text: &[u8]) -> Option<usize> {
    if version(text)?.0 != b'2' {
        return None;
    }
    pu2::length(&spell(&unwrapped(text).take(pu2::HEAD).map(|(_, byte)| byte).collect::<Vec<_>>()))
}

fn is_pu2(text: &[u8]) -> bool {
    pu2_length(text).is_some()
}

/// The code at the start of `text`. It knows its length, so text that touches it does no harm.
fn gather_pu2(text: &[u8]) -> String {
    let length = pu2_length(text).unwrap_or(0).min(LONGEST_CODE + 1);
    // A code that was cut short must not swallow the next one.
    let own = unwrapped(text)
        .take(length)
        .take_while(|&(at, _)| at == 0 || text[at - 1].is_ascii_alphanumeric() || !is_pu2(&text[at..]));
    let code = spell(&own.map(|(_, byte)| byte).collect::<Vec<_>>());
    if pu2::unseal(&code).is_some() { code } else { code[..word(text).len().min(code.len())].into() }
}

/// The code that starts at `body`. If it was wrapped, the checksum tells which pieces belong to it.
fn gather_pu1(mut body: &[u8]) -> String {
    let mut code = String::from(pu1::PREFIX);
    let mut first_piece = None;
    for _ in 0..MOST_PIECES {
        let is_code = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        let (piece, after) = body.split_at(body.iter().take(LONGEST_CODE).take_while(is_code).count());
        code.extend(piece.iter().copied().map(char::from));
        if pu1::unseal(&code).is_some() {
            return code;
        }
        first_piece.get_or_insert(code.len());
        body = after.trim_ascii_start();
        let is_another_code = matches!(version(body), Some((_, Some(_)))) || is_pu2(body);
        if body.len() == after.len() || is_another_code || code.len() > LONGEST_CODE {
            break;
        }
    }
    code.truncate(first_piece.unwrap_or(0));
    code
}
