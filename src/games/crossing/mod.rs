//! Priests and Devils: ferry everyone over a river, and never let devils outnumber priests.

mod actors;
mod chooser;
pub mod command;
pub mod controller;
pub mod crowd;
pub mod deal;
pub mod describe;
mod inspect;
pub mod journey;
pub mod judge;
pub mod layout;
pub mod light;
mod messages;
pub mod plan;
pub mod problem;
mod report;
mod river;
pub mod roster;
pub mod rules;
pub mod search;
pub mod settings;
pub mod solver;
pub mod sounds;
mod stored;
pub mod view;

/// The words in `assets/text/*/crossing.txt`.
pub mod text {
    pub use crate::graphics::text::*;
    include!(concat!(env!("OUT_DIR"), "/text/crossing.rs"));
}

/// The pictures in `assets/art/crossing`.
pub mod art {
    pub use crate::graphics::art::*;
    include!(concat!(env!("OUT_DIR"), "/art/crossing.rs"));
}

use super::crossing::search::Strategy;
use crate::addons::inspect::Inspect;
use crate::addons::menu::{Game, KeyHint, MenuCommand, MenuInfo, StoredCommand};
use crate::addons::options::{Opt, Options, SEED};
use crate::engine::scene::{Ending, Gesture, Rating, Refused, Scene, Stats, Status};
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::language::Phrase;
use crate::graphics::ui::{Button, Ui};
use crate::lab::{Lecture, Quiz};
use crate::xray::log::MessageLog;
use command::{Command, Exit, LabCommand};
use deal::{Band, Deal};
use journey::JOURNEY;
use plan::{Mode, Plan, QUIZ, SEARCH};
use river::River;
use settings::{DEAL, DEVIL_ROWERS, DEVILS, PRIEST_ROWERS, PRIESTS, SEATS, Settings, Source, TIME};

/// The river, the search lab or its quiz, as the options say.
pub struct Crossing {
    settings: Settings,
    scene: Box<dyn Scene<Command = Command>>,
}

impl Scene for Crossing {
    type Command = Command;

    fn execute(&mut self, command: Command, log: &mut MessageLog) -> Result<(), Refused> {
        self.scene.execute(command, log)
    }

    fn advance(&mut self, steps: u32, log: &mut MessageLog) {
        self.scene.advance(steps, log);
    }

    fn forget_notices(&mut self) {
        self.scene.forget_notices();
    }

    fn status(&self) -> Status {
        self.scene.status()
    }

    fn ending(&self) -> Option<Ending> {
        self.scene.ending()
    }

    fn draw(&mut self, ui: &mut Ui<Command>) {
        self.scene.draw(ui);
    }

    fn inspect(&self) -> &dyn Inspect {
        self.scene.inspect()
    }

    fn read_gesture(&mut self, gesture: Gesture, frame: &mut Frame) -> Option<Command> {
        self.scene.read_gesture(gesture, frame)
    }

    fn stats(&self) -> Stats {
        self.scene.stats()
    }
}

impl Game for Crossing {
    const NAME: &str = "crossing";
    const TITLE: Phrase = text::TITLE_CROSSING;
    const BLURB: Phrase = text::BLURB_CROSSING;
    const OPTIONS: &[Opt] =
        &[&PRIESTS, &DEVILS, &SEATS, &TIME, &PRIEST_ROWERS, &DEVIL_ROWERS, &DEAL, &SEARCH, &QUIZ];
    const KEYS: &[KeyHint] = &[
        KeyHint { keys: "G", meaning: text::KEY_GO, is_help: false },
        KeyHint { keys: "U  Y", meaning: text::KEY_UNDO, is_help: true },
        KeyHint { keys: "H  S", meaning: text::KEY_HINT, is_help: true },
        KeyHint { keys: "V", meaning: text::GRAPH, is_help: true },
        KeyHint { keys: "← →", meaning: text::KEY_LAB, is_help: true },
    ];

    type Settings = Plan;

    fn settings(options: &Options) -> Result<Plan, Phrase> {
        Plan::read(options)
    }

    fn options(plan: &Plan) -> Options {
        plan.options()
    }

    fn best_options(plan: &Plan) -> Options {
        plan.mode.write(plan.settings().by_numbers().options())
    }

