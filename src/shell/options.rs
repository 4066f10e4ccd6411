//! The options, in one table that serves links, the command line, replay codes and results.

use super::catalogue::GAME_NAMES;
use super::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Game,
    Menu,
    Lang,
    Sound,
    Help,
    Xray,
    Seed,
    Priests,
    Devils,
    Seats,
    Time,
    Mode,
    Rounds,
    Disks,
}

enum Values {
    /// Held as an index. Replay codes store it, so new words go at the end.
    Words(&'static [&'static str]),
    Numbers(u32, u32),
}

const SWITCH: Values = Values::Words(&["off", "on"]);

/// Each name with its spelling, its values and its default.
const TABLE: [(Name, &str, Values, u32); 14] = [
    (Name::Game, "game", Values::Words(&GAME_NAMES), 0),
    (Name::Menu, "menu", SWITCH, 1),
    (Name::Lang, "lang", Values::Words(&["en", "zh"]), 0),
    (Name::Sound, "sound", Values::Words(&["off", "on", "muted"]), 1),
    (Name::Help, "help", SWITCH, 1),
    (Name::Xray, "xray", SWITCH, 0),
    (Name::Seed, "seed", Values::Numbers(0, u32::MAX), 0),
    (Name::Priests, "priests", Values::Numbers(1, 12), 3),
    (Name::Devils, "devils", Values::Numbers(0, 12), 3),
    (Name::Seats, "seats", Values::Numbers(1, 6), 2),
    (Name::Time, "time", Values::Numbers(0, 3600), 0),
    (Name::Mode, "mode", Values::Words(&["rounds", "timed", "swarm"]), 0),
    (Name::Rounds, "rounds", Values::Numbers(1, 5), 3),
    (Name::Disks, "disks", Values::Numbers(1, crate::games::ufo::ruler::MOST_DISKS), 1000),
];

impl Name {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.into_iter().map(|row| row.0)
    }

    pub fn find(spelling: &str) -> Option<Self> {
        Self::all().find(|name| name.spelling().eq_ignore_ascii_case(spelling))
    }

    pub fn spelling(self) -> &'static str {
        TABLE[self as usize].1
    }

    fn values(self) -> &'static Values {
        &(const { &TABLE })[self as usize].2
    }

    pub fn allows(self, value: u32) -> bool {
        match *self.values() {
            Values::Words(words) => (value as usize) < words.len(),
            Values::Numbers(least, most) => (least..=most).contains(&value),
        }
    }

    pub fn allowed(self) -> String {
        match self.values() {
            Values::Words(words) => words.join(", "),
            Values::Numbers(least, most) => format!("{least}–{most}"),
        }
    }

    pub fn word(self, value: u32) -> Option<&'static str> {
        if let Values::Words(words) = self.values() { Some(words[value as usize]) } else { None }
    }

    pub fn spell(self, value: u32) -> String {
        self.word(value).map_or_else(|| value.to_string(), String::from)
    }

    /// Reads a value in any spelling whose meaning is plain.
    pub fn read(self, given: &str) -> Result<u32, Problem> {
        let text = given.trim().to_ascii_lowercase();
        let value = match self.values() {
            Values::Numbers(..) if self == Self::Time => text.trim_end_matches(['s', '秒', ' ']).parse().ok(),
            Values::Numbers(..) => text.parse().ok(),
            Values::Words(words) => {
                let word = match text.as_str() {
                    tag if self == Self::Lang => tag.split(['-', '_']).next().unwrap_or(tag),
                    "true" | "yes" | "1" => "on",
                    "false" | "no" | "0" => "off",
                    "mute" => "muted",
                    word => word,
                };
                words.iter().position(|&known| known == word).map(|index| index as u32)
            }
        };
        value.filter(|&value| self.allows(value)).ok_or_else(|| Problem::BadValue(self, given.into()))
    }
}

/// The options that were given. The others have their defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options([Option<u32>; TABLE.len()]);

impl Options {
    pub fn given(&self, name: Name) -> Option<u32> {
        self.0[name as usize]
    }

    pub fn get(&self, name: Name) -> u32 {
        let default = TABLE[name as usize].3;
        self.given(name).unwrap_or_else(|| match name {
            Name::Devils => default.min(self.get(Name::Priests)),
            _ => default,
        })
    }

    pub fn is(&self, name: Name, word: &str) -> bool {
        name.word(self.get(name)) == Some(word)
    }

    pub fn with(mut self, name: Name, value: u32) -> Self {
        self.0[name as usize] = Some(value);
        self
    }

    pub fn with_word(self, name: Name, word: &str) -> Self {
        self.with(name, name.read(word).expect("one of the option's words"))
    }

    /// These, with whatever `other` gives in place of them.
    pub fn overlaid(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| other.0[index].or(self.0[index])))
    }

    /// Checks what no single value can show.
    pub fn checked(self) -> Result<Self, Problem> {
        let priests = self.get(Name::Priests);
        if self.get(Name::Devils) > priests { Err(Problem::TooManyDevils { priests }) } else { Ok(self) }
    }

    /// As `name=value name=value`.
    pub fn describe(&self, names: &[Name]) -> String {
        let pairs: Vec<_> =
            names.iter().map(|&name| format!("{}={}", name.spelling(), name.spell(self.get(name)))).collect();
        pairs.join(" ")
    }
}
