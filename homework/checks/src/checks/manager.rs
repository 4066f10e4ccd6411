use super::{Walk, expect_vector};
use crate::engine::Vec3;
use crate::engine::actions::{ActionId, ActionManager, EventKind};
use crate::engine::events::EventReader;
use crate::engine::object::{GameObject, Objects};
use crate::engine::pool::Handle;
use crate::report::case;
use anyhow::{Result, ensure};

/// A manager, and objects that each walk along x at 1 unit a second.
#[derive(Default)]
struct Walkers {
    manager: ActionManager,
    objects: Objects<()>,
}

#[derive(Clone, Copy)]
struct Walker {
    object: Handle,
    id: ActionId,
}

impl Walkers {
    fn add(&mut self, seconds: f32) -> Walker {
        let object = self.objects.insert(GameObject::new("walker", Vec3::ZERO, ()));
        Walker { object, id: self.manager.run(object, Walk::new(Vec3::X, seconds)) }
    }

    fn step(&mut self, seconds: f32) {
        self.manager.step(&mut self.objects, seconds);
    }

    fn expect_x(&self, walker: Walker, wanted: f32, mistakes: &[(f32, &str)]) -> Result<()> {
        let mistakes: Vec<_> = mistakes.iter().map(|&(x, cause)| (Vec3::X * x, cause)).collect();
        let position = self.objects[walker.object].transform.position;
        expect_vector("an object's position", position, Vec3::X * wanted, &mistakes)
    }

    fn expect_running(&self, wanted: usize) -> Result<()> {
        let (waiting, running) = (self.manager.waiting().len(), self.manager.running().len());
        ensure!(waiting == 0, "the length of `waiting` is {waiting} instead of 0");
        ensure!(running == wanted, "the length of `running` is {running} instead of {wanted}");
        Ok(())
    }

    /// Looks only at the events of one action, so the order of different actions does not matter.
    fn expect_events(&self, id: ActionId, wanted: &[EventKind]) -> Result<()> {
        let events = EventReader::default().read(self.manager.events());
        let kinds: Vec<_> = events.filter(|event| event.id == id).map(|event| event.kind).collect();
        ensure!(kinds == wanted, "the action's events are {kinds:?} instead of {wanted:?}");
        Ok(())
    }
}

const STARTED: &[EventKind] = &[EventKind::Queued, EventKind::Started];
const COMPLETED: &[EventKind] = &[EventKind::Queued, EventKind::Started, EventKind::Completed];

pub fn check() -> Result<()> {
    one_action()?;
    several_actions()?;
    suspended_action()?;
    missing_target()
}

fn one_action() -> Result<()> {
    let mut walkers = Walkers::default();
    let walker = walkers.add(1.0);

    case("After a step of 0.25 s with one new action that moves 1 along x in 1 s");
    walkers.step(0.25);
    walkers.expect_running(1)?;
    walkers.expect_events(walker.id, STARTED)?;
    walkers.expect_x(walker, 0.25, &[(0.0, "an action does not advance in the step that starts it")])?;

    case("After two steps of 0.25 s with one action that moves 1 along x in 1 s");
    walkers.step(0.25);
    walkers.expect_running(1)?;
    walkers.expect_events(walker.id, STARTED)?;
    walkers.expect_x(walker, 0.5, &[])?;

    case("After 1.25 s with one action that takes 1 s");
    walkers.step(0.75);
    walkers.expect_running(0)?;
    walkers.expect_events(walker.id, COMPLETED)?;
    ensure!(walkers.manager.completed() == [walker.object], "the job was not given to `complete`");
    Ok(())
}

fn several_actions() -> Result<()> {
    let mut walkers = Walkers::default();
    let durations = [0.125, 0.125, 1.0, 0.125, 1.0];
    let all = durations.map(|seconds| walkers.add(seconds));
    case("After a step of 0.25 s with 5 actions, of which 3 end");
    walkers.step(0.25);
    for (walker, seconds) in all.into_iter().zip(durations) {
        walkers.expect_x(
            walker,
            seconds.min(0.25),
            &[(0.0, "removing one job made the loop skip another")],
        )?;
        walkers.expect_events(walker.id, if seconds < 0.25 { COMPLETED } else { STARTED })?;
    }
    walkers.expect_running(2)?;

    case("After a step that starts 1 action while 2 others are running");
    walkers.add(1.0);
    walkers.step(0.25);
    walkers.expect_running(3)?;
    walkers.expect_x(all[2], 0.5, &[])
}

fn suspended_action() -> Result<()> {
    let mut walkers = Walkers::default();
    let [first, suspended, last] = [1.0; 3].map(|seconds| walkers.add(seconds));
    case("After an action ran for 0.25 s and was then suspended for 0.25 s");
    walkers.step(0.25);
    walkers.manager.set_suspended(suspended.id, true);
    walkers.step(0.25);
    walkers.expect_x(suspended, 0.25, &[(0.5, "a suspended job still advances")])?;

    case("After 0.5 s with 3 actions, of which 1 is suspended");
    walkers.expect_running(3)?;
    for walker in [first, last] {
        walkers.expect_x(walker, 0.5, &[(0.25, "the suspended job stopped another job too")])?;
    }
    Ok(())
}

fn missing_target() -> Result<()> {
    let mut walkers = Walkers::default();
    let first = walkers.add(1.0);
    // Removing an object is a later exercise. A handle of another generation is stale in the same way.
    let stale = Handle { generation: first.object.generation + 1, ..first.object };
    let id = walkers.manager.run(stale, Walk::new(Vec3::X, 1.0));
    let last = walkers.add(1.0);

    case("After a step of 0.25 s with 3 actions, of which 1 has a target that is gone");
    walkers.step(0.25);
    walkers.expect_running(2)?;
    for walker in [first, last] {
        walkers.expect_x(walker, 0.25, &[(0.0, "removing one job made the loop skip another")])?;
    }
    let mut events = EventReader::default().read(walkers.manager.events());
    let has_ended = events.any(|event| event.id == id && !STARTED.contains(&event.kind));
    ensure!(!has_ended, "that action reported its end, but it should leave with no event");
    Ok(())
}
