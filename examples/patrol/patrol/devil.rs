//! A devil patrols with a repeating `Sequence`, and suspends it to chase the priest.

use priests_and_ufos::engine::actions::ActionId;
use priests_and_ufos::prelude::*;

pub const SIGHT: f32 = 3.2;
const GIVES_UP_AT: f32 = 4.0;
const CATCHES_AT: f32 = 0.9;
/// In units per second.
const SPEED: f32 = 3.2;

/// A devil reports what has happened, and does not know what the game does about it.
pub enum Event {
    Escaped,
    Caught,
}

pub struct Devil {
    pub object: Handle,
    patrol: ActionId,
    /// The point where the devil left its patrol, until it is back there.
    post: Option<Vec3>,
    pub is_chasing: bool,
}

impl Devil {
    /// The devil takes `seconds` to cross the field, and the same time to come back.
    pub fn new(at: Vec3, seconds: f32, world: &mut World) -> Self {
        let object = world.spawn("devil", at);
        let lap = vec![MoveTo::new(at.with_z(-at.z), seconds).into(), MoveTo::new(at, seconds).into()];
        let patrol = world.run(object, Sequence::new(lap).repeated(Repeat::Forever));
        Self { object, patrol, post: None, is_chasing: false }
    }

    /// Starts a chase, gives up, or goes back to the patrol.
    pub fn watch(&mut self, priest: Vec3, world: &mut World) -> Option<Event> {
        let (at, actions) = (world.position(self.object), &mut world.actions);
        let (distance, was_chasing) = (at.distance(priest), self.is_chasing);
        self.is_chasing = distance < if was_chasing { GIVES_UP_AT } else { SIGHT };
        if self.is_chasing || was_chasing {
            let post = *self.post.get_or_insert(at);
            let to = if self.is_chasing { priest } else { post };
            actions.set_suspended(self.patrol, true);
            actions.cancel(|job| job.target == self.object && job.id != self.patrol);
            actions.run(self.object, MoveTo::new(to, at.distance(to) / SPEED));
        } else if actions.completed().contains(&self.object) {
            // The walk back to its post has ended.
            self.post = None;
            actions.set_suspended(self.patrol, false);
        }
        match (was_chasing, self.is_chasing) {
            _ if distance < CATCHES_AT => Some(Event::Caught),
            (true, false) => Some(Event::Escaped),
            _ => None,
        }
    }
}
