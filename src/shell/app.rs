//! The one object that the main loop talks to. It passes input on, runs the director, and puts each frame together.

use super::command::{Overlay, ShellCommand};
use super::current_game::{CurrentGame, End};
use super::input::{InputReader, Intent};
use super::messages::mirror::{Cursor, Mirror};
use super::messages::{Output, host};
use super::pacing::{Activity, FrameTimes, Pacing, Wake};
use super::saves::{Preferences, Saves, Storage};
use super::screens;
use super::screens::Screens;
use super::viewport::{Host, Viewport};
use crate::addons::game::Catalogue;
use crate::addons::options::{HELP, Options, XRAY};
use crate::addons::report::{InputMode, Pace, Status};
use crate::addons::user_action::Gesture;
use crate::engine::director::Director;
use crate::graphics::frame::{Frame, FrameInfo};
use crate::graphics::ui::Commands;
use crate::replay::link::Link;
use crate::replay::problem::Problem;
use crate::xray::Xray;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::rc::Rc;

/// What the platform knows at the start.
#[derive(Clone)]
pub struct Launch {
    pub games: Catalogue,
    pub link: Link,
    pub host: Host,
    pub locale: String,
    pub storage: Rc<dyn Storage>,
    /// Storage that only this browser tab sees, and that survives a reload. A desktop window has none.
    pub tab_storage: Option<Rc<dyn Storage>>,
    /// A random number, from which all random seeds come.
    pub entropy: u64,
    /// Gives the seconds since 1970.
    pub date: fn() -> f64,
}

pub struct App {
    pub director: Director<CurrentGame, Overlay>,
    pub xray: Xray,
    /// The frame that was last drawn.
    pub frame: Frame,
    pub(super) launch: Launch,
    pub(super) games: Catalogue,
    /// The options of the link.
    pub(super) options: Options,
    /// The seed for the next game that is not given one.
    pub(super) fresh_seed: u32,
    pub(super) seeds: Xoshiro256PlusPlus,
    pub(super) date: fn() -> f64,
    pub(super) saves: Saves,
    pub(super) preferences: Preferences,
    pub(super) input: InputReader,
    pub(super) pacing: Pacing,
    pub(super) viewport: Viewport,
    pub(super) screens: Screens,
    /// The commands of the shell's own controls in that frame.
    pub(super) commands: Commands<ShellCommand>,
    pub(super) outputs: Vec<Output>,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self, Problem> {
        quad_rand::srand(launch.entropy);
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(launch.entropy);
        let mut app = Self {
            director: Director::default(),
            xray: Xray::default(),
            frame: Frame::default(),
            launch: launch.clone(),
            games: launch.games,
            options: launch.link.options.clone(),
            fresh_seed: seeds.random(),
            seeds,
            date: launch.date,
            saves: Saves::open(&launch),
            preferences: Preferences::new(&launch.link.options, launch.storage, &launch.locale),
            input: InputReader::default(),
            pacing: Pacing::default(),
            viewport: Viewport::new(launch.host),
            screens: Screens::default(),
            commands: Commands::default(),
            outputs: Vec::new(),
        };
        app.xray.is_open = app.allows_help() && app.options.is(&XRAY, "on");
        app.open_link(&launch.link)?;
        app.follow_game();
        Ok(app)
    }

    /// Runs the fixed steps that are due at `now`, and then everything that happens once in a frame.
    /// `now` is in real seconds.
    pub fn update(&mut self, now: f64) {
        self.advance(now);
        if !self.pacing.has_drawn() {
            self.outputs.insert(0, host::ready(self.games));
        }
        let times = self.pacing.begin_frame(self.activity());
        self.frame.begin(
            self.viewport.layout_size(),
            self.viewport.layout_density(),
            self.frame_info(&times),
        );
        self.director.update(&mut self.frame);
        self.frame.buttons.end_frame();
        self.follow_game();
        self.screens.update(self.director.scene.as_mut(), &mut self.xray, &times, &mut self.frame);
        self.input.keyboard.update(times.real, &mut self.frame);
        if !self.frame.announcements.is_empty() {
            self.outputs.push(Output::Announce(self.preferences.language.say_all(&self.frame.announcements)));
        }
    }

    /// Describes the game as it is now.
    pub fn draw(&mut self) -> &Frame {
        let (mut frame, mut commands) = (std::mem::take(&mut self.frame), std::mem::take(&mut self.commands));
        frame.clear();
        let xray_area = screens::cut_xray_panel(self, &mut frame);
        self.director.draw(&mut frame);
        if let Some(current) = &mut self.director.scene {
            current.recorder.scene.on_gui(&mut frame);
        }
        screens::draw(self, xray_area, &mut commands.begin(&mut frame));
        self.input.keyboard.finish_frame(self.input_mode(), &mut frame);
        self.frame = frame;
        self.commands = commands;
        &self.frame
    }

