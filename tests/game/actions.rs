//! Actions, and the manager that runs them.

use priests_and_ufos::engine::actions::{
    Action, ActionManager, Delay, Easing, EventKind, Fly, MoveTo, Parallel, Progress, Repeat, RotateBy,
    ScaleTo, Sequence,
};
use priests_and_ufos::engine::events::EventReader;
use priests_and_ufos::engine::object::{GameObject, Objects};
use priests_and_ufos::engine::pool::Handle;
use priests_and_ufos::engine::transform::Transform;
use priests_and_ufos::engine::{Vec3, vec3};
use priests_and_ufos::games::crossing::hop::Hop;
use proptest::collection::vec;
use proptest::prelude::*;

fn to(x: f32, seconds: f32) -> Box<dyn Action> {
    MoveTo::new(Vec3::X * x, seconds).into()
}

fn stage() -> (ActionManager, Objects<()>, Handle) {
    let mut bodies = Objects::default();
    let body = bodies.insert(GameObject::new("object", Vec3::ZERO, ()));
    (ActionManager::default(), bodies, body)
}

fn kinds(actions: &ActionManager, reader: &mut EventReader) -> Vec<EventKind> {
    reader.read(actions.events()).map(|event| event.kind).collect()
}

/// An action that ends, in a form that a failing test can print.
#[derive(Clone, Debug)]
enum Plan {
    Leaf { kind: u8, at: [f32; 3], tenths: u8 },
    Sequence { children: Vec<Plan>, laps: u32 },
}

impl Plan {
    fn any() -> impl Strategy<Value = Self> {
        let leaf = (0..6_u8, [-5.0..5.0_f32, -5.0..5.0, -5.0..5.0], 0..10_u8);
        leaf.prop_map(|(kind, at, tenths)| Self::Leaf { kind, at, tenths }).prop_recursive(
            3,
            12,
            3,
            |child| {
                (vec(child, 0..4), 0..3_u32).prop_map(|(children, laps)| Self::Sequence { children, laps })
            },
        )
    }

    fn seconds(&self) -> f32 {
        match self {
            Self::Leaf { tenths, .. } => f32::from(*tenths) / 10.0,
            Self::Sequence { children, laps } => {
                children.iter().map(Self::seconds).sum::<f32>() * *laps as f32
            }
        }
    }

