//! The teacher's form: which options to offer, and the link query that they make. No game's options are
//! listed here.

use super::winnable::check_winnable;
use super::words;
use crate::addons::game::{Catalogue, Game};
use crate::addons::options::{HELP, LANG, Opt, Options, SHARED, Values, XRAY};
use crate::graphics::language::Language;
use crate::replay::link::Link;
use crate::replay::student::{ASK, STUDENT};
use serde::Serialize;
use std::collections::BTreeMap;

/// What the teacher has typed or chosen, by the name of the option. The rest have their defaults.
pub type Chosen = BTreeMap<String, String>;

#[derive(Serialize)]
pub struct Field {
    pub name: &'static str,
    /// The words that the option allows. Empty if the option is a number.
    pub words: Vec<&'static str>,
    pub limits: (u32, u32),
    pub value: String,
}

#[derive(Default, Serialize)]
pub struct Assignment {
    /// Only the options that would change the game, given the values of the others.
    pub fields: Vec<Field>,
    /// Every option that affects play, even if it has its default value. Empty if there is a problem.
    pub query: String,
    pub problem: Option<String>,
    pub title: String,
    /// The game has an end, so it gives a mark.
    pub has_mark: bool,
}

impl Assignment {
    pub fn new(chosen: &Chosen, games: Catalogue, language: Language) -> Self {
        let Some(game) = chosen.get("game").and_then(|name| games.game(name)) else {
            return Self { problem: Some(language.say(words::NO_GAME)), ..Self::default() };
        };
        let (mut link, mut offered, mut problem) = (Link::default(), Vec::new(), None);
        // Options with words come first, because they decide which numbers apply.
        let (own_words, own_numbers): (Vec<Opt>, Vec<Opt>) =
            game.options.list().iter().partition(|option| option.word(0).is_some());
        for option in [&own_words[..], &own_numbers[..], &SHARED[..]].concat() {
            if applies(option, game, &link.options) {
                offered.push(option);
                if let Some(value) = chosen.get(option.name).filter(|value| !value.is_empty())
                    && let Err(wrong) = link.set(option.name, value, games)
                {
                    problem.get_or_insert(wrong.describe(language));
                }
            }
        }
        let options = match game.recorded(&link.options) {
            Ok(recorded) => recorded.with_all(&link.options),
            Err(clash) => {
                problem.get_or_insert(language.say(clash));
                link.options
            }
        };
        let asks_student = chosen.get(STUDENT).is_some_and(|value| value == ASK);
        if let Err(reason) = check_winnable(&options, asks_student) {
            problem.get_or_insert(language.say(reason));
        }
        let student = if asks_student { format!("&{STUDENT}={ASK}") } else { String::new() };
        let query = format!("game={}&{}{student}", game.name, options.pairs().join("&"));

        let mut fields = vec![word_field("game", games.0.iter().map(|game| game.name).collect(), game.name)];
        fields.extend(offered.into_iter().map(|option| field(option, &options)));
        fields.push(word_field(STUDENT, vec![ASK, ""], if asks_student { ASK } else { "" }));
        let (title, has_mark) = (language.say(game.title), !game.options.is_endless(&options));
        Self {
            fields,
            query: if problem.is_none() { query } else { String::new() },
            problem,
            title,
            has_mark,
        }
    }
}

/// Whether some value of `option` would change the game that `options` give.
fn applies(option: Opt, game: &Game, options: &Options) -> bool {
    if SHARED.contains(&option) {
        return *option != XRAY || options.is(&HELP, "on");
    }
    let Ok(rules) = game.options.rules(options) else { return true };
    let (least, most) = option.limits();
    let changes =
        |value| game.options.rules(&options.clone().with(option, value)).is_ok_and(|other| other != rules);
    rules.given(option).is_some() || (least..=most).take(8).any(changes)
}

fn word_field(name: &'static str, words: Vec<&'static str>, value: &str) -> Field {
    Field { name, words, limits: (0, 0), value: value.into() }
}

fn field(option: Opt, options: &Options) -> Field {
    let value = option.spell(options.get(option));
    match option.values {
        // If no language is given, each student gets the language of their own browser.
        Values::Words(words) if *option == LANG => {
            word_field(option.name, [&[""], words].concat(), options.given(option).map_or("", |_| &value))
        }
        Values::Words(words) => word_field(option.name, words.into(), &value),
        _ => Field { name: option.name, words: Vec::new(), limits: option.limits(), value },
    }
}
