//! The layered sky and hills behind every scene: the course's skybox.

use super::colour::INK;
use super::picture::{Art, Picture};
use super::scenery::{Scenery, clip};
use super::{Vec2, vec2};

/// The extent of the layers in `skies.svg`, in picture units.
const HALF_WIDTH: f32 = 16.0;
const SKY_HEIGHT: f32 = 6.0;
const GROUND_HEIGHT: f32 = 3.0;

pub struct Skybox {
    sky: Art,
    sun: Art,
    clouds: Art,
    /// Far to near.
    ridges: [Art; 4],
    /// The width of the soft shadow behind the two near ridges, in picture units.
    shadow: f32,
    ground: Option<Art>,
}

pub const MORNING: Skybox = Skybox {
    sky: Art::MorningSky,
    sun: Art::MorningSun,
    clouds: Art::MorningClouds,
    ridges: [Art::MorningRidge1, Art::MorningRidge2, Art::MorningRidge3, Art::MorningRidge4],
    shadow: 0.1,
    ground: None,
};

pub const DUSK: Skybox = Skybox {
    sky: Art::DuskSky,
    sun: Art::DuskSun,
    clouds: Art::DuskClouds,
    ridges: [Art::DuskRidge1, Art::DuskRidge2, Art::DuskRidge3, Art::DuskRidge4],
    shadow: 0.0,
    ground: Some(Art::DuskGround),
};

impl Skybox {
    /// Fills a window of `size`, with the foot of the hills at screen row `skyline`.
    pub fn build(&self, scenery: &mut Scenery, size: Vec2, skyline: f32) {
        let scale = (skyline / 3.8).min(size.y / 8.0).min(size.x / 7.0).max(size.x / (1.9 * HALF_WIDTH));
        let anchor = vec2(size.x / 2.0, skyline);
        let layer = |scenery: &mut Scenery, art: Art, stretch: Vec2, slide: Vec2| {
            // A software renderer pays for each triangle, however small, and most are in the ridges.
            // So those are coarser, and only their skylines get a smooth edge, not their faint facets.
            let is_ridge = self.ridges.contains(&art);
            let (tolerance, margin) = (if is_ridge { 0.5 } else { 0.25 }, slide.x + slide.y + 2.0);
            for patch in Picture::from(art).patches(tolerance / scale) {
                let colour_at = |at| patch.colour_at((at - anchor) / stretch);
                let outline: Vec<Vec2> = patch.contours[0].iter().map(|&at| anchor + at * stretch).collect();
                let outline = clip(&clip(&outline, |at| at.x + margin), |at| size.x + margin - at.x);
                if is_ridge && !patch.colour_at(patch.contours[0][0]).is_solid() {
                    scenery.fill(&outline, slide, &colour_at);
                    continue;
                }
                if self.shadow > 0.0 && self.ridges[2..].contains(&art) {
                    scenery.halo(&outline, self.shadow * scale, slide, &|_| INK.faded(0.07));
                }
                scenery.fill_smooth(&outline, slide, &colour_at);
            }
        };
        layer(scenery, self.sky, vec2(scale, skyline / SKY_HEIGHT), Vec2::ZERO);
        layer(scenery, self.sun, Vec2::splat(scale), Vec2::ZERO);
        layer(scenery, self.clouds, Vec2::splat(scale), vec2(0.03, 0.5) * scale);
        scenery.sky = scenery.triangles();
        for (ridge, nearness) in self.ridges.into_iter().zip([0.04, 0.08, 0.13, 0.18]) {
            layer(scenery, ridge, Vec2::splat(scale), vec2(nearness * scale, 0.0));
        }
        if let Some(ground) = self.ground {
            layer(scenery, ground, vec2(scale, (size.y - skyline) / GROUND_HEIGHT), Vec2::ZERO);
        }
    }
}
