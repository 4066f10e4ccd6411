//! Game objects, together with the actions that move them.

use super::Vec3;
use super::actions::{Action, ActionId, ActionManager};
use super::clock::STEP;
use super::object::{GameObject, Objects};
use super::pool::{Handle, Slots};
use super::transform::Transform;

/// `T` is the data that the game keeps for each object.
///
/// ```
/// use priests_and_ufos::prelude::*;
///
/// let mut world: World = World::default();
/// let boat = world.spawn("boat", Vec3::ZERO);
/// world.run(boat, MoveTo::new(Vec3::X, 0.5));
/// while !world.actions.is_idle() {
///     world.step();
/// }
/// assert_eq!(world.position(boat), Vec3::X);
/// ```
pub struct World<T = ()> {
    pub objects: Objects<T>,
    pub actions: ActionManager,
}

/// Read-only access to a scene's objects and actions, whatever data its objects have.
#[derive(Clone, Copy)]
pub struct WorldView<'a> {
    pub objects: &'a dyn AnyObjects,
    pub actions: &'a ActionManager,
}

impl<T> Default for World<T> {
    fn default() -> Self {
        Self { objects: Objects::default(), actions: ActionManager::default() }
    }
}

impl<T> World<T> {
    /// Adds an object: Unity's `Instantiate`.
    pub fn spawn(&mut self, name: &'static str, position: Vec3) -> Handle
    where
        T: Default,
    {
        self.spawn_with(name, position, T::default())
    }

    pub fn spawn_with(&mut self, name: &'static str, position: Vec3, data: T) -> Handle {
        self.objects.insert(GameObject::new(name, position, data))
    }

    /// Cancels an object's actions and removes the object: Unity's `Destroy`.
    pub fn destroy(&mut self, object: Handle) {
        self.actions.cancel(|job| job.target == object);
        self.objects.remove(object).expect("an object can be destroyed only once");
    }

    /// Queues an action for an object: the course's `RunAction`.
    pub fn run(&mut self, object: Handle, action: impl Action) -> ActionId {
        self.actions.run(object, action)
    }

    /// Runs the actions for one fixed step.
    pub fn step(&mut self) {
        self.actions.step(&mut self.objects, STEP);
    }

    /// Where an object is in the world after the last step. Use this in rules.
    pub fn position(&self, object: Handle) -> Vec3 {
        self.transform(object, 1.0).position
    }

    /// Where to draw an object. `blend` is `frame.info.blend`.
    pub fn transform(&self, object: Handle, blend: f32) -> Transform {
        self.objects.world_transform(&self.objects[object], blend)
    }

    pub fn view(&self) -> WorldView<'_> {
        WorldView { objects: &self.objects, actions: &self.actions }
    }
}

/// A pool of game objects, without the game's own data.
pub trait AnyObjects: Slots {
    /// `None` if the object has been removed.
    fn info(&self, object: Handle) -> Option<ObjectInfo>;
}

pub struct ObjectInfo {
    pub name: &'static str,
    /// Relative to the parent. This is the transform that actions change.
    pub transform: Transform,
    /// Where the parent is in the world.
    pub parent: Transform,
}

impl ObjectInfo {
    pub fn world_position(&self) -> Vec3 {
        self.transform.to_world(self.parent).position
    }
}

impl<T> AnyObjects for Objects<T> {
    fn info(&self, object: Handle) -> Option<ObjectInfo> {
        let object = self.get(object)?;
        Some(ObjectInfo {
            name: object.name,
            transform: object.transform,
            parent: self.parent_transform(object, 1.0),
        })
    }
}
