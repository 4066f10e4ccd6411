//! Rewards in the landscape: a sky lantern for each clean trial, and a lamp on the lake for each hit of the
//! streak. This file also draws the fishermen.

use crate::engine::{Rect, Vec2, vec2};
use crate::games::ufo::art;
use crate::games::ufo::score::ScoreRecorder;
use crate::graphics::colour::{GOLD, WHITE};
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::layout::BAR;
use crate::graphics::picture::Picture;

const MOST_LIGHTS: u32 = 40;
/// A depth that is behind every disk and shadow.
const FAR_AWAY: f32 = 1000.0;
/// How many lights appear in a second, and how many disappear.
const LIGHTING_RATE: f32 = 1.2;
const FADING_RATE: f32 = 25.0;

/// How many lanterns and lamps are shown. 2.5 means that the third has half appeared.
#[derive(Default)]
pub struct Lights {
    lanterns: f32,
    lamps: f32,
}

impl Lights {
    pub fn update(&mut self, score: &ScoreRecorder, frame: &mut Frame) {
        follow(&mut self.lanterns, score.clean_trials, frame);
        follow(&mut self.lamps, score.streak, frame);
    }

    pub fn draw(&self, lake: Rect, frame: &mut Frame) {
        let unit = (frame.stage.size().min_element() / 20.0).clamp(18.0, 34.0);
        let sky = Rect { y: frame.stage.y + BAR, h: 0.7 * (lake.y - BAR), ..lake };
        for (place, lit) in scattered(self.lanterns) {
            // The lantern rises from the shore, and slows down near its place.
            let home = sky.point() + place * sky.size();
            let to_go = if frame.info.reduced_motion { 0.0 } else { (1.0 - lit) * (1.0 - lit) };
            let at = home.lerp(vec2(home.x, lake.y), to_go);
            light(art::SKY_LANTERN, at, unit * (0.55 + 0.35 * place.y), lit, frame);
        }
        for (place, lit) in scattered(self.lamps) {
            let at = lake.point() + vec2(place.x, 0.12 + 0.62 * place.y) * lake.size();
            light(art::LOTUS_LAMP, at, unit * (0.6 + 0.6 * place.y), lit, frame);
        }
        fishermen(lake, frame);
    }
}

/// Moves the number of lights that are shown toward the number that the player has earned.
fn follow(shown: &mut f32, earned: u32, frame: &mut Frame) {
    let behind = earned.min(MOST_LIGHTS) as f32 - *shown;
    let (rise, fall) = (LIGHTING_RATE * behind.max(1.0), FADING_RATE);
    let change = behind.max(-fall * frame.info.elapsed).min(rise * frame.info.elapsed);
    *shown += change;
    frame.animating |= change != behind && frame.info.running;
}

/// For each light: its position in a 1 by 1 square, and its brightness from 0 to 1.
fn scattered(count: f32) -> impl Iterator<Item = (Vec2, f32)> {
    /// Steps of this size spread any number of points evenly.
    const STRIDE: Vec2 = Vec2::new(0.754_877_7, 0.569_840_3);
    (0..count.ceil() as u32).map(move |index| {
        let place = (STRIDE * (index + 1) as f32).fract();
        (0.04 + 0.92 * place, (count - index as f32).min(1.0))
    })
}

fn light(art: Picture, at: Vec2, size: f32, lit: f32, frame: &mut Frame) {
    let at = at + vec2(0.0, 2.0 * (frame.info.idle_time + at.x).sin());
    let glow = Sprite::flat(art::BLUR, at, 2.0 * size).tinted(GOLD.faded(0.2 * lit));
    frame.canvas.sprites.push(glow.at_depth(FAR_AWAY + 1.0));
    frame.canvas.sprites.push(Sprite::flat(art, at, size).tinted(WHITE.faded(0.8 * lit)).at_depth(FAR_AWAY));
}

/// The taller the lake is on the screen, the larger the fishermen are drawn.
fn fishermen(lake: Rect, frame: &mut Frame) {
    let unit = (0.42 * lake.h).min(0.27 * lake.w);
    let things = [
        (art::RAFT, vec2(0.84, 0.15), -0.6),
        (art::RAFT, vec2(0.2, 0.46), 1.0),
        (art::LOTUS_LEAVES, vec2(0.87, 0.6), 1.0),
        (art::LOTUS_LEAVES, vec2(0.06, 0.66), -1.2),
    ];
    for (art, place, size) in things {
        let sprite = Sprite::flat(art, lake.point() + place * lake.size(), unit);
        frame.canvas.sprites.push(sprite.stretched(size, size.abs()).at_depth(FAR_AWAY - place.y));
    }
}
