//! Priests and Devils: ferry everyone over a river, and never let devils outnumber priests.

mod actors;
mod chooser;
pub mod command;
pub mod controller;
pub mod judge;
pub mod ladder;
pub mod layout;
mod report;
pub mod roster;
pub mod rules;
pub mod settings;
pub mod solver;
pub mod sounds;
mod stored;
mod view;

use crate::engine::frame::{Frame, Sprite};
use crate::engine::game::{Game, KeyHint, MenuCommand, MenuInfo, StoredCommand};
use crate::engine::inspect::Inspect;
use crate::engine::log::MessageLog;
use crate::engine::options::{Opt, Options};
use crate::engine::picture::Art;
use crate::engine::scene::{Ending, Gesture, Rating, Refused, Scene, Stats, Status};
use crate::engine::texts::{Phrase, Text};
use crate::engine::ui::{Button, Ui};
use command::{Command, GraphCommand};
use controller::Controller;
use settings::{DEVILS, PRIESTS, SEATS, Settings, TIME};
use view::View;

pub struct Crossing {
    controller: Controller,
    view: View,
}

impl Scene for Crossing {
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
            Gesture::Drag(by) => Some(Command::Graph(GraphCommand::Pan(by))),
            Gesture::Undo => Some(Command::Undo),
            _ => None,
        }
    }

    fn stats(&self) -> Stats {
        self.controller.stats()
    }
}

impl Game for Crossing {
    const NAME: &str = "crossing";
    const TITLE: Phrase = Text::TitleCrossing.phrase();
    const BLURB: Phrase = Text::BlurbCrossing.phrase();
    const OPTIONS: &[Opt] = &[&PRIESTS, &DEVILS, &SEATS, &TIME];
    const KEYS: &[KeyHint] = &[
        KeyHint { keys: "G", meaning: Text::KeyGo.phrase(), is_help: false },
        KeyHint { keys: "U  Y", meaning: Text::KeyUndo.phrase(), is_help: true },
        KeyHint { keys: "H  S", meaning: Text::KeyHint.phrase(), is_help: true },
        KeyHint { keys: "V", meaning: Text::Graph.phrase(), is_help: true },
    ];

    type Settings = Settings;

    fn settings(options: &Options) -> Result<Settings, Phrase> {
        Settings::read(options)
    }

    fn options(settings: &Settings) -> Options {
        settings.options()
    }

    fn open(settings: Settings, _seed: u32, help: bool) -> Self {
        Self { controller: Controller::new(settings, help), view: View::default() }
    }

    fn store(command: Command) -> Option<StoredCommand> {
        stored::store(command)
    }

    fn load(command: StoredCommand) -> Option<Command> {
        stored::load(command)
    }

    fn describe_best(best: Rating) -> Phrase {
        Text::BestCrossings.with([best.rank.unsigned_abs()])
    }

    fn poster(idle_time: f32) -> Vec<Sprite> {
        view::poster::sprites(idle_time)
    }

    fn draw_backdrop(frame: &mut Frame) {
        view::landscape::draw(layout::Layout(rules::Puzzle::CLASSIC), frame);
    }

    fn menu_buttons(menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        let mut buttons = vec![Button::new("play", Text::Play, MenuCommand::Play(menu.options.clone()))];
        buttons.extend(Self::chooser_button(menu));
        buttons
    }

    fn chooser_button(menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        Some(
            Button::new("puzzles", Text::Puzzles, MenuCommand::Choose(menu.options.clone()))
                .icon(Art::IconPuzzle),
        )
    }

    fn draw_chooser(menu: &MenuInfo, ui: &mut Ui<MenuCommand>) {
        chooser::draw(menu, ui);
    }

    fn next_button(menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        let next = ladder::rung_after(Settings::read(menu.options).ok()?)?;
        Some(
            Button::new("next", Text::NextPuzzle, MenuCommand::Play(next.settings.options()))
                .icon(Art::IconRight),
        )
    }
}
