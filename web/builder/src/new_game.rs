//! `cargo new-game DIR`: makes a student's own project, with the starter and a copy of the engine.
//!
//! A path to our repository would break when the project is moved or handed in. A copy does not.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{files, project::GAME};

/// Each file of the new project, and the file of ours that it is made from.
const TEMPLATES: [(&str, &str); 7] = [
    ("src/main.rs", "examples/starter.rs"),
    ("Cargo.toml", "web/builder/template/Cargo.toml.in"),
    // With our lock file, the project uses the versions that we have tested.
    ("Cargo.lock", "Cargo.lock"),
    ("rustfmt.toml", "rustfmt.toml"),
    (".cargo/config.toml", "web/builder/template/config.toml.in"),
    (".gitignore", "web/builder/template/gitignore.in"),
    ("README.md", "web/builder/template/README.md.in"),
];

/// The files and folders that go into the copy of the engine.
const COPIED: &[&str] = &[
    "LICENSE",
    "assets",
    "docs/architecture.md",
    "docs/assets.md",
    "docs/screenshots/archery.jpg",
    "docs/tutorial.md",
    "docs/tutorial.zh.md",
    "examples/archery",
    "index.html",
    "src",
    "web/builder/Cargo.toml",
    "web/builder/licences",
    "web/builder/src",
    "web/host",
    "web/unpacker",
];

/// The files and folders with these names are left out. They belong to features that a small game does not use.
const LEFT_OUT: [&str; 6] = ["cli", "crossing", "games", "lab", "teacher", "ufo"];

/// Cargo refuses the first five names, and the project's other packages have the rest.
const TAKEN_NAMES: [&str; 9] =
    ["build", "deps", "examples", "incremental", "test", "macroquad", "page-builder", "unpacker", GAME];

/// `library` is the folder of our repository.
pub fn create(library: &Path, folder: &Path) -> Result<()> {
    let folder = std::path::absolute(folder)?;
    ensure!(
        !folder.exists() || files::list(&folder)?.is_empty(),
        "{} already holds files. Choose a new folder.",
        folder.display()
    );
    let name = folder.file_name().context("give the new folder a name")?.to_string_lossy();
    check_name(&name)?;
    copy_engine(library, &folder.join("vendor").join(GAME))?;
    for (file, template) in TEMPLATES {
        files::write(&folder.join(file), &files::read(&library.join(template))?.replace("{name}", &name))?;
    }
    fs::create_dir(folder.join("assets"))?;
    println!("Made {name}. Go into its folder, and then:");
    println!("  cargo run    plays it in a window");
    println!("  cargo web    writes dist/{name}.html, the file to hand in");
    println!("The tutorial is docs/tutorial.md (中文: docs/tutorial.zh.md).");
    Ok(())
}

/// The folder's name becomes the package's name, so Cargo must accept it.
fn check_name(name: &str) -> Result<()> {
    let is_allowed = |character: char| character.is_alphabetic() || "0123456789-_".contains(character);
    ensure!(
        name.starts_with(char::is_alphabetic) && name.chars().all(is_allowed),
        "{name:?} cannot be a package's name. Start with a letter, and use only letters, digits, - and _."
    );
    ensure!(!TAKEN_NAMES.contains(&name), "the name {name:?} is already in use. Choose another.");
    Ok(())
}

fn copy_engine(library: &Path, copy: &Path) -> Result<()> {
    for file in files::walk(COPIED.iter().map(|path| library.join(path)).collect())? {
        let path = file.strip_prefix(library)?;
        if !is_left_out(path) {
            files::copy(&file, &copy.join(path))?;
        }
    }
    // The tools behind `cargo web` join the student's workspace, so the copy must not be a workspace itself.
    let manifest = files::read(&library.join("Cargo.toml"))?;
    let sections: Vec<&str> = manifest.split("\n\n").filter(|text| !text.contains("[workspace]")).collect();
    files::write(&copy.join("Cargo.toml"), &sections.join("\n\n"))
}

fn is_left_out(path: &Path) -> bool {
    let has_left_out_name =
        path.with_extension("").iter().any(|part| LEFT_OUT.iter().any(|name| part == *name));
    path == Path::new("src/main.rs") || (has_left_out_name && !path.starts_with("web"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_must_suit_cargo() {
        for name in ["archery", "Hit-UFO_2", "射箭"] {
            assert!(check_name(name).is_ok(), "{name}");
        }
        for name in ["", "2048", "my game", "a.b", "a\"b", "-a", "test", GAME] {
            assert!(check_name(name).is_err(), "{name}");
        }
    }

    #[test]
    fn the_copy_has_no_code_art_or_words_of_our_games() {
        for path in ["src/main.rs", "src/lab/quiz.rs", "assets/art/ufo/a.svg", "assets/text/zh/crossing.txt"]
        {
            assert!(is_left_out(Path::new(path)), "{path}");
        }
        for path in ["src/lib.rs", "assets/bake/main.rs", "web/builder/src/teacher.rs"] {
            assert!(!is_left_out(Path::new(path)), "{path}");
        }
    }
}
