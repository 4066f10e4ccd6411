//! Turns a frame's sprites and marks into textured triangles, in the order that they are painted.

use super::Gpu;
use super::atlas::{Atlas, Pin, Slot};
use super::buffers::{Triangle, Vertex};
use super::crop::crop;
use super::print::Print;
use crate::engine::colour::Colour;
use crate::engine::frame::{Frame, Mark, Sprite};
use crate::engine::picture::Art;
use crate::engine::{Rect, vec2};

#[derive(Default)]
pub struct Batch {
    triangles: Vec<Triangle>,
    /// Each sprite's nearness and index.
    order: Vec<(u16, u32)>,
}

impl Batch {
    pub fn build(&mut self, frame: &Frame, atlas: &mut Atlas, gpu: &mut Gpu) {
        self.triangles.clear();
        self.add_world(frame, atlas, gpu);
        self.add_marks(frame, atlas, gpu);
    }

    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    #[inline(never)]
    fn add_world(&mut self, frame: &Frame, atlas: &mut Atlas, gpu: &mut Gpu) {
        self.order.clear();
        self.order.extend(
            frame.sprites.iter().zip(0..).map(|(sprite, index)| (!((sprite.depth * 400.0) as u16), index)),
        );
        radsort::sort_by_key(&mut self.order, |&(nearness, _)| nearness);
        for &(_, index) in &self.order {
            let sprite = &frame.sprites[index as usize];
            let print = Print::stepped(sprite, frame.moment.density);
            stamp(&mut self.triangles, sprite, atlas.slot(sprite.picture, print, gpu));
        }
    }

    fn add_marks(&mut self, frame: &Frame, atlas: &mut Atlas, gpu: &mut Gpu) {
        let (density, triangles) = (frame.moment.density, &mut self.triangles);
        let mut clip = None;
        for mark in &frame.marks {
            match *mark {
                Mark::Sprite(sprite) => {
                    let size = sprite.across.length().max(sprite.down.length());
                    stamp(triangles, &sprite, atlas.slot(sprite.picture, Print::exact(size * density), gpu));
                }
                Mark::Glyph { picture, at, size, colour } => {
                    let slot = atlas.slot(picture, Print::for_text(size * density), gpu);
                    stamp(triangles, &Sprite::flat(Art::Disc, at, size).tinted(colour), slot);
                }
                Mark::Panel { corners, area, radius, colour } => {
                    let radius = radius.max(1.0 / density);
                    let slot =
                        *atlas.slot(corners.into(), Print::exact((2.0 * radius * density).max(4.0)), gpu);
                    add_panel(triangles, area, radius, slot, colour, corners == Art::Blur);
                }
                Mark::Line { from, to, width, colour } => {
                    let slot = *atlas.slot(Art::Disc.into(), Print::exact(width * density), gpu);
                    let down = (to - from).perp().normalize_or_zero() * width;
                    let line = Sprite {
                        across: to - from,
                        down,
                        ..Sprite::flat(Art::Disc, from, 0.0).tinted(colour)
                    };
                    stamp(triangles, &line, &slice(slot, 0, Slice::Middle(1.0)));
                }
                Mark::Clip(next) => {
                    if let Some((first, area)) = clip {
                        crop(triangles, first, area);
                    }
                    clip = next.map(|area| (triangles.len(), area));
                }
            }
        }
    }
}

/// Cuts a round picture in four, and stretches the cuts to fill `area`.
fn add_panel(
    triangles: &mut Vec<Triangle>,
    area: Rect,
    radius: f32,
    slot: Slot,
    colour: Colour,
    is_hollow: bool,
) {
    let sprite = Sprite::flat(Art::Disc, area.point() + radius, 2.0 * radius).tinted(colour);
    let stretch = area.size() / (2.0 * radius) - 1.0;
    let slices = |length: f32| [Slice::Before, Slice::Middle(length), Slice::After(length)];
    for (row, down) in slices(stretch.y).into_iter().enumerate() {
        for (column, across) in slices(stretch.x).into_iter().enumerate() {
            if !(is_hollow && (row, column) == (1, 1)) {
                stamp(triangles, &sprite, &slice(slice(slot, 0, across), 1, down));
            }
        }
    }
}

/// A part of a picture that is cut through its middle.
#[derive(Clone, Copy)]
enum Slice {
    Before,
    /// The cut itself, stretched this far.
    Middle(f32),
    /// Moved on by this much.
    After(f32),
}

fn slice(Slot { mut low, mut high, .. }: Slot, axis: usize, part: Slice) -> Slot {
    let cut = low.texel[axis].midpoint(high.texel[axis]);
    (low.texel[axis], high.texel[axis], low.point[axis], high.point[axis]) = match part {
        Slice::Before => (low.texel[axis], cut, low.point[axis], 0.0),
        Slice::Middle(length) => (cut, cut, 0.0, length),
        Slice::After(shift) => (cut, high.texel[axis], shift, high.point[axis] + shift),
    };
    Slot { low, high, cutout: None }
}

/// Adds what `slot` holds, placed and tinted as `sprite` is.
#[inline(always)]
fn stamp(triangles: &mut Vec<Triangle>, sprite: &Sprite, slot: &Slot) {
    let vertex = |Pin { point, texel }| Vertex {
        at: sprite.at + sprite.across * point.x + sprite.down * point.y,
        detail: texel,
        colour: sprite.tint,
    };
    if let Some([a, b, c]) = slot.cutout {
        return triangles.push([vertex(a), vertex(b), vertex(c)]);
    }
    let corner =
        |x: Pin, y: Pin| vertex(Pin { point: vec2(x.point.x, y.point.y), texel: [x.texel[0], y.texel[1]] });
    let (low, high) = (slot.low, slot.high);
    let [a, b, c, d] = [vertex(low), corner(high, low), vertex(high), corner(low, high)];
    triangles.extend([[a, b, c], [a, c, d]]);
}
