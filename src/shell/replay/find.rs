//! Finds replay codes in any text. A code marks itself, so links, CSV files and emails need no parsing.

use super::code::{LONGEST_CODE, unseal};

/// How many lines a wrapped code is followed over.
const MOST_PIECES: usize = 100;

/// Each code with its line, from 1. One that stands twice on a line, as itself and as a link, counts once.
pub fn find_codes(text: &str) -> Vec<(usize, String)> {
    // Course sites put invisible break points in long words.
    let is_invisible = |character| matches!(character, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}');
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace("<wbr>", "").replace(is_invisible, "");
    let mut codes: Vec<(usize, String)> = Vec::new();
    let (mut line, mut rest) = (1, text.as_bytes());
    while let Some((&byte, after)) = rest.split_first() {
        line += usize::from(byte == b'\n');
        rest = match version(rest) {
            Some((version, body)) => {
                let found = (line, mend(version, body));
                if codes.last() != Some(&found) {
                    codes.push(found);
                }
                body
            }
            None => after,
        };
    }
    codes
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
