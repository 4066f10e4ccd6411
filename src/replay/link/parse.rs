//! Reads options from a link. It also accepts links that were typed by hand, or changed by a text editor.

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
    /// The name of a game, or the name of the menu.
    pub game: Option<&'static str>,
    pub options: Options,
    pub replay: Option<String>,
    /// The platform must ask the player for a student ID before the game starts, unless the options have one.
    pub asks_student: bool,
    /// The player typed the ID, and so may change it. An ID from a link or a course site is fixed.
    pub may_change_student: bool,
    /// The ID as it was typed. `options.student` holds its normal spelling.
    pub typed_student: Option<String>,
}

impl Link {
    /// Reads a whole address, only its query or fragment, or the HTML of an iframe. Unknown names are
    /// ignored, unless they look like a typing mistake for one of our options.
    pub fn parse(address: &str, games: Catalogue) -> Result<Self, Problem> {
        let address = half_width(source_of_iframe(address).unwrap_or(address));
        let (query, fragment) = split_at_fragment(&address);
        let (in_query, in_fragment) = (pieces(query, games), pieces(fragment, games));
        // If our options come after the `#`, the query belongs to the host site. The host may use the same
        // names as we do for other things, so a bad value in the query is not an error.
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
            if value.is_none() && games.has_name(name) {
                link.set_without_value(name, games)?;
            } else {
                link.refuse_typo(name, value.as_deref(), games)?;
            }
        }
        link.check(games)?;
        Ok(link)
    }

    /// Reads the options that a teacher has `locked` inside a game file. The page's `address` can add only
    /// the student's ID, a replay and the language.
    pub fn parse_locked(locked: &str, address: &str, games: Catalogue) -> Result<Self, Problem> {
        let mut link = Self::parse(locked, games)?;
        for (name, value) in pieces(address, games) {
            if [STUDENT, "replay", LANG.name].contains(&name.as_str())
                && let Some(value) = value
            {
                // Ignore errors. An invalid value belongs to the host site, and a locked value must not
                // change.
                link.set(&name, &value, games).ok();
            }
        }
        Ok(link)
    }

    /// This link, with the ID that the player has typed in place of any earlier one.
    pub fn with_typed_student(&self, typed: &str) -> Result<Self, Problem> {
        let mut link = Self { may_change_student: true, ..self.clone() };
        link.options.student = None;
        link.set_student(typed)?;
        Ok(link)
    }

    pub fn needs_student(&self) -> bool {
        self.asks_student && self.options.student.is_none()
    }

    /// Sets the student's ID, from what a player typed or what a link gives.
    pub fn set_student(&mut self, given: &str) -> Result<(), Problem> {
        let typed = student::read_id(&half_width(given))?.to_owned();
        let id = student::read_id(&student::normal_id(&typed))?.to_owned();
        self.options.student = Some(check_same_value(STUDENT, self.options.student.clone(), id)?);
        self.typed_student = Some(typed);
        Ok(())
    }

    /// The game that the link opens. `None` if the link opens the menu.
    pub fn game(&self, games: Catalogue) -> Option<&'static Game> {
        games.game(self.game?)
    }

    /// Checks that the options can be used together.
    pub fn check(&self, games: Catalogue) -> Result<(), Problem> {
        for game in games.0 {
            game.options.rules(&self.options).map_err(Problem::Clash)?;
        }
        Ok(())
    }

    /// Sets the option `name`. Returns `false` if the game has no option with that name.
    pub fn set(&mut self, name: &str, value: &str, games: Catalogue) -> Result<bool, Problem> {
        if name.eq_ignore_ascii_case("replay") {
            let (_, code) = find_codes(value).next().ok_or(Problem::NoCode)?;
            self.replay = Some(check_same_value("replay", self.replay.clone(), code)?);
        } else if name.eq_ignore_ascii_case("game") {
            self.game = Some(check_same_value("game", self.game, read_game(&half_width(value), games)?)?);
        } else if name.eq_ignore_ascii_case(STUDENT) {
            // A course site that fills in the ID leaves it empty for a user who has no ID.
            if value.is_empty() || value.eq_ignore_ascii_case(ASK) {
                self.asks_student = true;
            } else {
                self.set_student(value)?;
            }
        } else if let Some(option) = games.option(name) {
            let value = read_value(option, &half_width(value))?;
            self.options.set(option, check_same_value(option.name, self.options.given(option), value)?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// A text that identifies the link. It is the same for two links that differ only in language, in sound,
    /// or in the order of their options.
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

    /// A switch with no value, as in `&quiz`, is on. Any other option with no value is read as if it were empty.
    fn set_without_value(&mut self, name: &str, games: Catalogue) -> Result<(), Problem> {
        let value = match games.option(name) {
            Some(option) if self.options.given(option).is_some() => return Ok(()),
            Some(option) if option.read("on").is_some() => "on",
            _ => "",
        };
        self.set(name, value, games).map(|_| ())
    }

    /// Refuses a name that is almost one of ours, if its value would fit our option.
    fn refuse_typo(&self, name: &str, value: Option<&str>, games: Catalogue) -> Result<(), Problem> {
        let name = name.to_ascii_lowercase();
        // Any text fits `student`, so a site's own `students=40` or `studentlist` would look like a typo.
        let may_mean_student = value == Some(ASK) || (value.is_some() && name != "students");
        for ours in games.option_names().filter(|&ours| ours != STUDENT || may_mean_student) {
            let meant = match value {
                Some(value) => typo::is_near(&name, ours).then_some(value),
                None => typo::value_without_equals(&name, ours),
            };
            let Some(meant) = meant else { continue };
            // If the link already gives that option, then this name belongs to the host and is no mistake.
            let mut corrected = self.clone();
            if corrected.set(ours, meant, games).is_ok() && corrected != *self {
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

/// Splits the address at the first `#` that is not part of an HTML entity such as `&#38;`.
fn split_at_fragment(address: &str) -> (&str, &str) {
    let mut hashes = address.match_indices('#').map(|(at, _)| at);
    address.split_at(hashes.find(|&at| !address[..at].ends_with('&')).unwrap_or(address.len()))
}

/// An option may be given twice, but only with the same value both times.
fn check_same_value<T: PartialEq>(name: &'static str, earlier: Option<T>, value: T) -> Result<T, Problem> {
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
