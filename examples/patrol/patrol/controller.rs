//! The scene controller. All movement is done by actions.

use super::events::{Event, ScoreRecorder, Subscriber};
use priests_and_ufos::engine::actions::{ActionId, ActionManager, Delay, MoveTo, Repeat, Sequence};
use priests_and_ufos::engine::body::{Bodies, Body};
use priests_and_ufos::engine::clock::STEP;
use priests_and_ufos::engine::inspect::{BodyInfo, Inspect};
use priests_and_ufos::engine::log::{MessageLog, Part};
use priests_and_ufos::engine::pool::{Handle, PoolCounts};
use priests_and_ufos::engine::scene::{Outcome, Refused};
use priests_and_ufos::engine::texts::{Language, Phrase, Text};
use priests_and_ufos::engine::{Vec3, vec3};

/// The far corner of the field, whose middle is the origin.
pub const CORNER: Vec3 = vec3(13.0, 0.0, 6.0);
pub const FLAG: Vec3 = vec3(12.0, 0.0, 0.0);
pub const SIGHT: f32 = 3.2;
const GIVES_UP_AT: f32 = 4.0;
const TOUCHING: f32 = 0.9;
/// In units a second.
const PRIEST_SPEED: f32 = 5.0;
const DEVIL_SPEED: f32 = 3.2;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Each of x, y and z is -1, 0 or 1.
    Steer([i8; 3]),
}

pub struct Devil {
    pub body: Handle,
    patrol: ActionId,
    /// Where it left its patrol, until it is back there.
    post: Option<Vec3>,
    pub is_chasing: bool,
}

pub struct Controller {
    pub bodies: Bodies<()>,
    actions: ActionManager,
    pub priest: Handle,
    pub devils: Vec<Devil>,
    pub heading: [i8; 3],
    pub score: ScoreRecorder,
    pub has_begun: bool,
    pub steps: u32,
    pub outcome: Option<Outcome>,
}

impl Controller {
    pub fn new() -> Self {
        let (mut bodies, mut actions) = (Bodies::default(), ActionManager::default());
        let priest = bodies.insert(Body::new((), -FLAG));
        let mut devils = Vec::new();
        for (x, z, seconds) in [(-6.0, 5.0, 3.4), (0.0, -5.0, 4.0), (6.0, 5.0, 4.6)] {
            let (here, there) = (vec3(x, 0.0, z), vec3(x, 0.0, -z));
            let body = bodies.insert(Body::new((), here));
            let lap = vec![
                MoveTo::new(there, seconds).into(),
                Delay::new(0.5).into(),
                MoveTo::new(here, seconds).into(),
            ];
            let patrol = actions.run(body, Sequence::new(lap).repeated(Repeat::Forever));
            devils.push(Devil { body, patrol, post: None, is_chasing: false });
        }
        let score = ScoreRecorder::default();
        Self {
            bodies,
            actions,
            priest,
            devils,
            heading: [0; 3],
            score,
            has_begun: false,
            steps: 0,
            outcome: None,
        }
    }

    pub fn execute(&mut self, command: Command, log: &mut MessageLog) -> Result<(), Refused> {
        if self.outcome.is_some() {
            return Err(Refused);
        }
        log.note(Part::Gui, Part::Controller, Phrase::new(&["IUserAction: Steer", "IUserAction：移动"]));
        let Command::Steer(heading) = command;
        self.heading = heading;
        self.has_begun = true;
        let direction = Vec3::from_array(heading.map(f32::from));
        let from = self.bodies[self.priest].position;
        // He walks until the next command, or until he comes to the edge of the field.
        let room = ((direction * CORNER - from) * direction).to_array();
        let distance = (0..3).filter(|&axis| heading[axis] != 0).map(|axis| room[axis]).reduce(f32::min);
        self.actions.cancel(|job| job.target == self.priest);
        if let Some(distance) = distance {
            self.actions.run(self.priest, walk(from, from + direction * distance, PRIEST_SPEED));
        }
        Ok(())
    }

    fn name(&self, body: Handle) -> Phrase {
        let name = if body == self.priest { Text::NamePriest } else { Text::NameDevil };
        name.with([body.slot])
    }

    pub fn is_running(&self) -> bool {
        self.has_begun && self.outcome.is_none()
    }

    pub fn advance(&mut self, mut steps: u32, log: &mut MessageLog) {
        while steps > 0 && self.is_running() {
            self.step(log);
            steps -= 1;
        }
    }

    fn step(&mut self, log: &mut MessageLog) {
        self.steps += 1;
        self.actions.step(&mut self.bodies, STEP);
        log.note_events(self.actions.events(), Part::Controller, Part::Actions, &|body| self.name(body));
        let priest = self.bodies[self.priest].position;
        for devil in &mut self.devils {
            let Some(event) = devil.watch(self.bodies[devil.body].position, priest, &mut self.actions) else {
                continue;
            };
            log.note(Part::Controller, Part::Score, event.words());
            let subscribers: [&mut dyn Subscriber; 2] = [&mut self.score, &mut self.outcome];
            for subscriber in subscribers {
                subscriber.notify(event);
            }
        }
        if priest.distance(FLAG) < 2.0 * TOUCHING {
            self.outcome.get_or_insert(Outcome::Won);
        }
    }
}

/// The judge subscribes too.
impl Subscriber for Option<Outcome> {
    fn notify(&mut self, event: Event) {
        if event == Event::Caught {
            *self = Some(Outcome::Lost);
        }
    }
}

impl Devil {
    /// Gives chase, gives up, or takes up the patrol again. Returns the event to publish.
    fn watch(&mut self, at: Vec3, priest: Vec3, actions: &mut ActionManager) -> Option<Event> {
        let distance = at.distance(priest);
        let was_chasing = self.is_chasing;
        self.is_chasing = distance < if was_chasing { GIVES_UP_AT } else { SIGHT };
        if self.is_chasing || was_chasing {
            let post = *self.post.get_or_insert(at);
            actions.set_suspended(self.patrol, true);
            actions.cancel(|job| job.target == self.body && job.id != self.patrol);
            actions.run(self.body, walk(at, if self.is_chasing { priest } else { post }, DEVIL_SPEED));
        } else if actions.completed().any(|body| body == self.body) {
            // The walk back to its post has ended.
            self.post = None;
            actions.set_suspended(self.patrol, false);
        }
        match (was_chasing, self.is_chasing) {
            _ if distance < TOUCHING => Some(Event::Caught),
            (false, true) => Some(Event::Spotted),
            (true, false) => Some(Event::Escaped),
            _ => None,
        }
    }
}

fn walk(from: Vec3, to: Vec3, speed: f32) -> MoveTo {
    MoveTo::new(to, from.distance(to) / speed)
}

impl Inspect for Controller {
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

    fn counts(&self) -> PoolCounts {
        self.bodies.counts()
    }

    fn occupant(&self, slot: u32) -> Option<Handle> {
        self.bodies.occupant(slot)
    }

    fn free_slots(&self) -> &[u32] {
        self.bodies.free_slots()
    }

    fn body_info(&self, handle: Handle) -> Option<BodyInfo> {
        let position = self.bodies.get(handle)?.position;
        Some(BodyInfo { name: self.name(handle), position, in_world: position, worth: None })
    }

    fn state(&self, part: Part, language: Language) -> Vec<String> {
        match part {
            Part::Score => vec![format!("{}: {}", language.say(Text::Score), self.score.points)],
            _ => Vec::new(),
        }
    }
}
