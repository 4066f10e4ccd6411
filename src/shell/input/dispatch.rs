//! Passes each input to the part of the app that handles it.

use super::{Input, Intent};
use crate::addons::report::Pace;
use crate::addons::user_action::Gesture;
use crate::graphics::frame::ControlId;
use crate::shell::app::App;
use crate::shell::command::{DirectorCommand, Overlay, ShellCommand};
use crate::shell::messages::{Output, host};
use crate::sound;
use crate::xray::XrayCommand;

impl App {
    /// `now` is in real seconds.
    pub fn input(&mut self, input: Input, now: f64) {
        self.advance(self.pacing.time_for_input(now, self.activity()));
        let hovered = self.input.pointer.hovered(&self.frame.targets);
        let is_a_move = matches!(input, Input::Move(_));
        if !is_a_move {
            self.catch_up_with_other_tabs();
        }
        let affects_game = self.dispatch(input, now);
        self.pacing.note_input(now, affects_game);
        // Moving the pointer needs no new frame, unless something on the screen follows the pointer.
        let is_followed = self.xray.is_open || self.input.pointer.is_down();
        if affects_game
            && (!is_a_move || is_followed || hovered != self.input.pointer.hovered(&self.frame.targets))
        {
            self.pacing.request_frame();
        }
        self.follow_game();
    }

    /// Returns whether the input affected the game. A question from the host page does not, and neither does an unused key.
    fn dispatch(&mut self, input: Input, now: f64) -> bool {
        match input {
            Input::Resize { size, density } => self.viewport.resize(size.into(), density),
            Input::ReducedMotion(reduced) => self.viewport.reduced_motion = reduced,
            Input::Visible(visible) => self.set_visible(visible),
            Input::Text(character) => self.type_character(character),
            Input::Copied => self.screens.show_copied(),
            Input::NotCopied(text) => return self.direct(DirectorCommand::Push(Overlay::Code(text))),
            Input::Background if self.status().pace == Pace::Still => {}
            Input::Pause | Input::Resume if self.current().is_none() => return false,
            Input::Pause | Input::Background => return self.direct(DirectorCommand::Push(Overlay::Pause)),
            Input::Resume => return self.direct(DirectorCommand::Resume),
            Input::Restart => return self.direct(DirectorCommand::Restart),
            Input::GetState => {
                // A hidden game may not have drawn its new scene yet. Draw it now, so that the answer can list
                // its controls.
                if !self.is_scene_drawn() && self.pacing.has_drawn() {
                    self.update(self.pacing.time_for_input(now, self.activity()));
                    self.draw();
                    self.pacing.request_frame();
                }
                self.outputs.push(host::state(self));
                return false;
            }
            Input::Verify { text, expect } => {
                self.outputs.push(host::verified(&text, &expect, self.games, self.preferences.language));
                return false;
            }
            // A hidden game ignores keys, because they are meant for the page around it.
            Input::KeyDown(_) | Input::KeyHeld(_) | Input::Activate(_) if self.director.is_hidden => {
                return false;
            }
            _ => return self.read(&input, now),
        }
        true
    }

    /// Handles input from the pointer, the keyboard or a screen reader.
    fn read(&mut self, input: &Input, now: f64) -> bool {
        let is_ending = self.current().is_some_and(|current| current.end.is_some());
        let is_in_play = !self.frame.targets.is_covered && (self.status().pace == Pace::Moving || is_ending);
        self.input.follow_burst(input, now, is_in_play, &self.frame.targets);
        let intent = self.input.read(input, now, self.input_mode(), &self.frame, self.viewport.zoom());
        self.input.held_keys.follow(input, intent.as_ref(), &self.input.pointer, &mut self.frame.buttons);
        let is_used = intent.is_some_and(|intent| self.act(intent));
        if matches!(input, Input::KeyDown(_) | Input::KeyHeld(_)) {
            self.outputs.extend(is_used.then_some(Output::KeyUsed));
            return is_used;
        }
        true
    }

    /// Returns whether the intent could be used now. `execute` and `direct` return the same.
    pub(in crate::shell) fn act(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Press(id) => self.press(id),
            Intent::Shell(command) => return self.execute(command),
            // Only the scene's own camera can turn a point on the screen into a point in its world.
            Intent::Gesture(Gesture::Shoot { .. }) if !self.is_scene_drawn() => {}
            Intent::Gesture(gesture) => {
                if self.takes_commands()
                    && let Some(current) = &mut self.director.scene
                {
                    current.recorder.gesture(gesture, &mut self.frame);
                }
            }
            Intent::Point => {}
        }
        true
    }

    /// Gives a control's command to whoever drew the control: the shell, or the game's scene.
    fn press(&mut self, id: ControlId) {
        let Some(control) = self.frame.targets.control(id).filter(|control| control.enabled) else { return };
        let plays_click = !control.is_actor();
        if let Some(command) = self.commands.get(id).cloned() {
            self.execute(command);
        } else if self.takes_commands()
            && let Some(current) = &mut self.director.scene
        {
            match current.recorder.scene.menu_command(id) {
                None => current.recorder.press(id),
                Some(command) => {
                    let game = current.game();
                    self.direct(DirectorCommand::OfGame(game, command));
                }
            }
        }
        if plays_click {
            self.frame.play(sound::CLICK);
        }
    }

    /// False from the moment a scene opens until its first frame. Every drawn frame has at least one control.
    fn is_scene_drawn(&self) -> bool {
        !self.frame.targets.controls.is_empty()
    }

    fn takes_commands(&self) -> bool {
        !self.director.is_paused() && self.current().is_some_and(|current| !current.is_playback())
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
            ShellCommand::ToggleSlowPlay => {
                if let Some(current) = &mut self.director.scene {
                    current.slow_play = !current.slow_play;
                }
            }
            ShellCommand::ChangeSpeed => {
                if let Some(playback) =
                    self.director.scene.as_mut().and_then(|current| current.recorder.playback.as_mut())
                {
                    playback.change_speed();
                }
            }
            ShellCommand::Copy(to_copy) => {
                self.outputs.push(Output::Copy { code: to_copy.code.clone(), as_link: to_copy.as_link });
                self.screens.await_copy(to_copy);
            }
            ShellCommand::AskStudent => self.ask_student(),
            ShellCommand::SetStudent(typed) => self.set_student(typed),
            ShellCommand::Enlarge => self.outputs.push(Output::Enlarge),
            ShellCommand::Quit => self.outputs.push(Output::Quit),
        }
        true
    }

    fn direct(&mut self, command: DirectorCommand) -> bool {
        let applies = self.navigate(command).is_some();
        self.follow_game();
        applies
    }

    fn change_xray(&mut self, command: XrayCommand) -> bool {
        let allows_help = self.allows_help();
        let Some(current) = self.director.scene.as_mut().filter(|_| allows_help) else { return false };
        if self.xray.is_open || command == XrayCommand::Toggle {
            let steps = self.xray.execute(command, &mut current.recorder);
            self.pacing.pass_steps(steps);
        }
        true
    }

    fn set_visible(&mut self, visible: bool) {
        if visible {
            // Another tab may have saved something.
            self.saves.read_again();
        } else if self.is_in_a_round() {
            // A player who comes back in the middle of a round needs a moment to find the mouse.
            self.director.push(Overlay::Pause);
        }
        self.director.is_hidden = !visible;
    }
}
