//! A game as the program lists it, and the list itself.

use super::any_scene::AnyScene;
use super::menu::Menu;
use super::options::{GameOptions, HELP, Opt, Options, SEED, SHARED, STUDENT};
use crate::graphics::language::{Language, Phrase};
use crate::graphics::text;

/// The value of the `game` option for the title screen.
pub const MENU_NAME: &str = "menu";

/// Builds a new scene. The options have passed [`GameOptions::rules`].
pub type Open = &'static dyn Fn(&Options) -> Box<dyn AnyScene>;

pub struct Game {
    /// The value of the `game` option.
    pub name: &'static str,
    pub title: Phrase,
    /// It is empty if the game shows no name.
    pub author: &'static str,
    /// The title of the end card after a loss.
    pub loss_title: Phrase,
    pub open: Open,
    pub options: &'static dyn GameOptions,
    pub menu: &'static dyn Menu,
    /// The pause card offers play at half speed.
    pub has_slow_play: bool,
    /// The game is a contest of skill, so a player can try to beat a replay.
    pub is_a_contest: bool,
    pub restarts_with_new_seed: bool,
    /// A teacher may mark its replay codes, so a code records that the X-ray was used.
    pub is_marked: bool,
}

/// The games of one program.
#[derive(Clone, Copy)]
pub struct Catalogue(pub &'static [Game]);

/// The options and the menu of a game that has none of its own.
struct Plain;

impl Menu for Plain {}

impl GameOptions for Plain {
    fn list(&self) -> &'static [Opt] {
        &[]
    }

    fn rules(&self, _: &Options) -> Result<Options, Phrase> {
        Ok(Options::default())
    }
}

impl Game {
    pub const fn new(name: &'static str, title: Phrase, open: Open) -> Self {
        Self {
            name,
            title,
            author: "",
            loss_title: text::TITLE_GAME_OVER,
            open,
            options: &Plain,
            menu: &Plain,
            has_slow_play: false,
            is_a_contest: false,
            restarts_with_new_seed: false,
            is_marked: true,
        }
    }

    /// The title, and the author's name if there is one.
    pub fn heading(&self, language: Language) -> String {
        let title = language.say(self.title);
        if self.author.is_empty() { title } else { format!("{title} · {}", self.author) }
    }

    /// The part of `options` that a replay code and a result hold.
    pub fn recorded(&self, options: &Options) -> Result<Options, Phrase> {
        let mut shared = Options::default().with(&HELP, options.get(&HELP)).with(&SEED, options.get(&SEED));
        shared.student.clone_from(&options.student);
        Ok(shared.with_all(&self.options.rules(options)?))
    }

    /// The name that a best result is saved under.
    pub fn best_key(&self, options: &Options) -> String {
        format!("game={} {}", self.name, self.options.best_options(options).describe())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

impl Catalogue {
    /// The game of a program that has just one.
    pub fn only_game(self) -> Option<&'static Game> {
        if let [game] = self.0 { Some(game) } else { None }
    }

    pub fn game(self, name: &str) -> Option<&'static Game> {
        self.0.iter().find(|game| game.name == name)
    }

    /// The values of the `game` option.
    pub fn names(self) -> Vec<&'static str> {
        [MENU_NAME].into_iter().chain(self.0.iter().map(|game| game.name)).collect()
    }

    /// The shell's options, then each game's.
    pub fn options(self) -> impl Iterator<Item = Opt> {
        SHARED.iter().chain(self.0.iter().flat_map(|game| game.options.list())).copied()
    }

    /// Every name that a link may give.
    pub fn option_names(self) -> impl Iterator<Item = &'static str> {
        ["game", "replay", STUDENT].into_iter().chain(self.options().map(|option| option.name))
    }

    pub fn has_name(self, name: &str) -> bool {
        self.option_names().any(|ours| ours.eq_ignore_ascii_case(name))
    }

    pub fn option(self, name: &str) -> Option<Opt> {
        self.options().find(|option| option.name.eq_ignore_ascii_case(name))
    }
}
