//! Reads the game's `assets` folder from the disk.

use std::path::{Path, PathBuf};
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::{env, fs};

/// The folder that holds `assets`: the project when Cargo runs the game, and otherwise the current folder.
pub fn root() -> PathBuf {
    let project = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()));
    let example = example_name().map(|name| project.join("examples").join(name));
    example.filter(|example| example.join("assets").is_dir()).unwrap_or(project)
}

/// The name of this program, if it is one of a project's examples. Cargo adds `-` and a hash to the name of a test.
fn example_name() -> Option<String> {
    let program = env::current_exe().ok()?;
    let name = program.file_stem()?.to_str()?.split('-').next()?;
    program.parent()?.ends_with("examples").then(|| name.to_owned())
}

/// The path of every asset, such as `assets/sounds/hit.wav`.
pub fn names() -> Vec<String> {
    names_in(&root(), "assets")
}

fn names_in(root: &Path, folder: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join(folder)).into_iter().flatten().flatten() {
        let name = format!("{folder}/{}", entry.file_name().to_string_lossy());
        // `cargo web` does not pack hidden files.
        if name.contains("/.") {
            continue;
        }
        if entry.path().is_dir() {
            names.extend(names_in(root, &name));
        } else {
            names.push(name);
        }
    }
    names
}

pub fn read(name: &str) -> Result<Vec<u8>, String> {
    fs::read(root().join(name)).map_err(|error| error.to_string())
}

/// Runs one of macroquad's loaders to its end. On a desktop, macroquad reads the file at once.
pub fn wait_for<T>(loading: impl Future<Output = T>) -> T {
    match pin!(loading).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(asset) => asset,
        Poll::Pending => panic!("a loader may wait only for files"),
    }
}
