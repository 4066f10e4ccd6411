//! Email, Markdown, JSON, HTML and course sites can split a long word, such as a replay code, into pieces. We
//! call the characters between two pieces a break. This file skips breaks, so that the code can be read.

/// The longest HTML tag that is skipped inside a code, in bytes.
const LONGEST_TAG: usize = 100;

/// Changes every line ending to `\n`, and removes the invisible characters that course sites put in long
/// words.
pub fn tidy(text: &str) -> String {
    let is_invisible = |character| matches!(character, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}');
    text.replace("\r\n", "\n").replace('\r', "\n").replace("<wbr>", "").replace(is_invisible, "")
}

/// Returns `text` without the breaks at its start: white space, escaped line endings, HTML tags, and the `>`
/// and `=` that email adds to quoted or wrapped lines.
pub fn skip_breaks(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [b'\\', b'n' | b'r', rest @ ..] | [0xc2, 0xa0, rest @ ..] | [b'>' | b'=' | b'\\', rest @ ..] => {
                rest
            }
            [b'<', rest @ ..] => match rest.iter().take(LONGEST_TAG).position(|&byte| byte == b'>') {
                Some(end) => &rest[end..],
                None => return text,
            },
            [byte, rest @ ..] if byte.is_ascii_whitespace() => rest,
            _ => return text,
        };
    }
}

/// The letters and digits at the start of `text`, each with its index. Breaks between them are skipped.
pub fn unwrapped(text: &[u8]) -> impl Iterator<Item = (usize, char)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (&byte, after) = skip_breaks(rest).split_first()?;
        rest = after;
        byte.is_ascii_alphanumeric().then_some((text.len() - after.len() - 1, char::from(byte)))
    })
}
