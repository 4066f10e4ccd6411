//! Finds a character in the fonts that are installed on this computer.

use crate::graphics::picture::{Font, Glyph};
use fontdb::{Database, FaceInfo, Style};
use std::sync::LazyLock;

/// The families that look most like our own fonts, best first. `web/host/fonts.js` has the same lists.
const BODY_FAMILIES: [&str; 6] =
    ["Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei", "Noto Sans", "DejaVu Sans"];
const TITLE_FAMILIES: [&str; 4] = ["Noto Serif CJK SC", "Songti SC", "Georgia", "DejaVu Serif"];

/// Listing the fonts takes a moment, so it happens only when a character is first missing.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

pub fn find_glyph(font: Font, character: char) -> Option<Glyph> {
    let (families, weight) = match font {
        Font::Title => ([&TITLE_FAMILIES[..], &BODY_FAMILIES].concat(), 900),
        _ => (BODY_FAMILIES.to_vec(), 500),
    };
    let rank = |face: &&FaceInfo| {
        let family = families.iter().position(|family| face.families.iter().any(|(name, _)| name == family));
        (family.unwrap_or(families.len()), face.style != Style::Normal, face.weight.0.abs_diff(weight))
    };
    let mut faces: Vec<&FaceInfo> = INSTALLED.faces().collect();
    faces.sort_by_cached_key(rank);
    let read = |bytes: &[u8], index| Glyph::read(&ttf_parser::Face::parse(bytes, index).ok()?, character);
    faces.iter().find_map(|face| INSTALLED.with_face_data(face.id, read)?)
}
