//! One check for each exercise, and what the checks share.
//!
//! A check tests only the contract in the function's doc comment, and calls only earlier exercises.
//! Its simplest cases come first, so that the first failure points at one mistake.

mod flight;
mod judge;
mod manager;
mod move_to;
mod physics;
mod pool;
mod score;
mod sequence;

use crate::engine::Vec3;
use crate::engine::actions::{Action, Progress, Timer};
use crate::engine::transform::Transform;
use anyhow::{Result, bail, ensure};

pub const CHECKS: [fn() -> Result<()>; 8] = [
    move_to::check,
    sequence::check,
    manager::check,
    judge::check,
    pool::check,
    flight::check,
    physics::check,
    score::check,
];

/// Right answers that are written differently also round differently.
const TOLERANCE: f32 = 0.002;

fn is_near(one: Vec3, other: Vec3) -> bool {
    one.distance(other) < TOLERANCE
}

fn rounded(number: f32) -> f32 {
    // Adding 0 turns -0 into 0.
    (number * 1000.0).round() / 1000.0 + 0.0
}

fn show(vector: Vec3) -> String {
    format!("({}, {}, {})", rounded(vector.x), rounded(vector.y), rounded(vector.z))
}

/// Fails unless `found` is `wanted`. Each of the `mistakes` is a wrong value, and the cause that gives it.
fn expect_vector(what: &str, found: Vec3, wanted: Vec3, mistakes: &[(Vec3, &str)]) -> Result<()> {
    if is_near(found, wanted) {
        return Ok(());
    }
    let difference = format!("{what} is {} instead of {}", show(found), show(wanted));
    match mistakes.iter().find(|&&(wrong, _)| is_near(found, wrong)) {
        Some((_, cause)) => bail!("{difference}, because {cause}"),
        None if found.is_nan() => bail!("{difference}, which often comes from dividing 0 by 0"),
        None => bail!("{difference}"),
    }
}

/// An action, and the object that it moves.
struct Run<A> {
    action: A,
    transform: Transform,
    /// What the last step returned.
    progress: Progress,
}

impl<A: Action> Run<A> {
    /// Advances `action` once for each of the `steps`. As in the game, an action that is done gets no more steps.
    fn new(mut action: A, from: Vec3, steps: &[f32]) -> Self {
        let mut transform = Transform::at(from);
        let mut progress = Progress::Running;
        for &seconds in steps {
            if progress == Progress::Running {
                progress = action.advance(&mut transform, seconds);
            }
        }
        Self { action, transform, progress }
    }

    fn expect_at(&self, wanted: Vec3, mistakes: &[(Vec3, &str)]) -> Result<()> {
        expect_vector("the position", self.transform.position, wanted, mistakes)
    }

    fn expect_running(&self) -> Result<()> {
        ensure!(self.progress == Progress::Running, "the action returned Done although it has not ended");
        Ok(())
    }

    fn expect_done(&self, wanted: f32) -> Result<()> {
        let Progress::Done { time_left } = self.progress else {
            bail!("the action still returns Running, but it should be Done with {wanted} s left over");
        };
        ensure!(time_left != 0.0, "time_left is 0 instead of {wanted}, so the left-over time is lost");
        let is_right = (time_left - wanted).abs() < TOLERANCE;
        ensure!(
            is_right,
            "time_left is {} instead of the {wanted} s that were not needed",
            rounded(time_left)
        );
        Ok(())
    }
}

/// Walks at 1 unit a second, so the position shows how much time the action was given.
#[derive(Clone)]
struct Walk {
    direction: Vec3,
    timer: Timer,
    is_done: bool,
}

impl Walk {
    fn new(direction: Vec3, seconds: f32) -> Self {
        Self { direction, timer: Timer::new(seconds), is_done: false }
    }
}

impl Action for Walk {
    fn advance(&mut self, transform: &mut Transform, seconds: f32) -> Progress {
        if self.is_done {
            // This lets a check see that the action was advanced after its end.
            transform.rotation += 1.0;
        }
        transform.position += self.direction * seconds.min(self.timer.remaining());
        let progress = self.timer.advance(seconds);
        self.is_done = progress != Progress::Running;
        progress
    }
}
