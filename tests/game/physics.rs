//! The adapter's two managers, and the forces behind one of them.

use crate::common::Player;
use priests_and_ufos::addons::inspect::Part;
use priests_and_ufos::engine::object::{GameObject, Objects};
use priests_and_ufos::engine::pool::Handle;
use priests_and_ufos::engine::rigidbody::Rigidbody;
use priests_and_ufos::engine::{Vec3, vec3};
use priests_and_ufos::games::ufo::motion;
use priests_and_ufos::games::ufo::motion::{FlightManager, Impact, forces};
use priests_and_ufos::games::ufo::ruler::{Disk, DiskColour, Ruler, Throw, Worth};
use priests_and_ufos::games::ufo::settings::{Mode, Motion};
use priests_and_ufos::games::ufo::xray::parts::{KINEMATIC, PHYSICS};
use priests_and_ufos::xray::future_path;
use proptest::prelude::*;

const ROUNDS: Ruler = Ruler { mode: Mode::Rounds(3), seed: 0 };

/// Disks under one manager, with no game round them.
struct Range {
    disks: Objects<Disk>,
    flights: Box<dyn FlightManager>,
    impacts: Vec<Impact>,
}

impl Range {
    fn new(motion: Motion, ruler: Ruler) -> Self {
        Self { disks: Objects::default(), flights: motion::manager(motion, ruler), impacts: Vec::new() }
    }

    fn launch(&mut self, throw: Throw, wind: f32) -> Handle {
        let disk = self.disks.insert(GameObject::new("object", throw.from, throw.disk));
        self.flights.launch(disk, throw, wind);
        disk
    }

    fn run(&mut self, steps: u32) {
        for _ in 0..steps {
            self.flights.step(&mut self.disks);
            self.impacts.extend(self.flights.impacts());
        }
    }
}

/// From one side (-1 is the left) toward the other.
fn throw(width: f32, side: f32) -> Throw {
    let disk = Disk { colour: DiskColour::Red, width, worth: Worth::Nothing };
    Throw { disk, from: vec3(18.0 * side, 7.0, 0.0), velocity: vec3(-16.0 * side, 5.0, 0.0) }
}

fn x_after_a_second(motion: Motion, width: f32, wind: f32) -> f32 {
    let mut range = Range::new(motion, ROUNDS);
    let disk = range.launch(throw(width, -1.0), wind);
    range.run(60);
    range.disks[disk].transform.position.x
}

#[test]
fn weight_alone_gives_the_parabola_whatever_the_mass() {
    for width in [1.0, 3.0] {
        let (mut body, mut position) =
            (Rigidbody { velocity: vec3(3.0, 8.0, 0.0), mass: forces::mass(width) }, Vec3::ZERO);
        (0..120).for_each(|_| body.integrate(&mut position, forces::weight(body.mass), 1.0 / 60.0));
        assert!(position.distance(vec3(6.0, 16.0 - 2.0 * 9.81, 0.0)) < 0.001, "{position}");
    }
}

#[test]
fn drag_and_wind_follow_the_exact_solution_and_kinematic_motion_ignores_them() {
    for (width, wind) in [(1.0, 0.0), (1.0, -12.0), (3.0, 0.0), (3.0, 12.0)] {
        // dv/dt = rate × (wind − v), where the rate is 0.25 × width / width².
        let rate: f32 = 0.25 / width;
        let exact = -18.0 + wind + (16.0 - wind) * (1.0 - (-rate).exp()) / rate;
        assert!((x_after_a_second(Motion::Physics, width, wind) - exact).abs() < 0.02);
        assert!((x_after_a_second(Motion::Kinematic, width, wind) + 2.0).abs() < 0.001);
    }
}

#[test]
fn a_heavy_disk_knocks_a_light_one_back_but_only_under_physics() {
    for (motion, knocks) in [(Motion::Kinematic, 0), (Motion::Physics, 1)] {
        let mut range = Range::new(motion, ROUNDS);
        let [heavy, light] = [throw(3.0, -1.0), throw(1.0, 1.0)].map(|throw| range.launch(throw, 0.0));
        range.run(85);
        assert_eq!(range.impacts.len(), knocks);
        assert!(range.disks[heavy].last_move().x > 0.0);
        assert_eq!(range.disks[light].last_move().x > 0.0, motion == Motion::Physics);
    }
}

