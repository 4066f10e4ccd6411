//! Proves the checks, with the commands that a student types.
//!
//! Compiling every answer by itself would take minutes. So one copy of the project holds all the answers,
//! and the environment variable `ANSWERS` chooses between them while the program runs.

mod answers;

use answers::{ANSWERS, Answer};
use homework_exercises::{EXERCISES, Exercise};
use homework_maker::{edit_body, make, project_root};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// An empty place for a test's files.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("homework").join(name);
    fs::remove_dir_all(&folder).ok();
    folder
}

struct Project(PathBuf);

impl Project {
    /// Gives the exit code, and everything that was printed.
    fn cargo(&self, arguments: &[&str], answers: &str) -> (i32, String) {
        let output = Command::new(env!("CARGO"))
            .args(arguments)
            .current_dir(&self.0)
            .env("ANSWERS", answers)
            // The libraries are already compiled there. The copy's programs go into its own folder.
            .env("CARGO_BUILD_BUILD_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap())
            .env("CARGO_TARGET_DIR", self.0.join("target"))
            .output()
            .unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stderr, output.stdout].concat()).unwrap())
    }

    /// Runs `cargo exercise`. Exactly `done` exercises must pass, and the output must have these words.
    #[track_caller]
    fn expect(&self, answers: &str, done: usize, words: &str) {
        let (code, output) = self.cargo(&["exercise"], answers);
        assert!(output.contains(words), "{answers}: expected {words:?} in:\n{output}");
        assert!(output.ends_with(&format!("\nTotal: {done} of 8 exercises done.\n")), "{answers}:\n{output}");
        assert_eq!(code, i32::from(done < 8), "{answers}");
        // The game shows the explanation too, and its font has few other characters.
        assert!(output.lines().filter(|line| line.starts_with("  ")).all(str::is_ascii), "{output}");
    }

    fn hint(&self) -> String {
        let (code, output) = self.cargo(&["exercise", "hint"], "");
        assert_eq!(code, 0, "{output}");
        output
    }

    /// Gives each function all its bodies. It runs ours unless `ANSWERS` names another.
    fn add_all_answers(&self, exercise: &Exercise, answer: &Answer) {
        let number = exercise.number;
        for (piece, _, _) in answer.mistakes {
            assert_eq!(answer.bodies.concat().matches(piece).count(), 1, "{piece}");
        }
        for (&(file, function), other) in exercise.functions.iter().zip(answer.bodies) {
            let ours = our_body(file, function);
            assert_ne!(ours.trim(), other.trim());
            edit_body(&self.0.join(file), function, |blank| {
                let mut code = branch(&format!("blank-{number}"), blank);
                code += &branch(&format!("other-{number}"), other);
                for (index, (piece, wrong, _)) in answer.mistakes.iter().enumerate() {
                    code += &branch(&format!("wrong-{number}-{index}"), &other.replace(piece, wrong));
                }
                code + &format!("{{ {ours} }}")
            })
            .unwrap();
        }
    }
}

fn branch(name: &str, body: &str) -> String {
    format!(
        "if std::env::var(\"ANSWERS\").unwrap().split(' ').any(|name| name == {name:?}) {{ {body} }} else "
    )
}

fn our_body(file: &str, function: &str) -> String {
    let source = fs::read_to_string(project_root().unwrap().join(file)).unwrap();
    source[homework_maker::find_body(&source, function).unwrap()].to_string()
}

/// The names that choose `kind` for each of these exercises.
fn each(kind: &str, numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| format!("{kind}-{number} ")).collect()
}

/// These steps share one copy, so that it is compiled only a few times.
#[test]
fn the_exercises_work_from_start_to_end() {
    let project = Project(scratch("my exercises"));
    make(&project.0).unwrap();
    a_new_copy_starts_at_the_first_exercise(&project);
    for (exercise, answer) in EXERCISES.iter().zip(&ANSWERS) {
        project.add_all_answers(exercise, answer);
    }
    each_check_accepts_right_answers_and_explains_wrong_ones(&project);
    the_games_wait_for_their_exercises(&project);
}

fn a_new_copy_starts_at_the_first_exercise(project: &Project) {
    project.expect(
        "",
        0,
        "Exercise 1 (MoveTo) is not done.\n\n  There is still a todo! at src/engine/actions/move_to",
    );
    let [[first, _], [second, _]] = EXERCISES[0].hints;
    let hint = project.hint();
    assert!(hint.contains(first) && !hint.contains(second), "{hint}");

    let (file, function) = EXERCISES[0].functions[0];
    edit_body(&project.0.join(file), function, |blank| format!("typo; {blank}")).unwrap();
    project.expect("", 0, "--> src/engine/actions/move_to.rs:");
    assert!(project.hint().contains(second));
    edit_body(&project.0.join(file), function, |body| body.replace("typo; ", "")).unwrap();
}

