//! The games on offer, as the program's `main` lists them.

use super::any_scene::{AnyScene, erase};
use super::menu::{Game, KeyHint, MenuCommand, MenuInfo};
use super::options::{HELP, Opt, Options, SEED, SHARED};
use crate::engine::scene::Rating;
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::language::Phrase;
use crate::graphics::ui::{Button, Ui};
use crate::replay::student::STUDENT;

/// The value of the `game` option for the title screen.
pub const MENU_NAME: &str = "menu";

/// What a [`Game`] says of itself, as plain data, so that different games can stand in one list.
pub struct GameEntry {
    pub name: &'static str,
    pub title: Phrase,
    pub blurb: Phrase,
    pub options: &'static [Opt],
    pub keys: &'static [KeyHint],
    pub has_slow_play: bool,
    pub is_a_contest: bool,
    pub pu1_assumed: &'static [(Opt, u32)],
    /// Those of its options that decide play, with their defaults filled in; or why they do not go together.
    pub rules: fn(&Options) -> Result<Options, Phrase>,
    pub best_options: fn(&Options) -> Options,
    pub is_endless: fn(&Options) -> bool,
    pub open: fn(&Options) -> Result<Box<dyn AnyScene>, Phrase>,
    pub describe_best: fn(Rating) -> Phrase,
    pub poster: fn(f32) -> Vec<Sprite>,
    pub draw_backdrop: fn(&mut Frame),
    pub menu_buttons: fn(&MenuInfo) -> Vec<Button<MenuCommand>>,
    pub chooser_button: fn(&MenuInfo) -> Option<Button<MenuCommand>>,
    pub draw_chooser: fn(&MenuInfo, &mut Ui<MenuCommand>),
    pub next_button: fn(&MenuInfo) -> Option<Button<MenuCommand>>,
}

/// `pu1.` codes hold a game's place in the list, so a new one goes at the end.
#[derive(Clone, Copy)]
pub struct Catalogue(pub &'static [GameEntry]);

impl GameEntry {
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            title: G::TITLE,
            blurb: G::BLURB,
            options: G::OPTIONS,
            keys: G::KEYS,
            has_slow_play: G::HAS_SLOW_PLAY,
            is_a_contest: G::IS_A_CONTEST,
            pu1_assumed: G::PU1_ASSUMED,
            rules: |options| Ok(G::options(&G::settings(options)?)),
            best_options: |options| {
                G::settings(options).map(|settings| G::best_options(&settings)).unwrap_or_default()
            },
            is_endless: |options| G::settings(options).is_ok_and(|settings| G::is_endless(&settings)),
            open: |options| {
                Ok(erase(G::open(G::settings(options)?, options.get(&SEED), options.is(&HELP, "on"))))
            },
            describe_best: G::describe_best,
            poster: G::poster,
            draw_backdrop: G::draw_backdrop,
            menu_buttons: G::menu_buttons,
            chooser_button: G::chooser_button,
            draw_chooser: G::draw_chooser,
            next_button: G::next_button,
        }
    }

    /// What a replay code and a result hold of `options`.
    pub fn recorded(&self, options: &Options) -> Result<Options, Phrase> {
        let mut shared = Options::default().with(&HELP, options.get(&HELP)).with(&SEED, options.get(&SEED));
        shared.student.clone_from(&options.student);
        Ok(shared.with_all(&(self.rules)(options)?))
    }

    /// What a best result is kept under.
    pub fn best_key(&self, options: &Options) -> String {
        let mut key = (self.best_options)(options);
        // Bests from before an option was added stay with the value that they were played under.
        for &(option, assumed) in self.pu1_assumed {
            if key.given(option) == Some(assumed) {
                key = key.without(option);
            }
        }
        format!("game={} {}", self.name, key.describe())
    }
}

impl PartialEq for GameEntry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for GameEntry {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

impl Catalogue {
    pub fn game(self, name: &str) -> Option<&'static GameEntry> {
        self.0.iter().find(|game| game.name == name)
    }

    /// The values of the `game` option.
    pub fn names(self) -> Vec<&'static str> {
        [MENU_NAME].into_iter().chain(self.0.iter().map(|game| game.name)).collect()
    }

    /// The shell's options, then each game's.
    pub fn options(self) -> impl Iterator<Item = Opt> {
        SHARED.iter().chain(self.0.iter().flat_map(|game| game.options)).copied()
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
