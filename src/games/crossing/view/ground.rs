//! Draws the ground. `river.svg` is a map seen from above, and this file projects it through the camera.

use crate::engine::camera::Camera;
use crate::engine::{Vec2, Vec3, vec3};
use crate::games::crossing::art;
use crate::games::crossing::layout::{BANK_HEIGHT, Layout, outward};
use crate::games::crossing::light::Light;
use crate::games::crossing::rules::Side;
use crate::graphics::colour::{Colour, WHITE};
use crate::graphics::picture::Picture;
use crate::graphics::scenery::{Scenery, clip};
use crate::graphics::skybox::{DUSK, MORNING};

/// In `river.svg`, each bank is this far from the middle of the river.
const DRAWN_SHORE: f32 = 6.0;
const HAZE: Colour = Colour::hex(0xcfe8cf);

pub struct Ground {
    pub camera: Camera,
    /// The size of the window.
    pub size: Vec2,
    /// The screen's y where the ground meets the hills.
    pub skyline: f32,
}

impl Ground {
    pub fn build(&self, layout: Layout, light: Light, scenery: &mut Scenery) {
        // Dusk has its own sky. Every other time of day uses the morning sky with changed colours.
        let skybox = if light == Light::Dusk { &DUSK } else { &MORNING };
        skybox.build(scenery, self.size, self.skyline + 1.0);
        let first_of_land = scenery.vertices.len();
        self.build_land(layout, scenery);
        let (sky, land) = scenery.vertices.split_at_mut(first_of_land);
        if light != Light::Dusk {
            sky.iter_mut().for_each(|corner| corner.colour = light.on_sky(corner.colour));
        }
        land.iter_mut().for_each(|corner| corner.colour = light.on_land(corner.colour));
    }

    fn build_land(&self, layout: Layout, scenery: &mut Scenery) {
        let widening = vec3(layout.shore(Side::Start).x / DRAWN_SHORE, 1.0, 1.0);
        for (outline, colour) in plan(art::RIVER, Vec3::ZERO) {
            self.lay(scenery, &outline.iter().map(|&point| point * widening).collect::<Vec<_>>(), colour);
        }
        for (art, side) in [(art::GOAL_BANK, Side::Goal), (art::START_BANK, Side::Start)] {
            let shapes = plan(art, layout.shore(side));
            self.cliff(scenery, &shapes[0].0, outward(side));
            for (outline, colour) in &shapes {
                self.lay(scenery, outline, *colour);
            }
        }
    }

    /// Gives a bank its thickness. Foam, earth and grass are copies of the shoreline, each a little higher than the last.
    fn cliff(&self, scenery: &mut Scenery, bank: &[Vec3], outward: f32) {
        let shore: Vec<Vec3> = bank.iter().copied().filter(|point| point.x.abs() < 50.0).collect();
        let strata = [
            (0.0, 0.45, WHITE.faded(0.4)),
            (0.0, 0.2, Colour::hex(0x8a6a4a)),
            (0.2, 0.14, Colour::hex(0xb8935f)),
            (0.4, 0.08, Colour::hex(0x548c52)),
        ];
        for (height, jut, colour) in strata {
            let edge = |inland: f32| {
                shore.iter().map(move |point| vec3(point.x + outward * inland, height, point.z))
            };
            self.lay(scenery, &edge(-jut).chain(edge(0.9).rev().step_by(3)).collect::<Vec<_>>(), colour);
        }
    }

    fn lay(&self, scenery: &mut Scenery, outline: &[Vec3], colour: Colour) {
        let near = self.camera.depth_of_row(self.size.y + 2.0, BANK_HEIGHT);
        let outline = clip(outline, |point| self.camera.depth(point) - near);
        let outline = clip(&outline, |point| {
            self.camera.depth_of_row(self.skyline, point.y) - self.camera.depth(point)
        });
        let drawn: Vec<Vec2> = outline.iter().map(|&point| self.camera.project(point).at).collect();
        let drawn = clip(&clip(&drawn, |at| at.x + 2.0), |at| self.size.x + 2.0 - at.x);
        let haze = Colour([HAZE.0[0], HAZE.0[1], HAZE.0[2], colour.0[3]]);
        let distance = |at: Vec2| (self.size.y - at.y) / (self.size.y - self.skyline);
        scenery.fill_smooth(&drawn, Vec2::ZERO, &|at| colour.mix(haze, 0.38 * distance(at)));
    }
}

/// Turns a map that is seen from above into flat shapes in the world. The picture's anchor goes to `anchor`.
fn plan(art: Picture, anchor: Vec3) -> Vec<(Vec<Vec3>, Colour)> {
    let lay = |contour: &[Vec2]| contour.iter().map(|at| anchor + vec3(at.x, 0.0, -at.y)).collect();
    let patches = art.patches(0.015);
    patches.iter().map(|patch| (lay(&patch.contours[0]), patch.colour_at(Vec2::ZERO))).collect()
}
