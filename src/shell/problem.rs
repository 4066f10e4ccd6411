//! What can be wrong with a link or a replay code, in words that say how to mend it.

use crate::engine::texts::{Language, Phrase, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    BadValue {
        name: &'static str,
        given: String,
        allowed: String,
    },
    /// What a student's ID may be.
    BadStudent {
        longest: u32,
        forbidden: &'static str,
    },
    GivenTwice(&'static str),
    Mistyped {
        typed: String,
        meant: String,
    },
    /// A game's options do not go together, for this reason.
    Clash(Phrase),
    NoCode,
    /// More than this many.
    TooManyCodes(u32),
    /// The teacher's link sets nothing to hold the codes to.
    NothingExpected,
    /// More than this many characters.
    CodeTooLong(u32),
    CodeDamaged,
    CodeTooNew,
    /// More than this many days.
    GameTooLong(u32),
    /// The checksum holds, but the commands are not a finished game.
    NotAGame,
    /// An option differs from the teacher's link.
    Unexpected {
        name: &'static str,
        played: String,
        wanted: String,
    },
    /// The link sets this `name=value`, and the game was played without it.
    PlayedWithout(String),
    /// The game was played with this, and the link allows only what it sets.
    PlayedWith(String),
}

impl Problem {
    pub fn describe(&self, language: Language) -> String {
        match self {
            Self::BadValue { name, given, allowed } => {
                language.fill(Text::ErrorValue, &[name, &printable(given, 40), allowed])
            }
            Self::BadStudent { longest, forbidden } => {
                language.fill(Text::ErrorStudent.with([*longest]), &[forbidden])
            }
            Self::GivenTwice(name) => language.fill(Text::ErrorTwice, &[name]),
            Self::Mistyped { typed, meant } => {
                language.fill(Text::ErrorMistyped, &[&printable(typed, 40), &printable(meant, 40)])
            }
            Self::PlayedWithout(option) => language.fill(Text::ErrorWithout, &[option]),
            Self::PlayedWith(option) => language.fill(Text::ErrorWith, &[option]),
            Self::Clash(reason) => language.say(*reason),
            Self::NoCode => language.say(Text::ErrorNoCode),
            Self::TooManyCodes(most) => language.say(Text::ErrorManyCodes.with([*most])),
            Self::NothingExpected => language.say(Text::ErrorNoOption),
            Self::CodeTooLong(most) => language.say(Text::ErrorCodeLong.with([*most])),
            Self::CodeDamaged => language.say(Text::ErrorCodeDamaged),
            Self::CodeTooNew => language.say(Text::ErrorCodeNew),
            Self::GameTooLong(most) => language.say(Text::ErrorGameLong.with([*most])),
            Self::NotAGame => language.say(Text::ErrorNotAGame),
            Self::Unexpected { name, played, wanted } => {
                language.fill(Text::ErrorUnexpected, &[name, played, wanted])
            }
        }
    }
}

/// The start of someone's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str, most: usize) -> String {
    text.chars().take(most).map(|character| if is_unprintable(character) { '?' } else { character }).collect()
}

/// Control characters, and the marks that turn the direction of the text after them.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