#[test]
fn a_fast_disk_skips_and_a_dropped_one_sinks() {
    for (across, skips) in [(12.0, true), (1.0, false)] {
        let mut range = Range::new(Motion::Physics, ROUNDS);
        range.launch(Throw { velocity: vec3(across, 5.0, 0.0), ..throw(2.0, -1.0) }, 0.0);
        range.run(400);
        assert!(range.flights.actions().is_idle());
        assert_eq!(matches!(range.impacts.first(), Some(Impact::Skip(_))), skips);
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    #[test]
    fn a_collision_keeps_momentum_and_makes_no_energy(
        masses in [1.0..4.0_f32, 1.0..4.0],
        velocity in [-20.0..20.0_f32, -20.0..20.0, -20.0..20.0].prop_map(Vec3::from),
        offset in [-0.5..0.5_f32, -0.5..0.5, -0.5..0.5].prop_map(Vec3::from),
    ) {
        let mut a = Rigidbody { velocity, mass: masses[0] };
        let mut b = Rigidbody { velocity: Vec3::X, mass: masses[1] };
        let momentum = |a: Rigidbody, b: Rigidbody| a.velocity * a.mass + b.velocity * b.mass;
        let energy = |body: Rigidbody| body.mass * body.velocity.length_squared();
        let before = (momentum(a, b), energy(a) + energy(b));
        a.collide(&mut b, offset);
        prop_assert!(momentum(a, b).distance(before.0) < 0.01 && energy(a) + energy(b) <= before.1 + 0.01);
        prop_assert!((a.velocity - b.velocity).dot(offset) < 0.001, "they are still closing");
    }
}

#[test]
fn every_disk_stays_in_the_field_for_1_2_seconds_and_ends_at_its_edge() {
    for (mode, round) in [(Mode::Rounds(5), 5), (Mode::Timed, 1), (Mode::Timed, 10)] {
        for ruler in (0..60).map(|seed| Ruler { mode, seed }) {
            let (mut range, mut launched, field) =
                (Range::new(Motion::Physics, ruler), Vec::new(), ruler.field());
            for step in 0..1700 {
                for throw in (step % 120 == 0 && step < 1200)
                    .then(|| ruler.trial(round, step / 120))
                    .into_iter()
                    .flatten()
                {
                    launched.push((range.launch(throw, ruler.wind(round)), step));
                }
                range.run(1);
                for ended in range.flights.actions().completed() {
                    let at = range.disks.remove(ended).unwrap().transform.position;
                    let &(_, began) = launched.iter().find(|&&(disk, _)| disk == ended).unwrap();
                    assert!(
                        step - began >= 72 && (at.y <= field.floor || at.x.abs() > field.half_width),
                        "{at}"
                    );
                }
                assert!(range.disks.iter().all(|(_, disk)| field.contains(disk.transform.position)));
            }
            assert!(range.flights.actions().is_idle());
        }
    }
}

#[test]
fn the_path_that_the_xray_draws_is_the_one_that_a_lone_disk_takes() {
    let mut range = Range::new(Motion::Physics, ROUNDS);
    let disk = range.launch(throw(1.0, -1.0), -9.0);
    let path = future_path(range.flights.actions().waiting()[0].action.as_ref(), range.disks[disk].transform);
    for &point in &path[1..] {
        range.run(3);
        assert_eq!(range.disks[disk].transform.position, point);
    }
    assert!(range.flights.actions().is_idle() && !range.impacts.is_empty());
}

/// Where each disk is, and how it moves.
fn flights(player: &Player) -> Vec<(Vec3, Option<Vec3>)> {
    let scene = player.recorder().scene.world();
    scene
        .actions
        .jobs()
        .map(|job| (scene.objects.info(job.target).unwrap().transform.position, job.action.velocity()))
        .collect()
}

fn is_flown_by(player: &Player, manager: Part) -> bool {
    player.recorder().scene.inspect().manager() == &manager
}

#[test]
fn the_start_card_switches_the_motion_and_the_same_disks_are_launched() {
    let [kinematic, physics] = [("kinematic", KINEMATIC), ("physics", PHYSICS)].map(|(button, manager)| {
        let mut player = Player::open("game=ufo&seed=7&mode=timed");
        player.press(button);
        player.wait(0.5);
        player.press("start");
        player.wait_until(|player| !flights(player).is_empty());
        assert!(is_flown_by(&player, manager) && player.shows("Wind") == (button == "physics"));
        flights(&player)
    });
    assert_eq!(kinematic, physics);
    assert!(Player::open("game=ufo&menu=off").targets("physics", None).is_empty());
}

#[test]
fn the_swarm_changes_its_motion_in_mid_air() {
    let mut player = Player::open("game=ufo&mode=swarm&disks=100");
    for (button, manager) in [("physics", PHYSICS), ("kinematic", KINEMATIC)] {
        player.wait(2.5);
        let (before, at) = (flights(&player), player.targets(button, None)[0]);
        player.click(at);
        assert!(flights(&player) == before && is_flown_by(&player, manager));
    }
}
