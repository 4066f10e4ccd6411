//! Turns a frame's sprites and marks into textured quads, in the order that they are painted.

use super::Gpu;
use super::atlas::{Atlas, Slot};
use super::buffers::Vertex;
use crate::engine::colour::Colour;
use crate::engine::frame::{Frame, Mark, Sprite};
use crate::engine::picture::Art;
use crate::engine::{Rect, Vec2, vec2};
use std::ops::Range;

/// The sharpest that any picture is kept, in texels to its unit.
const MOST_DENSITY: f32 = 256.0;

pub type Quad = [Vertex; 4];

#[derive(Default)]
pub struct Quads {
    quads: Vec<Quad>,
    /// Where each run of quads ends, and what clips it.
    runs: Vec<(usize, Option<Rect>)>,
    /// Each sprite's nearness and index.
    order: Vec<(u16, u32)>,
}

impl Quads {
    pub fn build(&mut self, frame: &Frame, atlas: &mut Atlas, gpu: &mut Gpu) {
        let density = frame.moment.density;
        self.quads.clear();
        self.runs.clear();
        self.order.clear();
        self.order.extend(
            frame.sprites.iter().zip(0..).map(|(sprite, index)| (!((sprite.depth * 400.0) as u16), index)),
        );
        radsort::sort_by_key(&mut self.order, |&(nearness, _)| nearness);
        self.quads.extend(self.order.iter().map(|&(_, index)| {
            let sprite = &frame.sprites[index as usize];
            quad(sprite, atlas.slot(sprite.picture, [stepped(extent(sprite) * density); 2], gpu))
        }));

        let mut clip = None;
        let whole = |size: f32| (size * density).round().clamp(2.0, MOST_DENSITY) as u16;
        for mark in &frame.marks {
            match *mark {
                Mark::Sprite(sprite) => {
                    self.quads
                        .push(quad(&sprite, atlas.slot(sprite.picture, [whole(extent(&sprite)); 2], gpu)));
                }
                Mark::Glyph { picture, at, size, colour } => {
                    // Twice the texels across lets small text sit between pixels and stay sharp.
                    let down = whole(size);
                    let slot = atlas.slot(picture, [if down < 32 { 2 * down } else { down }, down], gpu);
                    self.quads.push(quad(
                        &Sprite { picture, ..Sprite::flat(Art::Disc, at, size).tinted(colour) },
                        slot,
                    ));
                }
                Mark::Panel { corners, area, radius, colour } => {
                    let radius = radius.max(1.0 / density);
                    let slot = atlas.slot(corners.into(), [whole(2.0 * radius).max(4); 2], gpu);
                    self.add_panel(area, radius, slot, colour, corners == Art::Blur);
                }
                Mark::Line { from, to, width, colour } => {
                    let slot = atlas.slot(Art::Disc.into(), [whole(width); 2], gpu);
                    let down = (to - from).perp().normalize_or_zero() * width;
                    let line = Sprite {
                        across: to - from,
                        down,
                        ..Sprite::flat(Art::Disc, from, 0.0).tinted(colour)
                    };
                    self.quads.push(quad(&line, slice(slot, 0, Slice::Middle(1.0))));
                }
                Mark::Clip(area) => self.runs.push((self.quads.len(), std::mem::replace(&mut clip, area))),
            }
        }
        self.runs.push((self.quads.len(), clip));
    }

    pub fn all(&self) -> &[Quad] {
        &self.quads
    }

    /// Each run of quads, and what clips it.
    pub fn runs(&self) -> impl Iterator<Item = (Option<Rect>, Range<usize>)> {
        self.runs.iter().scan(0, |start, &(end, clip)| Some((clip, std::mem::replace(start, end)..end)))
    }

    /// Cuts a round picture in four, and stretches the cuts to fill `area`.
    fn add_panel(&mut self, area: Rect, radius: f32, slot: Slot, colour: Colour, is_hollow: bool) {
        let sprite = Sprite::flat(Art::Disc, area.point() + radius, 2.0 * radius).tinted(colour);
        let stretch = area.size() / (2.0 * radius) - 1.0;
        let slices = |length: f32| [Slice::Before, Slice::Middle(length), Slice::After(length)];
        for (row, down) in slices(stretch.y).into_iter().enumerate() {
            for (column, across) in slices(stretch.x).into_iter().enumerate() {
                if !(is_hollow && (row, column) == (1, 1)) {
                    self.quads.push(quad(&sprite, slice(slice(slot, 0, across), 1, down)));
                }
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

fn slice(mut slot: Slot, axis: usize, part: Slice) -> Slot {
    let cut = slot.texel_low[axis].midpoint(slot.texel_high[axis]);
    (slot.texel_low[axis], slot.texel_high[axis], slot.low[axis], slot.high[axis]) = match part {
        Slice::Before => (slot.texel_low[axis], cut, slot.low[axis], 0.0),
        Slice::Middle(length) => (cut, cut, 0.0, length),
        Slice::After(shift) => (cut, slot.texel_high[axis], shift, slot.high[axis] + shift),
    };
    slot
}

/// Pixels to the picture's unit, along whichever axis has more.
#[inline]
fn extent(sprite: &Sprite) -> f32 {
    sprite.across.length_squared().max(sprite.down.length_squared()).sqrt()
}

/// Rounds a density up to one of four steps in each doubling, so that a thing which comes and goes
/// in depth needs few sizes.
#[inline]
fn stepped(density: f32) -> u16 {
    const BELOW_A_STEP: u32 = (1 << 21) - 1;
    f32::from_bits((density.min(MOST_DENSITY).to_bits() + BELOW_A_STEP) & !BELOW_A_STEP) as u16
}

#[inline]
fn quad(
    sprite: &Sprite,
    Slot { texel_low: [left, top], texel_high: [right, bottom], low, high }: Slot,
) -> Quad {
    let corner = |point: Vec2, detail| Vertex {
        at: sprite.at + sprite.across * point.x + sprite.down * point.y,
        detail,
        colour: sprite.tint,
    };
    [
        corner(low, [left, top]),
        corner(vec2(high.x, low.y), [right, top]),
        corner(high, [right, bottom]),
        corner(vec2(low.x, high.y), [left, bottom]),
    ]
}
