//! `cargo exercise` checks the exercises in order. `cargo exercise hint` gives a hint for the open one.

use homework_exercises::{EXERCISES, Exercise, Open, first_open};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs};

/// How many of the last lines that the student's code printed are shown.
const LINES_SHOWN: usize = 20;
/// The checks include the game's files by this path, and the compiler and `dbg!` repeat it.
const PATH_TO_ROOT: &str = "homework/checks/src/../../../";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let result = match arguments.as_slice() {
        [] => check(),
        [word] if word == "hint" => hint(),
        _ => Err(io::Error::other("usage: cargo exercise [hint]")),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn check() -> io::Result<ExitCode> {
    let mut done = 0;
    match build_checker()? {
        Err(messages) => {
            eprint!("{messages}");
            println!("Your code does not compile, so no exercise can be checked. The errors are above.");
        }
        Ok(checker) => {
            let open = first_open(&checker)?;
            done = count_done(open.as_ref());
            Bookmark::load().moved_to(done).save()?;
            for exercise in &EXERCISES[..done] {
                println!("{} is done.", name(exercise));
            }
            match open {
                Some(open) => explain(&open),
                None => println!("\nAll done. Both games now run on your code: cargo run"),
            }
        }
    }
    println!("\nTotal: {done} of {} exercises done.", EXERCISES.len());
    Ok(if done == EXERCISES.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn explain(Open { exercise, reason, printed }: &Open) {
    println!("{} is not done.\n\n  {reason}\n", name(exercise));
    let printed = printed.replace(PATH_TO_ROOT, "");
    let lines: Vec<&str> = printed.lines().filter(|line| !line.is_empty()).collect();
    if !lines.is_empty() {
        println!("The last lines that your code printed:");
        println!("  {}\n", lines[lines.len().saturating_sub(LINES_SHOWN)..].join("\n  "));
    }
    for (file, function) in exercise.functions {
        println!("Write: `{function}` in {file}");
    }
    println!("Read:  docs/homework/{0}.md (中文: docs/homework/{0}.zh.md)", exercise.page);
    println!("Hint:  cargo exercise hint");
}

fn hint() -> io::Result<ExitCode> {
    let mut bookmark = Bookmark::load();
    // If the code does not compile, the hint is for the exercise that was open at the last check.
    if let Ok(checker) = build_checker()? {
        bookmark = bookmark.moved_to(count_done(first_open(&checker)?.as_ref()));
    }
    let Some(exercise) = EXERCISES.get(bookmark.done) else {
        println!("All the exercises are done, so there is no hint to give.");
        return Ok(ExitCode::SUCCESS);
    };
    bookmark.hints = exercise.hints.len().min(bookmark.hints + 1);
    bookmark.save()?;
    println!("{}", name(exercise));
    for (number, [english, chinese]) in (1..).zip(&exercise.hints[..bookmark.hints]) {
        println!("\nHint {number} of {}:\n  {english}\n  {chinese}", exercise.hints.len());
    }
    Ok(ExitCode::SUCCESS)
}

fn name(exercise: &Exercise) -> String {
    format!("Exercise {} ({})", exercise.number, exercise.title)
}

fn count_done(open: Option<&Open>) -> usize {
    open.map_or(EXERCISES.len(), |open| open.exercise.number - 1)
}

/// Compiles the student's answers with the checks. Gives the program, or else the compiler's messages.
fn build_checker() -> io::Result<Result<PathBuf, String>> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--quiet", "--package", "homework-checks", "--example", "checker", "--color"])
        .arg(if io::stderr().is_terminal() { "always" } else { "never" })
        .output()?;
    if !output.status.success() {
        return Ok(Err(String::from_utf8_lossy(&output.stderr).replace(PATH_TO_ROOT, "")));
    }
    // Cargo puts all examples in one folder, and this program is an example too.
    Ok(Ok(env::current_exe()?.with_file_name(format!("checker{}", env::consts::EXE_SUFFIX))))
}

/// What this program remembers between runs. It is used only to choose a hint.
struct Bookmark {
    /// How many exercises were done at the last check.
    done: usize,
    /// How many hints have been given for the open exercise.
    hints: usize,
}

impl Bookmark {
    fn file() -> PathBuf {
        PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(".bookmark")
    }

    fn load() -> Self {
        let text = fs::read_to_string(Self::file()).unwrap_or_default();
        let (done, hints) = text.split_once(' ').unwrap_or_default();
        Self { done: done.parse().unwrap_or(0), hints: hints.parse().unwrap_or(0) }
    }

    fn moved_to(self, done: usize) -> Self {
        if done == self.done { self } else { Self { done, hints: 0 } }
    }

    fn save(&self) -> io::Result<()> {
        fs::write(Self::file(), format!("{} {}", self.done, self.hints))
    }
}
