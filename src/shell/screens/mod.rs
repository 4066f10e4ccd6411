//! The shell's own screens, and the order in which they are drawn over a game's scene.

use super::app::App;
use super::command::{Overlay, ShellCommand, ToCopy};
use super::current_game::CurrentGame;
use super::pacing::FrameTimes;
use super::text;
use crate::addons::game::Game;
use crate::addons::menu::{Menu, MenuCommand, MenuInfo};
use crate::addons::options::Options;
use crate::engine::Rect;
use crate::engine::camera::Camera;
use crate::graphics::colour::PAPER;
use crate::graphics::date::SECONDS_PER_DAY;
use crate::graphics::frame::Frame;
use crate::graphics::ui::{Button, Ui};
use crate::xray;
use crate::xray::Xray;

mod bars;
mod code;
mod credit;
mod end;
mod keys;
mod menu;
mod pause;
mod results;
mod student;
mod tools;
mod tooltip;

use tools::{Tool, Tools};

const FADE_SECONDS: f32 = 0.3;

/// What the screens remember from frame to frame.
#[derive(Default)]
pub struct Screens {
    /// Goes from 1 to 0 after a change of scene.
    fade: f32,
    /// What was last sent to the clipboard.
    copying: Option<ToCopy>,
    /// The same, once the clipboard has accepted it.
    copied: Option<ToCopy>,
    has_just_copied: bool,
}

impl Screens {
    pub fn fade_in(&mut self, is_instant: bool) {
        self.fade = if is_instant { 0.0 } else { 1.0 };
    }

    pub fn await_copy(&mut self, to_copy: ToCopy) {
        self.copying = Some(to_copy);
        self.copied = None;
    }

    pub fn show_copied(&mut self) {
        self.copied = self.copying.clone();
        self.has_just_copied = true;
    }

    /// Advances the shell's own animations.
    pub fn update(
        &mut self,
        current: Option<&mut CurrentGame>,
        xray: &mut Xray,
        times: &FrameTimes,
        frame: &mut Frame,
    ) {
        slide_scenery(times.swayed, frame);
        if let Some(current) = current {
            if xray.is_open {
                xray.update(&current.recorder, times.real, frame);
            }
            end::update(current, xray.holds_ending(), times.real, frame);
        }
        if std::mem::take(&mut self.has_just_copied) {
            frame.announcements.push(text::COPIED);
        }
        self.fade -= times.real / FADE_SECONDS;
        frame.animating |= self.fade > 0.0;
    }
}

impl App {
    /// The title screen and the choosers show today's date, so they need a new frame at midnight.
    pub fn seconds_until_the_date_changes(&self) -> Option<f64> {
        let shows_date =
            self.current().is_none() || matches!(self.director.top_card(), Some(Overlay::Chooser(..)));
        let day = SECONDS_PER_DAY as f64;
        (shows_date && !self.director.is_hidden).then(|| day - (self.date)() % day)
    }
}

/// Cuts the X-ray's panel from the stage before the scene is drawn. The scene gets a camera for the rest of the stage.
pub fn cut_xray_panel(app: &App, frame: &mut Frame) -> Option<Rect> {
    let area = app.current().filter(|_| app.xray.is_open).map(|current| {
        let has_own_card = current.status().has_card && !current.is_playback();
        xray::cut_panel(&app.xray, frame.info.paused || current.shows_end_card() || has_own_card, frame)
    });
    frame.camera = Camera::front(frame.stage);
    area
}

/// Draws everything that lies over the scene, from back to front.
pub fn draw(app: &App, xray_area: Option<Rect>, ui: &mut Ui<ShellCommand>) {
    let tools = Tools(app);
    if let Some(current) = app.current() {
        if let Some(area) = xray_area {
            let lit =
                ui.nest(ShellCommand::Xray, |ui| xray::draw_panel(&app.xray, &current.recorder, area, ui));
            if !ui.frame.info.paused {
                xray::draw_in_scene(current.recorder.scene.world(), lit, ui.frame);
            }
        }
        credit::credit(current.game(), ui.frame);
        bars::in_play(current, &tools, ui);
    } else {
        let card = |game| {
            with_menu_info(app, game, &app.options, |menu| {
                menu::GameCard::new(game, menu, app.saves.newest_unfinished(game))
            })
        };
        menu::menu(app.games.0.iter().map(card).collect(), ui);
        bars::at_menu(&tools, ui);
    }
    draw_card(app, &tools, ui);
    tooltip::tooltip(ui.frame);
    if app.screens.fade > 0.0 {
        ui.frame.canvas.panel(ui.frame.window(), 0.0, PAPER.faded(app.screens.fade * app.screens.fade));
    }
}

fn draw_card(app: &App, tools: &Tools, ui: &mut Ui<ShellCommand>) {
    let copied = app.screens.copied.as_ref();
    match (app.director.top_card(), app.current()) {
        (Some(Overlay::Pause), Some(current)) => {
            pause::pause(
                current.is_restored,
                tools,
                game_button(app, |menu, info| menu.chooser_button(info)),
                ui,
            );
        }
        (Some(Overlay::Rules), Some(current)) => {
            pause::rules(&current.game().menu.rules(&current.recorder.record.options), ui);
        }
        (Some(Overlay::Student { typed, is_refused }), _) => student::ask(typed, *is_refused, ui),
        (Some(Overlay::Keys(page)), _) => keys::keys(app.games, *page, app.allows_help(), ui),
        (Some(Overlay::Results(list, first)), _) => {
            // The only way back from a replay is the Menu button.
            results::results(list, *first, tools.menu().is_some(), copied, ui);
        }
        (Some(Overlay::Code(text)), _) => code::code(text, ui),
        (Some(Overlay::Chooser(game, options)), _) => with_menu_info(app, game, options, |menu| {
            ui.nest(|command| ShellCommand::from_menu(game, command), |ui| game.menu.draw_chooser(menu, ui));
        }),
        (None, Some(current)) if current.shows_end_card() => {
            end::end(current, game_button(app, |menu, info| menu.next_button(info)), tools, copied, ui);
        }
        (None, Some(CurrentGame { end: Some(end), .. })) => end::ask_to_stop_tapping(end, ui.frame),
        _ => {}
    }
}

/// Asks the current game for one of its menu buttons, if the player may leave these options.
fn game_button(app: &App, ask: fn(&dyn Menu, &MenuInfo) -> Option<Button<MenuCommand>>) -> Tool {
    let current = app.current().filter(|current| app.allows_choice() && !current.is_playback())?;
    let game = current.game();
    let button = with_menu_info(app, game, &current.recorder.record.options, |info| ask(game.menu, info))?;
    Some(button.map(|command| ShellCommand::from_menu(game, command)))
}

fn with_menu_info<T>(app: &App, game: &Game, options: &Options, work: impl FnOnce(&MenuInfo) -> T) -> T {
    work(&MenuInfo {
        options,
        help: app.allows_help(),
        record: &|chosen| app.saves.player_record(game, &app.options_for(game, chosen)),
        todays_seed: ((app.date)() as u64 / SECONDS_PER_DAY) as u32,
        fresh_seed: app.fresh_seed,
    })
}

/// Slides the hills away from the pointer, and moves the clouds.
fn slide_scenery(seconds: f32, frame: &mut Frame) {
    /// The hills stop when they are this close to their goal, because scenery that is still is faster to paint.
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
