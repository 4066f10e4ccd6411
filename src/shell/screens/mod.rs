//! The shell's own screens, and the order in which they lie over a game's scene. Each is given only what it shows.

mod bars;
mod end;
mod keys;
mod menu;
mod pause;
mod tools;
mod tooltip;

pub use tools::Tools;

use super::catalogue::{Catalogue, GameEntry};
use super::command::{Overlay, ShellCommand};
use super::pacing::FrameTimes;
use super::play::Play;
use super::save::Save;
use super::xray::{self, Xray};
use crate::engine::colour::PAPER;
use crate::engine::frame::{ControlId, Frame};
use crate::engine::game::{MenuCommand, MenuInfo};
use crate::engine::options::Options;
use crate::engine::ui::{Button, Commands, Ui, panels};

const FADE_SECONDS: f32 = 0.3;
/// The ending is acted out for this long before its card comes.
const ENDING_SECONDS: f32 = 1.3;

/// What there is to show.
pub struct Shown<'a> {
    pub games: Catalogue,
    pub tools: Tools,
    pub options: Options,
    pub overlay: Option<Overlay>,
    /// None at the title screen.
    pub play: Option<&'a mut Play>,
    pub xray: Option<&'a Xray>,
    pub save: &'a Save,
}

#[derive(Default)]
pub struct Screens {
    commands: Commands<ShellCommand>,
    /// From 1 just after a change of scene to 0.
    fade: f32,
}

impl Screens {
    /// None if the control is the scene's own.
    pub fn command_of(&self, control: ControlId) -> Option<ShellCommand> {
        self.commands.get(control).cloned()
    }

    pub fn fade_in(&mut self, reduced_motion: bool) {
        self.fade = if reduced_motion { 0.0 } else { 1.0 };
    }

    pub fn draw(&mut self, mut shown: Shown, times: &FrameTimes, frame: &mut Frame) {
        slide_scenery(times.swayed, frame);
        let ui = &mut self.commands.begin(frame);
        let mut is_end_card_due = false;
        if let Some(play) = &mut shown.play {
            draw_scene(play, shown.xray, ui);
            is_end_card_due = act_out_ending(play, times.real, ui.frame);
        }
        shown.draw_bars(ui);
        shown.draw_card(is_end_card_due, ui);
        tooltip::tooltip(frame);
        if self.fade > 0.0 {
            frame.canvas.panel(frame.window(), 0.0, PAPER.faded(self.fade * self.fade));
            frame.animating = true;
            self.fade -= times.real / FADE_SECONDS;
        }
    }
}

impl Shown<'_> {
    fn draw_bars(&self, ui: &mut Ui<ShellCommand>) {
        match &self.play {
            Some(play) => {
                let speed = play.playback.as_ref().map(|playback| playback.speed);
                bars::in_play(&self.tools, self.game_button(|game| game.chooser_button), speed, ui);
            }
            None => {
                menu::menu(self.games, &self.options, self.save, ui);
                bars::at_menu(&self.tools, ui);
            }
        }
    }

    fn draw_card(&self, is_end_card_due: bool, ui: &mut Ui<ShellCommand>) {
        match (&self.overlay, &self.play) {
            (Some(Overlay::Pause), _) => {
                pause::pause(&self.tools, self.game_button(|game| game.chooser_button), ui)
            }
            (Some(Overlay::Keys), _) => keys::keys(self.games, self.tools.xray.is_some(), ui),
            (Some(Overlay::Chooser(game, options)), _) => {
                let menu = MenuInfo { options, best: &|options| self.save.best(&game.best_key(options)) };
                ui.nest(
                    |command| ShellCommand::from_menu(game, command),
                    |ui| (game.draw_chooser)(&menu, ui),
                );
            }
            (None, Some(play)) if is_end_card_due => {
                let record = &play.session.record;
                let best =
                    self.save.best(&record.game.best_key(&record.options)).map(record.game.describe_best);
                end::end(play, best, self.game_button(|game| game.next_button), self.tools.menu(), ui);
            }
            (None, _) => {}
        }
    }

    /// One of the playing game's own buttons that lead to other options, if the player may go there.
    fn game_button(&self, which: fn(&GameEntry) -> MakeButton) -> Option<Button<ShellCommand>> {
        let play = self.play.as_ref().filter(|play| self.tools.can_leave && !play.is_playback())?;
        let game = play.session.record.game;
        let menu =
            MenuInfo { options: &self.options, best: &|options| self.save.best(&game.best_key(options)) };
        Some(which(game)(&menu)?.map(|command| ShellCommand::from_menu(game, command)))
    }
}

type MakeButton = fn(&MenuInfo) -> Option<Button<MenuCommand>>;

/// Beside the stage the X-ray lies under the scene's cards. Where it must share the window, it lies on top.
fn draw_scene(play: &mut Play, xray: Option<&Xray>, ui: &mut Ui<ShellCommand>) {
    let session = &mut play.session;
    let Some((xray, area)) = xray.and_then(|xray| Some((xray, panels::cut_side_panel(ui.frame)?))) else {
        return session.scene.draw(ui.frame);
    };
    if area == ui.frame.stage {
        session.scene.draw(ui.frame);
        ui.nest(ShellCommand::Xray, |ui| xray.draw_panel(session, area, ui));
    } else {
        let lit = ui.nest(ShellCommand::Xray, |ui| xray.draw_panel(session, area, ui));
        session.scene.draw(ui.frame);
        if !ui.frame.info.paused {
            xray::draw_in_scene(session.scene.inspect(), lit, ui.frame);
        }
    }
}

/// Returns whether it is time for the end card.
fn act_out_ending(play: &mut Play, seconds: f32, frame: &mut Frame) -> bool {
    let Some(ending) = &play.ending else { return false };
    if play.since_ending.is_none() {
        frame.announcements.push(end::title(ending).into());
        frame.announcements.extend(&ending.lines);
    }
    let shown_for = play.since_ending.map_or(0.0, |before| before + seconds);
    play.since_ending = Some(shown_for);
    frame.animating |= shown_for < ENDING_SECONDS;
    shown_for >= ENDING_SECONDS
}

/// The hills lean away from the pointer, and the clouds drift.
fn slide_scenery(seconds: f32, frame: &mut Frame) {
    /// The hills stop this close to their place, since still land is cheaper to paint.
    const NEAR_ENOUGH: f32 = 0.04;
    const FOLLOWING_SPEED: f32 = 4.0;
    const CLOUD_SPEED: f32 = 0.08;
    let canvas = &mut frame.canvas;
    let lean = frame.info.pointer.map_or(0.0, |pointer| 1.0 - 2.0 * pointer.x / canvas.size.x);
    let behind = lean.clamp(-1.0, 1.0) - canvas.slide.x;
    if behind.abs() > NEAR_ENOUGH {
        canvas.slide.x += behind * FOLLOWING_SPEED * seconds;
    }
    canvas.slide.y = (CLOUD_SPEED * frame.info.idle_time).sin();
}
