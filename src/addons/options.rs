//! Options: the named values in a link, on the command line and in a replay code.

use crate::graphics::language::Phrase;

/// A game's own options.
pub trait GameOptions {
    fn list(&self) -> &'static [Opt];

    /// The options that decide how the game is played, with their defaults filled in.
    /// Results and replay codes hold them. It fails, with the reason, if the options do not fit together.
    fn rules(&self, options: &Options) -> Result<Options, Phrase>;

    /// The options that a best result is kept under.
    fn best_options(&self, options: &Options) -> Options {
        self.rules(options).unwrap_or_default()
    }

    /// Whether the game never ends with these options. Such a game has no result and no replay.
    fn is_endless(&self, _options: &Options) -> bool {
        false
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Values {
    /// Held as an index. Replay codes store it, so new words go at the end.
    Words(&'static [&'static str]),
    /// From the least to the most.
    Numbers(u32, u32),
    /// As `Numbers`, but people may write `60s`.
    Seconds(u32, u32),
}

/// All that is known of one option. Links, `--help`, choosers and the lesson's form read it from here.
#[derive(Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    pub values: Values,
    pub default: u32,
}

/// Where all that is random in a game comes from. With none given, the director draws one.
pub static SEED: OptionSpec = OptionSpec::number("seed", 0, u32::MAX, 0);
/// A random number that the shell draws at every start and restart. No link can set it, unlike the seed.
/// A game that must be different in each try keeps it in its [`GameOptions::rules`].
pub static TRY: OptionSpec = OptionSpec::number("try", 0, u32::MAX, 0);

pub static MENU: OptionSpec = OptionSpec::switch("menu", true);
pub static LANG: OptionSpec = OptionSpec::words("lang", &["en", "zh"]);
pub static SOUND: OptionSpec = OptionSpec::words("sound", &["on", "muted", "off"]);
pub static HELP: OptionSpec = OptionSpec::switch("help", true);
pub static XRAY: OptionSpec = OptionSpec::switch("xray", false);

/// The options that every game has. Each game may add its own.
pub static SHARED: [Opt; 6] = [&MENU, &LANG, &SOUND, &HELP, &XRAY, &SEED];
/// The shared options that cannot change a result.
pub static COSMETIC: [Opt; 4] = [&MENU, &LANG, &SOUND, &XRAY];

/// The name of the option that holds a student's ID. Its value is text, so it has no [`OptionSpec`].
pub const STUDENT: &str = "student";

/// An option is known by a reference to its one `static`.
pub type Opt = &'static OptionSpec;

impl OptionSpec {
    /// The default of a count that is as large as the other options allow.
    pub const ALL: u32 = u32::MAX;

    pub const fn number(name: &'static str, least: u32, most: u32, default: u32) -> Self {
        Self { name, values: Values::Numbers(least, most), default }
    }

    /// The first word is the default.
    pub const fn words(name: &'static str, words: &'static [&'static str]) -> Self {
        Self { name, values: Values::Words(words), default: 0 }
    }

    pub const fn switch(name: &'static str, is_on_by_default: bool) -> Self {
        Self { name, values: Values::Words(&["off", "on"]), default: is_on_by_default as u32 }
    }

    /// The least and the most that it can be.
    pub fn limits(&self) -> (u32, u32) {
        match self.values {
            Values::Words(words) => (0, words.len() as u32 - 1),
            Values::Numbers(least, most) | Values::Seconds(least, most) => (least, most),
        }
    }

    pub fn allows(&self, value: u32) -> bool {
        let (least, most) = self.limits();
        least <= value && value <= most
    }

    /// Its values, for a message or a manual.
    pub fn allowed(&self) -> String {
        match self.values {
            Values::Words(words) => words.join(", "),
            Values::Numbers(least, most) | Values::Seconds(least, most) => format!("{least}–{most}"),
        }
    }

    /// None if its values are numbers.
    pub fn word(&self, value: u32) -> Option<&'static str> {
        if let Values::Words(words) = self.values { Some(words[value as usize]) } else { None }
    }

    pub fn spell(&self, value: u32) -> String {
        self.word(value).map_or_else(|| value.to_string(), String::from)
    }

    /// Reads a value in any spelling whose meaning is plain.
    pub fn read(&self, given: &str) -> Option<u32> {
        let text = given.trim().to_ascii_lowercase();
        let value = match self.values {
            Values::Numbers(..) => text.parse().ok()?,
            Values::Seconds(..) => text.trim_end_matches(['s', '秒', ' ']).parse().ok()?,
            Values::Words(words) => words.iter().position(|&word| word == usual_word(&text))? as u32,
        };
        self.allows(value).then_some(value)
    }
}

fn usual_word(text: &str) -> &str {
    match text {
        "true" | "yes" | "1" => "on",
        "false" | "no" | "0" => "off",
        "mute" => "muted",
        word => word,
    }
}

/// The options that were given, in the order in which they were. The others have their defaults.
#[derive(Clone, Debug, Default)]
pub struct Options {
    values: Vec<(Opt, u32)>,
    /// The player's ID. It is the one option whose value is text.
    pub student: Option<String>,
}

impl Options {
    pub fn given(&self, option: Opt) -> Option<u32> {
        self.iter().find(|(other, _)| other.name == option.name).map(|(_, value)| value)
    }

    pub fn get(&self, option: Opt) -> u32 {
        self.given(option).unwrap_or(option.default)
    }

    pub fn is(&self, option: Opt, word: &str) -> bool {
        option.word(self.get(option)) == Some(word)
    }

    pub fn set(&mut self, option: Opt, value: u32) {
        match self.values.iter_mut().find(|(other, _)| other.name == option.name) {
            Some((_, old)) => *old = value,
            None => self.values.push((option, value)),
        }
    }

    pub fn with(mut self, option: Opt, value: u32) -> Self {
        self.set(option, value);
        self
    }

    pub fn with_word(self, option: Opt, word: &str) -> Self {
        self.with(option, option.read(word).expect("one of the option's words"))
    }

    pub fn without(mut self, option: Opt) -> Self {
        self.values.retain(|(other, _)| other.name != option.name);
        self
    }

    /// These, with whatever `other` gives in place of them.
    pub fn with_all(mut self, other: &Self) -> Self {
        for (option, value) in other.iter() {
            self.set(option, value);
        }
        self.student = other.student.clone().or(self.student);
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (Opt, u32)> {
        self.values.iter().copied()
    }

    /// Each as `name=value`.
    pub fn pairs(&self) -> Vec<String> {
        let pair = |(option, value): (Opt, u32)| format!("{}={}", option.name, option.spell(value));
        self.iter().map(pair).chain(self.student.iter().map(|id| format!("student={id}"))).collect()
    }

    /// As `name=value name=value`.
    pub fn describe(&self) -> String {
        self.pairs().join(" ")
    }
}

/// The order does not matter.
impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.student == other.student
            && self.values.len() == other.values.len()
            && self.iter().all(|(option, value)| other.given(option) == Some(value))
    }
}
