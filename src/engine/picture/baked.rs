//! The form in which the build script hands pictures to the game. Both compile this file.

use serde::{Deserialize, Serialize};

/// SVG units to a picture's unit: a world unit for art, an em for a glyph.
pub const UNIT: f32 = 100.0;

#[derive(Serialize, Deserialize)]
pub struct Library<'a> {
    /// Each a packed [`Drawing`], unpacked on first use: the art, then the glyphs.
    #[serde(borrow)]
    pub drawings: Vec<&'a [u8]>,
    pub faces: [Face; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Face {
    /// The drawing of the first character; the others follow it.
    pub first: u16,
    /// Sorted.
    pub characters: Vec<char>,
    /// In SVG units.
    pub advances: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Drawing {
    /// Steps to an SVG unit.
    pub precision: u8,
    pub shapes: Vec<Shape>,
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    pub paint: Paint,
    pub verbs: Vec<Verb>,
    /// The verbs' points, each relative to the one before.
    pub steps: Vec<[i32; 2]>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Verb {
    Move,
    Line,
    Quad,
    Cubic,
}

#[derive(Serialize, Deserialize)]
pub enum Paint {
    Solid([u8; 4]),
    Gradient(Gradient),
}

#[derive(Serialize, Deserialize)]
pub struct Gradient {
    pub radial: bool,
    /// From SVG units to a space where the gradient runs from 0 to 1, along x or from the origin.
    pub to_unit: [f32; 6],
    pub stops: [(f32, [u8; 4]); 2],
}
