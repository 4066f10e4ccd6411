//! A game's part of the menus: its card on the title screen, its chooser, and its keys.

use super::options::Options;
use super::report::Rating;
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::language::{Language, Phrase};
use crate::graphics::text;
use crate::graphics::ui::{Button, Ui};

/// One line in the list of keys.
#[derive(Clone, Copy)]
pub struct KeyHint {
    pub keys: &'static str,
    pub meaning: Phrase,
    /// `help=off` removes this line.
    pub is_help: bool,
}

/// One page of the list of keys. Six lines fit on the smallest screen.
pub struct KeyPage {
    pub title: Phrase,
    pub keys: &'static [KeyHint],
}

/// What a game's own menu buttons can ask for.
#[derive(Clone, PartialEq)]
pub enum MenuCommand {
    /// Starts a new game with these options.
    Play(Options),
    /// Continues the unfinished game that has these options. If there is none, it starts a new game.
    Continue(Options),
    /// Starts the current game again, with only these options changed.
    Change(Options),
    /// Shows the game's chooser, with these options selected.
    Choose(Options),
    /// Closes the chooser.
    Close,
}

/// What the player has done before with one set of options.
#[derive(Clone, Copy, Default)]
pub struct PlayerRecord {
    pub best: Option<Rating>,
    /// The player has won or finished with help. That sets no best.
    pub won_with_help: bool,
    pub is_unfinished: bool,
}

/// What a game needs to know to draw its menus.
pub struct MenuInfo<'a> {
    /// The options that are selected now.
    pub options: &'a Options,
    /// Hints and other help are allowed.
    pub help: bool,
    /// Looks up the player's record for any options of this game.
    pub record: &'a dyn Fn(&Options) -> PlayerRecord,
    /// The number of days since 1970, by UTC. It is the seed of today's puzzle and today's sky.
    pub todays_seed: u32,
    /// A random seed, which changes with each scene.
    pub fresh_seed: u32,
}

pub trait Menu {
    /// One sentence under the title.
    fn blurb(&self) -> Phrase {
        "".into()
    }

    /// The picture on the title screen. It is 400 by 240 pixels, and (0, 0) is its middle.
    fn poster(&self, _idle_time: f32) -> Vec<Sprite> {
        Vec::new()
    }

    /// Draws the scenery behind the title screen. Only the first game in the list is asked.
    fn draw_backdrop(&self, _frame: &mut Frame) {}

    /// The buttons under the picture. The first is the main button.
    fn buttons(&self, menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        vec![Button::new("play", text::PLAY, MenuCommand::Play(menu.options.clone()))]
    }

    /// The button on the pause card that opens the game's chooser.
    fn chooser_button(&self, _menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        None
    }

    fn draw_chooser(&self, _menu: &MenuInfo, _ui: &mut Ui<MenuCommand>) {}

    /// The button on the end card that leads to the next game after a win.
    fn next_button(&self, _menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        None
    }

    fn describe_best(&self, best: Rating) -> Phrase {
        text::BEST_SCORE.with([best.rank.unsigned_abs()])
    }

    /// Names a game with these options in the list of results. With `None`, the list shows the game's title.
    fn name(&self, _options: &Options, _language: Language) -> Option<String> {
        None
    }

    /// The sentences behind the Rules button of the pause card. With none, there is no such button.
    fn rules(&self, _options: &Options) -> Vec<Phrase> {
        Vec::new()
    }

    fn keys(&self) -> &'static [KeyPage] {
        &[]
    }
}
