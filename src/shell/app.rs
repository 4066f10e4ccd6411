//! All that the main loop talks to. It hands each input to the part whose job it is, and puts each frame together.

use super::catalogue::Catalogue;
use super::command::{Overlay, ShellCommand};
use super::director::Director;
use super::help::Help;
use super::input::{Input, Intent, Keyboard, Pointer};
use super::link::Link;
use super::messages::mirror::{self, Cursor, Mirror};
use super::messages::{Output, host};
use super::options::XRAY;
use super::pacing::{Activity, FrameTimes, Pacing, Wake};
use super::preferences::Preferences;
use super::problem::Problem;
use super::save::{Saves, Storage};
use super::screens::{Screens, Shown, Tools};
use super::viewport::{Host, Viewport};
use super::xray::XrayCommand;
use crate::engine::Vec2;
use crate::engine::frame::{ControlId, Frame, FrameInfo};
use crate::engine::log::Sender;
use crate::engine::scene::{Gesture, InputMode, Pace};
use crate::engine::sound;

/// What the platform knows at the start.
pub struct Launch {
    pub games: Catalogue,
    pub link: Link,
    pub host: Host,
    pub locale: String,
    pub storage: Box<dyn Storage>,
    /// Where random seeds come from.
    pub entropy: u64,
}

pub struct App {
    pub director: Director,
    pointer: Pointer,
    keyboard: Keyboard,
    pacing: Pacing,
    viewport: Viewport,
    help: Help,
    preferences: Preferences,
    saves: Saves,
    screens: Screens,
    /// As last drawn.
    pub frame: Frame,
    outputs: Vec<Output>,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self, Problem> {
        quad_rand::srand(launch.entropy);
        let saves = Saves::open(launch.storage);
        let mut app = Self {
            director: Director::new(launch.games, &launch.link, launch.entropy)?,
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            pacing: Pacing::default(),
            viewport: Viewport::new(launch.host),
            help: Help::default(),
            preferences: Preferences::new(&launch.link.options, &saves.current, &launch.locale),
            saves,
            screens: Screens::default(),
            frame: Frame::default(),
            outputs: Vec::new(),
        };
        if launch.link.options.is(&XRAY, "on") && app.director.allows_help() {
            app.help.change_xray(XrayCommand::Toggle);
        }
        app.report_progress();
        Ok(app)
    }

    /// `now` is in real seconds, here and in `update`.
    pub fn input(&mut self, input: Input, now: f64) {
        // A moving scene stays as it was drawn, so that what you see is what you hit.
        if !self.activity().is_moving() {
            self.update(now);
        }
        let hovered = self.pointer.hovered(&self.frame.targets);
        let is_a_move = matches!(input, Input::Move(_));
        let is_touch = self.read(input);
        self.pacing.note_input(now, is_touch);
        let follows_pointer = self.help.xray.is_some() || self.pointer.is_down();
        if is_touch && (!is_a_move || follows_pointer || hovered != self.pointer.hovered(&self.frame.targets))
        {
            self.pacing.request_frame();
        }
        self.report_progress();
    }

    /// Brings the game up to `now`.
    pub fn update(&mut self, now: f64) {
        let activity = self.activity();
        let seconds = self.pacing.pass_time(now, activity);
        if self.input_mode() == InputMode::Steering {
            self.gesture(Gesture::Steer(self.keyboard.heading()));
        }
        if let Some(play) = &mut self.director.play {
            let steps = play.clock.steps(seconds);
            play.advance(steps);
            if matches!(activity.pace, Pace::Counting(left) if steps >= left) {
                self.pacing.request_frame();
            }
        }
        self.report_progress();
    }

    /// Describes the game as it stands.
    pub fn draw(&mut self) -> &Frame {
        if !self.pacing.has_drawn() {
            self.outputs.insert(0, host::ready(self.director.games));
        }
        let times = self.pacing.begin_frame(self.activity());
        let focus_was_at = self.keyboard.focused_area(&self.frame.targets);
        let density = self.viewport.density * self.viewport.zoom();
        self.frame.begin(self.viewport.layout_size(), density, self.frame_info(&times));
        let shown = Shown {
            games: self.director.games,
            tools: self.tools(),
            options: self.director.options.clone(),
            overlay: self.director.overlay().cloned(),
            play: self.director.play.as_mut(),
            xray: self.help.xray.as_ref(),
            save: &self.saves.current,
        };
        self.screens.draw(shown, &times, &mut self.frame);
        if self.input_mode() == InputMode::Aiming {
            self.keyboard.draw_crosshair(times.real, &mut self.frame);
        }
        if self.keyboard.keep_focus(focus_was_at, &self.frame.targets) {
            self.pacing.request_frame();
        }
        if !self.preferences.muted {
            self.outputs.extend(self.frame.sounds.iter().copied().map(Output::Play));
        }
        if !self.frame.announcements.is_empty() {
            self.outputs.push(Output::Announce(self.preferences.language.say_all(&self.frame.announcements)));
        }
        &self.frame
    }

