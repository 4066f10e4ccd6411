//! Finds replay codes in any text. A code marks itself, so links, CSV files and emails need no parsing.

use super::code::{LONGEST_CODE, unseal};
use std::collections::BTreeSet;

/// How many lines a wrapped code is followed over.
const MOST_PIECES: usize = 100;
/// No finished game has a shorter code.
const SHORTEST_CODE: usize = 16;

/// Each code with its line, from 1. One that stands twice on a line, as itself and as a link, counts once.
pub fn find_codes(text: &str) -> impl Iterator<Item = (usize, String)> + use<> {
    // Course sites put invisible break points in long words.
    let is_invisible = |character| matches!(character, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}');
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace("<wbr>", "").replace(is_invisible, "");
    let (mut seen, mut line) = (BTreeSet::new(), 1);
    (0..text.len()).filter_map(move |index| {
        let (before, rest) = text.as_bytes().split_at(index);
        line += usize::from(rest[0] == b'\n');
        let code = version(rest).map(|(version, body)| mend(version, body))?;
        (!is_prose(before, &code) && seen.insert((line, code.clone()))).then_some((line, code))
    })
}

/// "Paste the code that starts with pu1." holds no code, and nor does "GPU1.5".
fn is_prose(before: &[u8], code: &str) -> bool {
    code.ends_with('.') || code.len() < SHORTEST_CODE && before.last().is_some_and(u8::is_ascii_alphabetic)
}

/// Matches `pu1.`, or the like from another version, in either case: phones capitalise what is pasted.
fn version(text: &[u8]) -> Option<(char, &[u8])> {
    match text {
        [b'p' | b'P', b'u' | b'U', digit @ b'1'..=b'9', b'.', body @ ..]
        | [b'p' | b'P', b'u' | b'U', digit @ b'1'..=b'9', b'%', b'2', b'e' | b'E', body @ ..] => {
            Some((char::from(*digit), body))
        }
        _ => None,
    }
}

/// The code that starts at `body`. If it was wrapped, the checksum tells which pieces belong to it.
fn mend(version_digit: char, mut body: &[u8]) -> String {
    let mut code = format!("pu{version_digit}.");
    let mut first_piece = None;
    for _ in 0..MOST_PIECES {
        let is_code = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        let (piece, after) = body.split_at(body.iter().take(LONGEST_CODE).take_while(is_code).count());
        code.extend(piece.iter().copied().map(char::from));
        if unseal(&code).is_ok() {
            return code;
        }
        first_piece.get_or_insert(code.len());
        body = after.trim_ascii_start();
        if body.len() == after.len() || version(body).is_some() || code.len() > LONGEST_CODE {
            break;
        }
    }
    code.truncate(first_piece.unwrap_or(0));
    code
}
