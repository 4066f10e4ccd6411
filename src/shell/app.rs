//! All that the main loop talks to. It hands each input to the part whose job it is, and puts each frame together.

use super::command::{DirectorCommand, Overlay, ShellCommand};
use super::director::Director;
use super::help::Help;
use super::history::History;
use super::input::{Input, InputReader, Intent};
use super::messages::mirror::Mirror;
use super::messages::{Output, host};
use super::pacing::{Activity, Pacing, Wake};
use super::preferences::Preferences;
use super::screens::Screens;
use super::setup::Setup;
use super::situation::Situation;
use super::storage::Storage;
use super::viewport::{Host, Viewport};
use super::{progress, situation, text};
use crate::addons::game::Catalogue;
use crate::engine::scene::{Gesture, InputMode, Pace};
use crate::graphics::frame::{ControlId, Frame};
use crate::replay::link::Link;
use crate::replay::problem::Problem;
use crate::sound;
use crate::xray::log::Part;
use crate::xray::{Xray, XrayCommand};
use std::rc::Rc;

/// What the platform knows at the start.
pub struct Launch {
    pub games: Catalogue,
    pub link: Link,
    pub host: Host,
    pub locale: String,
    pub storage: Rc<dyn Storage>,
    /// Where random seeds come from.
    pub entropy: u64,
    /// Seconds since 1970.
    pub date: f64,
}

pub struct App {
    games: Catalogue,
    pub director: Director,
    input: InputReader,
    pacing: Pacing,
    viewport: Viewport,
    help: Help,
    preferences: Preferences,
    screens: Screens,
    /// As last drawn.
    pub frame: Frame,
    outputs: Vec<Output>,
}

impl App {
    pub fn new(
        Launch { games, link, host, locale, storage, entropy, date }: Launch,
    ) -> Result<Self, Problem> {
        const SECONDS_A_DAY: f64 = 24.0 * 3600.0;
        quad_rand::srand(entropy);
        let setup = Setup::new(&link.options, entropy, (date / SECONDS_A_DAY) as u32);
        let history = History::open(storage.clone(), games, &link);
        let mut app = Self {
            games,
            director: Director::new(games, &link, setup, history)?,
            input: InputReader::default(),
            pacing: Pacing::default(),
            viewport: Viewport::new(host),
            help: Help::new(&link.options),
            preferences: Preferences::new(&link.options, storage, &locale),
            screens: Screens::default(),
            frame: Frame::default(),
            outputs: Vec::new(),
        };
        app.follow_progress();
        Ok(app)
    }

    /// `now` is in real seconds, here and in `update`.
    pub fn input(&mut self, input: Input, now: f64) {
        self.update(self.pacing.time_for_input(now, self.activity()));
        let hovered = self.input.pointer.hovered(&self.frame.targets);
        let is_a_move = matches!(input, Input::Move(_));
        let affects_game = self.dispatch(input, now);
        self.pacing.note_input(now, affects_game);
        // A pointer that only moves changes nothing, unless something follows it.
        let is_followed = self.help.xray.is_some() || self.input.pointer.is_down();
        if affects_game
            && (!is_a_move || is_followed || hovered != self.input.pointer.hovered(&self.frame.targets))
        {
            self.pacing.request_frame();
        }
        self.follow_progress();
    }

    /// Brings the game up to `now`.
    pub fn update(&mut self, now: f64) {
        if self.pacing.has_stalled(now) && self.activity().is_moving() && self.situation().is_in_a_round() {
            self.director.pause();
            self.pacing.request_frame();
        }
        let activity = self.activity();
        let seconds = self.pacing.pass_time(now, activity);
        if self.situation().input_mode() == InputMode::Steering {
            self.act(Intent::Gesture(Gesture::Steer(self.input.keyboard.heading())));
        }
        if let Some(play) = &mut self.director.play {
            let steps = play.clock.steps(seconds);
            play.advance(steps);
            if matches!(activity.pace, Pace::Counting(left) if steps >= left) {
                self.pacing.request_frame();
            }
        }
        self.follow_progress();
    }

    /// Describes the game as it stands.
    pub fn draw(&mut self) -> &Frame {
        if !self.pacing.has_drawn() {
            self.outputs.insert(0, host::ready(self.games));
        }
        let times = self.pacing.begin_frame(self.activity());
        let situation = self.situation();
        let (info, tools, mode) =
            (situation.frame_info(&times, &self.input), situation.tools(), situation.input_mode());
        self.frame.begin(self.viewport.layout_size(), self.viewport.layout_density(), info);
        let shown =
            situation::shown(self.games, tools, &mut self.director, &mut self.help, &self.preferences);
        self.screens.draw(shown, &times, &mut self.frame);
        self.input.keyboard.finish_frame(mode, times.real, &mut self.frame);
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
        self.situation().mirror(self.input.keyboard.focused)
    }

