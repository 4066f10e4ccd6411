//! Reads options from a link, as people type them and as editors mangle them.

use super::options::{Name, Options};
use super::problem::Problem;
use super::replay::find_codes;
use percent_encoding::percent_decode_str;

/// What a link or a command line asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub options: Options,
    pub replay: Option<String>,
}

impl Link {
    /// Reads a whole address, or only its query or fragment. Names that are not ours are ignored.
    ///
    /// ```
    /// use priests_and_ufos::shell::link::Link;
    ///
    /// assert_eq!(Link::parse("index.html?Game=Crossing&amp;seats=3."), Link::parse("game=crossing&seats=3"));
    /// ```
    pub fn parse(link: &str) -> Result<Self, Problem> {
        let mut parsed = Self::default();
        parsed.read(link, 3)?;
        parsed.checked()
    }

    pub fn checked(self) -> Result<Self, Problem> {
        Ok(Self { options: self.options.checked()?, ..self })
    }

    /// Returns whether the name is ours.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool, Problem> {
        if name.eq_ignore_ascii_case("replay") {
            let (_, code) = find_codes(value).next().ok_or(Problem::NoCode)?;
            let is_consistent = *self.replay.get_or_insert_with(|| code.clone()) == code;
            return if is_consistent { Ok(true) } else { Err(Problem::GivenTwice("replay")) };
        }
        let Some(name) = Name::find(name) else { return Ok(false) };
        let value = name.read(&half_width(value))?;
        if self.options.given(name).is_some_and(|earlier| earlier != value) {
            return Err(Problem::GivenTwice(name.spelling()));
        }
        self.options = self.options.with(name, value);
        Ok(true)
    }

    /// `layers` bounds how many times over the text may have been percent-encoded.
    fn read(&mut self, text: &str, layers: u32) -> Result<(), Problem> {
        for piece in half_width(text).split(['&', ';', '#']).flat_map(split_at_stray_question_marks) {
            let decoded = half_width(&percent_decode_str(piece).decode_utf8_lossy());
            let pair = decoded.split_once('=').map(|(name, value)| (trim(name), trim(value)));
            // A separator that was encoded by mistake hides more options; in another site's value it does not.
            let is_ours = pair.is_some_and(|(name, _)| Name::find(name).is_some()) || !piece.contains('=');
            if is_ours && decoded != piece && layers > 0 {
                self.read(&decoded, layers - 1)?;
            } else if let Some((name, value)) = pair {
                self.set(name, value)?;
            }
        }
        Ok(())
    }
}

/// People add `?game=ufo` to an address that has a query already. A `?` inside another site's
/// `next=/page?mode=edit` is that site's own.
fn split_at_stray_question_marks(piece: &str) -> Vec<&str> {
    let mut parts: Vec<&str> = piece.split('?').collect();
    let is_theirs = |name: &str| Name::find(name).is_none() && !name.contains('/');
    let holds_an_address = |part: &&str| {
        part.split_once('=').is_some_and(|(name, value)| is_theirs(name) && value.contains('/'))
    };
    parts.truncate(parts.iter().position(holds_an_address).map_or(parts.len(), |index| index + 1));
    parts
}

/// Chinese keyboards type `？ｓｅａｔｓ＝３`.
fn half_width(text: &str) -> String {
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
