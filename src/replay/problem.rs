//! The errors of a link or a replay code. Each has a message for the user.

use super::text;
use crate::graphics::language::{Language, Phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    BadValue {
        name: &'static str,
        given: String,
        allowed: String,
    },
    /// The student ID is not valid. The fields give the limits that an ID must keep to.
    BadStudent {
        longest: u32,
        forbidden: &'static str,
    },
    GivenTwice(&'static str),
    Mistyped {
        typed: String,
        meant: String,
    },
    /// The options cannot be used together, for this reason.
    Clash(Phrase),
    NoCode,
    /// The text has more codes than this limit.
    TooManyCodes(u32),
    /// The teacher's link sets no option that the codes could be checked against.
    NothingExpected,
    /// The code has more characters than this limit.
    CodeTooLong(u32),
    CodeDamaged,
    CodeTooNew,
    /// The game lasts more days than this limit.
    GameTooLong(u32),
    /// The checksum is correct, but the commands do not make a finished game.
    NotAGame,
    /// An option differs from the teacher's link.
    Unexpected {
        name: &'static str,
        played: String,
        wanted: String,
    },
    /// The link sets this `name=value`, and the game was played without it.
    PlayedWithout(String),
    /// The game was played with this `name=value`, but the link does not set it and allows no other options.
    PlayedWith(String),
}

impl Problem {
    pub fn describe(&self, language: Language) -> String {
        match self {
            Self::BadValue { name, given, allowed } => {
                language.fill(text::ERROR_VALUE, &[name, &printable(given, 40), allowed])
            }
            Self::BadStudent { longest, forbidden } => {
                language.fill(text::ERROR_STUDENT.with([*longest]), &[forbidden])
            }
            Self::GivenTwice(name) => language.fill(text::ERROR_TWICE, &[name]),
            Self::Mistyped { typed, meant } => {
                language.fill(text::ERROR_MISTYPED, &[&printable(typed, 40), &printable(meant, 40)])
            }
            Self::PlayedWithout(option) => language.fill(text::ERROR_WITHOUT, &[option]),
            Self::PlayedWith(option) => language.fill(text::ERROR_WITH, &[option]),
            Self::Clash(reason) => language.say(*reason),
            Self::NoCode => language.say(text::ERROR_NO_CODE),
            Self::TooManyCodes(most) => language.say(text::ERROR_MANY_CODES.with([*most])),
            Self::NothingExpected => language.say(text::ERROR_NO_OPTION),
            Self::CodeTooLong(most) => language.say(text::ERROR_CODE_LONG.with([*most])),
            Self::CodeDamaged => language.say(text::ERROR_CODE_DAMAGED),
            Self::CodeTooNew => language.say(text::ERROR_CODE_NEW),
            Self::GameTooLong(most) => language.say(text::ERROR_GAME_LONG.with([*most])),
            Self::NotAGame => language.say(text::ERROR_NOT_A_GAME),
            Self::Unexpected { name, played, wanted } => {
                language.fill(text::ERROR_UNEXPECTED, &[name, played, wanted])
            }
        }
    }
}

/// The first `most` characters of a user's text, made safe to print in a terminal.
pub fn printable(text: &str, most: usize) -> String {
    text.chars().take(most).map(|character| if is_unprintable(character) { '?' } else { character }).collect()
}

/// Whether this is a control character, or a mark that changes the direction of the text after it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
