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
pub mod lab;
pub mod layout;
pub mod light;
mod messages;
pub mod problem;
mod report;
mod river;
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
use crate::engine::search::Strategy;
use crate::engine::texts::{Phrase, Text};
use crate::engine::ui::{Button, Ui};
use command::{Command, Exit, LabCommand};
use deal::{Band, Deal};
use journey::JOURNEY;
use lab::mode::{Mode, QUIZ, SEARCH};
use lab::{Lecture, Quiz};
use river::River;
use settings::{DEAL, DEVIL_ROWERS, DEVILS, NUMBERS, PRIEST_ROWERS, PRIESTS, SEATS, Settings, TIME};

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
    const TITLE: Phrase = Text::TitleCrossing.phrase();
    const BLURB: Phrase = Text::BlurbCrossing.phrase();
    const OPTIONS: &[Opt] =
        &[&PRIESTS, &DEVILS, &SEATS, &TIME, &PRIEST_ROWERS, &DEVIL_ROWERS, &DEAL, &SEARCH, &QUIZ];
    const KEYS: &[KeyHint] = &[
        KeyHint { keys: "G", meaning: Text::KeyGo.phrase(), is_help: false },
        KeyHint { keys: "U  Y", meaning: Text::KeyUndo.phrase(), is_help: true },
        KeyHint { keys: "H  S", meaning: Text::KeyHint.phrase(), is_help: true },
        KeyHint { keys: "V", meaning: Text::Graph.phrase(), is_help: true },
        KeyHint { keys: "← →", meaning: Text::KeyLab.phrase(), is_help: true },
    ];

    type Settings = (Settings, Mode);

    fn settings(options: &Options) -> Result<(Settings, Mode), Phrase> {
        Mode::read(options)
    }

    fn options((settings, mode): &(Settings, Mode)) -> Options {
        mode.write(settings.options())
    }

    fn rules(options: &Options) -> Result<Options, Phrase> {
        let gives_numbers = NUMBERS.iter().any(|&number| options.given(number).is_some());
        if options.is(&DEAL, "off") || gives_numbers {
            return Ok(Self::options(&Self::settings(options)?));
        }
        // Dealing is slow, and a deal's options are the same whichever puzzle comes.
        let mut others = Self::rules(&options.clone().without(&DEAL))?;
        for number in NUMBERS {
            others = others.without(number);
        }
        Ok(Options::default().with(&DEAL, options.get(&DEAL)).with_all(&others))
    }

    fn best_options((settings, mode): &(Settings, Mode)) -> Options {
        mode.write(settings.by_numbers().options())
    }

    fn is_endless((_, mode): &(Settings, Mode)) -> bool {
        matches!(mode, Mode::Lab(_))
    }

    fn open((settings, mode): (Settings, Mode), _seed: u32, help: bool) -> Self {
        let scene: Box<dyn Scene<Command = Command>> = match mode {
            Mode::River => Box::new(River::new(settings, help)),
            Mode::Lab(strategy) => Box::new(Lecture::new(settings.puzzle, strategy)),
            Mode::Quiz(strategy) => Box::new(Quiz::new(settings.puzzle, strategy)),
        };
        Self { settings, scene }
    }

    fn menu_command(&self, command: Command) -> Option<MenuCommand> {
        let Command::Lab(LabCommand::Leave(exit)) = command else { return None };
        Some(MenuCommand::Play(match exit {
            Exit::Lab => lab_options(self.settings),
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
        if best.rank < 0 { Text::BestCrossings } else { Text::BestMark }.with([best.rank.unsigned_abs()])
    }

    fn poster(idle_time: f32) -> Vec<Sprite> {
        view::poster::sprites(idle_time)
    }

    fn draw_backdrop(frame: &mut Frame) {
        view::landscape::draw_backdrop(frame);
    }

    fn menu_buttons(menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        let linked = Mode::read(menu.options);
        // The picture above is of the classic, so any other puzzle must be named.
        let is_classic = linked == Ok((Settings::CLASSIC, Mode::River));
        let label = if is_classic { Text::Play } else { Text::PlayLinked };
        let play = Button::new("play", label, MenuCommand::Play(menu.options.clone()));
        let mut buttons = vec![play, puzzles_button(chooser::open_from_title(menu))];
        if let (Ok((settings, _)), true) = (linked, menu.help) {
            let lab = Button::new("lab", Text::Lab, MenuCommand::Play(lab_options(settings)));
            buttons.push(lab.icon(Art::IconSearch).worded());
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
        let (won, mode) = Mode::read(menu.options).ok()?;
        let fresh = |band| (Text::DealMeOne, Settings::dealt(Deal::short(band, menu.fresh_seed)));
        let (label, next) = match won.deal {
            Some(deal) => fresh(deal.band),
            None if mode != Mode::River => fresh(Band::Easy),
            None => match JOURNEY.get(journey::place_of(won)? + 1) {
                Some(stop) => (Text::NextPuzzle, stop.settings),
                None => fresh(Band::Hard),
            },
        };
        let label = if mode == Mode::River { label } else { Text::QuizAnother };
        Some(
            Button::new("next", label, MenuCommand::Play(mode.write(next.options_with_seed())))
                .icon(Art::IconRight),
        )
    }
}

fn puzzles_button(command: MenuCommand) -> Button<MenuCommand> {
    Button::new("puzzles", Text::Puzzles, command).icon(Art::IconPuzzle).worded()
}

fn lab_options(settings: Settings) -> Options {
    Mode::Lab(Strategy::BreadthFirst).write(Settings { time_limit: None, ..settings }.options())
}
