//! The saucers, with their trails, shadows and reflections.

use super::sizes::{SHAPE, drawn_width};
use crate::engine::camera::ScreenPoint;
use crate::engine::object::{GameObject, Objects};
use crate::engine::{Vec3, vec2};
use crate::games::ufo::controller::Controller;
use crate::games::ufo::ruler::{Disk, DiskColour};
use crate::games::ufo::{art, cloak};
use crate::graphics::colour::{Colour, WHITE};
use crate::graphics::frame::{Frame, Hitbox, Sprite};
use crate::graphics::picture::Picture;

/// Outside the swarm, a disk is always drawn at least this many pixels wide.
const LEAST_WIDTH: f32 = 24.0;
const CLOAK: Colour = Colour::hex(0xb8f4ff);
const SHADOW: Colour = Colour::hex(0x14132b);
/// Shadows and reflections get this much extra depth, so that they are drawn behind every disk.
const ON_THE_WATER: f32 = 50.0;

pub fn art(colour: DiskColour) -> Picture {
    match colour {
        DiskColour::Blue => art::SAUCER_BLUE,
        DiskColour::Green => art::SAUCER_GREEN,
        DiskColour::Red => art::SAUCER_RED,
        DiskColour::White => art::SAUCER_WHITE,
    }
}

/// The colour of a disk's trail and sparks.
pub fn tint(colour: DiskColour) -> Colour {
    match colour {
        DiskColour::Blue => Colour::hex(0x6db4f5),
        DiskColour::Green => Colour::hex(0x6fdc8c),
        DiskColour::Red => Colour::hex(0xff6b57),
        DiskColour::White => Colour::hex(0xf4eee0),
    }
}

pub fn draw(game: &Controller, frame: &mut Frame) {
    let disks = game.factory.disks();
    if game.ruler.mode.is_swarm() {
        return swarm(disks, frame);
    }
    for (handle, disk) in disks.iter() {
        let place = disk.blended(frame.info.blend).position;
        let spot = frame.camera.project(place);
        let width = LEAST_WIDTH.max(drawn_width(disk.data, frame.camera) * spot.scale);
        let sprite = saucer(disk, spot, width);
        if let Some(steps) = game.cloaks.steps_left(handle) {
            cloaked(sprite, width, steps, frame);
            frame.targets.cloaked_hitboxes.push(hitbox(spot, width, handle.slot));
        } else {
            frame.canvas.sprites.push(sprite);
            frame.targets.hitboxes.push(hitbox(spot, width, handle.slot));
            on_the_water(sprite, place.with_y(game.ruler.field().floor), frame);
        }
        if !frame.info.reduced_motion {
            let tail = frame.camera.project(place - disk.last_move() * 14.0);
            frame.canvas.sprites.push(trail(spot, tail, width, disk.data.colour));
        }
    }
}

/// A swarm has too many disks for trails, shadows and reflections.
fn swarm(disks: &Objects<Disk>, frame: &mut Frame) {
    let (camera, blend) = (frame.camera, frame.info.blend);
    for (handle, disk) in disks.iter() {
        let spot = camera.project(disk.blended(blend).position);
        let width = disk.data.width * spot.scale;
        frame.canvas.sprites.push(saucer(disk, spot, width));
        frame.targets.hitboxes.push(hitbox(spot, width, handle.slot));
    }
}

#[inline(always)]
fn saucer(disk: &GameObject<Disk>, ScreenPoint { at, depth, .. }: ScreenPoint, width: f32) -> Sprite {
    // The saucer tilts along its path. The angle is small, so we do not need sine and cosine.
    let last_move = disk.last_move();
    let lean = -1.1_f32.copysign(last_move.x) * last_move.y;
    let across = vec2(1.0 - 0.5 * lean * lean, lean) * width;
    Sprite { across, down: across.perp(), depth, ..Sprite::flat(art(disk.data.colour), at, width) }
}

fn hitbox(ScreenPoint { at, depth, .. }: ScreenPoint, width: f32, slot: u32) -> Hitbox {
    Hitbox { at, radii: SHAPE * width, depth, slot }
}

/// Draws a faint saucer inside a ring. The ring closes when the saucer can be hit.
fn cloaked(saucer: Sprite, width: f32, steps_left: u32, frame: &mut Frame) {
    let left = steps_left as f32 / cloak::AFTER_PAUSE as f32;
    let ring = Sprite::flat(art::RING, saucer.at, width * (1.0 + 1.2 * left)).at_depth(saucer.depth);
    frame.canvas.sprites.push(saucer.tinted(CLOAK.faded(0.45 - 0.3 * left)));
    frame.canvas.sprites.push(ring.tinted(CLOAK.faded(0.6 - 0.4 * left)));
}

/// The shadow and the reflection of a saucer that is over `below`.
fn on_the_water(saucer: Sprite, below: Vec3, frame: &mut Frame) {
    let (at, width) = (frame.camera.project(below).at, saucer.across.length());
    let shadow = Sprite::flat(art::SHADOW, at, 1.2 * width).tinted(SHADOW.faded(0.45));
    let reflection = Sprite::flat(art::DISC, at + vec2(0.0, 0.12 * width), width).stretched(0.9, -0.45);
    let reflection = Sprite { picture: saucer.picture, ..reflection.tinted(WHITE.faded(0.16)) };
    frame
        .canvas
        .sprites
        .extend([shadow, reflection].map(|sprite| sprite.at_depth(saucer.depth + ON_THE_WATER)));
}

fn trail(head: ScreenPoint, tail: ScreenPoint, width: f32, colour: DiskColour) -> Sprite {
    let across = head.at - tail.at;
    let sprite =
        Sprite::new(art::TRAIL, head, 1.0).tinted(tint(colour).faded(0.6)).at_depth(head.depth + 0.1);
    Sprite { across, down: across.perp().normalize_or_zero() * 1.5 * width, ..sprite }
}
