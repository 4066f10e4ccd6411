//! The layered sky and hills behind every scene: the course's skybox.

use super::art;
use super::colour::{Colour, INK};
use super::layout::BAR;
use super::picture::Picture;
use super::scenery::{Scenery, clip};
use crate::engine::{Vec2, vec2};

/// The size of the layers in `skies.svg`, in picture units.
const HALF_WIDTH: f32 = 16.0;
const SKY_HEIGHT: f32 = 6.0;
const GROUND_HEIGHT: f32 = 3.0;
const MOST_STRETCH: f32 = 1.2;

/// At full night, red, green and blue are multiplied by these numbers.
const NIGHT_LIGHT: [f32; 3] = [0.38, 0.42, 0.76];
/// How far the sun has moved down at full night, in picture units.
const SUNSET: f32 = 2.6;
const MOON_RADIUS: f32 = 0.34;
/// The moon is above a valley, so that no hill hides it when the window shows little sky.
const MOON_X: f32 = -2.5;

pub struct Skybox {
    sky: Picture,
    sun: Picture,
    /// The stars and the moon. Unlike the other layers, they do not get darker at night.
    night_sky: Option<[Picture; 2]>,
    clouds: Picture,
    /// The rows of hills, from the farthest to the nearest.
    ridges: [Picture; 4],
    /// The width of the soft shadow behind the two near ridges, in picture units.
    shadow: f32,
    /// The water, the shallow water at its far side, and the near shore.
    lake: Option<[Picture; 3]>,
}

pub const MORNING: Skybox = Skybox {
    sky: art::MORNING_SKY,
    sun: art::MORNING_SUN,
    night_sky: None,
    clouds: art::MORNING_CLOUDS,
    ridges: [art::MORNING_RIDGE1, art::MORNING_RIDGE2, art::MORNING_RIDGE3, art::MORNING_RIDGE4],
    shadow: 0.1,
    lake: None,
};

pub const DUSK: Skybox = Skybox {
    sky: art::DUSK_SKY,
    sun: art::DUSK_SUN,
    night_sky: Some([art::DUSK_STARS, art::DUSK_MOON]),
    clouds: art::DUSK_CLOUDS,
    ridges: [art::DUSK_RIDGE1, art::DUSK_RIDGE2, art::DUSK_RIDGE3, art::DUSK_RIDGE4],
    shadow: 0.0,
    lake: Some([art::DUSK_LAKE, art::DUSK_SHALLOWS, art::DUSK_SHORE]),
};

impl Skybox {
    /// Fills a window of `size`. `skyline` is the y coordinate of the bottom of the hills.
    pub fn build(&self, scenery: &mut Scenery, size: Vec2, skyline: f32) {
        self.build_at_night(scenery, size, skyline, 0.0);
    }

    /// Like [`Self::build`], but darker. `night` goes from 0 (the original colours) to 1 (full night).
    pub fn build_at_night(&self, scenery: &mut Scenery, size: Vec2, skyline: f32, night: f32) {
        let scale = (skyline / 3.8).min(size.y / 8.0).min(size.x / 7.0).max(size.x / (1.9 * HALF_WIDTH));
        let anchor = vec2(size.x / 2.0, skyline);
        let plain = Layer { anchor, stretch: Vec2::splat(scale), slide: Vec2::ZERO, night, opacity: 1.0 };
        let add =
            |scenery: &mut Scenery, art: Picture, layer: Layer| self.add_layer(scenery, size.x, art, layer);

        let over_the_sky = vec2(scale, skyline / SKY_HEIGHT);
        add(scenery, self.sky, Layer { stretch: over_the_sky, ..plain });
        if let Some([stars, moon]) = self.night_sky {
            let stretch = Vec2::splat(over_the_sky.max_element());
            add(scenery, stars, Layer { stretch, night: 0.0, opacity: 0.35 + 0.65 * night, ..plain });
            // The moon rises as the night gets darker, but stays below the buttons of the top bar.
            let highest = BAR + MOON_RADIUS * scale;
            let row = highest.max(skyline * (0.32 - 0.12 * night));
            add(scenery, moon, Layer { anchor: vec2(anchor.x + MOON_X * scale, row), night: 0.0, ..plain });
        }
        let sunk = anchor + Vec2::Y * SUNSET * scale * night * night;
        add(scenery, self.sun, Layer { anchor: sunk, night: 0.0, opacity: 1.0 - night * night, ..plain });
        add(scenery, self.clouds, Layer { slide: vec2(0.03, 0.5) * scale, ..plain });
        scenery.sky = scenery.triangles();
        for (ridge, nearness) in self.ridges.into_iter().zip([0.04, 0.08, 0.13, 0.18]) {
            add(scenery, ridge, Layer { slide: vec2(nearness * scale, 0.0), ..plain });
        }
        if let Some([water, shallows, shore]) = self.lake {
            let over_the_lake = vec2(scale, (size.y - skyline) / GROUND_HEIGHT);
            add(scenery, water, Layer { stretch: over_the_lake, ..plain });
            // In a portrait window the lake is very tall. Limit the stretch of the land, so that it keeps its
            // shape.
            let stretch = over_the_lake.min(Vec2::splat(MOST_STRETCH * scale));
            add(scenery, shallows, Layer { stretch, ..plain });
            let anchor = vec2(anchor.x, size.y - GROUND_HEIGHT * stretch.y);
            add(scenery, shore, Layer { anchor, stretch, ..plain });
        }
    }

    fn add_layer(&self, scenery: &mut Scenery, window_width: f32, art: Picture, layer: Layer) {
        let Layer { anchor, stretch, slide, night, opacity } = layer;
        // Without a GPU, every triangle costs time, and most triangles are in the ridges. So the ridges use
        // fewer points, and their semi-transparent details get no smooth edge.
        let is_ridge = self.ridges.contains(&art);
        let (tolerance, margin) = (if is_ridge { 0.5 } else { 0.25 }, slide.x + slide.y + 2.0);
        for patch in art.patches(tolerance / stretch.x) {
            let colour_at = |at| darkened(patch.colour_at((at - anchor) / stretch), night).faded(opacity);
            let outline: Vec<Vec2> = patch.contours[0].iter().map(|&at| anchor + at * stretch).collect();
            let outline = clip(&clip(&outline, |at| at.x + margin), |at| window_width + margin - at.x);
            if is_ridge && !patch.colour_at(patch.contours[0][0]).is_solid() {
                scenery.fill(&outline, slide, &colour_at);
                continue;
            }
            if self.shadow > 0.0 && self.ridges[2..].contains(&art) {
                scenery.halo(&outline, self.shadow * stretch.x, slide, &|_| INK.faded(0.07));
            }
            scenery.fill_smooth(&outline, slide, &colour_at);
        }
    }
}

/// Where one picture of the skybox goes, and how it is lit.
#[derive(Clone, Copy)]
struct Layer {
    anchor: Vec2,
    /// The pixels per picture unit, in x and in y.
    stretch: Vec2,
    slide: Vec2,
    night: f32,
    opacity: f32,
}

fn darkened(mut colour: Colour, night: f32) -> Colour {
    for (channel, light) in colour.0.iter_mut().zip(NIGHT_LIGHT) {
        *channel = (f32::from(*channel) * (1.0 - night * (1.0 - light))) as u8;
    }
    colour
}
