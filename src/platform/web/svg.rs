//! Lets the browser draw an SVG file, so that the page needs no SVG reader of its own.

use super::host;
use crate::engine::Vec2;
use serde_json::json;

pub struct Svg {
    name: String,
    size: Vec2,
}

impl Svg {
    pub fn read(name: &str, _bytes: &[u8]) -> Result<Self, String> {
        let size: Option<[f32; 2]> = host::ask("svgSize", name.into());
        let size = size.ok_or("it is not a whole SVG file")?;
        Ok(Self { name: name.to_owned(), size: size.into() })
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Returns premultiplied pixels, with four bytes each.
    pub fn render(&self, width: u32, height: u32) -> Vec<u8> {
        host::ask_for_bytes("renderSvg", json!([self.name, width, height]))
    }
}
