//! Hit UFO: shoot the disks before they land.

pub mod command;
pub mod controller;
pub mod factory;
mod report;
pub mod rounds;
pub mod ruler;
pub mod score;
pub mod settings;
pub mod sounds;
mod stored;
mod view;

use crate::engine::frame::{Frame, Sprite};
use crate::engine::game::{Game, MenuCommand, MenuInfo, StoredCommand};
use crate::engine::inspect::Inspect;
use crate::engine::log::MessageLog;
use crate::engine::options::{Opt, Options};
use crate::engine::scene::{Ending, Gesture, Refused, Scene, Stats, Status};
use crate::engine::texts::{Phrase, Text};
use crate::engine::ui::{Button, Ui};
use command::Command;
use controller::Controller;
use ruler::Ruler;
use settings::{DISKS, MODE, Mode, ROUNDS};
use view::View;

pub struct HitUfo {
    controller: Controller,
    view: View,
}

impl Scene for HitUfo {
    type Command = Command;

    fn execute(&mut self, command: Command, log: &mut MessageLog) -> Result<(), Refused> {
        self.controller.execute(command, log)
    }

    fn advance(&mut self, steps: u32, log: &mut MessageLog) {
        self.controller.advance(steps, log);
    }

    fn forget_notices(&mut self) {
        self.controller.notices.clear();
    }

    fn status(&self) -> Status {
        self.controller.status()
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
    const TITLE: Phrase = Text::TitleUfo.phrase();
    const BLURB: Phrase = Text::BlurbUfo.phrase();
    const OPTIONS: &[Opt] = &[&MODE, &ROUNDS, &DISKS];
    const HAS_SLOW_PLAY: bool = true;
    const IS_A_CONTEST: bool = true;

    type Settings = Mode;

    fn settings(options: &Options) -> Result<Mode, Phrase> {
        Ok(Mode::read(options))
    }

    fn options(mode: &Mode) -> Options {
        mode.options()
    }

    fn is_endless(mode: &Mode) -> bool {
        matches!(mode, Mode::Swarm(_))
    }

    fn open(mode: Mode, seed: u32, _help: bool) -> Self {
        Self { controller: Controller::new(Ruler { mode, seed }), view: View::default() }
    }

    fn store(command: Command) -> Option<StoredCommand> {
        stored::store(command)
    }

    fn load(command: StoredCommand) -> Option<Command> {
        stored::load(command)
    }

    fn poster(idle_time: f32) -> Vec<Sprite> {
        view::poster::sprites(idle_time)
    }

    fn menu_buttons(menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        let button = |mode, label: Text| {
            Button::new(mode, label, MenuCommand::Play(menu.options.clone().with_word(&MODE, mode)))
        };
        vec![
            button("rounds", Text::ModeRounds),
            button("timed", Text::ModeTimed),
            button("swarm", Text::ModeSwarm),
        ]
    }
}
