//! Finds a glyph for every character: in the font itself, else in the device's fonts, else a box.

use super::baked::UNIT;
use super::library::LIBRARY;
use super::{Cut, Picture};
use crate::engine::vec2;
use std::cell::RefCell;
use std::sync::{Mutex, OnceLock};

/// The picture of one character. Its unit is the em: the size of the text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph {
    pub picture: Picture,
    /// How far to the right the next character starts.
    pub advance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Body,
    /// A heavy font with serifs.
    Title,
    /// A font from [`crate::assets::font`], by its number.
    Added(usize),
}

type FindGlyph = dyn Fn(char) -> Option<Glyph> + Sync;

static ADDED: Mutex<Vec<&'static FindGlyph>> = Mutex::new(Vec::new());

/// Finds a character in the device's fonts. The platform sets it, so a test with no window gets boxes on any computer.
pub(crate) static DEVICE_FONTS: OnceLock<fn(Font, char) -> Option<Glyph>> = OnceLock::new();

thread_local! {
    /// The glyphs that are not baked, in sorted order. Each is searched for only once.
    static FOUND: RefCell<Vec<((Font, char), Glyph)>> = const { RefCell::new(Vec::new()) };
}

impl Font {
    /// Adds a font, which stays until the program ends.
    pub(crate) fn add(find_glyph: impl Fn(char) -> Option<Glyph> + Sync + 'static) -> Self {
        let mut added = ADDED.lock().expect("no panic happens under this lock");
        added.push(Box::leak(Box::new(find_glyph)));
        Self::Added(added.len() - 1)
    }

    /// The glyph that is baked into the program. `assets/fonts/subset.py` chooses those characters.
    pub fn glyph(self, character: char) -> Option<Glyph> {
        let face = match self {
            Self::Body => &LIBRARY.faces[0],
            Self::Title => &LIBRARY.faces[1],
            Self::Added(_) => return None,
        };
        let index = face.characters.binary_search(&character).ok()?;
        let picture = Picture::baked(u32::from(face.first) + index as u32);
        Some(Glyph { picture, advance: f32::from(face.advances[index]) / UNIT })
    }

    /// The glyph to draw for any character. A tab or another control character is drawn as a space.
    pub fn glyph_or_fallback(self, character: char) -> Glyph {
        let character = if character.is_control() { ' ' } else { character };
        self.glyph(character).unwrap_or_else(|| self.search_once(character))
    }

    fn search_once(self, character: char) -> Glyph {
        let key = (self, character);
        FOUND.with_borrow_mut(|found| match found.binary_search_by_key(&key, |(key, _)| *key) {
            Ok(index) => found[index].1,
            Err(index) => {
                let glyph = self.search(character);
                found.insert(index, (key, glyph));
                glyph
            }
        })
    }

    fn search(self, character: char) -> Glyph {
        let on_the_device = || DEVICE_FONTS.get()?(self, character);
        let in_the_body_font = || Self::Body.glyph(character);
        let glyph = match self {
            Self::Added(index) => {
                let find_glyph = ADDED.lock().expect("no panic happens under this lock")[index];
                find_glyph(character).or_else(in_the_body_font).or_else(on_the_device)
            }
            // The device may have a heavy font, which suits a title better than our body font does.
            Self::Body | Self::Title => on_the_device().or_else(in_the_body_font),
        };
        let glyph = glyph.unwrap_or_else(empty_box);
        let is_accent = ('\u{300}'..='\u{36f}').contains(&character) && glyph.advance == 0.0;
        if is_accent { over_the_last_letter(glyph) } else { glyph }
    }
}

/// An accent may be typed after its letter, as a character of its own. Fonts disagree on where such a glyph stands.
fn over_the_last_letter(accent: Glyph) -> Glyph {
    const HALF_A_LETTER: f32 = 0.28;
    /// Enough to clear a capital letter.
    const RAISE: f32 = 0.15;
    let picture = Picture::add(move |density| {
        let mut bitmap = accent.picture.rasterise(density, Cut::Rectangle);
        bitmap.corner.x = (-HALF_A_LETTER * density.x - bitmap.width as f32 / 2.0).round();
        if bitmap.corner.y < -HALF_A_LETTER * density.y {
            bitmap.corner.y -= (RAISE * density.y).round();
        }
        bitmap
    });
    Glyph { picture, ..accent }
}

fn empty_box() -> Glyph {
    // The inner rectangle runs the other way round, which makes it a hole.
    let outer = vec![vec2(0.1, -0.75), vec2(0.7, -0.75), vec2(0.7, 0.0), vec2(0.1, 0.0)];
    let inner = vec![vec2(0.17, -0.68), vec2(0.17, -0.07), vec2(0.63, -0.07), vec2(0.63, -0.68)];
    Glyph { picture: Picture::from_contours(vec![outer, inner]), advance: 0.8 }
}
