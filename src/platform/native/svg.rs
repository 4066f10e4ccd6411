//! Draws an SVG file with the resvg crate.

use crate::engine::{Vec2, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

pub struct Svg(Tree);

impl Svg {
    pub fn read(_name: &str, bytes: &[u8]) -> Result<Self, String> {
        let tree = Tree::from_data(bytes, &Default::default(), &Default::default());
        tree.map(Self).map_err(|error| format!("it is not a whole SVG file ({error})"))
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.0.size().width(), self.0.size().height())
    }

    /// Returns premultiplied pixels, with four bytes each.
    pub fn render(&self, width: u32, height: u32) -> Vec<u8> {
        let mut pixmap = Pixmap::new(width, height).expect("a picture has at least one pixel");
        let scale = vec2(width as f32, height as f32) / self.size();
        resvg::render(&self.0, Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
        pixmap.take()
    }
}
