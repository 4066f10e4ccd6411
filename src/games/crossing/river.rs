//! The scene in which the player ferries everyone across: a controller, and its view.

use super::command::{Command, GraphCommand};
use super::controller::Controller;
use super::settings::Settings;
use super::view::View;
use crate::addons::inspect::Inspect;
use crate::engine::scene::{Ending, Gesture, Refused, Scene, Stats, Status};
use crate::graphics::frame::Frame;
use crate::graphics::ui::Ui;
use crate::xray::log::MessageLog;

pub struct River {
    controller: Controller,
    view: View,
}

impl River {
    pub fn new(settings: Settings, help: bool) -> Self {
        Self { controller: Controller::new(settings, help), view: View::default() }
    }
}

impl Scene for River {
    type Command = Command;

    fn execute(&mut self, command: Command, log: &mut MessageLog) -> Result<(), Refused> {
        if let Command::Graph(command) = command {
            self.view.change_graph(command, &self.controller);
            return Ok(());
        }
        self.controller.execute(command, log).map_err(|_| Refused)
    }

    fn advance(&mut self, steps: u32, log: &mut MessageLog) {
        self.controller.advance(steps, log);
    }

    fn forget_notices(&mut self) {
        self.controller.notices.clear();
    }

    fn status(&self) -> Status {
        let status = self.controller.status();
        Status { helped: status.helped || self.view.is_graph_open(), ..status }
    }

    fn ending(&self) -> Option<Ending> {
        self.controller.ending()
    }

    fn draw(&mut self, ui: &mut Ui<Command>) {
        self.view.draw(&self.controller, ui);
        self.controller.notices.clear();
    }

    fn inspect(&self) -> &dyn Inspect {
        &self.controller
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<Command> {
        match gesture {
            Gesture::Drag(by) => Some(Command::Graph(GraphCommand::Drag(by))),
            Gesture::Undo => Some(Command::Undo),
            _ => None,
        }
    }

    fn stats(&self) -> Stats {
        self.controller.stats()
    }
}
