//! Visual effects, such as sparks, ripples and rising scores. They are game objects that actions move. But
//! they have their own world and use `quad-rand` for random numbers, so an effect can never change the game.

use super::art;
use super::colour::{Colour, INK, WHITE};
use super::frame::{Frame, Sprite};
use super::language::Phrase;
use super::picture::Picture;
use super::style::Style;
use crate::engine::actions::{Action, Fly};
use crate::engine::world::World;
use crate::engine::{Vec2, Vec3, vec2, vec3};
use quad_rand::gen_range;

#[derive(Clone, Copy)]
pub enum Effect {
    /// A small piece that spins as it moves. `size` is in world units.
    Shard {
        size: f32,
        tint: Colour,
    },
    /// A picture that grows from `size[0]` to `size[1]`.
    Bloom {
        art: Picture,
        size: [f32; 2],
        tint: Colour,
    },
    Points {
        points: u32,
        tint: Colour,
    },
    /// A short text in the title font.
    Words {
        words: Phrase,
        tint: Colour,
    },
    /// A picture that opens and then swings from side to side. It is drawn behind other sprites at the same
    /// depth.
    Drifter {
        art: Picture,
        size: f32,
    },
}

/// The effects that are showing. Each one fades while its action runs, and is removed when the action ends.
#[derive(Default)]
pub struct Effects {
    world: World<Effect>,
}

impl Effects {
    pub fn add(&mut self, effect: Effect, at: Vec3, action: impl Action) {
        let object = self.world.spawn_with("effect", at, effect);
        self.world.run(object, action);
    }

    pub fn is_showing(&self, wanted: Phrase) -> bool {
        self.world
            .objects
            .iter()
            .any(|(_, object)| matches!(object.data, Effect::Words { words, .. } if words == wanted))
    }

    /// Throws `count` shards up and out from a point.
    pub fn burst(&mut self, at: Vec3, count: u32, speed: f32, size: f32, tints: &[Colour]) {
        for &tint in tints.iter().cycle().take(count as usize) {
            let direction = vec3(gen_range(-1.0, 1.0), gen_range(-0.3, 1.3), gen_range(-1.0, 1.0));
            let shard = Effect::Shard { size: size * gen_range(0.6, 1.3), tint };
            self.add(shard, at, Fly::new(direction * speed, gen_range(0.6, 1.2)));
        }
    }

    pub fn update(&mut self, frame: &mut Frame) {
        self.world.actions.step(&mut self.world.objects, frame.info.elapsed);
        for object in self.world.actions.completed() {
            self.world.destroy(object);
        }
        frame.animating |= !self.world.actions.is_idle() && frame.info.running;
    }

    pub fn draw(&self, frame: &mut Frame) {
        for job in self.world.actions.running() {
            let (object, done) = (&self.world.objects[job.target], job.action.fraction_done());
            let (spot, opacity) = (frame.camera.project(object.transform.position), 1.0 - done * done);
            match object.data {
                Effect::Shard { size, tint } => {
                    let turn = Vec2::from_angle(job.id.0 as f32 + 12.0 * done);
                    frame
                        .canvas
                        .sprites
                        .push(Sprite::new(art::SHARD, spot, size).turned(turn).tinted(tint.faded(opacity)));
                }
                Effect::Bloom { art, size: [from, to], tint } => {
                    let size = to + (from - to) * (1.0 - done) * (1.0 - done);
                    frame.canvas.sprites.push(Sprite::new(art, spot, size).tinted(tint.faded(opacity)));
                }
                Effect::Points { points, tint } => {
                    draw_outlined_text(&format!("+{points}"), spot.at, 28.0, tint, opacity, frame);
                }
                Effect::Words { words, tint } => {
                    draw_outlined_text(&frame.say(words), spot.at, 22.0, tint, opacity, frame)
                }
                Effect::Drifter { art, size } => {
                    const BEHIND: f32 = 30.0;
                    let swing = Vec2::from_angle(0.25 * (job.id.0 as f32 + 22.0 * done).sin());
                    let unfolded = (0.25 + 1.5 * done).min(1.0);
                    let sprite = Sprite::new(art, spot, size).stretched(unfolded, 1.0).turned(swing);
                    let tint = WHITE.faded((6.0 * opacity).min(0.8));
                    frame.canvas.sprites.push(sprite.tinted(tint).at_depth(spot.depth + BEHIND));
                }
            }
        }
    }
}

/// Draws text with a dark outline, which can be read on any background. The text is kept inside the stage.
fn draw_outlined_text(words: &str, at: Vec2, size: f32, tint: Colour, opacity: f32, frame: &mut Frame) {
    let style = Style::title(size).centred();
    let margin = style.width(words) / 2.0 + 4.0;
    let at = vec2(at.x.min(frame.stage.right() - margin).max(frame.stage.x + margin), at.y);
    for outline in [Vec2::NEG_ONE, Vec2::ONE, Vec2::ONE.perp(), Vec2::NEG_ONE.perp()] {
        frame.canvas.draw_text(words, at + 1.5 * outline, style.coloured(INK.faded(opacity * opacity)));
    }
    frame.canvas.draw_text(words, at, style.coloured(tint.faded(opacity)));
}
