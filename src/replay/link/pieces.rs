//! Cuts a link into names and values, and undoes what editors and keyboards do to them.

use crate::addons::game::Catalogue;
use percent_encoding::percent_decode_str;

/// How many times over a link may have been percent-encoded.
const MOST_ENCODINGS: u32 = 3;

/// Each name, with its value if it has an `=`.
pub fn pieces(text: &str, games: Catalogue) -> Vec<(String, Option<String>)> {
    let mut pieces = Vec::new();
    cut(text, MOST_ENCODINGS, games, &mut pieces);
    pieces
}

fn cut(text: &str, encodings: u32, games: Catalogue, pieces: &mut Vec<(String, Option<String>)>) {
    for piece in text.split(['&', ';', '#']).flat_map(|piece| split_at_stray_question_marks(piece, games)) {
        let decoded = half_width(&percent_decode_str(piece).decode_utf8_lossy());
        let (name, value) = match decoded.split_once('=') {
            Some((name, value)) => (trim(name), Some(trim(value))),
            None => (trim(&decoded), None),
        };
        // A separator that was encoded by mistake hides more options; in another site's value it does not.
        let is_ours = games.has_name(name) || !piece.contains('=');
        if is_ours && decoded != piece && encodings > 0 {
            cut(&decoded, encodings - 1, games, pieces);
        } else {
            pieces.push((name.into(), value.map(String::from)));
        }
    }
}

/// People add `?game=ufo` to an address that has a query already. A `?` inside another site's
/// `next=/page?mode=edit` is that site's own.
fn split_at_stray_question_marks(piece: &str, games: Catalogue) -> Vec<&str> {
    let mut parts: Vec<&str> = piece.split('?').collect();
    let is_theirs = |name: &str| !games.has_name(name) && !name.contains('/');
    let holds_an_address = |part: &&str| {
        part.split_once('=').is_some_and(|(name, value)| is_theirs(name) && value.contains('/'))
    };
    parts.truncate(parts.iter().position(holds_an_address).map_or(parts.len(), |index| index + 1));
    parts
}

/// Chinese keyboards type `？ｓｅａｔｓ＝３`.
pub fn half_width(text: &str) -> String {
    let narrow = |wide: char| match wide {
        '！'..='～' => char::from_u32(u32::from(wide) - 0xfee0).unwrap_or(wide),
        _ => wide,
    };
    text.chars().map(narrow).collect()
}

/// Drops the spaces, quotes and sentence punctuation that cling to a link in running text.
fn trim(text: &str) -> &str {
    let clings =
        |character: char| character.is_whitespace() || "+\"'“”‘’<>()[]\u{200b}\u{feff}".contains(character);
    text.trim_start_matches(clings)
        .trim_end_matches(|character| clings(character) || ".,!/。、".contains(character))
}
