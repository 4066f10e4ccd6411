//! Lets the browser draw a character with the device's fonts. `web/host/fonts.js` is the other side.

use super::host;
use crate::engine::vec2;
use crate::graphics::picture::{Bitmap, Font, Glyph, Picture};
use serde_json::json;

pub fn find_glyph(font: Font, character: char) -> Option<Glyph> {
    let is_title = font == Font::Title;
    // These are in ems, from the start of the character's baseline.
    let (advance, [left, top], [right, bottom]): (f32, [f32; 2], [f32; 2]) =
        host::ask("measureGlyph", json!([character, is_title]));
    let is_blank = character.is_whitespace() || advance == 0.0;
    if bottom <= top && !is_blank {
        return None;
    }
    let picture = Picture::add(move |density| {
        let corner = (vec2(left, top) * density).floor() - 1.0;
        let size = (vec2(right, bottom) * density).ceil() + 1.0 - corner;
        let numbers = [density.x, density.y, corner.x, corner.y, size.x, size.y].map(f64::from);
        let pixels = host::ask_for_bytes("renderGlyph", json!([character, is_title, numbers]));
        Bitmap::with_border(corner, size.x as usize, &pixels)
    });
    Some(Glyph { picture, advance })
}
