//! The shell's own screens, and the order in which they lie over a game's scene. Each is given only what it shows.

mod bars;
mod code;
mod end;
mod keys;
mod menu;
mod pause;
mod results;
mod scene;
mod tools;
mod tooltip;

pub use tools::Tools;

use super::command::{Overlay, ShellCommand, ToCopy};
use super::history::History;
use super::pacing::FrameTimes;
use super::play::Play;
use super::setup::Setup;
use super::storage::Save;
use super::text;
use crate::addons::game::{Catalogue, GameEntry};
use crate::addons::menu::{MenuCommand, MenuInfo};
use crate::addons::options::{Options, SEED};
use crate::graphics::colour::PAPER;
use crate::graphics::frame::{ControlId, Frame};
use crate::graphics::ui::{Button, Commands, Ui};
use crate::xray::Xray;
use tools::Tool;

const FADE_SECONDS: f32 = 0.3;

/// What there is to show.
pub struct Shown<'a> {
    pub games: Catalogue,
    pub tools: Tools,
    pub overlay: Option<Overlay>,
    pub setup: &'a Setup,
    pub history: &'a History,
    /// None at the title screen.
    pub play: Option<&'a mut Play>,
    pub xray: Option<&'a mut Xray>,
    pub save: &'a Save,
}

#[derive(Default)]
pub struct Screens {
    commands: Commands<ShellCommand>,
    /// From 1 just after a change of scene to 0.
    fade: f32,
    /// What was last sent to the clipboard, and the same once it has got there.
    copying: Option<ToCopy>,
    copied: Option<ToCopy>,
    has_news_of_copy: bool,
}

impl Screens {
    /// None if the control is the scene's own.
    pub fn command_of(&self, control: ControlId) -> Option<ShellCommand> {
        self.commands.get(control).cloned()
    }

    pub fn fade_in(&mut self, reduced_motion: bool) {
        self.fade = if reduced_motion { 0.0 } else { 1.0 };
    }

    pub fn await_copy(&mut self, to_copy: ToCopy) {
        self.copying = Some(to_copy);
        self.copied = None;
    }

    pub fn show_copied(&mut self) {
        self.copied = self.copying.clone();
        self.has_news_of_copy = true;
    }

    pub fn draw(&mut self, mut shown: Shown, times: &FrameTimes, frame: &mut Frame) {
        scene::slide_scenery(times.swayed, frame);
        let ui = &mut self.commands.begin(frame);
        if let Some(play) = &mut shown.play {
            scene::draw(play, shown.xray.as_deref_mut(), times.real, ui);
            if shown.xray.as_ref().is_some_and(|xray| xray.holds_ending(&play.session.log)) {
                play.shows_end_card = false;
            } else {
                scene::act_out_ending(play, times.real, ui.frame);
            }
        }
        shown.draw_bars(ui);
        shown.draw_card(self.copied.as_ref(), ui);
        tooltip::tooltip(frame);
        if std::mem::take(&mut self.has_news_of_copy) {
            frame.announcements.push(text::COPIED);
        }
        if self.fade > 0.0 {
            frame.canvas.panel(frame.window(), 0.0, PAPER.faded(self.fade * self.fade));
            frame.animating = true;
            self.fade -= times.real / FADE_SECONDS;
        }
    }
}

impl Shown<'_> {
    fn draw_bars(&self, ui: &mut Ui<ShellCommand>) {
        let Some(play) = &self.play else {
            let cards = self.games.0.iter().map(|game| {
                self.ask(game, &self.setup.options, |menu| {
                    menu::GameCard::new(game, menu, self.history.latest_key(game))
                })
            });
            menu::menu(cards.collect(), ui);
            return bars::at_menu(&self.tools, ui);
        };
        bars::in_play(play, &self.tools, ui);
    }

    fn draw_card(&self, copied: Option<&ToCopy>, ui: &mut Ui<ShellCommand>) {
        match (&self.overlay, &self.play) {
            (Some(Overlay::Pause), Some(play)) => {
                pause::pause(play.is_restored, &self.tools, self.game_button(|game| game.chooser_button), ui);
            }
            (Some(Overlay::Keys), _) => keys::keys(self.games, self.tools.xray.is_some(), ui),
            (Some(Overlay::Results(list, first)), _) => results::results(list, *first, copied, ui),
            (Some(Overlay::Code(text)), _) => code::code(text, ui),
            (Some(Overlay::Chooser(game, options)), _) => self.ask(game, options, |menu| {
                ui.nest(|command| ShellCommand::from_menu(game, command), |ui| (game.draw_chooser)(menu, ui));
            }),
            (None, Some(play)) if play.shows_end_card => {
                end::end(play, self.game_button(|game| game.next_button), &self.tools, copied, ui);
            }
            _ => {}
        }
    }

    /// One of the playing game's own buttons that lead to other options, if the player may go there.
    fn game_button(&self, which: fn(&GameEntry) -> MakeButton) -> Tool {
        let play = self.play.as_ref().filter(|play| self.tools.can_leave && !play.is_playback())?;
        let record = &play.session.record;
        let options = self.setup.with_seed(record.options.given(&SEED));
        let button = self.ask(record.game, &options, which(record.game))?;
        Some(button.map(|command| ShellCommand::from_menu(record.game, command)))
    }

    /// Asks a game something about its menus.
    fn ask<T>(&self, game: &GameEntry, options: &Options, question: impl FnOnce(&MenuInfo) -> T) -> T {
        let best = &|options: &Options| self.save.best(&game.best_key(options));
        question(&MenuInfo {
            options,
            help: self.setup.allows_help(),
            best,
            todays_seed: self.setup.todays_seed,
            fresh_seed: self.setup.fresh_seed,
        })
    }
}

type MakeButton = fn(&MenuInfo) -> Option<Button<MenuCommand>>;
