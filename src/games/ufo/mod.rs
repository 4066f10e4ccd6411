//! Hit UFO: shoot the disks before they land.

pub mod cloak;
pub mod command;
pub mod controller;
pub mod factory;
pub mod gun;
mod inspect;
pub mod judge;
mod messages;
pub mod motion;
mod notice;
mod report;
pub mod rounds;
pub mod ruler;
pub mod score;
pub mod settings;
mod sky;
pub mod sounds;
mod stars;
mod stored;
mod view;

/// The words in `assets/text/*/ufo.txt`.
pub mod text {
    pub use crate::graphics::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/ufo.rs"));
}

/// The pictures in `assets/art/ufo`.
pub mod art {
    pub use crate::graphics::art::*;
    include!(concat!(env!("OUT_DIR"), "/art/ufo.rs"));
}

use crate::addons::inspect::Inspect;
use crate::addons::menu::{Game, MenuCommand, MenuInfo, StoredCommand};
use crate::addons::options::{Opt, Options, SEED};
use crate::engine::scene::{Ending, Gesture, Refused, Scene, Stats, Status};
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::language::Phrase;
use crate::graphics::ui::{Button, Ui};
use crate::xray::log::MessageLog;
use command::Command;
use controller::Controller;
use ruler::Ruler;
use settings::{AMMO, DISKS, MODE, MOTION, Motion, ROUNDS, Settings};
use view::View;

pub struct HitUfo {
    settings: Settings,
    controller: Controller,
    view: View,
}

impl Scene for HitUfo {
    type Command = Command;

    fn execute(&mut self, command: Command, log: &mut MessageLog) -> Result<(), Refused> {
        match command {
            Command::Fly(motion) if self.settings.mode.is_swarm() => {
                messages::command(command, log);
                self.settings.motion = motion;
                self.controller.sky.hand_over(motion::manager(motion, self.controller.ruler), log);
                Ok(())
            }
            _ => self.controller.execute(command, log),
        }
    }

    fn advance(&mut self, steps: u32, log: &mut MessageLog) {
        self.controller.advance(steps, log);
    }

    fn note_pause(&mut self) {
        self.controller.note_pause();
    }

    fn forget_notices(&mut self) {
        self.controller.notices.clear();
    }

    fn set_reuse(&mut self, reuses: bool) {
        self.controller.sky.set_reuse(reuses || !self.settings.mode.is_swarm());
    }

    fn status(&self) -> Status {
        self.controller.status()
    }

    fn ending(&self) -> Option<Ending> {
        self.controller.ending()
    }

    fn draw(&mut self, ui: &mut Ui<Command>) {
        self.view.draw(&self.controller, self.settings.motion, ui);
        self.controller.notices.clear();
    }

    fn inspect(&self) -> &dyn Inspect {
        &self.controller
    }

    fn read_gesture(&mut self, gesture: Gesture, frame: &mut Frame) -> Option<Command> {
        let Gesture::Shoot { at, reach } = gesture else { return None };
        Some(self.view.aim(&self.controller, frame, at, reach))
    }

    fn stats(&self) -> Stats {
        self.controller.stats()
    }
}

impl Game for HitUfo {
    const NAME: &str = "ufo";
    const TITLE: Phrase = text::TITLE_UFO;
    const BLURB: Phrase = text::BLURB_UFO;
    const OPTIONS: &[Opt] = &[&MODE, &ROUNDS, &DISKS, &AMMO, &MOTION];
    const HAS_SLOW_PLAY: bool = true;
    const IS_A_CONTEST: bool = true;
    const PU1_ASSUMED: &[(Opt, u32)] = &[(&AMMO, false as u32), (&MOTION, Motion::Kinematic as u32)];

    type Settings = Settings;

    fn settings(options: &Options) -> Result<Settings, Phrase> {
        Ok(Settings::read(options))
    }

    fn options(settings: &Settings) -> Options {
        settings.options()
    }

    fn is_endless(settings: &Settings) -> bool {
        settings.mode.is_swarm()
    }

    fn open(settings: Settings, seed: u32, _help: bool) -> Self {
        let ruler = Ruler { mode: settings.mode, seed };
        let flights = motion::manager(settings.motion, ruler);
        let controller = Controller::new(ruler, settings.limits_shots, flights);
        Self { settings, controller, view: View::default() }
    }

    fn store(command: Command) -> Option<StoredCommand> {
        stored::store(command)
    }

    fn load(command: StoredCommand) -> Option<Command> {
        stored::load(command)
    }

    fn menu_command(&self, command: Command) -> Option<MenuCommand> {
        match command {
            Command::Fly(motion) if !self.settings.mode.is_swarm() => {
                Some(MenuCommand::Play(Settings { motion, ..self.settings }.options()))
            }
            _ => None,
        }
    }

    fn poster(idle_time: f32) -> Vec<Sprite> {
        view::poster::sprites(idle_time)
    }

    fn menu_buttons(menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        let button = |mode, label: Phrase| {
            Button::new(mode, label, MenuCommand::Play(menu.options.clone().with_word(&MODE, mode)))
        };
        // With no other option, so that everyone plays the very same game.
        let today = Options::default().with(&SEED, menu.todays_seed);
        vec![
            button("rounds", text::MODE_ROUNDS),
            button("timed", text::MODE_TIMED),
            Button::new("today", text::MODE_TODAY, MenuCommand::Play(today)).about(text::ABOUT_TODAY),
            button("swarm", text::MODE_SWARM),
        ]
    }
}
