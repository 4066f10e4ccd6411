//! The scene controller. All movement is done by actions.

use super::devil::Devil;
use super::events::{Event, ScoreRecorder};
use priests_and_ufos::addons::inspect::{BodyInfo, Inspect};
use priests_and_ufos::engine::actions::{ActionManager, MoveTo};
use priests_and_ufos::engine::body::{Bodies, Body};
use priests_and_ufos::engine::clock::STEP;
use priests_and_ufos::engine::pool::{Handle, Slots};
use priests_and_ufos::engine::scene::Outcome;
use priests_and_ufos::engine::{Vec3, vec3};
use priests_and_ufos::graphics::language::{Language, Phrase};
use priests_and_ufos::xray::log::{MessageLog, Part};

/// The far corner of the field, whose middle is the origin.
pub const CORNER: Vec3 = vec3(13.0, 0.0, 6.0);
pub const FLAG: Vec3 = vec3(12.0, 0.0, 0.0);
const WINS_AT: f32 = 1.8;
/// In units a second.
const SPEED: f32 = 5.0;

/// The one command. Each of x, y and z is -1, 0 or 1.
pub type Heading = [i8; 3];

pub struct Patrol {
    pub bodies: Bodies<()>,
    actions: ActionManager,
    pub priest: Handle,
    pub devils: [Devil; 3],
    /// None until the first command, which begins the game.
    pub heading: Option<Heading>,
    pub score: ScoreRecorder,
    pub steps: u32,
    pub outcome: Option<Outcome>,
}

impl Patrol {
    pub fn new() -> Self {
        let (mut bodies, mut actions) = (Bodies::default(), ActionManager::default());
        let (score, priest) = (ScoreRecorder::default(), bodies.insert(Body::new((), -FLAG)));
        let devils = [(-6.0, 5.0, 3.4), (0.0, -5.0, 4.0), (6.0, 5.0, 4.6)]
            .map(|(x, z, seconds)| Devil::new(vec3(x, 0.0, z), seconds, &mut bodies, &mut actions));
        Self { bodies, actions, priest, devils, heading: None, score, steps: 0, outcome: None }
    }

    /// The priest walks until the next command, or until he comes to the edge of the field.
    pub fn steer(&mut self, heading: Heading) {
        self.heading = Some(heading);
        self.actions.cancel(|job| job.target == self.priest);
        let (from, direction) = (self.bodies[self.priest].position, Vec3::from_array(heading.map(f32::from)));
        let room = (direction * CORNER - from) * direction;
        if let Some(room) = (0..3).filter(|&i| heading[i] != 0).map(|i| room[i]).reduce(f32::min) {
            let to = from + direction * room;
            self.actions.run(self.priest, MoveTo::new(to, from.distance(to) / SPEED));
        }
    }

    pub fn is_running(&self) -> bool {
        self.heading.is_some() && self.outcome.is_none()
    }

    pub fn step(&mut self, log: &mut MessageLog) {
        self.steps += 1;
        self.actions.step(&mut self.bodies, STEP);
        log.note_events(self.actions.events(), Part::Controller, Part::Actions, &|body| self.name(body));
        let priest = self.bodies[self.priest].position;
        for devil in &mut self.devils {
            if let Some(event) = devil.watch(self.bodies[devil.body].position, priest, &mut self.actions) {
                log.note(Part::Controller, Part::Score, event.words());
                self.score.notify(event);
                if event == Event::Caught {
                    self.outcome = Some(Outcome::Lost);
                }
            }
        }
        if priest.distance(FLAG) < WINS_AT {
            self.outcome.get_or_insert(Outcome::Won);
        }
    }

    fn name(&self, body: Handle) -> Phrase {
        let name = if body == self.priest {
            priests_and_ufos::games::crossing::text::NAME_PRIEST
        } else {
            priests_and_ufos::games::crossing::text::NAME_DEVIL
        };
        name.with([body.slot])
    }
}

impl Inspect for Patrol {
    fn parts(&self) -> &'static [(Part, &'static str)] {
        &[
            (Part::Gui, "examples/patrol/patrol/view.rs"),
            (Part::Score, "examples/patrol/patrol/events.rs"),
            (Part::Controller, "examples/patrol/patrol/controller.rs"),
            (Part::Pool, "src/engine/pool.rs"),
            (Part::Actions, "src/engine/actions/manager.rs"),
        ]
    }

    fn actions(&self) -> &ActionManager {
        &self.actions
    }

    fn pool(&self) -> &dyn Slots {
        &self.bodies
    }

    fn body_info(&self, handle: Handle) -> Option<BodyInfo> {
        let position = self.bodies.get(handle)?.position;
        Some(BodyInfo { name: self.name(handle), position, in_world: position, worth: None })
    }

    fn state(&self, part: Part, language: Language) -> Vec<String> {
        match part {
            Part::Score => vec![format!(
                "{}: {}",
                language.say(priests_and_ufos::games::ufo::text::SCORE),
                self.score.points
            )],
            _ => Vec::new(),
        }
    }
}
