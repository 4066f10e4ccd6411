//! One call for each thing that most small games draw. Use `frame.canvas` for more control.

use super::{Frame, Sprite};
use crate::engine::camera::{Camera, Viewpoint};
use crate::engine::transform::Transform;
use crate::engine::{Vec2, Vec3, vec2, vec3};
use crate::graphics::colour::{Colour, PAPER};
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::picture::Picture;
use crate::graphics::skybox::{DUSK, MORNING};
use crate::graphics::style::Style;

/// The hills of a landscape stand at this height, as it is seen at the depth of the origin.
const SKYLINE: Vec3 = vec3(0.0, -1.0, 0.0);

impl Frame {
    /// Sets the camera, so that at least this much of the world is seen around the origin. Call it before you draw.
    pub fn show_area(&mut self, width: f32, height: f32) {
        let corner = vec3(width, height, 0.0) / 2.0;
        let viewpoint = Viewpoint { yaw: 0.0, distance: 20.0, height: 0.0 };
        self.camera = Camera::fit(viewpoint, 0.0, &[-corner, corner], self.stage);
    }

    /// The point of the world under the position of a gesture. It is as deep as the origin.
    pub fn point_under(&self, at: Vec2) -> Vec3 {
        self.camera.unproject(at, self.camera.depth(Vec3::ZERO))
    }

    /// Fills the background with hills and a lake at dusk.
    pub fn draw_lake(&mut self) {
        let (size, skyline) = (self.canvas.size, self.camera.project(SKYLINE).at.y);
        self.look_at("lake", self.camera, |scenery| DUSK.build(scenery, size, skyline));
    }

    /// Fills the background with hills and grass in the morning.
    pub fn draw_meadow(&mut self) {
        let (size, skyline) = (self.canvas.size, self.camera.project(SKYLINE).at.y);
        let (far, near) = (Colour::hex(0xb5cf8a), Colour::hex(0x5c9a5e));
        let grass = [vec2(0.0, skyline), vec2(size.x, skyline), size, vec2(0.0, size.y)];
        self.look_at("meadow", self.camera, |scenery| {
            MORNING.build(scenery, size, skyline);
            scenery.fill(&grass, Vec2::ZERO, &|corner| if corner.y > skyline { near } else { far });
        });
    }

    /// Like `draw_sprite`, but it gives a colour to a white picture, such as `art::DISC`.
    /// `size` is the picture's width in world units, before the transform's scale.
    pub fn draw_shape(&mut self, picture: Picture, transform: Transform, size: f32, colour: Colour) {
        let sprite = Sprite::new(picture, self.camera.project(transform.position), size * transform.scale);
        let direction = Vec2::from_angle(-transform.rotation.to_radians());
        self.canvas.sprites.push(sprite.turned(direction).tinted(colour));
    }

    /// Draws a line over the world. `width` is in world units.
    pub fn draw_line(&mut self, from: Vec3, to: Vec3, width: f32, colour: Colour) {
        let (from, to) = (self.camera.project(from), self.camera.project(to));
        self.canvas.line(from.at, to.at, width * from.scale, colour);
    }

    /// Writes a few words, such as the score, on a card at the top. Each call adds a card to the right of the last.
    pub fn draw_label(&mut self, words: &str) {
        let style = Style::body(17.0).centred();
        let mut bar = self.stage.inset(GAP).cut_top(TOUCH);
        bar.cut_left((self.bar_end - self.stage.x).max(0.0));
        // The Pause button is at the right end.
        bar.cut_right(TOUCH + GAP);
        let card = bar.cut_left(bar.w.min(style.width(words) + 3.0 * GAP));
        self.canvas.raised(card, TOUCH / 4.0, PAPER);
        self.canvas.write(words, card.inset(GAP / 2.0), style);
        self.bar_end = card.right();
    }
}
