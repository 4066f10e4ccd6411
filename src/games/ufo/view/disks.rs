//! The saucers, with their trails and shadows.

use crate::engine::body::Bodies;
use crate::engine::camera::Spot;
use crate::engine::colour::Colour;
use crate::engine::frame::{Frame, Hitbox, Sprite};
use crate::engine::picture::Art;
use crate::engine::{Vec2, vec2};
use crate::games::ufo::controller::Controller;
use crate::games::ufo::ruler::{Disk, DiskColour, Worth};

/// No disk that scores is drawn narrower than this, in pixels.
const LEAST_WIDTH: f32 = 24.0;
/// A saucer's radii, as shares of its width.
const SHAPE: Vec2 = Vec2::new(0.5, 0.3);

pub fn art(colour: DiskColour) -> Art {
    [Art::SaucerBlue, Art::SaucerGreen, Art::SaucerRed, Art::SaucerWhite][colour as usize]
}

pub fn tint(colour: DiskColour) -> Colour {
    Colour::hex([0x6db4f5, 0x6fdc8c, 0xff6b57, 0xf4eee0][colour as usize])
}

pub fn draw(game: &Controller, frame: &mut Frame) {
    saucers(game.factory.disks(), frame);
    shadows_and_trails(game, frame);
}

/// Kept apart from the rest, this loop is small enough to run in registers.
#[inline(never)]
fn saucers(disks: &Bodies<Disk>, frame: &mut Frame) {
    let (camera, blend) = (frame.camera, frame.info.blend);
    for (handle, disk) in disks.iter() {
        let (Spot { at, scale, depth }, last_move) =
            (camera.project(disks.locate(disk, blend)), disk.last_move());
        let width = if disk.data.worth == Worth::Nothing {
            disk.data.width * scale
        } else {
            LEAST_WIDTH.max(disk.data.width * scale)
        };
        // It leans into its flight. A small angle needs no trigonometry.
        let lean = -1.1_f32.copysign(last_move.x) * last_move.y;
        let across = vec2(1.0 - 0.5 * lean * lean, lean) * width;
        frame.canvas.sprites.push(Sprite {
            across,
            down: across.perp(),
            depth,
            ..Sprite::flat(art(disk.data.colour), at, width)
        });
        frame.targets.hitboxes.push(Hitbox { at, radii: SHAPE * width, depth, slot: handle.slot });
    }
}

/// Specks need none.
fn shadows_and_trails(game: &Controller, frame: &mut Frame) {
    let (camera, blend, disks) = (frame.camera, frame.info.blend, game.factory.disks());
    let floor = game.ruler.field().floor;
    for hitbox in frame.targets.hitboxes.iter().filter(|hitbox| hitbox.radii.x >= SHAPE.x * LEAST_WIDTH) {
        let disk = &disks[disks.occupant(hitbox.slot).expect("it has just been drawn")];
        let (place, width) = (disks.locate(disk, blend), hitbox.radii.x / SHAPE.x);
        let shadow = Sprite::new(Art::Shadow, camera.project(place.with_y(floor)), 1.3 * disk.data.width);
        frame
            .canvas
            .sprites
            .push(shadow.tinted(Colour::hex(0x14132b).faded(0.55)).at_depth(hitbox.depth + 50.0));
        if !frame.info.reduced_motion {
            let [head, tail] = [place, place - disk.last_move() * 12.0].map(|point| camera.project(point));
            frame.canvas.sprites.push(trail(head, tail, width, disk.data.colour));
        }
    }
}

fn trail(head: Spot, tail: Spot, width: f32, colour: DiskColour) -> Sprite {
    let across = head.at - tail.at;
    let sprite =
        Sprite::new(Art::Trail, head, 1.0).tinted(tint(colour).faded(0.6)).at_depth(head.depth + 0.1);
    Sprite { across, down: across.perp().normalize_or_zero() * 1.5 * width, ..sprite }
}
