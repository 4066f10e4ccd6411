use super::{Run, expect_vector};
use crate::engine::clock::STEP;
use crate::engine::object::{GameObject, Objects};
use crate::engine::pool::Handle;
use crate::engine::rigidbody::Rigidbody;
use crate::engine::{Vec3, vec3};
use crate::games::ufo::disk::{Disk, DiskColour, Throw, Worth};
use crate::games::ufo::field::Field;
use crate::games::ufo::motion::{FlightManager, PhysicsFly, PhysicsManager};
use crate::report::case;
use anyhow::{Result, ensure};

const FIELD: Field = Field { floor: -2.0, ceiling: 30.0, half_width: 20.0, half_depth: 3.0 };
const DISK: Disk = Disk { colour: DiskColour::Green, width: 2.0, worth: Worth::Nothing };

pub fn check() -> Result<()> {
    rigid_body()?;
    flight()?;
    collisions()
}

fn rigid_body() -> Result<()> {
    case(
        "After the force (8, 0, 16) pushes a mass of 4 for 0.5 s, from (0, 0, 0) with the velocity (2, 0, 0)",
    );
    let (mut body, mut position) = (Rigidbody { velocity: vec3(2.0, 0.0, 0.0), mass: 4.0 }, Vec3::ZERO);
    body.integrate(&mut position, vec3(8.0, 0.0, 16.0), 0.5);
    expect_vector(
        "the velocity",
        body.velocity,
        vec3(3.0, 0.0, 2.0),
        &[
            (vec3(2.0, 0.0, 0.0), "the force does not change it"),
            (vec3(6.0, 0.0, 8.0), "the force is not divided by the mass"),
            (vec3(4.0, 0.0, 4.0), "the force is applied per frame instead of per second"),
            (vec3(3.0, -4.905, 2.0), "gravity is added, although the force already includes the weight"),
        ],
    )?;
    expect_vector(
        "the position",
        position,
        vec3(1.25, 0.0, 0.5),
        &[
            (vec3(1.0, 0.0, 0.0), "the term 0.5 * a * t * t is missing"),
            (vec3(1.5, 0.0, 1.0), "the step adds a * t * t instead of 0.5 * a * t * t"),
            (vec3(1.75, 0.0, 1.5), "the velocity was changed before it was used"),
        ],
    )?;

    case("After the force (0, 2, 0) pushes a mass of 0.5 for 3 s, from rest at (1, 1, 1)");
    let (mut body, mut position) = (Rigidbody { velocity: Vec3::ZERO, mass: 0.5 }, Vec3::ONE);
    body.integrate(&mut position, vec3(0.0, 2.0, 0.0), 3.0);
    expect_vector("the velocity", body.velocity, vec3(0.0, 12.0, 0.0), &[])?;
    expect_vector("the position", position, vec3(1.0, 19.0, 1.0), &[])
}

/// A manager and its disks.
struct Sky {
    manager: PhysicsManager,
    disks: Objects<Disk>,
}

impl Sky {
    fn new(has_collisions: bool) -> Self {
        Self { manager: PhysicsManager::new(FIELD, has_collisions), disks: Objects::default() }
    }

    fn launch(&mut self, from: Vec3, velocity: Vec3, wind: f32) -> Handle {
        let disk = self.disks.insert(GameObject::new("disk", from, DISK));
        self.manager.launch(disk, Throw { disk: DISK, from, velocity }, wind);
        disk
    }

    /// Returns how many impacts the step reports.
    fn step(&mut self) -> usize {
        self.manager.step(&mut self.disks);
        self.manager.impacts().len()
    }
}

fn flight() -> Result<()> {
    let (from, velocity) = (vec3(0.0, 10.0, 0.0), vec3(6.0, 4.0, 0.0));
    let mut sky = Sky::new(true);

    case("After one `launch`");
    let disk = sky.launch(from, velocity, -12.0);
    let names: Vec<_> = sky.manager.actions().jobs().map(|job| job.action.name()).collect();
    ensure!(names == ["PhysicsFly"], "the manager's actions are {names:?} instead of one PhysicsFly");

    case(
        "After 60 steps of a disk 2 wide, launched from (0, 10, 0) with the velocity (6, 4, 0) in a wind of -12",
    );
    for _ in 0..60 {
        sky.step();
    }
    let flown_alone = |width: f32, wind: f32| {
        Run::new(PhysicsFly::new(velocity, width, wind, FIELD), from, &[STEP; 60]).transform.position
    };
    expect_vector(
        "the position",
        sky.disks[disk].transform.position,
        flown_alone(2.0, -12.0),
        &[
            (from, "`step` does not run the actions"),
            (flown_alone(2.0, 0.0), "the wind was not given to the flight"),
            (flown_alone(1.0, -12.0), "the disk's width was not given to the flight"),
            (flown_alone(-12.0, 2.0), "the width and the wind have changed places"),
        ],
    )
}

fn collisions() -> Result<()> {
    let head_on = |has_collisions: bool| {
        let mut sky = Sky::new(has_collisions);
        sky.launch(vec3(-1.05, 10.0, 0.0), vec3(6.0, 0.0, 0.0), 0.0);
        sky.launch(vec3(1.05, 10.0, 0.0), vec3(-6.0, 0.0, 0.0), 0.0);
        sky
    };
    let mut sky = head_on(true);

    case("After the step in which two disks meet");
    let count = sky.step();
    ensure!(count == 1, "there are {count} impacts instead of 1, so `find_impacts` did not follow the move");

    case("One step after two disks bounced apart");
    let count = sky.step();
    ensure!(count == 0, "the length of `impacts` is {count} instead of 0, so old impacts are not cleared");

    case("When two disks meet and `has_collisions` is false");
    let count = head_on(false).step();
    ensure!(count == 0, "the length of `impacts` is {count} instead of 0");
    Ok(())
}
