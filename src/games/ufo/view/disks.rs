//! The saucers, with their trails and shadows.

use crate::engine::body::Bodies;
use crate::engine::camera::Spot;
use crate::engine::colour::Colour;
use crate::engine::frame::{Frame, Quarry, Sprite};
use crate::engine::picture::Art;
use crate::engine::{Vec2, vec2};
use crate::games::ufo::controller::Controller;
use crate::games::ufo::ruler::{Disk, Livery, Worth};

/// No disk that scores is drawn narrower than this, in pixels.
const LEAST_WIDTH: f32 = 24.0;
/// A saucer's radii, as shares of its width.
const SHAPE: Vec2 = Vec2::new(0.5, 0.3);

pub fn art(livery: Livery) -> Art {
    [Art::SaucerBlue, Art::SaucerGreen, Art::SaucerRed, Art::SaucerWhite][livery as usize]
}

pub fn colour(livery: Livery) -> Colour {
    Colour::hex([0x6db4f5, 0x6fdc8c, 0xff6b57, 0xf4eee0][livery as usize])
}

pub fn draw(game: &Controller, frame: &mut Frame) {
    saucers(game.factory.disks(), frame);
    shadows_and_trails(game, frame);
}

/// Kept apart from the rest, this loop is small enough to run in registers.
#[inline(never)]
fn saucers(disks: &Bodies<Disk>, frame: &mut Frame) {
    let (camera, blend) = (frame.camera, frame.moment.blend);
    for (handle, disk) in disks.iter() {
        let (Spot { at, scale, depth }, stride) = (camera.project(disks.locate(disk, blend)), disk.stride());
        let width = if disk.worth == Worth::Nothing {
            disk.width * scale
        } else {
            LEAST_WIDTH.max(disk.width * scale)
        };
        // It leans into its flight. A small angle needs no trigonometry.
        let lean = -1.1_f32.copysign(stride.x) * stride.y;
        let across = vec2(1.0 - 0.5 * lean * lean, lean) * width;
        frame.sprites.push(Sprite {
            across,
            down: across.perp(),
            depth,
            ..Sprite::flat(art(disk.livery), at, width)
        });
        frame.quarry.push(Quarry { at, radii: SHAPE * width, depth, slot: handle.slot });
    }
}

/// Specks need none.
fn shadows_and_trails(game: &Controller, frame: &mut Frame) {
    let (camera, blend, disks) = (frame.camera, frame.moment.blend, game.factory.disks());
    let floor = game.ruler.field().floor;
    for quarry in frame.quarry.iter().filter(|quarry| quarry.radii.x >= SHAPE.x * LEAST_WIDTH) {
        let disk = &disks[disks.occupant(quarry.slot).expect("it has just been drawn")];
        let (place, width) = (disks.locate(disk, blend), quarry.radii.x / SHAPE.x);
        let shadow = Sprite::new(Art::Shadow, camera.project(place.with_y(floor)), 1.3 * disk.width);
        frame.sprites.push(shadow.tinted(Colour::hex(0x14132b).faded(0.55)).at_depth(quarry.depth + 50.0));
        if !frame.moment.calm {
            let [head, tail] = [place, place - disk.stride() * 12.0].map(|point| camera.project(point));
            frame.sprites.push(trail(head, tail, width, disk.livery));
        }
    }
}

fn trail(head: Spot, tail: Spot, width: f32, livery: Livery) -> Sprite {
    let across = head.at - tail.at;
    let sprite =
        Sprite::new(Art::Trail, head, 1.0).tinted(colour(livery).faded(0.6)).at_depth(head.depth + 0.1);
    Sprite { across, down: across.perp().normalize_or_zero() * 1.5 * width, ..sprite }
}