    fn action(&self) -> Box<dyn Action> {
        let move_to = |at: [f32; 3]| MoveTo::new(at.into(), self.seconds());
        match *self {
            Self::Leaf { kind: 0, .. } => Delay::new(self.seconds()).into(),
            Self::Leaf { kind: 1, at, .. } => Fly::new(at.into(), self.seconds()).into(),
            Self::Leaf { kind: 2, at, .. } => move_to(at).eased(Easing::InOut).into(),
            Self::Leaf { kind: 3, at, .. } => Hop::new(at.into(), 1.0, self.seconds()).into(),
            Self::Leaf { kind: 4, at, .. } => Parallel::new(vec![
                RotateBy::new(at[0], self.seconds()).into(),
                ScaleTo::new(at[1], self.seconds() / 2.0).eased(Easing::Out).into(),
            ])
            .into(),
            Self::Leaf { at, .. } => move_to(at).into(),
            Self::Sequence { ref children, laps } => {
                Sequence::new(children.iter().map(Self::action).collect())
                    .repeated(Repeat::Times(laps))
                    .into()
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn an_action_ends_the_same_however_time_is_sliced(plan in Plan::any(), slices in vec(0.001..0.7_f32, 1..20)) {
        let (mut action, duration, mut spent) = (plan.action(), plan.seconds(), 0.0);
        let (mut whole, mut sliced) = (Transform::IDENTITY, Transform::IDENTITY);
        prop_assert_ne!(plan.action().advance(&mut whole, duration + 1.0), Progress::Running);
        for &slice in slices.iter().cycle() {
            spent += slice;
            if let Progress::Done { time_left } = action.advance(&mut sliced, slice) {
                spent -= time_left;
                break;
            }
        }
        prop_assert!((spent - duration).abs() < 0.005, "{spent} s, not {duration}");
        let error = whole.position.distance(sliced.position) + (whole.rotation - sliced.rotation).abs() + (whole.scale - sliced.scale).abs();
        prop_assert!(error < 0.01, "{whole:?} against {sliced:?}");
    }

    #[test]
    fn flight_follows_the_parabola(up in -10.0..20.0_f32, slices in vec(0.0..0.1_f32, 1..40)) {
        let (mut flight, mut at, mut t) = (Fly::new(vec3(-17.0, up, 2.0), 9.0), Transform::at(vec3(18.0, 6.0, 0.0)), 0.0);
        for slice in slices {
            flight.advance(&mut at, slice);
            t += slice;
            prop_assert!(at.position.distance(vec3(18.0 - 17.0 * t, 6.0 + up * t - 4.905 * t * t, 2.0 * t)) < 0.001);
        }
    }
}

#[test]
fn a_child_starts_on_its_turn_with_the_time_left_over() {
    let (mut legs, mut at) = (Sequence::new(vec![to(4.0, 1.0), to(0.0, 1.0)]), Transform::IDENTITY);
    legs.advance(&mut at, 0.5);
    assert_eq!(at.position.x, 2.0);
    legs.advance(&mut at, 0.75);
    assert_eq!(at.position.x, 3.0);
}

#[test]
fn an_empty_sequence_or_zero_repeats_end_at_once_and_move_nothing() {
    let empty = || Sequence::new(Vec::new());
    let never = Sequence::new(vec![to(4.0, 1.0)]).repeated(Repeat::Times(0));
    for mut sequence in [empty(), empty().repeated(Repeat::Forever), never] {
        let mut at = Transform::IDENTITY;
        assert_eq!(
            (sequence.advance(&mut at, 0.5), at),
            (Progress::Done { time_left: 0.5 }, Transform::IDENTITY)
        );
    }
}

#[test]
fn an_endless_sequence_keeps_time_and_gives_the_frame_back() {
    let mut at = Transform::IDENTITY;
    let mut shuttle = Sequence::new(vec![to(4.0, 1.0), to(0.0, 1.0)]).repeated(Repeat::Forever);
    assert_eq!((shuttle.advance(&mut at, 100.25), at.position.x), (Progress::Running, 1.0));
    let mut instant = Sequence::new(vec![Delay::new(0.0).into()]).repeated(Repeat::Forever);
    assert_eq!(instant.advance(&mut at, 1.0), Progress::Running);
}

#[test]
fn an_action_waits_then_starts_once_and_completes_once() {
    let (mut actions, mut bodies, body) = stage();
    actions.run(body, MoveTo::new(Vec3::X, 3.0));
    let mut reader = EventReader::default();
    assert_eq!(kinds(&actions, &mut reader), [EventKind::Queued]);
    assert_eq!((actions.waiting().len(), actions.running().len()), (1, 0));
    for expected in [&[EventKind::Started][..], &[], &[EventKind::Completed], &[]] {
        actions.step(&mut bodies, 1.0);
        assert_eq!(kinds(&actions, &mut reader), expected);
    }
    assert!(actions.is_idle());
}

#[test]
fn a_suspended_action_holds_and_a_cancelled_one_never_completes() {
    let (mut actions, mut bodies, body) = stage();
    let id = actions.run(body, MoveTo::new(Vec3::X * 4.0, 4.0));
    for (suspended, x) in [(false, 1.0), (true, 1.0), (false, 2.0)] {
        actions.set_suspended(id, suspended);
        actions.step(&mut bodies, 1.0);
        assert_eq!(bodies[body].transform.position.x, x);
    }
    actions.cancel(|job| job.id == id);
    actions.step(&mut bodies, 9.0);
    assert_eq!(
        (bodies[body].transform.position.x, kinds(&actions, &mut EventReader::default())),
        (2.0, vec![EventKind::Queued, EventKind::Started, EventKind::Cancelled])
    );
}

#[test]
fn an_old_flight_does_not_steer_a_recycled_body() {
    let (mut actions, mut bodies, old) = stage();
    actions.run(old, Fly::new(Vec3::X, 9.0));
    actions.step(&mut bodies, 1.0);
    assert!(bodies.remove(old).is_ok());
    let new = bodies.insert(GameObject::new("object", Vec3::ZERO, ()));
    actions.step(&mut bodies, 1.0);
    assert_eq!((new.slot, bodies[new].transform.position), (old.slot, Vec3::ZERO));
    assert!(actions.is_idle());
}

#[test]
fn parallel_actions_each_do_their_part_and_end_with_the_longest() {
    let parts =
        vec![to(4.0, 1.0), RotateBy::new(90.0, 2.0).into(), ScaleTo::new(3.0, 2.0).eased(Easing::In).into()];
    let (mut together, mut transform) = (Parallel::new(parts), Transform::IDENTITY);
    assert_eq!(together.advance(&mut transform, 1.0), Progress::Running);
    assert_eq!(transform, Transform { position: Vec3::X * 4.0, rotation: 45.0, scale: 1.5 });
    assert_eq!(together.advance(&mut transform, 1.25), Progress::Done { time_left: 0.25 });
    assert_eq!((transform.rotation, transform.scale), (90.0, 3.0));
}
