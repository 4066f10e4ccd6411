//! The scenery is the background of a scene. It is one mesh of coloured triangles, built once for each window
//! size.

use super::colour::Colour;
use crate::engine::Vec2;
use std::ops::{Add, Mul};

#[derive(Clone, Copy)]
pub struct Vertex {
    pub at: Vec2,
    /// How many pixels this vertex can shift sideways. `x` is the shift by the pointer, and `y` by the wind.
    pub slide: Vec2,
    pub colour: Colour,
}

#[derive(Default)]
pub struct Scenery {
    pub vertices: Vec<Vertex>,
    /// Three indices into `vertices` for each triangle. The triangles are in order from back to front.
    pub indices: Vec<u32>,
    /// The number of triangles at the start that are sky. The others are land, which the wind does not move.
    pub sky: usize,
    /// The width of one screen pixel. Edges fade out over this width, so that they look smooth.
    pub feather: f32,
}

impl Scenery {
    pub fn triangles(&self) -> usize {
        self.indices.len() / 3
    }

    /// The y coordinate of the highest point of the land on the screen.
    pub fn summit(&self) -> f32 {
        let land = self.indices[3 * self.sky..].iter();
        land.map(|&index| self.vertices[index as usize].at.y).fold(f32::MAX, f32::min)
    }

    /// Adds a polygon whose edges do not cross. `colour_at` is called only for the corners, and the colours
    /// between them are interpolated.
    pub fn fill(&mut self, outline: &[Vec2], slide: Vec2, colour_at: &dyn Fn(Vec2) -> Colour) {
        let mut triangles: Vec<u32> = Vec::new();
        earcut::Earcut::new().earcut(outline.iter().map(Vec2::to_array), &[], &mut triangles);
        let first = self.vertices.len() as u32;
        self.indices.extend(triangles.iter().map(|index| first + index));
        self.vertices.extend(outline.iter().map(|&at| Vertex { at, slide, colour: colour_at(at) }));
    }

    /// Adds a polygon with a smooth edge.
    pub fn fill_smooth(&mut self, outline: &[Vec2], slide: Vec2, colour_at: &dyn Fn(Vec2) -> Colour) {
        self.fill(outline, slide, colour_at);
        self.halo(outline, self.feather, slide, colour_at);
    }

    /// Adds a border around a polygon that fades out over `width`. It makes a smooth edge or a soft shadow.
    pub fn halo(&mut self, outline: &[Vec2], width: f32, slide: Vec2, colour_at: &dyn Fn(Vec2) -> Colour) {
        let count = outline.len();
        let edge = |index: usize| (outline[index % count], outline[(index + 1) % count]);
        let turning = (0..count).map(edge).map(|(from, to)| from.perp_dot(to)).sum::<f32>().signum();
        let outward = |(from, to): (Vec2, Vec2)| (from - to).perp().normalize_or_zero() * turning;
        let first = self.vertices.len() as u32;
        for (index, &at) in outline.iter().enumerate() {
            let normal = (outward(edge(index + count - 1)) + outward(edge(index))).normalize_or_zero();
            let colour = colour_at(at);
            self.vertices.push(Vertex { at, slide, colour });
            self.vertices.push(Vertex { at: at + normal * width, slide, colour: colour.faded(0.0) });
            let [here, next] = [index, (index + 1) % count].map(|corner| first + 2 * corner as u32);
            self.indices.extend([here, here + 1, next, next, here + 1, next + 1]);
        }
    }
}

/// Cuts a 2D or 3D polygon, and returns the part where `inside` is positive.
pub fn clip<P>(outline: &[P], inside: impl Fn(P) -> f32) -> Vec<P>
where
    P: Copy + Add<Output = P> + Mul<f32, Output = P>,
{
    let mut kept = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (here, there) = (inside(from), inside(to));
        if here > 0.0 {
            kept.push(from);
        }
        if (here > 0.0) != (there > 0.0) {
            let share = here / (here - there);
            kept.push(from * (1.0 - share) + to * share);
        }
    }
    kept
}
