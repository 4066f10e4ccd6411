//! One texture that holds each picture at each size in use. A picture is drawn into it when first needed.

use super::Gpu;
use crate::engine::picture::Picture;
use crate::engine::{Vec2, vec2};
use macroquad::miniquad::{TextureAccess, TextureId, TextureParams, TextureSource};

const SIDE: usize = 2048;

/// Where a picture is in the atlas, in half texels, and what that covers of the picture, in its own units.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    pub texel_low: [u16; 2],
    pub texel_high: [u16; 2],
    pub low: Vec2,
    pub high: Vec2,
}

/// A row of pictures of about one height.
struct Shelf {
    top: usize,
    height: usize,
    used: usize,
}

pub struct Atlas {
    pub texture: TextureId,
    /// For each picture, its slots by density.
    slots: Vec<Vec<([u16; 2], Slot)>>,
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
        self.shelves.clear();
        (self.is_full, self.is_fresh) = (false, true);
    }

    /// `density` is texels to the picture's unit, across and down.
    #[inline]
    pub fn slot(&mut self, picture: Picture, density: [u16; 2], gpu: &mut Gpu) -> Slot {
        match self.slots[picture.index()].iter().find(|(held, _)| *held == density) {
            Some(&(_, slot)) => slot,
            None => self.add(picture, density, gpu),
        }
    }

    #[cold]
    fn add(&mut self, picture: Picture, key: [u16; 2], gpu: &mut Gpu) -> Slot {
        if self.is_full {
            return Slot::default();
        }
        let density = Vec2::from(key.map(f32::from)).max(Vec2::ONE) * self.sharpness;
        let bitmap = picture.rasterise(density);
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
        // From the middle of the first texel to that of the last, so that no neighbour bleeds in.
        let slot = Slot {
            texel_low: [x, y].map(|texel| 2 * texel as u16 + 1),
            texel_high: [x + width, y + height].map(|texel| 2 * texel as u16 - 1),
            low: (bitmap.corner + 0.5) / density,
            high: (bitmap.corner + vec2(width as f32, height as f32) - 0.5) / density,
        };
        self.slots[picture.index()].push((key, slot));
        slot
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
