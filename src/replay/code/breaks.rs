//! Skips the breaks that mail, Markdown, JSON, HTML and course sites put inside a long word, such as a code.

/// The longest HTML tag that is stepped over inside a code.
const LONGEST_TAG: usize = 100;

/// Makes all line ends `\n`, and removes the invisible break points that course sites put in long words.
pub fn tidy(text: &str) -> String {
    let is_invisible = |character| matches!(character, '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}');
    text.replace("\r\n", "\n").replace('\r', "\n").replace("<wbr>", "").replace(is_invisible, "")
}

/// Steps over spaces, line ends, escapes, quotation marks and tags.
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

/// The letters and digits of `text` with their places, across breaks.
pub fn unwrapped(text: &[u8]) -> impl Iterator<Item = (usize, char)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (&byte, after) = skip_breaks(rest).split_first()?;
        rest = after;
        byte.is_ascii_alphanumeric().then_some((text.len() - after.len() - 1, char::from(byte)))
    })
}
