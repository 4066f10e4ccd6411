//! The pool, parents, the camera and the clock.

use priests_and_ufos::engine::camera::{Camera, Viewpoint};
use priests_and_ufos::engine::clock::Clock;
use priests_and_ufos::engine::object::{GameObject, Objects};
use priests_and_ufos::engine::pool::{Pool, Slots, Stale};
use priests_and_ufos::engine::{Rect, Vec3, vec3};
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    #[test]
    fn the_pool_grows_to_its_peak_and_stale_handles_are_errors(moves in vec(any::<Option<usize>>(), 0..80)) {
        let (mut pool, mut live, mut freed, mut peak) = (Pool::default(), Vec::new(), Vec::new(), 0);
        for (item, choice) in moves.into_iter().enumerate() {
            if let Some(choice) = choice.filter(|_| !live.is_empty()) {
                let (handle, item) = live.swap_remove(choice % live.len());
                prop_assert_eq!(pool.remove(handle), Ok(item));
                freed.push(handle);
            } else {
                live.push((pool.insert(item), item));
            }
            peak = live.len().max(peak);
            for &handle in &freed {
                prop_assert_eq!(pool.remove(handle), Err(Stale));
                prop_assert_eq!(pool.get_mut(handle), None);
            }
            prop_assert_eq!((pool.counts().created, pool.counts().in_use), (peak, live.len()));
        }
    }

    #[test]
    fn the_camera_frames_its_points_and_unprojects_them(
        points in vec([-20.0..20.0_f32, -2.0..15.0, -10.0..10.0].prop_map(Vec3::from), 3..9),
        size in [320.0..2560.0_f32, 320.0..1080.0],
        flattening in 0.0..0.6_f32,
    ) {
        let viewpoints = [0.0, 64.0].map(|yaw| Viewpoint { yaw, distance: 60.0, height: 20.0 });
        let area = Rect::new(0.0, 0.0, size[0], size[1]);
        let cameras = [Camera::framing(viewpoints, &points, area), Camera::fit(viewpoints[1], flattening, &points, area)];
        for (camera, &point) in cameras.iter().flat_map(|camera| points.iter().map(move |point| (camera, point))) {
            let spot = camera.project(point);
            prop_assert!(Rect::new(-0.1, -0.1, size[0] + 0.2, size[1] + 0.2).contains(spot.at));
            prop_assert!(camera.unproject(spot.at, spot.depth).distance(point) < 0.001);
        }
    }

    #[test]
    fn the_clock_drops_no_time_between_slices(slices in vec(0.0..0.1_f64, 1..300)) {
        let mut clock = Clock::default();
        let steps: u32 = slices.iter().map(|&slice| clock.steps(slice)).sum();
        prop_assert_eq!(steps, (slices.iter().sum::<f64>() * 60.0) as u32);
    }
}

#[test]
fn a_child_rides_on_its_parent_and_neither_boarding_nor_leaving_moves_it() {
    let mut bodies = Objects::default();
    let [boat, figure] =
        [vec3(4.0, 0.0, 0.0), vec3(5.0, 1.0, 0.0)].map(|at| bodies.insert(GameObject::new("object", at, ())));
    let place = |bodies: &Objects<()>, blend| bodies.world_transform(&bodies[figure], blend).position;
    bodies.set_parent(figure, Some(boat));
    assert_eq!(place(&bodies, 1.0), vec3(5.0, 1.0, 0.0));
    bodies[boat].transform.position.x = -4.0;
    assert_eq!([0.5, 1.0].map(|blend| place(&bodies, blend).x), [1.0, -3.0]);
    bodies.set_parent(figure, None);
    bodies[boat].transform.position.x = 0.0;
    assert_eq!(place(&bodies, 1.0), vec3(-3.0, 1.0, 0.0));
}

#[test]
fn a_child_turns_and_grows_with_its_parent() {
    let mut world: priests_and_ufos::prelude::World = Default::default();
    let (wheel, spoke) = (world.spawn("wheel", Vec3::X), world.spawn("spoke", Vec3::X * 2.0));
    world.objects.set_parent(spoke, Some(wheel));
    world.objects[wheel].transform.rotation = 90.0;
    world.objects[wheel].transform.scale = 3.0;
    let turned = world.transform(spoke, 1.0);
    assert!(
        turned.position.distance(vec3(1.0, 3.0, 0.0)) < 0.001
            && (turned.rotation, turned.scale) == (90.0, 3.0)
    );
    world.objects.set_parent(spoke, None);
    assert!(world.position(spoke).distance(turned.position) < 0.001);
}