    fn is_endless(plan: &Plan) -> bool {
        matches!(plan.mode, Mode::Lab(_))
    }

    fn open(plan: Plan, _seed: u32, help: bool) -> Self {
        let settings = plan.settings();
        let scene: Box<dyn Scene<Command = Command>> = match plan.mode {
            Mode::River => Box::new(River::new(settings, help)),
            Mode::Lab(strategy) => Box::new(Lecture::new(settings.puzzle, strategy)),
            Mode::Quiz(strategy) => Box::new(Quiz::new(settings.puzzle, strategy)),
        };
        Self { settings, scene }
    }

    fn menu_command(&self, command: Command) -> Option<MenuCommand> {
        let Command::Lab(LabCommand::Leave(exit)) = command else { return None };
        Some(MenuCommand::Play(match exit {
            Exit::Lab => lab_options(self.settings.source()),
            // With the options that it came by, a game that was left for the lab goes on.
            Exit::River(puzzle) if puzzle == self.settings.puzzle => self.settings.options(),
            Exit::River(puzzle) => Settings::of(puzzle).options(),
            Exit::Quiz(strategy) => Mode::Quiz(strategy).write(Options::default().with_word(&DEAL, "easy")),
        }))
    }

    fn store(command: Command) -> Option<StoredCommand> {
        stored::store(command)
    }

    fn load(command: StoredCommand) -> Option<Command> {
        stored::load(command)
    }

    fn describe_best(best: Rating) -> Phrase {
        // The river's rank is minus its crossings, and a quiz's is its mark.
        let text = if best.rank < 0 { text::BEST_CROSSINGS } else { text::BEST_MARK };
        text.with([best.rank.unsigned_abs()])
    }

    fn poster(idle_time: f32) -> Vec<Sprite> {
        view::poster::sprites(idle_time)
    }

    fn draw_backdrop(frame: &mut Frame) {
        view::landscape::draw_backdrop(frame);
    }

    fn menu_buttons(menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        let linked = Plan::read(menu.options).ok();
        // The picture above is of the classic, so any other puzzle must be named.
        let is_classic = linked.as_ref().is_some_and(|plan| plan.options() == Settings::CLASSIC.options());
        let label = if is_classic { text::PLAY } else { text::PLAY_LINKED };
        let play = Button::new("play", label, MenuCommand::Play(menu.options.clone()));
        let mut buttons = vec![play, puzzles_button(chooser::open_from_title(menu))];
        if let Some(plan) = linked
            && menu.help
        {
            let lab = Button::new("lab", text::LAB, MenuCommand::Play(lab_options(plan.source)));
            buttons.push(lab.icon(art::ICON_SEARCH).worded());
        }
        buttons
    }

    fn chooser_button(menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        Some(puzzles_button(MenuCommand::Choose(menu.options.clone())))
    }

    fn draw_chooser(menu: &MenuInfo, ui: &mut Ui<MenuCommand>) {
        chooser::draw(menu, ui);
    }

    fn next_button(menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        let won = Plan::read(menu.options).ok()?;
        let deal = |band| {
            let deal = Deal::short(band, menu.fresh_seed);
            won.mode.write(Source::Deal(deal).options(None).with(&SEED, deal.seed))
        };
        let (label, options) = match (won.mode, won.source) {
            (Mode::River, Source::Numbers(_)) => match JOURNEY.get(journey::place_of(won.settings())? + 1) {
                Some(stop) => (text::NEXT_PUZZLE, stop.settings.options()),
                None => (text::DEAL_ME_ONE, deal(Band::Hard)),
            },
            (Mode::River, Source::Deal(last)) => (text::DEAL_ME_ONE, deal(last.band)),
            (_, Source::Deal(last)) => (text::QUIZ_ANOTHER, deal(last.band)),
            (_, Source::Numbers(_)) => (text::QUIZ_ANOTHER, deal(Band::Easy)),
        };
        Some(Button::new("next", label, MenuCommand::Play(options)).icon(art::ICON_RIGHT))
    }
}

fn puzzles_button(command: MenuCommand) -> Button<MenuCommand> {
    Button::new("puzzles", text::PUZZLES, command).icon(art::ICON_PUZZLE).worded()
}

fn lab_options(source: Source) -> Options {
    Mode::Lab(Strategy::BreadthFirst).write(source.options(None))
}
