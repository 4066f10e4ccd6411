//! Bakes `assets/` into the program, so that it needs no SVG reader, font parser or files when it runs.
//!
//! Art and glyphs become one list of vector drawings. Picture ids and text keys become enums, so a
//! misspelt name does not compile.

mod art;
#[path = "../../src/engine/picture/baked.rs"]
mod baked;
mod glyphs;
mod path;
mod source;
mod text_files;
mod texts;

use baked::Library;
use path::Baked;
use source::enumeration;
use std::{env, fs, path::PathBuf};

fn main() {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let write = |name: &str, bytes: &[u8]| fs::write(out.join(name), bytes).expect("OUT_DIR is writable");

    let (ids, mut drawings): (Vec<String>, Vec<Baked>) = art::read("assets/art").into_iter().unzip();
    let faces = [("assets/fonts/body.otf", 140), ("assets/fonts/title.otf", 250)]
        .map(|(file, grid)| glyphs::read(file, grid, &mut drawings));
    let packed: Vec<Vec<u8>> = drawings.iter().map(|baked| pack(&baked.drawing)).collect();
    let distances = drawings.iter().map(|baked| baked.distances.as_slice()).collect();
    let library = Library { drawings: packed.iter().map(Vec::as_slice).collect(), distances, faces };
    write("pictures.bin", &pack(&library));
    write("art.rs", enumeration("Art", "A picture in `assets/art`, by its id.", &ids).as_bytes());
    write("texts.rs", texts::source("assets/text".as_ref()).as_bytes());
}

fn pack(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data serialises")
}
