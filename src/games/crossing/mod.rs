//! Priests and Devils: ferry everyone over a river, and never let devils outnumber priests.

mod actors;
mod chooser;
pub mod command;
pub mod controller;
pub mod crowd;
pub mod deal;
pub mod describe;
pub mod journey;
pub mod judge;
pub mod layout;
pub mod light;
pub mod problem;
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
use deal::{Band, Deal};
use journey::JOURNEY;
use settings::{DEAL, DEVIL_ROWERS, DEVILS, PRIEST_ROWERS, PRIESTS, SEATS, Settings, TIME};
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
    const OPTIONS: &[Opt] = &[&PRIESTS, &DEVILS, &SEATS, &TIME, &PRIEST_ROWERS, &DEVIL_ROWERS, &DEAL];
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

    fn best_options(settings: &Settings) -> Options {
        settings.by_numbers().options()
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
        view::landscape::draw_backdrop(frame);
    }

    fn menu_buttons(menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        // The picture above is of the classic, so any other puzzle must be named.
        let is_classic = Settings::read(menu.options) == Ok(Settings::CLASSIC);
        let label = if is_classic { Text::Play } else { Text::PlayLinked };
        let play = Button::new("play", label, MenuCommand::Play(menu.options.clone()));
        vec![play, puzzles_button(chooser::open_from_title(menu))]
    }

    fn chooser_button(menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        Some(puzzles_button(MenuCommand::Choose(menu.options.clone())))
    }

    fn draw_chooser(menu: &MenuInfo, ui: &mut Ui<MenuCommand>) {
        chooser::draw(menu, ui);
    }

    fn next_button(menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        let won = Settings::read(menu.options).ok()?;
        let fresh = |band| (Text::DealMeOne, Settings::dealt(Deal::short(band, menu.fresh_seed)));
        let (label, next) = match won.deal {
            Some(deal) => fresh(deal.band),
            None => match JOURNEY.get(journey::place_of(won)? + 1) {
                Some(stop) => (Text::NextPuzzle, stop.settings),
                None => fresh(Band::Hard),
            },
        };
        Some(Button::new("next", label, MenuCommand::Play(next.options_with_seed())).icon(Art::IconRight))
    }
}

fn puzzles_button(command: MenuCommand) -> Button<MenuCommand> {
    Button::new("puzzles", Text::Puzzles, command).icon(Art::IconPuzzle)
}
