//! Steer a priest to the flag, past devils who chase him. Each devil that he escapes from is a point.

mod devil;
mod view;

use devil::{Devil, Event};
use priests_and_ufos::addons::any_scene::SceneBuilder;
use priests_and_ufos::addons::game::Game;
use priests_and_ufos::addons::replayable::{Replayable, StoredCommand};
use priests_and_ufos::addons::report::{Ending, Outcome, Pace, Report, Status};
use priests_and_ufos::addons::user_action::{Gesture, Refused, UserAction};
use priests_and_ufos::graphics::language::Phrase;
use priests_and_ufos::prelude::*;

pub const PATROL: Game = Game::new("patrol", Phrase::new(&["Patrol", "牧师过关"]), &|_| {
    SceneBuilder::with_commands(Patrol::new()).with_report().with_replays().build()
});

/// The far corner of the field. The middle of the field is the origin.
const CORNER: Vec3 = vec3(13.0, 0.0, 6.0);
const FLAG: Vec3 = vec3(12.0, 0.0, 0.0);
const WINS_AT: f32 = 1.8;
/// In units per second.
const SPEED: f32 = 5.0;

/// The only command: the direction to walk in. Each of x, y and z is -1, 0 or 1.
type Heading = [i8; 3];

struct Patrol {
    world: World,
    priest: Handle,
    devils: [Devil; 3],
    /// `None` until the first command, which begins the game.
    heading: Option<Heading>,
    score: u32,
    outcome: Option<Outcome>,
}

impl Patrol {
    fn new() -> Self {
        let mut world = World::default();
        let priest = world.spawn("priest", -FLAG);
        let devils = [(-6.0, 5.0, 3.4), (0.0, -5.0, 4.0), (6.0, 5.0, 4.6)]
            .map(|(x, z, seconds)| Devil::new(vec3(x, 0.0, z), seconds, &mut world));
        Self { world, priest, devils, heading: None, score: 0, outcome: None }
    }

    fn is_running(&self) -> bool {
        self.heading.is_some() && self.outcome.is_none()
    }

    fn step(&mut self) {
        self.world.step();
        let priest = self.world.position(self.priest);
        for devil in &mut self.devils {
            match devil.watch(priest, &mut self.world) {
                Some(Event::Escaped) => self.score += 1,
                Some(Event::Caught) => self.outcome = Some(Outcome::Lost),
                None => {}
            }
        }
        if priest.distance(FLAG) < WINS_AT {
            self.outcome.get_or_insert(Outcome::Won);
        }
    }
}

impl Scene for Patrol {
    fn world(&self) -> WorldView<'_> {
        self.world.view()
    }

    fn fixed_update(&mut self) {
        self.advance(1);
    }

    /// A replay is checked by running it for a month, so the steps after the end must cost nothing.
    fn advance(&mut self, mut steps: u32) {
        while steps > 0 && self.is_running() {
            self.step();
            steps -= 1;
        }
    }

    fn draw(&self, frame: &mut Frame) {
        view::draw(self, frame);
    }
}

impl UserAction for Patrol {
    type Command = Heading;

    /// The priest walks until the next command, or until he comes to the edge of the field.
    fn execute(&mut self, heading: Heading) -> Result<(), Refused> {
        if self.outcome.is_some() {
            return Err(Refused);
        }
        self.heading = Some(heading);
        self.world.actions.cancel(|job| job.target == self.priest);
        let (from, direction) = (self.world.position(self.priest), Vec3::from_array(heading.map(f32::from)));
        let to_edges = (direction * CORNER - from) * direction;
        if let Some(to_edge) =
            (0..3).filter(|&axis| heading[axis] != 0).map(|axis| to_edges[axis]).reduce(f32::min)
        {
            let to = from + direction * to_edge;
            self.world.run(self.priest, MoveTo::new(to, from.distance(to) / SPEED));
        }
        Ok(())
    }

    fn read_gesture(&mut self, gesture: Gesture, _: &mut Frame) -> Option<Heading> {
        let Gesture::Steer(arrows) = gesture else { return None };
        // Up on the screen is away in the world. Only a change of direction is a command, which keeps replays short.
        let heading = [arrows.x.round() as i8, 0, -arrows.y.round() as i8];
        (heading != self.heading.unwrap_or_default()).then_some(heading)
    }
}

impl Report for Patrol {
    fn ending(&self) -> Option<Ending> {
        let escapes = Phrase::new(&["Escaped from {0} {0|devil|devils}.", "得 {0} 分。"]);
        Some(Ending::new(self.outcome?, escapes.with([self.score])))
    }

    fn status(&self) -> Status {
        let pace = if self.is_running() { Pace::Moving } else { Pace::Still };
        let status = if self.outcome.is_some() { Status::default() } else { Status::RUNNING };
        Status { pace, waiting: self.heading.is_none(), score: self.score, ..status }
    }
}

impl Replayable for Patrol {
    fn store(heading: Heading) -> Option<StoredCommand> {
        Some(StoredCommand { number: 0, point: Some(heading) })
    }

    fn load(stored: StoredCommand) -> Option<Heading> {
        stored.point.filter(|point| stored.number == 0 && matches!(point, [-1..=1, 0, -1..=1]))
    }
}
