//! What can be wrong with a link or a replay code, in words that say how to mend it.

use super::options::Name;
use super::replay::{LONGEST_CODE, LONGEST_DAYS};
use super::verify::MOST_CODES;
use crate::engine::texts::{Language, Phrase, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    BadValue(Name, String),
    GivenTwice(&'static str),
    TooManyDevils {
        priests: u32,
    },
    NoCode,
    TooManyCodes,
    /// The teacher's link sets nothing to hold the codes to.
    NothingExpected,
    CodeTooLong,
    CodeDamaged,
    CodeTooNew,
    GameTooLong,
    /// The checksum holds, but the commands are not a finished game.
    NotAGame,
    /// An option differs from the teacher's link: what was played, and what the link sets.
    Unexpected(Name, u32, u32),
}

impl Problem {
    pub fn describe(&self, language: Language) -> String {
        let fill = |phrase: Phrase, words: &[&str]| {
            let template = language.say(phrase);
            template
                .split('$')
                .zip(words.iter().chain(&[""]))
                .flat_map(|(piece, word)| [piece, word])
                .collect()
        };
        match self {
            Self::BadValue(name, value) => {
                fill(Text::ErrorValue.into(), &[name.spelling(), &printable(value, 40), &name.allowed()])
            }
            Self::GivenTwice(name) => fill(Text::ErrorTwice.into(), &[name]),
            Self::TooManyDevils { priests } => language.say(Text::ErrorDevils.with([*priests])),
            Self::NoCode => language.say(Text::ErrorNoCode),
            Self::TooManyCodes => language.say(Text::ErrorManyCodes.with([MOST_CODES as u32])),
            Self::NothingExpected => language.say(Text::ErrorNoOption),
            Self::CodeTooLong => language.say(Text::ErrorCodeLong.with([LONGEST_CODE as u32])),
            Self::CodeDamaged => language.say(Text::ErrorCodeDamaged),
            Self::CodeTooNew => language.say(Text::ErrorCodeNew),
            Self::GameTooLong => language.say(Text::ErrorGameLong.with([LONGEST_DAYS])),
            Self::NotAGame => language.say(Text::ErrorNotAGame),
            Self::Unexpected(name, played, wanted) => fill(
                Text::ErrorUnexpected.into(),
                &[name.spelling(), &name.spell(*played), &name.spell(*wanted)],
            ),
        }
    }
}

/// The start of someone's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str, most: usize) -> String {
    text.chars().take(most).map(|character| if character.is_control() { '?' } else { character }).collect()
}
