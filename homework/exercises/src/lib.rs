//! The list of exercises, and the search for the first one that is not done.
//!
//! This package includes no game code, so it works even when a student's answer does not compile.

mod list;

pub use list::EXERCISES;
use std::io;
use std::path::Path;
use std::process::Command;

pub struct Exercise {
    /// From 1.
    pub number: usize,
    pub title: &'static str,
    /// The name of its page in `docs/homework`, without `.md`.
    pub page: &'static str,
    /// The functions that the student writes, each as its file and its name.
    pub functions: &'static [(&'static str, &'static str)],
    /// Each in English, then in Chinese.
    pub hints: [[&'static str; 2]; 2],
}

/// An exercise that is not done.
pub struct Open {
    pub exercise: &'static Exercise,
    /// One sentence that says what is wrong.
    pub reason: String,
    /// What the student's code printed during the check.
    pub printed: String,
}

/// Runs the checks in order, and stops at the first one that fails.
///
/// `checker` is a program that calls `homework_checks::run`. Each check gets a process of its own,
/// because a wrong answer can panic, loop for ever or overflow the stack.
pub fn first_open(checker: &Path) -> io::Result<Option<Open>> {
    for exercise in &EXERCISES {
        let output = Command::new(checker).arg(exercise.number.to_string()).output()?;
        let stdout = String::from_utf8_lossy(&output.stdout);
        let (printed, last_line) = stdout.trim_end().rsplit_once('\n').unwrap_or((&stdout, ""));
        if last_line == "passed" {
            continue;
        }
        let crash = "Your code crashed the check, which usually means that a function calls itself for ever.";
        let reason = last_line.strip_prefix("failed: ").unwrap_or(crash).to_string();
        let printed = printed.to_string() + &String::from_utf8_lossy(&output.stderr);
        return Ok(Some(Open { exercise, reason, printed }));
    }
    Ok(None)
}
