//! A font with no glyphs, in place of the `fontdue` crate.
//!
//! macroquad reads a font of its own as it starts, and has no feature to leave that out. The game never shows it, because
//! its glyphs are baked. The real reader would add an eighth to the page. To use macroquad's `draw_text`, delete the
//! `[patch]` in the game's `Cargo.toml`.

pub struct Font;

#[derive(Default)]
pub struct FontSettings;

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

impl Font {
    pub fn from_bytes(_: &[u8], _: FontSettings) -> Result<Self, &'static str> {
        Ok(Self)
    }

    pub fn horizontal_line_metrics(&self, _: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _: char, _: char, _: f32) -> Option<f32> {
        None
    }

    pub fn rasterize(&self, _: char, _: f32) -> (Metrics, Vec<u8>) {
        Default::default()
    }
}
