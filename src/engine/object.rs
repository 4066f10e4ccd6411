//! Unity's `GameObject`: something that actions can move.

use super::Vec3;
use super::pool::{Handle, Pool};
use super::transform::Transform;

pub struct GameObject<T> {
    /// The X-ray shows this name. Do not keep a score or an identity in it.
    pub name: &'static str,
    /// Relative to the parent, if the object has one.
    pub transform: Transform,
    /// Whatever else the game knows about this object, such as a disk's colour.
    pub data: T,
    /// The transform one step ago. Drawing blends the two, so that movement is smooth at any frame rate.
    previous: Transform,
    parent: Option<Handle>,
}

/// The game objects of a scene.
pub type Objects<T> = Pool<GameObject<T>>;

impl<T> GameObject<T> {
    pub fn new(name: &'static str, position: Vec3, data: T) -> Self {
        let transform = Transform::at(position);
        Self { name, transform, data, previous: transform, parent: None }
    }

    /// The transform between the last two steps. `blend` is 1 for the latest step, and 0 for the step before.
    #[inline(always)]
    pub fn blended(&self, blend: f32) -> Transform {
        self.previous.lerp(self.transform, blend)
    }

    /// How far the object moved in the last step.
    pub fn last_move(&self) -> Vec3 {
        self.transform.position - self.previous.position
    }
}

impl<T> Objects<T> {
    /// Makes `child` move with `parent`, or with nothing. The child stays at the same place in the world.
    pub fn set_parent(&mut self, child: Handle, parent: Option<Handle>) {
        let old = self.parent_transform(&self[child], 1.0);
        self[child].parent = parent;
        let new = self.parent_transform(&self[child], 1.0);
        let object = &mut self[child];
        object.transform = object.transform.to_world(old).to_local(new);
        object.previous = object.previous.to_world(old).to_local(new);
    }

    /// Where `object` is in the world, at `blend` between the last two steps.
    pub fn world_transform(&self, object: &GameObject<T>, blend: f32) -> Transform {
        let local = object.blended(blend);
        match object.parent {
            Some(_) => local.to_world(self.parent_transform(object, blend)),
            None => local,
        }
    }

    /// Where the parent of `object` is in the world.
    pub fn parent_transform(&self, object: &GameObject<T>, blend: f32) -> Transform {
        match object.parent.and_then(|parent| self.get(parent)) {
            Some(parent) => self.world_transform(parent, blend),
            None => Transform::IDENTITY,
        }
    }

    /// Remembers where every object is, before a step moves it.
    pub fn remember_transforms(&mut self) {
        for object in self.items_mut() {
            object.previous = object.transform;
        }
    }
}
