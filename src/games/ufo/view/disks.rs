//! The saucers, with their trails and shadows.

use crate::engine::camera::Spot;
use crate::engine::colour::Colour;
use crate::engine::frame::{Frame, Quarry, Sprite};
use crate::engine::picture::Art;
use crate::engine::{Vec2, vec2};
use crate::games::ufo::controller::Controller;
use crate::games::ufo::ruler::{Livery, Worth};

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
    let (camera, blend, disks) = (frame.camera, frame.moment.blend, game.factory.disks());
    let floor = game.ruler.field().floor;
    for (handle, disk) in disks.iter() {
        let (place, stride) = (disks.locate(disk, blend), disk.stride());
        let spot = camera.project(place);
        let least = if disk.worth == Worth::Nothing { 0.0 } else { LEAST_WIDTH };
        let width = (disk.width * spot.scale).max(least);
        // It leans into its flight. A small angle needs no trigonometry.
        let lean = -1.1 * stride.y * stride.x.signum();
        let saucer =
            Sprite::flat(art(disk.livery), spot.at, width).turned(vec2(1.0 - 0.5 * lean * lean, lean));
        frame.sprites.push(saucer.at_depth(spot.depth));
        frame.quarry.push(Quarry { at: spot.at, radii: SHAPE * width, depth: spot.depth, slot: handle.slot });

        // Specks need no trail or shadow.
        if width >= LEAST_WIDTH {
            let shadow = Sprite::new(Art::Shadow, camera.project(place.with_y(floor)), 1.3 * disk.width);
            frame.sprites.push(shadow.tinted(Colour::hex(0x14132b).faded(0.55)).at_depth(spot.depth + 50.0));
            if !frame.moment.calm {
                frame.sprites.push(trail(spot, camera.project(place - stride * 12.0), width, disk.livery));
            }
        }
    }
}

fn trail(head: Spot, tail: Spot, width: f32, livery: Livery) -> Sprite {
    let across = head.at - tail.at;
    let sprite =
        Sprite::new(Art::Trail, head, 1.0).tinted(colour(livery).faded(0.6)).at_depth(head.depth + 0.1);
    Sprite { across, down: across.perp().normalize_or_zero() * 1.5 * width, ..sprite }
}
