//! Runs the checks while the game is built. A page cannot survive a panic or an endless loop,
//! so the game itself never tries an answer that has not passed its check.

use homework_exercises::{EXERCISES, first_open};
use std::{env, io};

fn main() -> io::Result<()> {
    // `first_open` starts this same program again, once for each check.
    if let Some(number) = env::args().nth(1) {
        homework_checks::run(&number);
    }
    let (done, reason) = match first_open(&env::current_exe()?)? {
        Some(open) => (open.exercise.number - 1, open.reason),
        None => (EXERCISES.len(), String::new()),
    };
    println!("cargo::rustc-env=EXERCISES_DONE={done}");
    println!("cargo::rustc-env=EXERCISE_REASON={reason}");
    // An edit to an answer rebuilds this program, and Cargo then runs it again too.
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
