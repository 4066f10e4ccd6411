//! A plain description of one frame. Views write it. The painter reads its [`Canvas`]; picking, the
//! `state` message and screen readers read its [`Targets`].

mod canvas;
mod info;
mod sprite;
mod targets;

pub use canvas::{Canvas, Caption};
pub use info::FrameInfo;
pub use sprite::{Graphic, Sprite};
pub use targets::{BACK_KEY, Control, ControlId, Hitbox, NEXT_KEY, Role, Targets};

use super::language::Phrase;
use super::layout::Area;
use super::scenery::Scenery;
use crate::engine::camera::Camera;
use crate::engine::{Rect, Vec2};
use crate::sound::Cue;

#[derive(Default)]
pub struct Frame {
    pub info: FrameInfo,
    pub camera: Camera,
    /// What is drawn.
    pub canvas: Canvas,
    /// What can be pressed or shot.
    pub targets: Targets,
    pub sounds: Vec<Cue>,
    /// For screen readers: what has just happened.
    pub announcements: Vec<Phrase>,
    /// The part of the window that side panels leave to the game.
    pub stage: Rect,
    /// How far from the left the game has filled the stage's top bar.
    pub bar_end: f32,
    /// Something is being acted out here, which a card should leave in view.
    pub spotlight: Option<Vec2>,
    /// Something is moving, so another frame should follow.
    pub animating: bool,
    /// Something sways with the idle time, for as long as that passes.
    pub swaying: bool,
}

impl Frame {
    /// Empties the frame, but keeps its memory and its scenery. `size` and `density` are the canvas's.
    pub fn begin(&mut self, size: Vec2, density: f32, info: FrameInfo) {
        self.info = info;
        self.canvas.begin(size, density);
        self.targets.clear();
        self.sounds.clear();
        self.announcements.clear();
        self.stage = self.window();
        self.bar_end = 0.0;
        self.spotlight = None;
        self.animating = false;
        self.swaying = false;
    }

    pub fn window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.canvas.size.x, self.canvas.size.y)
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.info.language.say(phrase)
    }

    /// Sets the camera. `build` runs only when the place, the camera or the window has changed.
    pub fn look_at(&mut self, place: &'static str, camera: Camera, build: impl FnOnce(&mut Scenery)) {
        self.camera = camera;
        self.canvas.keep_scenery(place, camera, build);
    }

    /// Puts what is in `area` out of reach and out of hearing, because a card is about to cover it.
    pub fn cover(&mut self, area: Rect) {
        let area = area.inset(1.0);
        self.targets.cover(area);
        self.canvas.captions.retain(|caption| !area.overlaps(&caption.area));
    }
}