    /// What the platform must do, in order.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        let sounds = std::mem::take(&mut self.frame.sounds);
        if !self.preferences.muted {
            self.outputs.extend(sounds.into_iter().map(Output::Play));
        }
        std::mem::take(&mut self.outputs)
    }

    /// When the next frame is needed.
    pub fn wake(&self) -> Wake {
        if self.viewport.is_empty() { Wake::OnInput } else { self.pacing.wake(self.activity()) }
    }

    pub fn mirror(&self) -> Mirror<'_> {
        let cursor = match self.frame.info.hovered {
            Some(_) => Cursor::Hand,
            None if self.input_mode() == InputMode::Aiming => Cursor::Crosshair,
            None => Cursor::Arrow,
        };
        Mirror {
            frame: &self.frame,
            zoom: self.viewport.zoom(),
            focused: self.input.keyboard.focused,
            cursor,
            muted: self.preferences.muted,
            takes_touches: self.is_in_a_round(),
            is_at_rest: !self.activity().is_moving() && !self.frame.animating,
        }
    }

    /// `None` at the title screen.
    pub fn current(&self) -> Option<&CurrentGame> {
        self.director.scene.as_ref()
    }

    pub fn status(&self) -> Status {
        self.current().map(CurrentGame::status).unwrap_or_default()
    }

    /// Runs the fixed steps that are due at `now`.
    pub(super) fn advance(&mut self, now: f64) {
        let has_stalled = self.pacing.has_stalled(now) && self.activity().is_moving() && self.is_in_a_round();
        if has_stalled && !self.pacing.skip_loading(now) {
            self.director.push(Overlay::Pause);
            self.pacing.request_frame();
        }
        let activity = self.activity();
        let seconds = self.pacing.pass_time(now, activity);
        if self.input_mode() == InputMode::Steering {
            self.act(Intent::Gesture(Gesture::Steer(self.input.keyboard.heading())));
        }
        let steps = self.director.advance(seconds);
        if matches!(activity.pace, Pace::Counting(left) if steps >= left) {
            self.pacing.request_frame();
        }
        self.follow_game();
    }

    /// Call this after anything that may have changed the game. It records pauses and help, saves, and tells the host page.
    pub(super) fn follow_game(&mut self) {
        let is_paused = self.director.is_paused();
        let Some(current) = &mut self.director.scene else { return };
        self.xray.log.follow(&current.recorder);
        self.xray.log.follow_pause(is_paused);
        let has_just_paused = is_paused && !current.was_paused;
        current.was_paused = is_paused;
        if has_just_paused {
            self.outputs.push(Output::Silence);
        }
        let ending = current.recorder.ending();
        let has_just_ended = ending.is_some() && current.end.is_none();
        let was_running = current.end.is_none();
        if ending.is_some() != current.end.is_some() {
            current.end =
                ending.map(|ending| End { ending, is_new_best: false, shown_for: None, shows_card: false });
        }
        if current.is_playback() {
            return;
        }
        if has_just_paused {
            current.recorder.pause();
        }
        let has_begun = !current.status().waiting;
        if has_begun && was_running && !is_paused && (self.xray.is_open || current.is_slowed()) {
            current.recorder.assist();
        }
        if has_begun && !current.has_started {
            current.has_started = true;
            self.outputs.push(host::started(current.game().name));
        }
        if has_just_ended && let Some(result) = current.recorder.result() {
            self.saves.finish(current, &result, (self.date)());
            self.outputs.push(host::finished(&result));
        }
        self.saves.save_if_due(current, is_paused);
    }

    pub(super) fn allows_help(&self) -> bool {
        self.options.is(&HELP, "on")
    }

    pub(super) fn input_mode(&self) -> InputMode {
        if self.director.is_paused() { InputMode::Choosing } else { self.status().input }
    }

    /// Whether the player is aiming or steering for a result.
    pub(super) fn is_in_a_round(&self) -> bool {
        self.input_mode() != InputMode::Choosing
            && !self.status().waiting
            && self.current().is_some_and(|current| !current.is_endless)
    }

    pub(super) fn activity(&self) -> Activity {
        let current = self.current();
        Activity {
            pace: self.status().pace,
            rate: if self.director.is_paused() {
                0.0
            } else {
                current.map_or(1.0, CurrentGame::rate) * self.xray.rate()
            },
            may_lag: current.is_some_and(|current| current.is_endless || current.is_playback()),
            animating: self.frame.animating,
            swaying: self.frame.swaying
                && !self.viewport.reduced_motion
                && self.director.top_card().is_none(),
            hidden: self.director.is_hidden,
            frame_gap: self.xray.frame_gap(),
        }
    }

    fn frame_info(&self, times: &FrameTimes) -> FrameInfo {
        let (current, status, pointer) = (self.current(), self.status(), &self.input.pointer);
        let best = |current: &CurrentGame| {
            Some(current.game().menu.describe_best(self.saves.best(&current.best_key)?))
        };
        FrameInfo {
            language: self.preferences.language,
            zoom: self.viewport.zoom(),
            blend: if status.pace == Pace::Moving { self.director.blend() } else { 1.0 },
            elapsed: times.game,
            running: self.activity().rate > 0.0,
            paused: current.is_some() && self.director.top_card().is_some(),
            idle_time: self.frame.info.idle_time + times.swayed,
            frame_time: times.average,
            reduced_motion: self.viewport.reduced_motion,
            free_choice: self.allows_choice(),
            playback: current.is_some_and(CurrentGame::is_playback),
            best: current.filter(|current| !current.is_playback()).and_then(best),
            rival_score: current.and_then(|current| Some(current.rival.as_ref()?.score_at(status.steps))),
            score_to_beat: current.and_then(|current| Some(current.rival.as_ref()?.final_score())),
            is_mashing: self.input.is_mashing(times.now),
            dragged: pointer.dragged(),
            pointer: pointer.at,
            hovered: pointer.hovered(&self.frame.targets),
            pressed: pointer.pressed(),
            focused: self.input.keyboard.focused,
        }
    }
}
