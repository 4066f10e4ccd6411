//! A plain description of one frame. Views write it; the painter, picking, the `state` message and
//! screen readers all read the same one.

use super::camera::{Camera, Spot};
use super::colour::{Colour, WHITE};
use super::picture::{Art, Picture};
use super::scenery::Scenery;
use super::sound::Cue;
use super::texts::{Language, Phrase};
use super::ui::{Caption, Control, ControlId};
use super::{Rect, Vec2, vec2};
use std::rc::Rc;

/// A picture placed on the screen.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub picture: Picture,
    /// Where its anchor goes.
    pub at: Vec2,
    /// Where one unit along the picture's own x and y goes, in pixels.
    pub across: Vec2,
    pub down: Vec2,
    pub tint: Colour,
    pub depth: f32,
}

impl Sprite {
    /// A picture that faces the camera at `spot`, with `size` world units to its own unit.
    #[inline]
    pub fn new(art: Art, spot: Spot, size: f32) -> Self {
        Self { depth: spot.depth, ..Self::flat(art, spot.at, spot.scale * size) }
    }

    /// A picture at a place on the screen, with `size` pixels to its unit.
    #[inline]
    pub fn flat(art: Art, at: Vec2, size: f32) -> Self {
        Self {
            picture: art.into(),
            at,
            across: vec2(size, 0.0),
            down: vec2(0.0, size),
            tint: WHITE,
            depth: 0.0,
        }
    }

    /// Rotated so that its x axis points along the unit vector `direction`.
    #[inline]
    pub fn turned(self, direction: Vec2) -> Self {
        Self { across: direction.rotate(self.across), down: direction.rotate(self.down), ..self }
    }

    /// Stretched along its own axes; a negative factor mirrors it.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        Self { across: self.across * x, down: self.down * y, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub fn at_depth(self, depth: f32) -> Self {
        Self { depth, ..self }
    }
}

/// Something drawn over the world.
#[derive(Clone, Copy)]
pub enum Mark {
    Sprite(Sprite),
    /// A glyph, with its origin on the baseline.
    Glyph {
        picture: Picture,
        at: Vec2,
        size: f32,
        colour: Colour,
    },
    /// A rectangle whose corners are the quarters of a round picture.
    Panel {
        corners: Art,
        area: Rect,
        radius: f32,
        colour: Colour,
    },
    Line {
        from: Vec2,
        to: Vec2,
        width: f32,
        colour: Colour,
    },
    /// The marks that follow show only inside this area.
    Clip(Option<Rect>),
}

/// Something to shoot at: an ellipse on the screen.
#[derive(Clone, Copy)]
pub struct Quarry {
    pub at: Vec2,
    pub radii: Vec2,
    pub depth: f32,
    pub slot: u32,
}

/// The circumstances in which a frame is drawn.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// The window, in layout pixels.
    pub size: Vec2,
    /// Screen pixels to a layout pixel.
    pub density: f32,
    pub language: Language,
    /// How far to draw between the last two steps.
    pub blend: f32,
    /// Game seconds since the last frame.
    pub elapsed: f32,
    /// Game time is passing.
    pub running: bool,
    pub paused: bool,
    /// The time that idle motion follows. It eases to a stop when nobody plays.
    pub breeze: f32,
    /// Real seconds from frame to frame, smoothed.
    pub frame_time: f32,
    /// The player prefers reduced motion.
    pub calm: bool,
    /// The player may change the options.
    pub free_choice: bool,
    pub playback: bool,
    pub pointer: Option<Vec2>,
    pub hovered: Option<ControlId>,
    pub pressed: Option<ControlId>,
    pub focused: Option<ControlId>,
}

#[derive(Default)]
pub struct Frame {
    pub moment: Moment,
    /// The part of the window that side panels leave to the game.
    pub stage: Rect,
    /// How far from the left the game has filled the stage's top bar.
    pub bar_end: f32,
    pub camera: Camera,
    pub scenery: Rc<Scenery>,
    /// How far the scenery has slid, from -1 to 1: with the pointer (x) and with the wind (y).
    pub slide: Vec2,
    /// The world, in any order: the painter draws it far to near.
    pub sprites: Vec<Sprite>,
    /// Drawn over the world, in this order.
    pub marks: Vec<Mark>,
    /// The texts among the marks.
    pub captions: Vec<Caption>,
    pub controls: Vec<Control>,
    pub quarry: Vec<Quarry>,
    pub cues: Vec<Cue>,
    /// For screen readers: what has just happened.
    pub announcements: Vec<Phrase>,
    /// Something is moving, so another frame should follow.
    pub animating: bool,
    /// Something sways with the breeze, for as long as that blows.
    pub swaying: bool,
    scenery_key: (&'static str, Camera, Vec2, f32),
}

impl Frame {
    /// Empties the frame, but keeps its memory and its scenery.
    pub fn begin(&mut self, moment: Moment) {
        self.moment = moment;
        self.stage = self.window();
        self.bar_end = 0.0;
        self.sprites.clear();
        self.marks.clear();
        self.captions.clear();
        self.controls.clear();
        self.quarry.clear();
        self.cues.clear();
        self.announcements.clear();
        (self.animating, self.swaying) = (false, false);
    }

    pub fn window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.moment.size.x, self.moment.size.y)
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.moment.language.say(phrase)
    }

    /// Sets the camera. `build` runs only when the place, the camera or the window has changed.
    pub fn look_at(&mut self, place: &'static str, camera: Camera, build: impl FnOnce(&mut Scenery)) {
        self.camera = camera;
        let key = (place, camera, self.moment.size, self.moment.density);
        if self.scenery_key != key {
            let mut scenery = Scenery { feather: 1.0 / self.moment.density, ..Scenery::default() };
            build(&mut scenery);
            (self.scenery, self.scenery_key) = (Rc::new(scenery), key);
        }
    }
}
