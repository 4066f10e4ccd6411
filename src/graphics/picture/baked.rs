//! The form in which the build script hands pictures to the game. Both compile this file.

use serde::{Deserialize, Serialize};

/// How many SVG units make one unit of a picture. That unit is a world unit for art, and an em for a glyph.
pub const UNIT: f32 = 100.0;
/// See [`Shape::segments`].
pub const DEGREE_SHIFT: u8 = 6;

#[derive(Serialize, Deserialize)]
pub struct Library<'a> {
    /// Each entry is a packed [`Drawing`], which is unpacked when it is needed. The art comes first, then the glyphs.
    #[serde(borrow)]
    pub drawings: Vec<&'a [u8]>,
    /// For each drawing, how far each point is from the one before, along x and then y, in LEB128.
    /// These numbers are stored by themselves and without signs, because they then compress a fifth better.
    #[serde(borrow)]
    pub distances: Vec<&'a [u8]>,
    pub faces: [Face; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Face {
    /// The index of the first character's drawing. The other characters' drawings follow it.
    pub first: u16,
    /// Sorted.
    pub characters: Vec<char>,
    /// In SVG units.
    pub advances: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Drawing {
    /// Points are rounded to a grid with this many steps to the picture's unit.
    pub grid: u16,
    pub shapes: Vec<Shape>,
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    pub paint: Paint,
    /// A byte for each piece of its path. The top two bits are the degree: 0 starts a contour, 1 is a line,
    /// and 2 and 3 are curves. Below them is a bit for each of the piece's distances, set if it is negative.
    pub segments: Vec<u8>,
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
