use super::{Run, expect_vector};
use crate::engine::actions::Fly;
use crate::engine::ballistics::integrate;
use crate::engine::{Vec3, vec3};
use crate::report::case;
use anyhow::Result;

const FROM: Vec3 = vec3(0.0, 10.0, 0.0);
const VELOCITY: Vec3 = vec3(4.0, 6.0, 2.0);
const THROW: &str = "from (0, 10, 0) with the velocity (4, 6, 2)";

// The points of that throw's parabola.
const AFTER_HALF_A_SECOND: Vec3 = vec3(2.0, 11.774, 1.0);
const AFTER_ONE_SECOND: Vec3 = vec3(4.0, 11.095, 2.0);

pub fn check() -> Result<()> {
    integrator()?;
    action()
}

fn integrator() -> Result<()> {
    case(format!("After `integrate` for 0.5 s {THROW}"));
    let (mut position, mut velocity) = (FROM, VELOCITY);
    integrate(&mut position, &mut velocity, 0.5);
    let rising_at = |speed: f32| VELOCITY.with_y(speed);
    expect_vector(
        "the velocity",
        velocity,
        rising_at(1.095),
        &[
            (VELOCITY, "gravity does not change it"),
            (rising_at(10.905), "gravity pulls upward"),
            (rising_at(-3.81), "gravity is applied per frame instead of per second"),
        ],
    )?;
    let at_height = |y: f32| AFTER_HALF_A_SECOND.with_y(y);
    expect_vector(
        "the position",
        position,
        AFTER_HALF_A_SECOND,
        &[
            (at_height(13.0), "the term 0.5 * a * t * t is missing"),
            (at_height(10.5475), "the step adds a * t * t instead of 0.5 * a * t * t"),
            (at_height(9.321), "the velocity was changed before it was used"),
            (at_height(14.226), "the term 0.5 * a * t * t points upward"),
        ],
    )?;

    case(format!("After `integrate` for 0.5 s and then for 2.5 s {THROW}"));
    integrate(&mut position, &mut velocity, 2.5);
    expect_vector("the velocity", velocity, rising_at(-23.43), &[])?;
    expect_vector("the position", position, vec3(12.0, -16.145, 6.0), &[])
}

fn action() -> Result<()> {
    let run = |steps: &[f32]| Run::new(Fly::new(VELOCITY, 1.0), FROM, steps);

    case(format!("After two steps of 0.25 s in a 1 s `Fly` {THROW}"));
    let flying = run(&[0.25, 0.25]);
    flying.expect_at(AFTER_HALF_A_SECOND, &[(vec3(2.0, 12.387, 1.0), "the new velocity is not kept")])?;
    flying.expect_running()?;

    case(format!("After two steps of 0.75 s in a 1 s `Fly` {THROW}"));
    let landed = run(&[0.75, 0.75]);
    landed.expect_done(0.5)?;
    landed.expect_at(
        AFTER_ONE_SECOND,
        &[
            (vec3(6.0, 7.964, 3.0), "the object flew for 1.5 s, past the end of its flight"),
            (vec3(3.0, 11.741, 1.5), "the last 0.25 s of the flight are missing"),
            (vec3(1.0, 11.193, 0.5), "the timer was advanced before its remaining time was read"),
        ],
    )
}