    /// Returns whether the input affected the game, as a question or a key with no meaning does not.
    fn dispatch(&mut self, input: Input, now: f64) -> bool {
        match input {
            Input::Resize { size, density } => self.viewport.resize(size.into(), density),
            Input::ReducedMotion(reduced) => self.viewport.reduced_motion = reduced,
            Input::Visible(visible) => self.set_visible(visible),
            Input::Copied => self.screens.show_copied(),
            Input::NotCopied(text) => return self.direct(DirectorCommand::Push(Overlay::Code(text))),
            Input::Background if self.director.status().pace == Pace::Still => {}
            Input::Pause | Input::Resume if self.director.play.is_none() => return false,
            Input::Pause | Input::Background => return self.direct(DirectorCommand::Push(Overlay::Pause)),
            Input::Resume => return self.direct(DirectorCommand::Resume),
            Input::Restart => return self.direct(DirectorCommand::Restart),
            Input::GetState => {
                // A new scene that is out of sight has had no frame to list its targets from.
                if self.frame.targets.controls.is_empty() && self.pacing.has_drawn() {
                    self.draw();
                    self.pacing.request_frame();
                }
                self.outputs.push(host::state(&self.director, &self.frame, self.viewport.zoom()));
                return false;
            }
            Input::Verify { text, expect } => {
                self.outputs.push(host::verified(&text, &expect, self.games, self.preferences.language));
                return false;
            }
            // A game out of sight takes no keys: they are meant for the page round it.
            Input::KeyDown(_) | Input::KeyHeld(_) | Input::Activate(_) if self.director.is_hidden() => {
                return false;
            }
            _ => return self.read(&input, now),
        }
        true
    }

    /// Input by pointer, key or screen reader.
    fn read(&mut self, input: &Input, now: f64) -> bool {
        let (mode, is_in_play) = (self.situation().input_mode(), self.situation().is_in_play());
        self.input.follow_burst(input, now, is_in_play);
        let intent = self.input.read(input, now, mode, &self.frame, self.viewport.zoom());
        let is_used = intent.is_some_and(|intent| self.act(intent));
        if matches!(input, Input::KeyDown(_) | Input::KeyHeld(_)) {
            self.outputs.extend(is_used.then_some(Output::KeyUsed));
            return is_used;
        }
        true
    }

    /// Returns whether the intent applies just now, as do `execute` and `direct`.
    fn act(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Press(id) => self.press(id),
            Intent::Shell(command) => return self.execute(command),
            Intent::Gesture(gesture) => {
                if let Some(session) = self.director.live_session() {
                    session.gesture(gesture, &mut self.frame);
                }
            }
            Intent::Point => {}
        }
        true
    }

    /// Gives a control's command to whoever drew it: one of the shell's screens, or the game's scene.
    fn press(&mut self, id: ControlId) {
        let Some(control) = self.frame.targets.control(id).filter(|control| control.enabled) else { return };
        let plays_click = !control.is_actor();
        if let Some(command) = self.screens.command_of(id) {
            self.execute(command);
        } else if let Some(session) = self.director.live_session() {
            match session.scene.menu_command(id) {
                None => session.press(id),
                Some(menu_command) => {
                    let command = ShellCommand::from_menu(session.record.game, menu_command);
                    self.execute(command);
                }
            }
        }
        if plays_click && !self.preferences.muted {
            self.outputs.push(Output::Play(sound::CLICK.into()));
        }
    }

    fn execute(&mut self, command: ShellCommand) -> bool {
        match command {
            ShellCommand::Director(command) => return self.direct(command),
            ShellCommand::Xray(command) => return self.change_xray(command),
            ShellCommand::Undo => return self.act(Intent::Gesture(Gesture::Undo)),
            ShellCommand::SwitchLanguage => self.preferences.switch_language(),
            ShellCommand::ToggleSound => {
                self.preferences.toggle_sound();
                self.outputs.push(Output::Silence);
            }
            ShellCommand::ToggleSlowPlay => self.help.slow_play = !self.help.slow_play,
            ShellCommand::ChangeSpeed => self.director.play.iter_mut().for_each(|play| play.change_speed()),
            ShellCommand::Copy(to_copy) => {
                self.outputs.push(Output::Copy { code: to_copy.code.clone(), as_link: to_copy.as_link });
                self.screens.await_copy(to_copy);
            }
            ShellCommand::Enlarge => self.outputs.push(Output::Enlarge),
            ShellCommand::Quit => self.outputs.push(Output::Quit),
        }
        true
    }

    fn direct(&mut self, command: DirectorCommand) -> bool {
        let (scene_number, was_paused) = (self.director.scene_number, self.director.is_paused());
        let applies = self.director.execute(command).is_some();
        let is_new_scene = self.director.scene_number != scene_number;
        if is_new_scene {
            self.screens.fade_in(self.viewport.reduced_motion);
            // What was drawn belongs to the old scene, and can no longer be pressed.
            self.input.keyboard.put_away();
            self.frame.targets.clear();
            self.help.xray.iter_mut().for_each(Xray::meet_new_scene);
        } else if self.director.is_paused() != was_paused
            && let Some(play) = &mut self.director.play
        {
            play.session.log.note(
                Part::Gui,
                Part::Director,
                if was_paused { text::LOG_ASK_RESUME } else { text::LOG_ASK_PAUSE },
            );
        }
        if is_new_scene || (self.director.is_paused() && !was_paused) {
            self.outputs.push(Output::Silence);
        }
        applies
    }

    fn change_xray(&mut self, command: XrayCommand) -> bool {
        let Some(play) = self.director.play.as_mut().filter(|_| self.director.setup.allows_help()) else {
            return false;
        };
        let steps = self.help.change_xray(command, play);
        self.pacing.pass_steps(steps);
        true
    }

    fn set_visible(&mut self, visible: bool) {
        // Someone who comes back in the middle of a round gets a moment to find the mouse.
        if !visible && self.situation().is_in_a_round() {
            self.director.pause();
        }
        self.director.set_hidden(!visible);
        self.outputs.extend((!visible).then_some(Output::Silence));
    }

    fn follow_progress(&mut self) {
        progress::follow(&mut self.director, &self.help, &mut self.preferences.save, &mut self.outputs);
    }

    fn activity(&self) -> Activity {
        self.situation().activity()
    }

    fn situation(&self) -> Situation<'_> {
        let Self { director, help, preferences, viewport, frame, .. } = self;
        Situation { director, help, preferences, viewport, frame }
    }
}
