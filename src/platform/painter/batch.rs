//! Turns a frame's sprites and graphics into textured triangles, in the order that they are painted.

use super::atlas::Atlas;
use super::buffers::Triangle;
use super::crop::crop;
use super::gpu::Gpu;
use super::resolution::Resolution;
use super::slot::{Slice, Slot};
use crate::engine::Rect;
use crate::graphics::art;
use crate::graphics::colour::Colour;
use crate::graphics::frame::{Canvas, Graphic, Sprite};
use std::ops::Range;

#[derive(Default)]
pub struct Batch {
    pub triangles: Vec<Triangle>,
    /// How many of the triangles belong to sprites. The graphics come after them.
    sprite_triangles: usize,
}

impl Batch {
    pub fn build(&mut self, canvas: &Canvas, atlas: &mut Atlas, gpu: &mut Gpu) {
        self.triangles.clear();
        self.add_sprites(canvas, atlas, gpu);
        self.sprite_triangles = self.triangles.len();
        self.add_graphics(canvas, atlas, gpu);
    }

    pub fn sprites(&self) -> Range<usize> {
        0..self.sprite_triangles
    }

    pub fn graphics(&self) -> Range<usize> {
        self.sprite_triangles..self.triangles.len()
    }

    // In a function of its own, this loop keeps its variables in registers.
    #[inline(never)]
    fn add_sprites(&mut self, canvas: &Canvas, atlas: &mut Atlas, gpu: &mut Gpu) {
        // Far to near. The sort is stable, so sprites at one depth stay in the order that the scene gave.
        let mut order: Vec<(f32, &Sprite)> =
            canvas.sprites.iter().map(|sprite| (-sprite.depth, sprite)).collect();
        radsort::sort_by_key(&mut order, |&(nearness, _)| nearness);
        for (_, sprite) in order {
            let resolution = Resolution::stepped(sprite, canvas.density);
            atlas.slot(sprite.picture, resolution, gpu).stamp(sprite, &mut self.triangles);
        }
    }

    fn add_graphics(&mut self, canvas: &Canvas, atlas: &mut Atlas, gpu: &mut Gpu) {
        let density = canvas.density;
        let mut slot = |picture, resolution| *atlas.slot(picture, resolution, gpu);
        let mut clip = None;
        for graphic in &canvas.graphics {
            match *graphic {
                Graphic::Sprite(sprite) => {
                    let size = sprite.across.length().max(sprite.down.length());
                    slot(sprite.picture, Resolution::exact(size * density))
                        .stamp_rectangle(&sprite, &mut self.triangles);
                }
                Graphic::Glyph { picture, at, size, colour } => {
                    let glyph = Sprite::flat(art::DISC, at, size).tinted(colour);
                    slot(picture, Resolution::for_text(size * density))
                        .stamp_rectangle(&glyph, &mut self.triangles);
                }
                Graphic::Panel { corners, area, radius, colour } => {
                    let radius = radius.max(1.0 / density);
                    let slot = slot(corners, Resolution::exact((2.0 * radius * density).max(4.0)));
                    self.add_panel(area, radius, slot, colour, corners == art::BLUR);
                }
                Graphic::Line { from, to, width, colour } => {
                    let (across, down) = (to - from, (to - from).perp().normalize_or_zero() * width);
                    let line = Sprite { across, down, ..Sprite::flat(art::DISC, from, 0.0).tinted(colour) };
                    let slot = slot(line.picture, Resolution::exact(width * density));
                    slot.slice(0, Slice::Middle(1.0)).stamp_rectangle(&line, &mut self.triangles);
                }
                Graphic::Clip(next) => {
                    if let Some((first, area)) = clip {
                        crop(&mut self.triangles, first, area);
                    }
                    clip = next.map(|area| (self.triangles.len(), area));
                }
            }
        }
    }

    /// Draws a rectangle with round corners by nine-slice scaling. The quarters of a round picture become the
    /// corners, and the lines between the quarters are stretched to fill `area`.
    fn add_panel(&mut self, area: Rect, radius: f32, slot: Slot, colour: Colour, is_hollow: bool) {
        let sprite = Sprite::flat(art::DISC, area.point() + radius, 2.0 * radius).tinted(colour);
        let stretch = area.size() / (2.0 * radius) - 1.0;
        let slices = |length: f32| [Slice::Before, Slice::Middle(length), Slice::After(length)];
        for (row, down) in slices(stretch.y).into_iter().enumerate() {
            for (column, across) in slices(stretch.x).into_iter().enumerate() {
                if !(is_hollow && (row, column) == (1, 1)) {
                    slot.slice(0, across).slice(1, down).stamp_rectangle(&sprite, &mut self.triangles);
                }
            }
        }
    }
}
