//! One texture that holds each picture at each size in use. A picture is drawn into it when first needed.

use super::buffers::TEXTURE_SPAN;
use super::gpu::Gpu;
use super::resolution::Resolution;
use super::slot::{MappedPoint, Slot};
use crate::engine::{Vec2, vec2};
use crate::graphics::picture::Picture;
use macroquad::miniquad::{TextureAccess, TextureId, TextureParams, TextureSource};

const SIDE: usize = 2048;

/// A row of the atlas, which holds pictures of about the same height.
struct Shelf {
    top: usize,
    height: usize,
    used: usize,
}

pub struct Atlas {
    pub texture: TextureId,
    /// For each picture, the resolutions at which the atlas holds it, and where. The one used last is first.
    slots: Vec<Vec<(Resolution, Slot)>>,
    shelves: Vec<Shelf>,
    is_full: bool,
    /// Whether the atlas has already been emptied during this frame.
    was_emptied: bool,
    /// Below 1 only when a frame's pictures do not fit at full sharpness.
    sharpness: f32,
    screen: Vec2,
}

impl Atlas {
    pub fn new(gpu: &mut Gpu) -> Self {
        let params = TextureParams { width: SIDE as u32, height: SIDE as u32, ..TextureParams::default() };
        Self {
            texture: gpu.new_texture(TextureAccess::Static, TextureSource::Empty, params),
            slots: Vec::new(),
            shelves: Vec::new(),
            is_full: false,
            was_emptied: false,
            sharpness: 1.0,
            screen: Vec2::ZERO,
        }
    }

    pub fn begin(&mut self, screen: Vec2) {
        self.was_emptied = false;
        if std::mem::replace(&mut self.screen, screen) != screen && self.sharpness < 1.0 {
            self.sharpness = 1.0;
            self.clear();
        }
    }

    /// If a picture did not fit, empties the atlas and returns true. The frame must then be built again.
    pub fn make_room(&mut self) -> bool {
        let was_full = self.is_full;
        if was_full {
            // This one frame has filled an empty atlas, so its pictures must be smaller.
            if self.was_emptied {
                self.sharpness *= 0.8;
            }
            self.clear();
        }
        was_full
    }

    fn clear(&mut self) {
        self.slots.iter_mut().for_each(Vec::clear);
        self.shelves.clear();
        self.is_full = false;
        self.was_emptied = true;
    }

    /// Where a picture is in the texture. It is added if it is not there yet.
    #[inline(always)]
    pub fn slot(&mut self, picture: Picture, resolution: Resolution, gpu: &mut Gpu) -> &Slot {
        // Sprites come in order of depth, so a picture usually needs the same resolution as last time.
        let last_used = self.slots.get(picture.index()).and_then(|slots| slots.first());
        if last_used.is_none_or(|&(held, _)| held != resolution) {
            self.put_first(picture, resolution, gpu);
        }
        &self.slots[picture.index()][0].1
    }

    fn put_first(&mut self, picture: Picture, resolution: Resolution, gpu: &mut Gpu) {
        if self.slots.len() <= picture.index() {
            self.slots.resize(picture.index() + 1, Vec::new());
        }
        let found = self.slots[picture.index()].iter().position(|&(held, _)| held == resolution);
        let index = found.unwrap_or_else(|| {
            let slot = self.add(picture, resolution, gpu);
            self.slots[picture.index()].push((resolution, slot));
            self.slots[picture.index()].len() - 1
        });
        self.slots[picture.index()].swap(0, index);
    }

    fn add(&mut self, picture: Picture, resolution: Resolution, gpu: &mut Gpu) -> Slot {
        if self.is_full {
            return Slot::default();
        }
        let (bitmap, density) = resolution.rasterise(picture, self.sharpness);
        let (width, height) = (bitmap.width, bitmap.height);
        let Some((x, y)) = self.find_room(width, height) else {
            self.is_full = true;
            return Slot::default();
        };
        gpu.texture_update_part(
            self.texture,
            x as i32,
            y as i32,
            width as i32,
            height as i32,
            bitmap.pixels.as_flattened(),
        );
        let anchor = vec2(x as f32, y as f32) - bitmap.corner;
        let mapped = |pixel: Vec2| MappedPoint {
            point: pixel / density,
            texel: ((anchor + pixel) * f32::from(TEXTURE_SPAN) / SIDE as f32).round().as_u16vec2().into(),
        };
        // Use the area from the centre of the first texel to the centre of the last one. Otherwise the
        // colours of the next picture in the atlas would show at the edges.
        Slot {
            low: mapped(bitmap.corner + 0.5),
            high: mapped(bitmap.corner + vec2(width as f32, height as f32) - 0.5),
            cutout: bitmap.cutout.map(|corners| corners.map(mapped)),
        }
    }

    fn find_room(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        let fits =
            |shelf: &Shelf| (height..=2 * height + 8).contains(&shelf.height) && shelf.used + width <= SIDE;
        if !self.shelves.iter().any(fits) {
            let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
            let height = height.next_multiple_of(8);
            self.shelves.extend((top + height <= SIDE).then_some(Shelf { top, height, used: 0 }));
        }
        let shelf = self.shelves.iter_mut().find(|shelf| fits(shelf))?;
        shelf.used += width;
        Some((shelf.used - width, shelf.top))
    }
}
