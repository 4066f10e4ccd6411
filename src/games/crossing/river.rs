//! The scene in which the player takes everyone across the river. It joins the controller and the view.

use super::command::{Command, GraphCommand};
use super::controller::Controller;
use super::plan::Mode;
use super::search::Strategy;
use super::settings::Settings;
use super::stored;
use super::view::View;
use crate::addons::menu::MenuCommand;
use crate::addons::replayable::{Replayable, StoredCommand};
use crate::addons::report::{Ending, Report, Stats, Status};
use crate::addons::user_action::{Gesture, Refused, UserAction};
use crate::engine::scene::Scene;
use crate::engine::world::WorldView;
use crate::graphics::frame::Frame;
use crate::graphics::ui::Ui;

pub struct River {
    pub(super) controller: Controller,
    view: View,
}

impl River {
    pub fn new(settings: Settings, help: bool) -> Self {
        Self { controller: Controller::new(settings, help), view: View::default() }
    }
}

impl Scene for River {
    fn world(&self) -> WorldView<'_> {
        self.controller.actors.world.view()
    }

    fn fixed_update(&mut self) {
        self.advance(1);
    }

    fn advance(&mut self, steps: u32) {
        self.controller.advance(steps);
    }

    fn update(&mut self, frame: &mut Frame) {
        self.view.update(&self.controller, frame);
    }

    fn draw(&self, frame: &mut Frame) {
        self.view.draw(&self.controller, frame);
    }
}

impl UserAction for River {
    type Command = Command;

    fn execute(&mut self, command: Command) -> Result<(), Refused> {
        if let Command::Graph(command) = command {
            self.view.change_graph(command, &self.controller);
            return Ok(());
        }
        self.controller.execute(command).map_err(|_| Refused)
    }

    fn on_gui(&self, ui: &mut Ui<Command>) {
        self.view.on_gui(&self.controller, ui);
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<Command> {
        match gesture {
            Gesture::Undo => Some(Command::Undo),
            _ => Some(Command::Graph(GraphCommand::Pan(gesture.as_pan()?))),
        }
    }

    fn menu_command(&self, command: Command) -> Option<MenuCommand> {
        let puzzle = self.controller.settings.options_with_seed();
        (command == Command::OpenLab)
            .then(|| MenuCommand::Play(Mode::Lab(Strategy::BreadthFirst).write(puzzle)))
    }
}

impl Report for River {
    fn ending(&self) -> Option<Ending> {
        self.controller.ending()
    }

    fn status(&self) -> Status {
        let status = self.controller.status();
        Status { helped: status.helped || self.view.is_graph_open(), ..status }
    }

    fn stats(&self) -> Stats {
        self.controller.stats()
    }
}

impl Replayable for River {
    fn store(command: Command) -> Option<StoredCommand> {
        stored::store(command)
    }

    fn load(command: StoredCommand) -> Option<Command> {
        stored::load(command)
    }

    fn skip_events(&mut self) {
        self.view.reader.skip(&self.controller.events);
    }
}
