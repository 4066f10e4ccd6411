//! A game's own files: pictures, sounds, fonts and data.
//!
//! Each function reads its file once, and panics with the file's name if it cannot. `docs/assets.md` has examples.

mod picture;
mod wav;

use crate::graphics::picture::{Font, Glyph, Picture};
use crate::platform::files;
use crate::platform::sound::SAMPLE_RATE;
use crate::sound::{Instrument, Sound};
use macroquad::texture::{Image, Texture2D};
use std::any::{Any, TypeId};
use std::cell::RefCell;

thread_local! {
    /// Everything that has been loaded, with its path. It stays until the program ends.
    static LOADED: RefCell<Vec<(String, &'static dyn Any)>> = const { RefCell::new(Vec::new()) };
}

/// A PNG, JPEG or SVG file, for `frame.draw_sprite`. Its longer side is one unit long, and its middle is its anchor.
#[track_caller]
pub fn picture(path: &str) -> Picture {
    *load_once(path, picture::decode)
}

/// A WAV file, for `frame.play`.
#[track_caller]
pub fn sound(path: &str) -> Sound {
    load_once(path, |_, bytes| {
        let samples = wav::decode(&bytes)?.leak();
        Ok([Instrument::Recording(samples).lasting(samples.len() as f32 / SAMPLE_RATE as f32)])
    })
}

/// A TTF, OTF or TTC file, for `Style::in_font`. Characters that the file lacks come from other fonts.
#[track_caller]
pub fn font(path: &str) -> Font {
    *load_once(path, |_, bytes| {
        let face = ttf_parser::Face::parse(bytes.leak(), 0)
            .map_err(|error| format!("it is not a TTF, OTF or TTC font ({error})"))?;
        Ok(Font::add(move |character| Glyph::read(&face, character)))
    })
}

/// Any file, as it is.
#[track_caller]
pub fn bytes(path: &str) -> &'static [u8] {
    load_once::<Vec<u8>>(path, |_, bytes| Ok(bytes))
}

/// Loads a file with one of macroquad's functions, with no `await`: `assets::load(load_texture, "assets/sky.png")`.
///
/// macroquad needs its window, so call this in `update` or `draw`.
#[track_caller]
pub fn load<T: 'static>(
    loader: impl AsyncFnOnce(&str) -> Result<T, macroquad::Error>,
    path: &str,
) -> &'static T {
    load_once(path, |name, bytes| {
        // `load_texture` would panic at a bad image, and would not name the file.
        if [TypeId::of::<Texture2D>(), TypeId::of::<Image>()].contains(&TypeId::of::<T>()) {
            picture::check_texture(&bytes)?;
        }
        files::wait_for(loader(name)).map_err(|error| format!("macroquad cannot read it ({error:?})"))
    })
}

/// Gives the file's name and bytes to `decode`, unless a `T` has been made from this path before.
///
/// # Panics
///
/// If the file is missing, or `decode` gives a cause. A game cannot go on without its files.
#[track_caller]
fn load_once<T: 'static>(path: &str, decode: impl FnOnce(&str, Vec<u8>) -> Result<T, String>) -> &'static T {
    let known = LOADED.with_borrow(|loaded| {
        loaded.iter().filter(|(known, _)| known == path).find_map(|&(_, asset)| asset.downcast_ref())
    });
    if let Some(asset) = known {
        return asset;
    }
    let asset: &T = match find(path).and_then(|name| decode(&name, files::read(&name)?)) {
        Ok(asset) => Box::leak(Box::new(asset)),
        Err(cause) => panic!("cannot load \"{path}\": {cause}"),
    };
    LOADED.with_borrow_mut(|loaded| loaded.push((path.to_owned(), asset)));
    asset
}

/// The file's name in the list of assets. The window accepts only the names that the page would accept too.
fn find(path: &str) -> Result<String, String> {
    let path = path.replace('\\', "/");
    let path = path.trim_start_matches("./");
    let names = files::names();
    if names.iter().any(|name| name == path) {
        return Ok(path.to_owned());
    }
    let difference = |name: &&String| strsim::levenshtein(&name.to_lowercase(), &path.to_lowercase());
    Err(match names.iter().min_by_key(difference) {
        Some(nearest) => {
            format!("there is no such file in the assets folder. The nearest name is \"{nearest}\"")
        }
        None => "the assets folder is missing or empty. It belongs beside Cargo.toml".to_owned(),
    })
}
