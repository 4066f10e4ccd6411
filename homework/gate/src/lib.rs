//! Tells the game what the checks found when the game was built. `build.rs` runs them.

use homework_exercises::EXERCISES;
pub use homework_exercises::Exercise;

/// The last exercise that each part of the program needs.
pub const CROSSING_NEEDS: usize = 4;
/// Ripples and confetti come from the pool, and confetti flies.
pub const EFFECTS_NEED: usize = 6;
pub const HIT_UFO_NEEDS: usize = 8;

/// One sentence that says what is wrong with the open exercise.
pub const REASON: &str = env!("EXERCISE_REASON");

/// The first exercise that is not done, unless all exercises up to the number `last` are done.
pub fn open_exercise(last: usize) -> Option<&'static Exercise> {
    EXERCISES[..last].get(count_done())
}

fn count_done() -> usize {
    env!("EXERCISES_DONE").parse().expect("build.rs writes a number")
}
