use super::{Run, Walk};
use crate::engine::actions::{Delay, Repeat, Sequence};
use crate::engine::{Vec3, vec3};
use crate::report::case;
use anyhow::{Result, ensure};

const WALK: &str = "a sequence that moves 1 along x in 1 s and then 1 along y in 1 s";

fn walk(repeat: Repeat) -> Sequence {
    Sequence::new(vec![Walk::new(Vec3::X, 1.0).into(), Walk::new(Vec3::Y, 1.0).into()]).repeated(repeat)
}

fn run(sequence: Sequence, steps: &[f32]) -> Run<Sequence> {
    Run::new(sequence, Vec3::ZERO, steps)
}

fn at(x: f32, y: f32) -> Vec3 {
    vec3(x, y, 0.0)
}

pub fn check() -> Result<()> {
    one_lap()?;
    repeats()?;
    no_time()
}

fn one_lap() -> Result<()> {
    let once = || walk(Repeat::Times(1));
    case(format!("After 0.5 s of {WALK}"));
    let started = run(once(), &[0.5]);
    started.expect_at(at(0.5, 0.0), &[(at(0.5, 0.5), "all the children run at the same time")])?;
    started.expect_running()?;

    case(format!("After one step of 1.25 s in {WALK}"));
    let turned = run(once(), &[1.25]);
    turned.expect_at(
        at(1.0, 0.25),
        &[
            (at(1.0, 0.0), "the 0.25 s that the first child left over were dropped"),
            (at(1.0, 1.0), "the second child got the whole step, not the 0.25 s left over"),
        ],
    )?;
    turned.expect_running()?;

    case(format!("After steps of 1.25 s and 0.5 s in {WALK}"));
    let resumed = run(once(), &[1.25, 0.5]);
    ensure!(resumed.transform.rotation == 0.0, "the first child was advanced again after it was done");
    resumed.expect_at(at(1.0, 0.75), &[])?;

    case(format!("After steps of 0 s and exactly 1 s in {WALK}"));
    let between = run(once(), &[0.0, 1.0]);
    between.expect_running()?;
    between.expect_at(at(1.0, 0.0), &[])?;

    case(format!("After one step of 2.5 s in {WALK}"));
    let ended = run(once(), &[2.5]);
    ended.expect_at(at(1.0, 1.0), &[])?;
    ended.expect_done(0.5)
}

fn repeats() -> Result<()> {
    case(format!("After one step of 4.5 s in 3 laps of {WALK}"));
    let third_lap = run(walk(Repeat::Times(3)), &[4.5]);
    third_lap.expect_at(
        at(2.5, 2.0),
        &[
            (at(1.0, 1.0), "the second lap did not run fresh children with the time left over"),
            (at(2.0, 2.0), "the third lap did not get the time left over"),
        ],
    )?;
    third_lap.expect_running()?;

    case(format!("After 7 steps of 0.875 s in 3 laps of {WALK}"));
    let ended = run(walk(Repeat::Times(3)), &[0.875; 7]);
    ended.expect_at(at(3.0, 3.0), &[(at(3.125, 3.0), "a fourth lap has started")])?;
    ended.expect_done(0.125)?;

    case(format!("After steps of 2.25 s and 18.25 s in {WALK}, repeated for ever"));
    let endless = run(walk(Repeat::Forever), &[2.25, 18.25]);
    endless.expect_at(at(10.5, 10.0), &[])?;
    endless.expect_running()?;

    case(format!("After 0.5 s in 0 laps of {WALK}"));
    let never = run(walk(Repeat::Times(0)), &[0.5]);
    never.expect_at(Vec3::ZERO, &[(at(0.5, 0.0), "a repeat count of 0 still starts a lap")])?;
    never.expect_done(0.5)
}

fn no_time() -> Result<()> {
    for repeat in [Repeat::Times(1), Repeat::Forever] {
        case("After 0.5 s of a sequence with no children");
        run(Sequence::new(Vec::new()).repeated(repeat), &[0.5]).expect_done(0.5)?;
    }
    let instant = |repeat| Sequence::new(vec![Delay::new(0.0).into()]).repeated(repeat);

    case("After 0.5 s in 3 laps of a child that takes 0 s");
    run(instant(Repeat::Times(3)), &[0.5]).expect_done(0.5)?;

    case("With a child that takes 0 s and repeats for ever");
    run(instant(Repeat::Forever), &[0.5, 0.5]).expect_running()
}
