//! Reads options from a link, as people type them and as editors mangle them.

use super::catalogue::{Catalogue, GameEntry};
use super::options::LANG;
use super::problem::Problem;
use super::replay::find_codes;
use crate::engine::options::{Opt, Options};
use percent_encoding::percent_decode_str;

/// How many times over a link may have been percent-encoded.
const MOST_ENCODINGS: u32 = 3;

/// What a link or a command line asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// The name of a game, or of the menu.
    pub game: Option<&'static str>,
    pub options: Options,
    pub replay: Option<String>,
}

impl Link {
    /// Reads a whole address, or only its query or fragment. Names that are not ours are ignored.
    pub fn parse(link: &str, games: Catalogue) -> Result<Self, Problem> {
        let mut parsed = Self::default();
        parsed.read(link, MOST_ENCODINGS, games)?;
        parsed.check(games)?;
        Ok(parsed)
    }

    /// None for the menu.
    pub fn game(&self, games: Catalogue) -> Option<&'static GameEntry> {
        games.game(self.game?)
    }

    /// Checks what no single value can show.
    pub fn check(&self, games: Catalogue) -> Result<(), Problem> {
        for game in games.0 {
            (game.rules)(&self.options).map_err(Problem::Clash)?;
        }
        Ok(())
    }

    /// Returns whether the name is ours.
    pub fn set(&mut self, name: &str, value: &str, games: Catalogue) -> Result<bool, Problem> {
        if name.eq_ignore_ascii_case("replay") {
            let (_, code) = find_codes(value).next().ok_or(Problem::NoCode)?;
            self.replay = Some(agreed("replay", self.replay.take(), code)?);
        } else if name.eq_ignore_ascii_case("game") {
            self.game = Some(agreed("game", self.game, read_game(&half_width(value), games)?)?);
        } else if let Some(option) = games.option(name) {
            let value = read_value(option, &half_width(value))?;
            self.options.set(option, agreed(option.name, self.options.given(option), value)?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn read(&mut self, text: &str, encodings: u32, games: Catalogue) -> Result<(), Problem> {
        let text = half_width(text);
        for piece in text.split(['&', ';', '#']).flat_map(|piece| split_at_stray_question_marks(piece, games))
        {
            let decoded = half_width(&percent_decode_str(piece).decode_utf8_lossy());
            let pair = decoded.split_once('=').map(|(name, value)| (trim(name), trim(value)));
            // A separator that was encoded by mistake hides more options; in another site's value it does not.
            let is_ours = pair.is_some_and(|(name, _)| is_an_option(name, games)) || !piece.contains('=');
            if is_ours && decoded != piece && encodings > 0 {
                self.read(&decoded, encodings - 1, games)?;
            } else if let Some((name, value)) = pair {
                self.set(name, value, games)?;
            }
        }
        Ok(())
    }
}

fn is_an_option(name: &str, games: Catalogue) -> bool {
    name.eq_ignore_ascii_case("game") || games.option(name).is_some()
}

/// An option may be given twice, but only with the same value.
fn agreed<T: PartialEq>(name: &'static str, earlier: Option<T>, value: T) -> Result<T, Problem> {
    if earlier.is_some_and(|earlier| earlier != value) { Err(Problem::GivenTwice(name)) } else { Ok(value) }
}

fn read_game(given: &str, games: Catalogue) -> Result<&'static str, Problem> {
    let names = games.names();
    let name = names.iter().find(|name| name.eq_ignore_ascii_case(given.trim()));
    name.copied().ok_or_else(|| Problem::BadValue {
        name: "game",
        given: given.into(),
        allowed: names.join(", "),
    })
}

fn read_value(option: Opt, given: &str) -> Result<u32, Problem> {
    // A language may come with its region, as in `zh-CN`.
    let text = if *option == LANG { given.split(['-', '_']).next().unwrap_or(given) } else { given };
    option.read(text).ok_or_else(|| Problem::BadValue {
        name: option.name,
        given: given.into(),
        allowed: option.allowed(),
    })
}

/// People add `?game=ufo` to an address that has a query already. A `?` inside another site's
/// `next=/page?mode=edit` is that site's own.
fn split_at_stray_question_marks(piece: &str, games: Catalogue) -> Vec<&str> {
    let mut parts: Vec<&str> = piece.split('?').collect();
    let is_theirs = |name: &str| !is_an_option(name, games) && !name.contains('/');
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
