//! Runs one check, and turns every way in which it can fail into one sentence.

use crate::checks::CHECKS;
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::sync::Mutex;
use std::time::Duration;
use std::{process, thread};

/// A check of a right answer takes about a millisecond.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// The first half of the sentence: what the check is trying now.
static CASE: Mutex<String> = Mutex::new(String::new());

/// Says what the check tries next, such as "With no children". A failure then finishes the sentence.
pub fn case(words: impl Into<String>) {
    *CASE.lock().expect("nothing panics while it holds the lock") = words.into();
}

/// Checks the exercise with this number, and ends the process.
///
/// The last line of output is `passed`, or `failed: ` and a sentence.
pub fn run(number: &str) -> ! {
    let check = CHECKS[number.parse::<usize>().expect("an exercise's number") - 1];
    panic::set_hook(Box::new(report_panic));
    thread::spawn(|| {
        thread::sleep(TIME_LIMIT);
        let seconds = TIME_LIMIT.as_secs();
        fail(&format!("your code was still running after {seconds} s, so it has a loop that never ends"));
    });
    match check() {
        Ok(()) => finish("passed"),
        Err(mistake) => fail(&mistake.to_string()),
    }
}

fn report_panic(panic: &PanicHookInfo) {
    let location = panic.location().map(|at| format!("{}:{}", at.file(), at.line())).unwrap_or_default();
    let place = location.rsplit("../").next().unwrap_or_default();
    let message = panic.payload_as_str().unwrap_or_default().replace('\n', " ");
    if message.starts_with("not yet implemented") {
        finish(&format!("failed: There is still a todo! at {place}."));
    }
    fail(&format!("your code panicked at {place} with \"{message}\""));
}

fn fail(mistake: &str) -> ! {
    let case = CASE.lock().expect("nothing panics while it holds the lock").clone();
    finish(&format!("failed: {case}, {mistake}."))
}

fn finish(last_line: &str) -> ! {
    // The lock is kept until the end, so an answer that still runs cannot print after this line.
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "\n{last_line}").ok();
    process::exit(0)
}
