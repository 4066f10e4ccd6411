//! Reads options from a link, as people type them and as editors mangle them.

use super::pieces::{half_width, pieces};
use super::typo;
use crate::addons::game::{Catalogue, Game};
use crate::addons::options::{COSMETIC, LANG, MENU, Opt, Options};
use crate::replay::code::find_codes;
use crate::replay::problem::Problem;
use crate::replay::student;
use crate::replay::student::{ASK, STUDENT};

/// What a link or a command line asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// The name of a game, or of the menu.
    pub game: Option<&'static str>,
    pub options: Options,
    pub replay: Option<String>,
    /// The platform must get the player's ID before the game starts, unless the options have one.
    pub asks_student: bool,
    /// The ID as it was typed. `options.student` holds its normal spelling.
    pub typed_student: Option<String>,
}

impl Link {
    /// Reads a whole address, or only its query or fragment, or an iframe. Names that are not ours are ignored.
    pub fn parse(address: &str, games: Catalogue) -> Result<Self, Problem> {
        let address = half_width(source_of_iframe(address).unwrap_or(address));
        let (query, fragment) = split_at_fragment(&address);
        let (in_query, in_fragment) = (pieces(query, games), pieces(fragment, games));
        // Where our options follow the #, the query is the host's, and may use our names for its own ends.
        let is_query_hosts = in_fragment.iter().any(|(name, value)| value.is_some() && games.has_name(name));
        let mut link = Self::default();
        let mut unknown = Vec::new();
        for (index, (name, value)) in in_query.iter().chain(&in_fragment).enumerate() {
            let may_be_hosts = is_query_hosts && index < in_query.len();
            let is_ours = match value {
                Some(value) => link.set(name, value, games),
                None => Ok(false),
            };
            match is_ours {
                Ok(true) => {}
                Ok(false) if may_be_hosts => {}
                Ok(false) => unknown.push((name, value)),
                Err(Problem::BadValue { .. } | Problem::BadStudent { .. } | Problem::NoCode)
                    if may_be_hosts => {}
                Err(problem) => return Err(problem),
            }
        }
        for (name, value) in unknown {
            link.refuse_typo(name, value.as_deref(), games)?;
        }
        link.check(games)?;
        Ok(link)
    }

    /// Reads the options that are `locked` inside a game file. Its address can add only what decides no rule.
    pub fn parse_locked(locked: &str, address: &str, games: Catalogue) -> Result<Self, Problem> {
        let mut link = Self::parse(locked, games)?;
        for (name, value) in pieces(address, games) {
            if [STUDENT, "replay", LANG.name].contains(&name.as_str())
                && let Some(value) = value
            {
                // A value that does not fit is the site's own, and one that is locked stays.
                link.set(&name, &value, games).ok();
            }
        }
        Ok(link)
    }

    pub fn needs_student(&self) -> bool {
        self.asks_student && self.options.student.is_none()
    }

    /// Takes the ID that a player has typed, or that a link gives.
    pub fn set_student(&mut self, given: &str) -> Result<(), Problem> {
        let typed = student::read_id(&half_width(given))?.to_owned();
        let id = student::read_id(&student::normal_id(&typed))?.to_owned();
        self.options.student = Some(agreed(STUDENT, self.options.student.clone(), id)?);
        self.typed_student = Some(typed);
        Ok(())
    }

    /// None for the menu.
    pub fn game(&self, games: Catalogue) -> Option<&'static Game> {
        games.game(self.game?)
    }

    /// Checks what no single value can show.
    pub fn check(&self, games: Catalogue) -> Result<(), Problem> {
        for game in games.0 {
            game.options.rules(&self.options).map_err(Problem::Clash)?;
        }
        Ok(())
    }

    /// Returns whether the name is ours.
    pub fn set(&mut self, name: &str, value: &str, games: Catalogue) -> Result<bool, Problem> {
        if name.eq_ignore_ascii_case("replay") {
            let (_, code) = find_codes(value).next().ok_or(Problem::NoCode)?;
            self.replay = Some(agreed("replay", self.replay.clone(), code)?);
        } else if name.eq_ignore_ascii_case("game") {
            self.game = Some(agreed("game", self.game, read_game(&half_width(value), games)?)?);
        } else if name.eq_ignore_ascii_case(STUDENT) {
            // A site that fills in the ID leaves it empty for a user who has none.
            if value.is_empty() || value.eq_ignore_ascii_case(ASK) {
                self.asks_student = true;
            } else {
                self.set_student(value)?;
            }
        } else if let Some(option) = games.option(name) {
            let value = read_value(option, &half_width(value))?;
            self.options.set(option, agreed(option.name, self.options.given(option), value)?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The same for two links that differ only in their language, their sound or the order of their options.
    pub fn identity(&self, games: Catalogue) -> String {
        let mut deciding = Options::default();
        for option in games.options().filter(|&option| *option == MENU || !COSMETIC.contains(&option)) {
            if let Some(value) = self.options.given(option) {
                deciding.set(option, value);
            }
        }
        format!(
            "{} {} {}",
            self.game.unwrap_or_default(),
            deciding.describe(),
            self.replay.as_deref().unwrap_or_default()
        )
    }

    /// A near miss of one of our names, with a value that fits it, is a mistyped link.
    fn refuse_typo(&self, name: &str, value: Option<&str>, games: Catalogue) -> Result<(), Problem> {
        let name = name.to_ascii_lowercase();
        // Any text fits `student`, so a site's own `students=40` would pass for a slip.
        for ours in games.option_names().filter(|&ours| ours != STUDENT || value == Some(ASK)) {
            let meant = match value {
                Some(value) => typo::is_near(&name, ours).then_some(value),
                None => typo::value_without_equals(&name, ours),
            };
            let Some(meant) = meant else { continue };
            // If the link gives that option too, then this name is the host's after all.
            let mut mended = self.clone();
            if mended.set(ours, meant, games).is_ok() && mended != *self {
                let typed = value.map_or(name.clone(), |value| format!("{name}={value}"));
                return Err(Problem::Mistyped { typed, meant: format!("{ours}={meant}") });
            }
        }
        Ok(())
    }
}

fn source_of_iframe(html: &str) -> Option<&str> {
    let (_, source) = html.split_once("<iframe")?.1.split_once("src=")?;
    source.split(['"', '\'']).nth(1)
}

/// At the first `#` that is not part of an entity such as `&#38;`.
fn split_at_fragment(address: &str) -> (&str, &str) {
    let mut hashes = address.match_indices('#').map(|(at, _)| at);
    address.split_at(hashes.find(|&at| !address[..at].ends_with('&')).unwrap_or(address.len()))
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