fn each_check_accepts_right_answers_and_explains_wrong_ones(project: &Project) {
    project.expect("", 8, "All done.");
    project.expect(&each("other", 1..=8), 8, "All done.");
    for (number, answer) in (1..).zip(&ANSWERS) {
        // A check that used a later exercise would meet its todo!.
        let later = each("blank", number + 1..=8);
        let next = if number < 8 { "There is still a todo!" } else { "All done." };
        project.expect(&format!("{later}blank-{number}"), number - 1, "There is still a todo!");
        project.expect(&later, number, next);
        project.expect(&format!("{later}other-{number}"), number, next);
        assert!(answer.mistakes.len() >= 2);
        for (index, (_, _, words)) in answer.mistakes.iter().enumerate() {
            project.expect(&format!("{later}wrong-{number}-{index}"), number - 1, words);
        }
    }
}

/// The game is built once, with exercises 1 to 4 done. `DONE` then makes it act as if it had another count.
fn the_games_wait_for_their_exercises(project: &Project) {
    edit_body(&project.0.join("homework/gate/src/lib.rs"), "count_done", |built| {
        format!("std::env::var(\"DONE\").map_or({built}, |done| done.parse().unwrap())")
    })
    .unwrap();
    fs::write(project.0.join("tests/gated.rs"), include_str!("gated.rs")).unwrap();
    let quick_build = "--config=profile.dev.package.priests-and-ufos.opt-level=0";
    let answers = each("other", 1..=4) + &each("blank", 5..=8);
    let (code, output) = project.cargo(&["test", quick_build, "--test", "gated"], &answers);
    assert!(code == 0 && output.contains(" 1 passed"), "{output}");
}

#[test]
fn a_copy_has_the_pages_but_no_answers_and_no_build_output() {
    let folder = scratch("copy");
    make(&folder).unwrap();
    for left_out in ["target", ".git", ".ci", "node_modules", "web/dist", "homework/maker"] {
        assert!(!folder.join(left_out).exists(), "{left_out}");
    }
    for exercise in &EXERCISES {
        let pages = ["md", "zh.md"].map(|end| folder.join(format!("docs/homework/{}.{end}", exercise.page)));
        let pages = pages.map(|page| fs::read_to_string(page).unwrap());
        let mut lines = 0;
        for (file, function) in exercise.functions {
            let ours = our_body(file, function);
            assert!(!fs::read_to_string(folder.join(file)).unwrap().contains(&ours), "{function}");
            assert!(pages.iter().all(|page| page.contains(file) && page.contains(function)), "{function}");
            lines += ours.trim().lines().count();
        }
        assert!((5..=30).contains(&lines), "exercise {} has {lines} lines", exercise.number);
    }
}

#[test]
fn two_copies_have_different_versions() {
    let [first, second] = ["first", "second"].map(|name| {
        let folder = scratch(name);
        make(&folder).unwrap();
        fs::read_to_string(folder.join("homework/checks/Cargo.toml")).unwrap()
    });
    assert_ne!(first, second);
}

#[test]
fn a_folder_that_holds_files_is_left_alone() {
    let folder = scratch("taken");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    for taken in [folder.clone(), folder.join("notes.txt")] {
        assert!(make(&taken).unwrap_err().to_string().contains("is not an empty folder"));
    }
    assert_eq!(folder.read_dir().unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.join("notes.txt")).unwrap(), "mine");
}

#[test]
fn only_the_named_body_changes() {
    let folder = scratch("edit");
    fs::create_dir_all(&folder).unwrap();
    let file = folder.join("code.rs");
    let source = |body: &str| {
        format!("/// ½ fn go() {{}}\r\nimpl A {{\r\n    fn go() {{\r\n        {body}\r\n    }}\r\n}}\r\n")
    };
    fs::write(&file, source("say(\"渡 }\")")).unwrap();
    edit_body(&file, "go", |_| "todo!()".into()).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), source("todo!()"));
    let error = edit_body(&file, "stop", str::to_string).unwrap_err();
    assert!(format!("{error:#}").contains("0 functions called `stop`"));
}