    /// What the platform is to do, in order.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// When the next frame is wanted.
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
            focused: self.keyboard.focused,
            cursor,
            muted: self.preferences.muted,
            takes_touches: self.is_in_a_round(),
            is_at_rest: !self.activity().is_moving() && !self.frame.animating,
        }
    }

    /// Returns whether the input touched the game, as a question or a key with no meaning does not.
    fn read(&mut self, input: Input) -> bool {
        let (targets, zoom) = (&self.frame.targets, self.viewport.zoom());
        let mut intent = None;
        match input {
            Input::Down { at, finger } => {
                self.keyboard.put_away();
                intent = self.pointer.down(Vec2::from(at) / zoom, finger, targets);
            }
            Input::Move(at) => intent = self.pointer.moved(Vec2::from(at) / zoom, targets),
            Input::Up(at) => intent = self.pointer.up(Vec2::from(at) / zoom, targets),
            Input::KeyDown(key) => {
                let intent = self.keyboard.down(key, self.input_mode(), &self.frame);
                let is_used = intent.is_some_and(|intent| self.act(intent));
                self.outputs.extend(is_used.then_some(Output::KeyUsed));
                return is_used;
            }
            Input::KeyUp(key) => self.keyboard.up(key),
            Input::Focus(id) => self.keyboard.focused = id.and_then(|id| mirror::find(&id, targets)),
            Input::Activate(id) => intent = mirror::find(&id, targets).map(Intent::Press),
            Input::Leave => {
                self.pointer.leave();
                self.keyboard.leave();
            }
            Input::Resize { size, density } => {
                self.viewport.size = size.into();
                self.viewport.density = density;
            }
            Input::ReducedMotion(reduced) => self.viewport.reduced_motion = reduced,
            Input::Visible(visible) => self.set_visible(visible),
            Input::Background if self.director.status().pace == Pace::Still => {}
            Input::Copied => self.director.play.iter_mut().for_each(|play| play.has_copied = true),
            Input::Pause | Input::Resume if self.director.play.is_none() => return false,
            Input::Pause | Input::Background => return self.execute(ShellCommand::Push(Overlay::Pause)),
            Input::Resume => return self.execute(ShellCommand::Resume),
            Input::Restart => return self.execute(ShellCommand::Restart),
            Input::GetState => {
                // A new scene that is out of sight has had no frame to list its targets from.
                if targets.controls.is_empty() && self.pacing.has_drawn() {
                    self.draw();
                    self.pacing.request_frame();
                }
                self.outputs.push(host::state(&self.director, &self.frame, zoom));
                return false;
            }
            Input::Verify { text, expect } => {
                self.outputs.push(host::verified(
                    &text,
                    &expect,
                    self.director.games,
                    self.preferences.language,
                ));
                return false;
            }
        }
        if let Some(intent) = intent {
            self.act(intent);
        }
        true
    }

    /// Returns whether the intent applies just now.
    fn act(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Press(id) => self.press(id),
            Intent::Gesture(gesture) => self.gesture(gesture),
            Intent::Shell(command) => return self.execute(command),
            Intent::Point => {}
        }
        true
    }

    /// Does what a control is for, whether it was pressed by pointer, key or screen reader.
    fn press(&mut self, id: ControlId) {
        let Some(control) = self.frame.targets.control(id).filter(|control| control.enabled) else { return };
        let clicks = !control.is_actor();
        if let Some(play) = &mut self.director.play {
            play.session.log.note(Sender::Input, || format!("press {}", id.name));
        }
        if let Some(command) = self.screens.command_of(id) {
            self.execute(command);
        } else if let Some(session) = self.director.live_session() {
            session.press(id);
        }
        if clicks && !self.preferences.muted {
            self.outputs.push(Output::Play(sound::CLICK.into()));
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        if let Gesture::Shoot { at, .. } = gesture {
            let is_on_the_field = self.frame.stage.contains(at) && !self.frame.targets.is_covered;
            if self.input_mode() != InputMode::Aiming || !is_on_the_field {
                return;
            }
        }
        if let Some(session) = self.director.live_session() {
            session.gesture(gesture, &mut self.frame);
        }
    }

    /// Returns whether the command applies just now.
    fn execute(&mut self, command: ShellCommand) -> bool {
        let director = &mut self.director;
        let is_playing = director.play.is_some();
        match command {
            ShellCommand::Open(game, options) => {
                director.open(game, &options);
                self.begin_scene();
            }
            ShellCommand::Menu => {
                director.show_menu();
                self.begin_scene();
            }
            ShellCommand::Restart if is_playing => {
                director.restart();
                self.begin_scene();
            }
            ShellCommand::Push(overlay) => {
                self.outputs.extend(director.overlay().is_none().then_some(Output::Silence));
                director.push(overlay);
            }
            ShellCommand::Pop => director.pop(),
            ShellCommand::Escape if director.overlay().is_some() => director.pop(),
            ShellCommand::Escape if is_playing => return self.execute(ShellCommand::Push(Overlay::Pause)),
            ShellCommand::Resume => director.resume(),
            ShellCommand::Undo => self.gesture(Gesture::Undo),
            ShellCommand::SwitchLanguage => self.preferences.switch_language(&mut self.saves),
            ShellCommand::ToggleSound => {
                self.preferences.toggle_sound(&mut self.saves);
                self.outputs.push(Output::Silence);
            }
            ShellCommand::ToggleSlowPlay => self.help.slow_play = !self.help.slow_play,
            ShellCommand::Xray(command) if is_playing && director.allows_help() => self.change_xray(command),
            ShellCommand::ChangeSpeed => director.play.iter_mut().for_each(|play| play.change_speed()),
            ShellCommand::Copy { as_link } => {
                let code = director.session().map(|session| session.record.encode(director.games));
                self.outputs.extend(code.map(|code| Output::Copy { code, as_link }));
            }
            ShellCommand::Enlarge => self.outputs.push(Output::Enlarge),
            ShellCommand::Quit => self.outputs.push(Output::Quit),
            ShellCommand::Restart | ShellCommand::Escape | ShellCommand::Xray(_) => return false,
        }
        true
    }

    fn change_xray(&mut self, command: XrayCommand) {
        self.help.change_xray(command);
        if command == XrayCommand::Toggle {
            self.director.resume();
        } else if let (XrayCommand::Step, Some(play)) = (command, &mut self.director.play) {
            play.advance(1);
            self.pacing.pass_one_step();
        }
    }

    fn begin_scene(&mut self) {
        self.outputs.push(Output::Silence);
        self.screens.fade_in(self.viewport.reduced_motion);
        // What was drawn belongs to the old scene, and can no longer be pressed.
        self.keyboard.focused = None;
        self.frame.targets.clear();
    }

    fn set_visible(&mut self, visible: bool) {
        // Someone who comes back in the middle of a round gets a moment to find the mouse.
        if !visible && self.is_in_a_round() {
            self.director.push(Overlay::Pause);
        }
        self.director.is_hidden = !visible;
        self.outputs.extend((!visible).then_some(Output::Silence));
    }

    /// After anything that may have changed the game: records help, and reports a start or an ending.
    fn report_progress(&mut self) {
        let Some(play) = &mut self.director.play else { return };
        play.session.log.set_recording(self.help.xray.is_some());
        if play.is_playback() {
            play.notice_ending();
            return;
        }
        if play.ending.is_none() && self.help.is_in_force(play.status()) {
            play.session.assist();
        }
        let game = play.session.record.game;
        if play.notice_start() {
            self.outputs.push(host::started(game.name));
        }
        if play.notice_ending()
            && let Some(result) = play.session.result(self.director.games)
        {
            if let Some(rating) = result.ending.rating.filter(|_| !result.assisted) {
                self.saves.change(&|save| save.record(&game.best_key(&result.options), rating));
            }
            self.outputs.push(host::finished(&result));
        }
    }

    fn input_mode(&self) -> InputMode {
        if self.director.is_paused() { InputMode::Choosing } else { self.director.status().input }
    }

    /// Whether the player is aiming or steering for a result.
    fn is_in_a_round(&self) -> bool {
        self.input_mode() != InputMode::Choosing && !self.director.is_endless()
    }

    fn activity(&self) -> Activity {
        let (director, status) = (&self.director, self.director.status());
        Activity {
            pace: status.pace,
            rate: if director.is_paused() { 0.0 } else { self.help.rate(status) },
            animating: self.frame.animating,
            swaying: self.frame.swaying && !self.viewport.reduced_motion && director.overlay().is_none(),
            hidden: director.is_hidden,
            frame_gap: self
                .help
                .xray
                .as_ref()
                .filter(|_| director.play.is_some())
                .and_then(|xray| xray.frame_gap()),
        }
    }

    fn frame_info(&self, times: &FrameTimes) -> FrameInfo {
        let director = &self.director;
        let moving = director.play.as_ref().filter(|play| play.status().pace == Pace::Moving);
        FrameInfo {
            language: self.preferences.language,
            blend: moving.map_or(1.0, |play| play.clock.blend()),
            elapsed: times.game,
            running: self.activity().rate > 0.0,
            paused: director.play.is_some() && director.overlay().is_some(),
            idle_time: self.frame.info.idle_time + times.swayed,
            frame_time: times.average,
            reduced_motion: self.viewport.reduced_motion,
            free_choice: director.allows_choice(),
            playback: director.is_playback(),
            pointer: self.pointer.at,
            hovered: self.pointer.hovered(&self.frame.targets),
            pressed: self.pointer.pressed(),
            focused: self.keyboard.focused,
        }
    }

    fn tools(&self) -> Tools {
        let director = &self.director;
        let has_slow_play = director.session().is_some_and(|session| session.record.game.has_slow_play);
        Tools {
            host: self.viewport.host,
            can_leave: director.allows_choice(),
            muted: self.preferences.has_sound.then_some(self.preferences.muted),
            xray: director.allows_help().then_some(self.help.xray.is_some()),
            slow_play: (director.allows_help() && has_slow_play && !director.is_playback())
                .then_some(self.help.slow_play),
        }
    }
}
