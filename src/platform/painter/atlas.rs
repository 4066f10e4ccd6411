//! One texture that holds each picture at each size in use. A picture is drawn into it when first needed.

use super::buffers::TEXTURE_SPAN;
use super::gpu::Gpu;
use super::resolution::Resolution;
use super::slot::{Pin, Slot};
use crate::engine::{Vec2, vec2};
use crate::graphics::picture::Picture;
use macroquad::miniquad::{TextureAccess, TextureId, TextureParams, TextureSource};

const SIDE: usize = 2048;

/// A row of pictures of about one height.
struct Shelf {
    top: usize,
    height: usize,
    used: usize,
}

pub struct Atlas {
    pub texture: TextureId,
    /// For each picture, its resolutions.
    slots: Vec<Vec<(Resolution, Slot)>>,
    /// For each picture, the one that was used last.
    recent: Vec<Option<(Resolution, Slot)>>,
    shelves: Vec<Shelf>,
    is_full: bool,
    /// It has been emptied for this frame already.
    is_fresh: bool,
    /// Below 1 only where a frame's pictures do not fit at full sharpness.
    sharpness: f32,
    screen: Vec2,
}

impl Atlas {
    pub fn new(gpu: &mut Gpu) -> Self {
        let params = TextureParams { width: SIDE as u32, height: SIDE as u32, ..TextureParams::default() };
        Self {
            texture: gpu.new_texture(TextureAccess::Static, TextureSource::Empty, params),
            slots: vec![Vec::new(); Picture::count()],
            recent: vec![None; Picture::count()],
            shelves: Vec::new(),
            is_full: false,
            is_fresh: false,
            sharpness: 1.0,
            screen: Vec2::ZERO,
        }
    }

    pub fn begin(&mut self, screen: Vec2) {
        self.is_fresh = false;
        if std::mem::replace(&mut self.screen, screen) != screen && self.sharpness < 1.0 {
            self.sharpness = 1.0;
            self.empty();
        }
    }

    /// If something did not fit, starts afresh and returns true: the frame must then be built again.
    pub fn make_room(&mut self) -> bool {
        let was_full = self.is_full;
        if was_full {
            self.sharpness *= if self.is_fresh { 0.8 } else { 1.0 };
            self.empty();
        }
        was_full
    }

    fn empty(&mut self) {
        self.slots.iter_mut().for_each(Vec::clear);
        self.recent.fill(None);
        self.shelves.clear();
        self.is_full = false;
        self.is_fresh = true;
    }

    #[inline(always)]
    pub fn slot(&mut self, picture: Picture, resolution: Resolution, gpu: &mut Gpu) -> &Slot {
        // Sprites come in order of depth, so the resolution used last is usually the one wanted.
        if !matches!(self.recent[picture.index()], Some((held, _)) if held == resolution) {
            self.recent[picture.index()] = Some((resolution, self.fetch(picture, resolution, gpu)));
        }
        &self.recent[picture.index()].as_ref().expect("it has been fetched").1
    }

    #[inline(never)]
    fn fetch(&mut self, picture: Picture, resolution: Resolution, gpu: &mut Gpu) -> Slot {
        if let Some(&(_, slot)) = self.slots[picture.index()].iter().find(|(held, _)| *held == resolution) {
            return slot;
        }
        let slot = self.add(picture, resolution, gpu);
        self.slots[picture.index()].push((resolution, slot));
        slot
    }

    fn add(&mut self, picture: Picture, resolution: Resolution, gpu: &mut Gpu) -> Slot {
        if self.is_full {
            return Slot::default();
        }
        let (bitmap, density) = resolution.make(picture, self.sharpness);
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
        let pin = |pixel: Vec2| Pin {
            point: pixel / density,
            texel: ((anchor + pixel) * f32::from(TEXTURE_SPAN) / SIDE as f32).round().as_u16vec2().into(),
        };
        // From the middle of the first texel to that of the last, so that no neighbour bleeds in.
        Slot {
            low: pin(bitmap.corner + 0.5),
            high: pin(bitmap.corner + vec2(width as f32, height as f32) - 0.5),
            cutout: bitmap.cutout.map(|corners| corners.map(pin)),
        }
    }

    fn find_room(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        let suits =
            |shelf: &Shelf| (height..=2 * height + 8).contains(&shelf.height) && shelf.used + width <= SIDE;
        if !self.shelves.iter().any(suits) {
            let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
            let height = height.next_multiple_of(8);
            self.shelves.extend((top + height <= SIDE).then_some(Shelf { top, height, used: 0 }));
        }
        let shelf = self.shelves.iter_mut().find(|shelf| suits(shelf))?;
        shelf.used += width;
        Some((shelf.used - width, shelf.top))
    }
}
