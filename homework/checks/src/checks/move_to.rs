use super::{Run, is_near, rounded, show};
use crate::engine::actions::{Action, Easing, MoveTo};
use crate::engine::{Vec3, vec3};
use crate::report::case;
use anyhow::{Result, ensure};

const FROM: Vec3 = at(2.0);
const TO: Vec3 = at(10.0);

const fn at(x: f32) -> Vec3 {
    vec3(x, 0.0, 0.0)
}

/// Runs a move from x = 2 to x = 10 that takes 2 s.
fn run(steps: &[f32]) -> Run<MoveTo> {
    Run::new(MoveTo::new(TO, 2.0), FROM, steps)
}

pub fn check() -> Result<()> {
    case("In a 2 s move from x = 2 to x = 10");
    let [short, long] = [0.25, 0.5].map(|seconds| run(&[seconds]).transform.position);
    ensure!(
        long == FROM || !is_near(short, long),
        "a step of 0.25 s and a step of 0.5 s both end at {}, so the object moves per frame instead of per second",
        show(long)
    );

    case("After 0.5 s of a 2 s move from x = 2 to x = 10");
    let started = run(&[0.5]);
    started.expect_at(
        at(4.0),
        &[
            (FROM, "the position is not set after the time has been counted"),
            (at(2.5), "the move does not start from the object's position"),
            (at(6.0), "the seconds are not divided by the duration"),
        ],
    )?;
    started.expect_running()?;
    let fraction = rounded(started.action.fraction_done());
    ensure!(
        fraction == 0.25,
        "fraction_done() is {fraction} instead of 0.25, so `timer` does not count the time"
    );

    case("After two steps of 0.5 s in a 2 s move from x = 2 to x = 10");
    run(&[0.5, 0.5])
        .expect_at(at(6.0), &[(at(7.0), "the line starts at the current position, not at the first one")])?;

    case("After steps of 1.5 s and 1.25 s in a 2 s move from x = 2 to x = 10");
    let ended = run(&[1.5, 1.25]);
    ended.expect_at(
        TO,
        &[
            (at(13.0), "the object does not stop at `to`"),
            (at(8.0), "the last step does not move the object"),
        ],
    )?;
    ended.expect_done(0.75)?;

    case("After 1 s of a 2 s move from x = 2 to x = 10 with Easing::In");
    let eased = Run::new(MoveTo::new(TO, 2.0).eased(Easing::In), FROM, &[0.5, 0.5]);
    eased.expect_at(at(4.0), &[(at(6.0), "the easing is not applied")])?;

    case("After a step of 0.25 s in a move to x = 10 that takes 0 s");
    let instant = Run::new(MoveTo::new(TO, 0.0), FROM, &[0.25]);
    instant.expect_at(TO, &[])?;
    instant.expect_done(0.25)?;

    case("After 45 steps of 1/60 s in a 1 s move from (0, 0, 0) to (-4, 8, 12)");
    let slanted = Run::new(MoveTo::new(vec3(-4.0, 8.0, 12.0), 1.0), Vec3::ZERO, &[1.0 / 60.0; 45]);
    slanted.expect_at(vec3(-3.0, 6.0, 9.0), &[])?;
    slanted.expect_running()
}
