//! Splits a link into names and values, and undoes the changes that editors and keyboards make to them.

use crate::addons::game::Catalogue;
use percent_encoding::percent_decode_str;

/// A link may have been percent-encoded several times. We decode it at most this many times.
const MOST_ENCODINGS: u32 = 3;

/// Each name in `text`, with its value if the name is followed by `=`.
pub fn pieces(text: &str, games: Catalogue) -> Vec<(String, Option<String>)> {
    let mut pieces = Vec::new();
    split_into(text, MOST_ENCODINGS, games, &mut pieces);
    pieces
}

fn split_into(text: &str, encodings: u32, games: Catalogue, pieces: &mut Vec<(String, Option<String>)>) {
    for piece in text.split(['&', ';', '#']).flat_map(|piece| split_at_stray_question_marks(piece, games)) {
        let decoded = half_width(&percent_decode_str(piece).decode_utf8_lossy());
        let (name, value) = match decoded.split_once('=') {
            Some((name, value)) => (trim(name), Some(trim(value))),
            None => (trim(&decoded), None),
        };
        // If a `&` or `=` of ours was encoded by mistake, the decoded piece holds more options, so split it
        // again. Do not split the value of a name that belongs to the host site.
        let is_ours = games.has_name(name) || !piece.contains('=');
        if is_ours && decoded != piece && encodings > 0 {
            split_into(&decoded, encodings - 1, games, pieces);
        } else {
            pieces.push((name.into(), value.map(String::from)));
        }
    }
}

/// People add `?game=ufo` to an address that already has a query, so we also split at `?`. But in a host's
/// value such as `next=/page?mode=edit`, the text after the `?` belongs to the host, and is dropped.
fn split_at_stray_question_marks(piece: &str, games: Catalogue) -> Vec<&str> {
    let mut parts: Vec<&str> = piece.split('?').collect();
    let is_theirs = |name: &str| !games.has_name(name) && !name.contains('/');
    let holds_an_address = |part: &&str| {
        part.split_once('=').is_some_and(|(name, value)| is_theirs(name) && value.contains('/'))
    };
    parts.truncate(parts.iter().position(holds_an_address).map_or(parts.len(), |index| index + 1));
    parts
}

/// Changes full-width characters to ASCII, because Chinese keyboards often type `？ｓｅａｔｓ＝３`.
pub fn half_width(text: &str) -> String {
    let narrow = |wide: char| match wide {
        '！'..='～' => char::from_u32(u32::from(wide) - 0xfee0).unwrap_or(wide),
        _ => wide,
    };
    text.chars().map(narrow).collect()
}

/// Removes the spaces, quotes and punctuation that surround a link when it is copied from a sentence.
fn trim(text: &str) -> &str {
    let is_extra =
        |character: char| character.is_whitespace() || "+\"'“”‘’<>()[]\u{200b}\u{feff}".contains(character);
    text.trim_start_matches(is_extra)
        .trim_end_matches(|character| is_extra(character) || ".,!/。、".contains(character))
}
