//! Takes the place of `svg.rs` when the Cargo feature `svg` is off. It tells the student how to switch the feature on.

use crate::engine::Vec2;

/// This type has no values, so its methods can never be called.
pub enum Svg {}

impl Svg {
    pub fn read(_name: &str, _bytes: &[u8]) -> Result<Self, String> {
        Err("SVG is switched off. In Cargo.toml, add `features = [\"svg\"]` to priests-and-ufos".to_owned())
    }

    pub fn size(&self) -> Vec2 {
        match *self {}
    }

    pub fn render(&self, _width: u32, _height: u32) -> Vec<u8> {
        match *self {}
    }
}
