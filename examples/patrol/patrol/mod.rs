//! Patrol: steer a priest to the flag, past devils who give chase. Each one that he shakes off is a point.

mod controller;
mod devil;
mod events;
mod view;

use controller::Heading;
pub use controller::Patrol;
use priests_and_ufos::addons::inspect::Inspect;
use priests_and_ufos::addons::menu::{Game, StoredCommand};
use priests_and_ufos::addons::options::Options;
use priests_and_ufos::engine::scene::{
    Ending, Gesture, InputMode, Outcome, Pace, Rating, Refused, Scene, Status,
};
use priests_and_ufos::graphics::frame::{Frame, Sprite};
use priests_and_ufos::graphics::language::Phrase;
use priests_and_ufos::graphics::ui::Ui;
use priests_and_ufos::xray::log::{MessageLog, Part};

const ESCAPES: Phrase = Phrase::new(&["Shook off {0} {0|devil|devils}.", "得 {0} 分。"]);

impl Scene for Patrol {
    type Command = Heading;

    fn execute(&mut self, heading: Heading, log: &mut MessageLog) -> Result<(), Refused> {
        if self.outcome.is_some() {
            return Err(Refused);
        }
        log.note(Part::Gui, Part::Controller, Phrase::new(&["IUserAction: Steer", "IUserAction：移动"]));
        self.steer(heading);
        Ok(())
    }

    fn advance(&mut self, mut steps: u32, log: &mut MessageLog) {
        while steps > 0 && self.is_running() {
            self.step(log);
            steps -= 1;
        }
    }

    fn status(&self) -> Status {
        Status {
            pace: if self.is_running() { Pace::Moving } else { Pace::Still },
            input: if self.outcome.is_some() { InputMode::Choosing } else { InputMode::Steering },
            waiting: self.heading.is_none(),
            score: self.score.points,
            steps: self.steps,
            ..Status::default()
        }
    }

    fn ending(&self) -> Option<Ending> {
        let (outcome, steps, points) = (self.outcome?, self.steps, self.score.points);
        let summary = ESCAPES.with([points]);
        let rating = (outcome == Outcome::Won)
            .then_some(Rating { stars: 1 + points.min(2) as u8, rank: points as i32 });
        let stats = vec![("score", Some(points))];
        Some(Ending { outcome, steps, stats, lines: vec![summary], summary, rating, can_undo: false })
    }

    fn draw(&mut self, ui: &mut Ui<Heading>) {
        view::draw(self, ui.frame);
    }

    fn inspect(&self) -> &dyn Inspect {
        self
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<Heading> {
        let Gesture::Steer(arrows) = gesture else { return None };
        // Up on the screen is away in the world. Only a change is a command, which keeps replays short.
        let heading = [arrows.x.round() as i8, 0, -arrows.y.round() as i8];
        (heading != self.heading.unwrap_or_default()).then_some(heading)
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
        Self::new()
    }

    fn store(heading: Heading) -> Option<StoredCommand> {
        Some(StoredCommand { number: 0, point: Some(heading) })
    }

    fn load(stored: StoredCommand) -> Option<Heading> {
        stored.point.filter(|point| stored.number == 0 && matches!(point, [-1..=1, 0, -1..=1]))
    }

    fn poster(_: f32) -> Vec<Sprite> {
        view::poster()
    }
}
