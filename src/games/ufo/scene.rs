//! Hit UFO's scene. It joins the controller and the view.

use super::command::Command;
use super::controller::{Controller, Phase};
use super::event::Event;
use super::ruler::Ruler;
use super::settings::{MOTION, Settings};
use super::view::View;
use super::{motion, stored};
use crate::addons::menu::MenuCommand;
use crate::addons::options::Options;
use crate::addons::replayable::{Replayable, StoredCommand};
use crate::addons::report::{Ending, Report, Stats, Status};
use crate::addons::user_action::{Gesture, Refused, UserAction};
use crate::engine::scene::Scene;
use crate::engine::world::WorldView;
use crate::graphics::frame::Frame;
use crate::graphics::ui::Ui;

pub struct HitUfo {
    pub(super) settings: Settings,
    pub(super) controller: Controller,
    view: View,
}

impl HitUfo {
    pub fn new(settings: Settings, seed: u32) -> Self {
        let ruler = Ruler { mode: settings.mode, seed };
        let controller =
            Controller::new(ruler, settings.limits_shots, motion::manager(settings.motion, ruler));
        Self { settings, controller, view: View::default() }
    }
}

impl Scene for HitUfo {
    fn world(&self) -> WorldView<'_> {
        WorldView { objects: self.controller.factory.disks(), actions: self.controller.flights.actions() }
    }

    fn fixed_update(&mut self) {
        self.advance(1);
    }

    fn advance(&mut self, mut steps: u32) {
        while steps > 0 && self.controller.phase == Phase::Playing {
            self.controller.step();
            steps -= 1;
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        self.view.update(&self.controller, frame);
    }

    fn draw(&self, frame: &mut Frame) {
        self.view.draw(&self.controller, frame);
    }
}

impl UserAction for HitUfo {
    type Command = Command;

    fn execute(&mut self, command: Command) -> Result<(), Refused> {
        match command {
            Command::Fly(motion) if self.settings.mode.is_swarm() => {
                self.settings.motion = motion;
                self.controller.publish(Event::Commanded(command));
                self.controller.change_manager(motion::manager(motion, self.controller.ruler));
                Ok(())
            }
            _ => self.controller.execute(command),
        }
    }

    fn on_gui(&self, ui: &mut Ui<Command>) {
        self.view.on_gui(&self.controller, self.settings.motion, ui);
    }

    fn read_gesture(&mut self, gesture: Gesture, frame: &mut Frame) -> Option<Command> {
        let Gesture::Shoot { at, reach } = gesture else { return None };
        Some(self.view.aim(&self.controller, frame, at, reach))
    }

    fn menu_command(&self, command: Command) -> Option<MenuCommand> {
        match command {
            Command::Fly(motion) if !self.settings.mode.is_swarm() => {
                Some(MenuCommand::Change(Options::default().with(&MOTION, motion as u32)))
            }
            _ => None,
        }
    }
}

impl Report for HitUfo {
    fn ending(&self) -> Option<Ending> {
        self.controller.ending()
    }

    fn status(&self) -> Status {
        self.controller.status()
    }

    fn stats(&self) -> Stats {
        self.controller.stats()
    }
}

impl Replayable for HitUfo {
    fn store(command: Command) -> Option<StoredCommand> {
        stored::store(command)
    }

    fn load(command: StoredCommand) -> Option<Command> {
        stored::load(command)
    }

    fn on_pause(&mut self) {
        self.controller.on_pause();
    }

    fn skip_events(&mut self) {
        self.view.reader.skip(&self.controller.events);
    }
}
