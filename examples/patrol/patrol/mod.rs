//! Patrol: steer a priest to the flag, past devils who give chase. Each one that he shakes off is a point.

mod controller;
mod events;
mod view;

use controller::{Command, Controller};
use priests_and_ufos::engine::frame::{Frame, Sprite};
use priests_and_ufos::engine::game::{Game, StoredCommand};
use priests_and_ufos::engine::inspect::Inspect;
use priests_and_ufos::engine::log::MessageLog;
use priests_and_ufos::engine::options::Options;
use priests_and_ufos::engine::scene::{
    Ending, Gesture, InputMode, Outcome, Pace, Rating, Refused, Scene, Status,
};
use priests_and_ufos::engine::texts::Phrase;
use priests_and_ufos::engine::ui::Ui;

const ESCAPES: Phrase = Phrase::new(&["Shook off {0} {0|devil|devils}.", "得 {0} 分。"]);

pub struct Patrol(Controller);

impl Scene for Patrol {
    type Command = Command;

    fn execute(&mut self, command: Command, log: &mut MessageLog) -> Result<(), Refused> {
        self.0.execute(command, log)
    }

    fn advance(&mut self, steps: u32, log: &mut MessageLog) {
        self.0.advance(steps, log);
    }

    fn status(&self) -> Status {
        let is_over = self.0.outcome.is_some();
        Status {
            pace: if self.0.is_running() { Pace::Moving } else { Pace::Still },
            input: if is_over { InputMode::Choosing } else { InputMode::Steering },
            waiting: !self.0.has_begun,
            score: self.0.score.points,
            steps: self.0.steps,
            ..Status::default()
        }
    }

    fn ending(&self) -> Option<Ending> {
        let (outcome, points) = (self.0.outcome?, self.0.score.points);
        let summary = ESCAPES.with([points]);
        let rating = (outcome == Outcome::Won)
            .then_some(Rating { stars: 1 + points.min(2) as u8, rank: points as i32 });
        let stats = vec![("score", Some(points))];
        Some(Ending {
            outcome,
            steps: self.0.steps,
            stats,
            lines: vec![summary],
            summary,
            rating,
            can_undo: false,
        })
    }

    fn draw(&mut self, ui: &mut Ui<Command>) {
        view::draw(&self.0, ui.frame);
    }

    fn inspect(&self) -> &dyn Inspect {
        &self.0
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<Command> {
        let Gesture::Steer(arrows) = gesture else { return None };
        // Up on the screen is away in the world. Only a change is a command, which keeps replays short.
        let heading = [arrows.x.round() as i8, 0, -arrows.y.round() as i8];
        (heading != self.0.heading).then_some(Command::Steer(heading))
    }
}

impl Game for Patrol {
    const NAME: &str = "patrol";
    const TITLE: Phrase = Phrase::new(&["Patrol", "牧师过关"]);
    const BLURB: Phrase = Phrase::new(&["Slip past the devils to the flag.", "别让魔鬼发现，走到对岸。"]);
    const HAS_SLOW_PLAY: bool = true;

    type Settings = ();

    fn settings(_: &Options) -> Result<(), Phrase> {
        Ok(())
    }

    fn open(_: (), _seed: u32, _help: bool) -> Self {
        Self(Controller::new())
    }

    fn store(Command::Steer(heading): Command) -> Option<StoredCommand> {
        Some(StoredCommand { number: 0, point: Some(heading) })
    }

    fn load(stored: StoredCommand) -> Option<Command> {
        match (stored.number, stored.point?) {
            (0, heading @ [-1..=1, 0, -1..=1]) => Some(Command::Steer(heading)),
            _ => None,
        }
    }

    fn poster(_: f32) -> Vec<Sprite> {
        view::poster()
    }
}
