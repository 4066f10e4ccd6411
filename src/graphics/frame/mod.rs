//! A description of one frame, as plain data. Views write it. The painter draws its [`Canvas`]. Input
//! handling, the `state` message and screen readers use its [`Targets`].

mod buttons;
mod canvas;
mod info;
mod shortcuts;
mod sprite;
mod targets;

pub use buttons::{ButtonState, Buttons};
pub use canvas::{Canvas, Caption};
pub use info::FrameInfo;
pub use sprite::{Graphic, Sprite};
pub use targets::{BACK_KEY, Control, ControlId, Hitbox, NEXT_KEY, PanLimits, Role, Targets};

use super::language::Phrase;
use super::layout::Area;
use super::picture::Picture;
use super::scenery::Scenery;
use super::style::Style;
use super::ui::{Button, Commands};
use crate::engine::camera::{Camera, ScreenPoint};
use crate::engine::transform::Transform;
use crate::engine::{Rect, Vec2, Vec3};
use crate::sound::Cue;

#[derive(Default)]
pub struct Frame {
    pub info: FrameInfo,
    pub camera: Camera,
    /// What is drawn.
    pub canvas: Canvas,
    /// What can be pressed or shot.
    pub targets: Targets,
    /// The buttons that the player is holding.
    pub buttons: Buttons,
    pub sounds: Vec<Cue>,
    /// What has just happened, for screen readers to say.
    pub announcements: Vec<Phrase>,
    /// The stage is the part of the window that shows the game. Side panels are outside it.
    pub stage: Rect,
    /// The area that the game has taken from the stage for its own side panel.
    pub side_panel: Option<Rect>,
    /// The x coordinate where the game's own part of the top bar ends.
    pub bar_end: f32,
    /// A screen position where something important is happening. A card should not cover it.
    pub spotlight: Option<Vec2>,
    /// Set this if something is moving, to ask for another frame.
    pub animating: bool,
    /// Set this if something moves with [`FrameInfo::idle_time`]. Frames are then drawn until that clock
    /// stops.
    pub swaying: bool,
}

impl Frame {
    /// Starts a new frame. The previous frame's contents are kept for now, so that `Scene::update` can read
    /// them.
    pub fn begin(&mut self, size: Vec2, density: f32, info: FrameInfo) {
        self.info = info;
        self.canvas.size = size;
        self.canvas.density = density;
        self.announcements.clear();
        self.animating = false;
    }

    /// Removes the previous frame's contents. The scenery is kept, because it is slow to build.
    pub fn clear(&mut self) {
        self.canvas.clear();
        self.targets.clear();
        self.stage = self.window();
        self.side_panel = None;
        self.bar_end = 0.0;
        self.spotlight = None;
        self.swaying = false;
    }

    /// Draws a picture in the world. Near sprites cover far sprites, whatever the order of the calls.
    pub fn draw_sprite(&mut self, picture: Picture, transform: Transform) {
        let sprite = Sprite::new(picture, self.camera.project(transform.position), transform.scale);
        // The screen's y axis points down, so the angle changes its sign.
        self.canvas.sprites.push(sprite.turned(Vec2::from_angle(-transform.rotation.to_radians())));
    }

    /// Draws any Chinese or Latin text over the world. `position` is in layout pixels, at half the first line's height.
    pub fn draw_text(&mut self, text: impl AsRef<str>, mut position: Vec2, style: Style) {
        for line in text.as_ref().lines() {
            self.canvas.write_at(line, position, style);
            position.y += style.line_height();
        }
    }

    /// Draws a button that has no command. Read it in `update`, with [`Frame::button`].
    pub fn draw_button(&mut self, name: &'static str, label: impl Into<Phrase>, area: Rect) {
        let button = Button::new(name, label, ()).held(self.button(name).is_down);
        button.show(&mut Commands::default().begin(self), area);
    }

    /// Whether the button with this name is held, or has just been pressed or released.
    pub fn button(&self, name: &str) -> ButtonState {
        self.buttons.state(name)
    }

    /// Plays a sound once. `update` is the usual place for this, because `draw` also runs during a pause.
    pub fn play(&mut self, sound: impl Into<Cue>) {
        self.sounds.push(sound.into());
    }

    /// Converts a world position to the screen, in the pixels that macroquad's functions use.
    pub fn to_screen(&self, point: Vec3) -> ScreenPoint {
        let ScreenPoint { at, scale, depth } = self.camera.project(point);
        ScreenPoint { at: at * self.info.zoom, scale: scale * self.info.zoom, depth }
    }

    /// Converts a position from macroquad, such as `mouse_position()`, to the world. The result is at the
    /// same depth from the camera as the world's origin.
    pub fn to_world(&self, position: impl Into<Vec2>) -> Vec3 {
        self.camera.unproject(position.into() / self.info.zoom, self.camera.depth(Vec3::ZERO))
    }

    pub fn window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.canvas.size.x, self.canvas.size.y)
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.info.language.say(phrase)
    }

    /// Sets the camera and the scenery. `place` is a name for the scenery. `build` is slow, so it runs only
    /// when `place`, the camera or the window has changed.
    pub fn look_at(&mut self, place: &'static str, camera: Camera, build: impl FnOnce(&mut Scenery)) {
        self.camera = camera;
        self.canvas.keep_scenery(place, camera, build);
    }

    /// Call this before a card covers `area`. The player can then no longer press the controls there, and
    /// screen readers no longer read the text there.
    pub fn cover(&mut self, area: Rect) {
        let area = area.inset(1.0);
        self.targets.cover(area);
        self.canvas.captions.retain(|caption| !area.overlaps(&caption.area));
    }
}
