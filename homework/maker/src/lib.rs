//! Makes the exercises' project: a copy of this project in which the answers are `todo!`.

mod source;

use anyhow::{Context, Result, ensure};
use homework_exercises::{EXERCISES, Exercise};
use source::edit_file;
pub use source::{edit_body, find_body};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};
use walkdir::{DirEntry, WalkDir};

/// Build output and downloads, wherever they are.
const SKIPPED_NAMES: [&str; 3] = ["target", "dist", "node_modules"];
const KEPT_HIDDEN_NAMES: [&str; 2] = [".cargo", ".gitignore"];
/// This tool is left out, because its tests hold answers.
const THIS_TOOL: &str = "homework/maker";

const ALIAS: &str = r#"exercise = "run --quiet --package homework-exercises --example exercise --""#;
const MANIFEST_END: &str = r#"
[dependencies.homework-gate]
path = "homework/gate"

# An exercise that is not written yet leaves names unused.
[lints.rust]
dead_code = "allow"
unused_imports = "allow"
unused_mut = "allow"
unused_variables = "allow"
"#;
const EFFECTS_GUARD: &str = "
        // Effects use the pool and the ballistic flight, so they wait for those exercises.
        if homework_gate::open_exercise(homework_gate::EFFECTS_NEED).is_some() {
            return;
        }";

/// The folder of the project that this tool is part of.
pub fn project_root() -> Result<PathBuf> {
    let tool = env::var_os("CARGO_MANIFEST_DIR").context("start this tool with `cargo homework`")?;
    Ok(Path::new(&tool).join("../.."))
}

pub fn make(folder: &Path) -> Result<()> {
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut files| files.next().is_none());
    ensure!(is_free, "{} already exists and is not an empty folder: choose a new name", folder.display());
    copy_project(&project_root()?, folder)?;
    for exercise in &EXERCISES {
        for (file, function) in exercise.functions {
            edit_body(&folder.join(file), function, |_| blank_body(exercise))?;
        }
    }
    add_gate(folder)?;
    rename_saves(folder)?;
    mark_versions(folder)?;
    edit_file(&folder.join(".cargo/config.toml"), |config| {
        let lines = config.lines().map(|line| if line.starts_with("homework =") { ALIAS } else { line });
        Ok(lines.flat_map(|line| [line, "\n"]).collect())
    })?;
    fs::write(folder.join("README.md"), include_str!("../student-readme.md"))?;
    Ok(())
}

fn blank_body(exercise: &Exercise) -> String {
    format!("todo!(\"exercise {}: read docs/homework/{}.md\")", exercise.number, exercise.page)
}

/// Makes the games wait for their exercises.
fn add_gate(folder: &Path) -> Result<()> {
    fs::copy(folder.join("homework/gate/src/main.rs"), folder.join("src/main.rs"))?;
    edit_file(&folder.join("Cargo.toml"), |manifest| Ok(manifest.to_string() + MANIFEST_END))?;
    edit_body(&folder.join("src/graphics/effects.rs"), "add", |body| {
        format!("{}\n        {body}", EFFECTS_GUARD.trim_start())
    })
}

/// A game that was played on other answers may not replay, so the copy must not touch the real game's saves.
fn rename_saves(folder: &Path) -> Result<()> {
    edit_file(&folder.join("src/shell/saves/file.rs"), |code| {
        Ok(code.replace(r#""{}.json""#, r#""homework-{}.json""#))
    })
}

/// Projects may share one target folder. Cargo then tells them apart only by their versions, and with
/// equal versions it can run one project's answers for another. So each copy gets a version of its own.
fn mark_versions(folder: &Path) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    folder.canonicalize()?.hash(&mut hasher);
    let new_end = format!("+homework.{:x}\"", hasher.finish());
    for manifest in ["Cargo.toml", "homework/checks/Cargo.toml"] {
        edit_file(&folder.join(manifest), |text| {
            let line =
                text.lines().find(|line| line.starts_with("version = ")).context("it has no version")?;
            Ok(text.replacen(line, &(line.trim_end_matches('"').to_string() + &new_end), 1))
        })?;
    }
    Ok(())
}

fn copy_project(root: &Path, folder: &Path) -> Result<()> {
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || is_source(entry, root);
    // The list is complete before the first copy, because `folder` may be inside the project.
    let entries = WalkDir::new(root).into_iter().filter_entry(is_wanted).collect::<Result<Vec<_>, _>>()?;
    for entry in entries {
        let copy = folder.join(entry.path().strip_prefix(root)?);
        let result = if entry.path().is_dir() {
            fs::create_dir_all(&copy)
        } else {
            fs::copy(entry.path(), &copy).map(|_| ())
        };
        result.with_context(|| format!("cannot write {}", copy.display()))?;
    }
    Ok(())
}

fn is_source(entry: &DirEntry, root: &Path) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_hidden = name.starts_with('.') && !KEPT_HIDDEN_NAMES.contains(&&*name);
    // A folder with its own lock file is another project, such as an earlier copy.
    let is_other_project = entry.path().join("Cargo.lock").exists();
    let is_skipped = SKIPPED_NAMES.contains(&&*name) || entry.path() == root.join(THIS_TOOL);
    !(is_hidden || is_other_project || is_skipped)
}
