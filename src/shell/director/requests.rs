//! What the shell's own buttons ask of the director.

use super::{Director, Output, Play};
use crate::engine::scene::Order;
use crate::engine::sound::Sound;
use crate::engine::ui::Control;
use crate::shell::options::{Name, Options};
use crate::shell::xray::{Xray, XrayCommand};

/// A card over the scene.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Pause,
    Keys,
    /// With the puzzle as chosen so far.
    Puzzles(Options),
}

#[derive(Clone, Copy)]
pub enum Request {
    Open(Options),
    Menu,
    Restart,
    Push(Overlay),
    /// Changes the top card.
    Swap(Overlay),
    Pop,
    Resume,
    SwitchLanguage,
    ToggleSound,
    ToggleSlowPlay,
    ToggleXray,
    Xray(XrayCommand),
    /// The speed of a playback.
    Faster,
    Copy {
        as_link: bool,
    },
    Enlarge,
    Quit,
}

impl Director {
    /// Does what a control is for, whether it was pressed by pointer, key or screen reader.
    pub(super) fn press(&mut self, control: &Control) {
        if !control.enabled {
            return;
        }
        self.note_input(|| format!("press {}", control.id.name));
        let command = control.command.as_ref();
        if let Some(&request) = command.downcast_ref() {
            self.grant(request);
        } else if let Some(&order) = command.downcast_ref() {
            self.obey(order);
        } else if let Some(play) = &mut self.play {
            play.session.scene.adjust(command);
        }
        if !control.is_actor() && !self.muted {
            self.outputs.push(Output::Play(Sound::Click.into()));
        }
    }

    pub(super) fn obey(&mut self, order: Order) {
        let is_paused = self.is_paused();
        if let Some(play) = self.play.as_mut().filter(|play| !is_paused && !play.is_playback()) {
            // The scene itself shows why it refuses.
            play.session.obey(order).ok();
        }
    }

    pub(super) fn grant(&mut self, request: Request) {
        match request {
            Request::Open(options) => self.change_scene(|director| director.open(options)),
            Request::Menu => self.grant(Request::Open(self.options.with_word(Name::Game, "menu"))),
            Request::Restart => match self.play.as_mut().and_then(|play| play.script.take()) {
                Some(script) => self.change_scene(|director| director.play = Play::watch(script.replay).ok()),
                None => self.grant(Request::Open(self.options)),
            },
            Request::Push(overlay) if !self.overlays.contains(&overlay) => {
                self.overlays.push(overlay);
                self.outputs.push(Output::Hush);
            }
            Request::Push(_) => {}
            Request::Swap(overlay) => self.overlays.last_mut().into_iter().for_each(|top| *top = overlay),
            Request::Pop => drop(self.overlays.pop()),
            Request::Resume => self.overlays.clear(),
            Request::SwitchLanguage => {
                let language = self.language.other();
                self.language = language;
                self.saves.change(&|save| save.language = Some(language));
            }
            Request::ToggleSound if !self.options.is(Name::Sound, "off") => {
                let muted = !self.muted;
                self.muted = muted;
                self.saves.change(&|save| save.muted = muted);
                self.outputs.push(Output::Hush);
            }
            Request::ToggleSlowPlay if self.has_help() => self.slow = !self.slow,
            Request::ToggleXray if self.has_help() && self.play.is_some() => {
                self.xray = self.xray.take().xor(Some(Xray::default()));
                self.overlays.clear();
            }
            Request::ToggleSound | Request::ToggleSlowPlay | Request::ToggleXray => {}
            Request::Xray(command) => {
                self.xray.iter_mut().for_each(|xray| xray.adjust(command));
                if command == XrayCommand::Step {
                    self.single_step();
                }
            }
            Request::Faster => {
                let scripts = self.play.iter_mut().filter_map(|play| play.script.as_mut());
                scripts.for_each(|script| script.speed = if script.speed < 8 { script.speed * 2 } else { 1 });
            }
            Request::Copy { as_link } => {
                let code = self.session().map(|session| session.record.encode());
                self.outputs.extend(code.map(|code| Output::Copy { code, as_link }));
            }
            Request::Enlarge => self.outputs.push(Output::Enlarge),
            Request::Quit => self.outputs.push(Output::Quit),
        }
    }

    fn change_scene(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        self.overlays.clear();
        self.outputs.push(Output::Hush);
        self.pacing.curtain = if self.viewport.calm { 0.0 } else { 1.0 };
        // What was drawn belongs to the old scene, and can no longer be pressed.
        self.hands.focused = None;
        self.frame.controls.clear();
        self.frame.quarry.clear();
    }
}
