//! Bakes `assets/` into the program, so that it needs no SVG reader, font parser or files when it runs.
//!
//! Art and glyphs become one list of vector drawings. Picture ids and text keys become constants.

mod art;
#[path = "../../src/graphics/picture/baked.rs"]
mod baked;
mod constants;
mod glyphs;
mod path;
mod text_files;

use baked::Library;
use path::Baked;
use std::{env, fs, path::PathBuf};

/// Each has a folder in `assets/art`.
const ART_FOLDERS: &[&str] =
    if cfg!(feature = "games") { &["common", "crossing", "ufo"] } else { &["common"] };
/// Each has a file in `assets/text/en` and in `assets/text/zh`.
const TEXT_FILES: &[&str] = if cfg!(feature = "games") {
    &["common", "replay", "shell", "xray", "crossing", "lab", "ufo"]
} else {
    &["common", "replay", "shell", "xray"]
};

fn main() {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let write = |name: &str, bytes: &[u8]| {
        let file = out.join(name);
        fs::create_dir_all(file.parent().expect("the file is in OUT_DIR")).expect("OUT_DIR is writable");
        fs::write(file, bytes).expect("OUT_DIR is writable");
    };

    for name in TEXT_FILES {
        write(&format!("text/{name}.rs"), constants::texts(name).as_bytes());
    }
    let mut drawings: Vec<Baked> = Vec::new();
    for folder in ART_FOLDERS {
        let mut source = String::new();
        for (id, drawing) in art::read(&format!("assets/art/{folder}")) {
            source += &constants::picture(&id, drawings.len());
            drawings.push(drawing);
        }
        write(&format!("art/{folder}.rs"), source.as_bytes());
    }
    // Each outline is rounded to a grid with this many steps across one letter. A finer grid makes the page larger.
    let faces = [("assets/fonts/body.otf", 100), ("assets/fonts/title.otf", 160)]
        .map(|(file, grid)| glyphs::read(file, grid, &mut drawings));
    let packed: Vec<Vec<u8>> = drawings.iter().map(|baked| pack(&baked.drawing)).collect();
    let distances = drawings.iter().map(|baked| baked.distances.as_slice()).collect();
    let library = Library { drawings: packed.iter().map(Vec::as_slice).collect(), distances, faces };
    write("pictures.bin", &pack(&library));
}

fn pack(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_vec(value).expect("plain data serialises")
}
