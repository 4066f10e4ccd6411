//! Everything that a frame draws, from back to front: the scenery, the sprites, and then flat shapes and
//! text.

use super::{Graphic, Sprite};
use crate::engine::camera::Camera;
use crate::engine::{Rect, Vec2, vec2};
use crate::graphics::art;
use crate::graphics::colour::{Colour, GOLD, INK, SAND};
use crate::graphics::layout::Area;
use crate::graphics::picture::{Glyph, Picture};
use crate::graphics::scenery::Scenery;
use crate::graphics::style::Style;
use std::rc::Rc;

/// The distance from the middle of a line of text down to its baseline, as a fraction of the text size.
const BASELINE: f32 = 0.37;
/// Text shrinks to fit its area, but never below this size.
const SMALLEST_TEXT: f32 = 10.0;

/// A line of text and where it was drawn. Screen readers and tests read these.
pub struct Caption {
    pub words: String,
    pub area: Rect,
    pub style: Style,
    /// The number of graphics that were drawn before this text.
    pub layer: usize,
}

#[derive(Default)]
pub struct Canvas {
    /// The size of the window, in layout pixels.
    pub size: Vec2,
    /// The number of screen pixels per layout pixel.
    pub density: f32,
    /// The scenery is kept from frame to frame, because it is slow to build.
    pub scenery: Rc<Scenery>,
    /// Whether this frame shows the scenery. Without it, the background is what `clear_background` left.
    pub has_scenery: bool,
    /// How far the scenery is shifted sideways, from -1 to 1. `x` is the shift by the pointer, and `y` by the
    /// wind.
    pub slide: Vec2,
    /// The sprites of the world, in any order. The painter sorts them, and draws the farthest first.
    pub sprites: Vec<Sprite>,
    /// Puts what macroquad's functions draw in this frame behind the sprites. Otherwise it is in front of them.
    pub macroquad_behind_sprites: bool,
    /// Shapes and text that are drawn over the world, in this order.
    pub graphics: Vec<Graphic>,
    /// The lines of text that `graphics` contains.
    pub captions: Vec<Caption>,
    scenery_key: (&'static str, Camera, Vec2, f32),
}

impl Canvas {
    pub(super) fn clear(&mut self) {
        self.has_scenery = false;
        self.macroquad_behind_sprites = false;
        self.sprites.clear();
        self.graphics.clear();
        self.captions.clear();
    }

    pub(super) fn keep_scenery(
        &mut self,
        place: &'static str,
        camera: Camera,
        build: impl FnOnce(&mut Scenery),
    ) {
        self.has_scenery = true;
        let key = (place, camera, self.size, self.density);
        if self.scenery_key != key {
            let mut scenery = Scenery { feather: 1.0 / self.density, ..Scenery::default() };
            build(&mut scenery);
            self.scenery = Rc::new(scenery);
            self.scenery_key = key;
        }
    }

    pub fn panel(&mut self, area: Rect, radius: f32, colour: Colour) {
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0);
        self.graphics.push(Graphic::Panel { corners: art::DISC, area, radius, colour });
    }

    /// Draws a panel with a soft shadow.
    pub fn raised(&mut self, area: Rect, radius: f32, colour: Colour) {
        let shadow = area.inset(-5.0).offset(vec2(0.0, 3.0));
        let blur = (radius + 5.0).min(shadow.h / 2.0);
        self.graphics.push(Graphic::Panel {
            corners: art::BLUR,
            area: shadow,
            radius: blur,
            colour: INK.faded(0.3),
        });
        self.panel(area, radius, colour);
    }

    /// Draws the ring behind the control that has the focus. It has two colours, so it shows on any
    /// background.
    pub fn focus_ring(&mut self, area: Rect, radius: f32) {
        self.panel(area.inset(-5.0), radius + 5.0, INK);
        self.panel(area.inset(-2.5), radius + 2.5, GOLD);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        self.graphics.push(Graphic::Line { from, to, width, colour });
    }

    pub fn arrow(&mut self, [from, to]: [Vec2; 2], width: f32, colour: Colour) {
        let Some(heading) = (to - from).try_normalize() else { return };
        let head = 5.0 + 3.5 * width;
        let neck = to - heading * 0.33 * head;
        self.line(from, neck, width, colour);
        self.graphics
            .push(Graphic::Sprite(Sprite::flat(art::ICON_PLAY, neck, head).turned(heading).tinted(colour)));
    }

    /// Draws a picture over the world. One unit of the picture is `size` pixels.
    pub fn icon(&mut self, art: Picture, at: Vec2, size: f32, tint: Colour) {
        self.graphics.push(Graphic::Sprite(Sprite::flat(art, at, size).tinted(tint)));
    }

    /// Draws three stars in a row, and fills the first `earned` of them.
    pub fn stars(&mut self, earned: u8, centre: Vec2, size: f32) {
        for star in 0..3 {
            let at = centre + vec2((f32::from(star) - 1.0) * size * 1.1, 0.0);
            if star < earned {
                self.icon(art::ICON_STAR, at, size, GOLD.mix(Colour::hex(0xd9861c), 0.5));
            } else {
                self.icon(art::ICON_STAR_EMPTY, at, size, SAND.mix(INK, 0.3));
            }
        }
    }

    /// Draws one line of text, centred vertically in `area`. The text shrinks if it is too wide.
    pub fn write(&mut self, words: &str, area: Rect, mut style: Style) {
        let natural = style.width(words);
        if natural > area.w {
            style.size = (style.size * area.w / natural).floor().max(SMALLEST_TEXT);
        }
        self.write_at(words, vec2(area.x + area.w * style.align, area.center().y), style);
    }

    /// Draws one line of text, and lists it as a caption.
    pub(super) fn write_at(&mut self, words: &str, anchor: Vec2, style: Style) {
        let layer = self.graphics.len();
        let area = self.draw_text(words, anchor, style);
        self.captions.push(Caption { words: words.to_owned(), area, style, layer });
    }

    /// Draws text from the top of `area`, wrapped into as many lines as it needs.
    pub fn paragraph(&mut self, words: &str, mut area: Rect, style: Style) {
        for line in style.wrap(words, area.w) {
            self.write(line, area.cut_top(style.line_height()), style);
        }
    }

    /// Draws one line of text without adding a caption, so screen readers do not read it. Returns the text's
    /// area.
    pub fn draw_text(&mut self, words: &str, anchor: Vec2, style: Style) -> Rect {
        let Style { font, size, colour, align } = style;
        let width = style.width(words);
        let area = Rect::new(anchor.x - width * align, anchor.y - size / 2.0, width, size);
        // Start on a whole screen pixel, so that the letters look sharp.
        let mut at = (vec2(area.x, anchor.y + size * BASELINE) * self.density).round() / self.density;
        for Glyph { picture, advance } in words.chars().map(|character| font.glyph_or_fallback(character)) {
            self.graphics.push(Graphic::Glyph { picture, at, size, colour });
            at.x += advance * size;
        }
        area
    }
}
