//! A plain description of one frame. Views write it; the painter, picking, the `state` message and
//! screen readers all read the same one.

mod sprite;

pub use sprite::{Mark, Sprite};

use super::camera::Camera;
use super::scenery::Scenery;
use super::sound::Cue;
use super::texts::{Language, Phrase};
use super::ui::{Caption, Control, ControlId};
use super::{Rect, Vec2};
use std::rc::Rc;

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
    /// A card or a panel lies over the whole stage.
    pub is_covered: bool,
    /// Something is being acted out here, which a card should leave in view.
    pub spotlight: Option<Vec2>,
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
        (self.bar_end, self.is_covered, self.spotlight) = (0.0, false, None);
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
