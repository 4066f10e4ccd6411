//! A devil patrols by a repeating `Sequence`, and suspends it to give chase.

use super::events::Event;
use priests_and_ufos::engine::Vec3;
use priests_and_ufos::engine::actions::{ActionId, ActionManager, MoveTo, Repeat, Sequence};
use priests_and_ufos::engine::body::{Bodies, Body};
use priests_and_ufos::engine::pool::Handle;

pub const SIGHT: f32 = 3.2;
const GIVES_UP_AT: f32 = 4.0;
const CATCHES_AT: f32 = 0.9;
/// In units a second.
const SPEED: f32 = 3.2;

pub struct Devil {
    pub body: Handle,
    patrol: ActionId,
    /// Where it left its patrol, until it is back there.
    post: Option<Vec3>,
    pub is_chasing: bool,
}

impl Devil {
    /// It takes `seconds` to cross the field, and as long to come back.
    pub fn new(at: Vec3, seconds: f32, bodies: &mut Bodies<()>, actions: &mut ActionManager) -> Self {
        let body = bodies.insert(Body::new((), at));
        let lap = vec![MoveTo::new(at.with_z(-at.z), seconds).into(), MoveTo::new(at, seconds).into()];
        let patrol = actions.run(body, Sequence::new(lap).repeated(Repeat::Forever));
        Self { body, patrol, post: None, is_chasing: false }
    }

    /// Gives chase, gives up, or takes up the patrol again. Returns the event to publish.
    pub fn watch(&mut self, at: Vec3, priest: Vec3, actions: &mut ActionManager) -> Option<Event> {
        let (distance, was_chasing) = (at.distance(priest), self.is_chasing);
        self.is_chasing = distance < if was_chasing { GIVES_UP_AT } else { SIGHT };
        if self.is_chasing || was_chasing {
            let post = *self.post.get_or_insert(at);
            let to = if self.is_chasing { priest } else { post };
            actions.set_suspended(self.patrol, true);
            actions.cancel(|job| job.target == self.body && job.id != self.patrol);
            actions.run(self.body, MoveTo::new(to, at.distance(to) / SPEED));
        } else if actions.completed().any(|body| body == self.body) {
            // The walk back to its post has ended.
            self.post = None;
            actions.set_suspended(self.patrol, false);
        }
        match (was_chasing, self.is_chasing) {
            _ if distance < CATCHES_AT => Some(Event::Caught),
            (false, true) => Some(Event::Spotted),
            (true, false) => Some(Event::Escaped),
            _ => None,
        }
    }
}
