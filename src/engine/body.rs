//! Where things are: the course's `Transform`. World units, with x right, y up and z away.

use super::Vec3;
use super::pool::{Handle, Pool};

/// A position that actions can move, and a game's own data about what is there.
pub struct Body<T> {
    /// Relative to the parent, if there is one.
    pub position: Vec3,
    /// The position a step ago, to draw between steps.
    previous: Vec3,
    parent: Option<Handle>,
    pub data: T,
}

/// The bodies of a scene.
pub type Bodies<T> = Pool<Body<T>>;

impl<T> Body<T> {
    pub fn new(data: T, position: Vec3) -> Self {
        Self { position, previous: position, parent: None, data }
    }

    /// How far it moved in the last step.
    pub fn last_move(&self) -> Vec3 {
        self.position - self.previous
    }
}

impl<T> Bodies<T> {
    /// Makes `child` ride on `parent`, or on nothing, without moving it in the world.
    pub fn set_parent(&mut self, child: Handle, parent: Option<Handle>) {
        let shift = self.origin(self[child].parent, 1.0) - self.origin(parent, 1.0);
        let body = &mut self[child];
        body.position += shift;
        body.previous += shift;
        body.parent = parent;
    }

    /// Where `body` is in the world, `blend` of the way from a step ago to now.
    pub fn locate(&self, body: &Body<T>, blend: f32) -> Vec3 {
        body.previous.lerp(body.position, blend) + self.origin(body.parent, blend)
    }

    /// Forgets where everything was a step ago.
    pub fn settle(&mut self) {
        self.items_mut().for_each(|body| body.previous = body.position);
    }

    fn origin(&self, mut parent: Option<Handle>, blend: f32) -> Vec3 {
        let mut origin = Vec3::ZERO;
        while let Some(body) = parent.map(|handle| &self[handle]) {
            origin += body.previous.lerp(body.position, blend);
            parent = body.parent;
        }
        origin
    }
}
