//! The boat, and how its passengers move with it.

use super::costume;
use crate::engine::{Rect, Vec2, Vec3, vec2};
use crate::games::crossing::command::Command;
use crate::games::crossing::controller::{BoatState, Controller};
use crate::games::crossing::layout::outward;
use crate::games::crossing::light::Light;
use crate::games::crossing::roster::Place;
use crate::games::crossing::rules::Side;
use crate::games::crossing::{art, text};
use crate::graphics::frame::{Control, ControlId, Frame, Role, Sprite};
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::picture::Picture;
use crate::graphics::ui::Ui;

/// The boat's length in `boat.svg`: seen from the side, and seen at an angle.
const DRAWN_LENGTH: f32 = 3.8;
const DRAWN_OBLIQUELY: Vec2 = Vec2::new(2.3, 2.0);

/// The waves: their speed in radians per second, how far they lift the boat, and how far they tilt it in radians.
const SWELL_SPEED: f32 = 1.8;
const SWELL_LIFT: f32 = 0.03;
const SWELL_TILT: f32 = 0.018;

/// Distances in front of the boat's middle. Passengers are drawn between the back half and the front half of the boat.
const HULL_HALF_DEPTH: f32 = 0.2;
const OAR_DEPTH: f32 = 0.25;
pub const WATER_DEPTH: f32 = 0.3;
/// A passenger's depth in the boat is multiplied by this. That is enough to draw the passengers in the right order.
const PASSENGER_DEPTH: f32 = 0.02;

/// The rower's stroke advances by this many radians for each unit that the boat moves.
const STROKE_RATE: f32 = 1.6;

/// The bank that the boat is at, or has last left.
pub fn home_side(game: &Controller) -> Side {
    if game.boat == BoatState::Moored { game.state.boat } else { game.state.boat.other() }
}

/// Rocks a sprite with the boat.
fn rocked(sprite: Sprite, frame: &Frame) -> Sprite {
    let swell = SWELL_SPEED * frame.info.idle_time;
    let at = sprite.at + sprite.down * SWELL_LIFT * swell.sin();
    Sprite { at, ..sprite }.turned(Vec2::from_angle(SWELL_TILT * swell.cos()))
}

/// Rocks a passenger, and puts it between the boat's two halves.
fn aboard(game: &Controller, sprite: Sprite, frame: &Frame) -> Sprite {
    let depth = frame.camera.depth(game.actors.boat_at(frame.info.blend));
    rocked(sprite, frame).at_depth(depth + PASSENGER_DEPTH * (sprite.depth - depth))
}

/// On a bank a figure faces the river. In the boat it faces the way that the boat goes, and sways with it.
pub fn stand(game: &Controller, art: Picture, feet: Vec3, place: Place, frame: &Frame) -> Sprite {
    let sprite = Sprite::new(art, frame.camera.project(feet), 1.0);
    let (sprite, from) = match place {
        Place::Bank(side) => (sprite, side),
        Place::Seat(_) => (aboard(game, sprite, frame), home_side(game)),
    };
    sprite.stretched(if from == Side::Start { 1.0 } else { -1.0 }, 1.0)
}

/// In a portrait window, the passengers sit one behind another. They all hold their oars on the same side, so
/// that no oar covers a face.
pub fn clear_of_neighbours(passenger: Sprite, frame: &Frame) -> Sprite {
    let must_turn = frame.camera.is_oblique() && passenger.across.x > 0.0;
    if must_turn { passenger.stretched(-1.0, 1.0) } else { passenger }
}

/// The rower's oar. It hangs over the side, and moves as the boat moves.
pub fn oar(game: &Controller, rower: Sprite, frame: &Frame) -> Sprite {
    let centre = game.actors.boat_at(frame.info.blend);
    costume::working_oar(clear_of_neighbours(rower, frame), STROKE_RATE * centre.x)
        .at_depth(frame.camera.depth(centre) - OAR_DEPTH)
}

/// The boat's sprites in this frame.
struct Hull {
    halves: [Sprite; 2],
    /// The water in front of the hull.
    water: Sprite,
    /// The boat's length along the screen's x and y, in world units.
    length: Vec2,
}

pub fn draw(game: &Controller, light: Light, frame: &mut Frame) {
    let hull = hull(game, frame);
    frame.canvas.sprites.extend(hull.halves);
    if !frame.camera.is_oblique() {
        frame.canvas.sprites.push(hull.water.tinted(light.tint()));
    }
}

fn hull(game: &Controller, frame: &Frame) -> Hull {
    let (camera, centre) = (frame.camera, game.actors.boat_at(frame.info.blend));
    let half = game.actors.layout.keel();
    let spot = camera.project(centre);
    let length = (camera.project(centre + half).at - camera.project(centre - half).at) / spot.scale;
    let (back, front, stretch) = if camera.is_oblique() {
        (art::BOAT_OBLIQUE_BACK, art::BOAT_OBLIQUE_FRONT, length / DRAWN_OBLIQUELY)
    } else {
        (art::BOAT_BACK, art::BOAT_FRONT, vec2(length.x / DRAWN_LENGTH, 1.0))
    };
    let part = |art, nearer: f32| {
        Sprite::new(art, spot, 1.0).stretched(stretch.x, stretch.y).at_depth(spot.depth - nearer)
    };
    let halves = [part(back, -HULL_HALF_DEPTH), part(front, HULL_HALF_DEPTH)].map(|half| rocked(half, frame));
    Hull { halves, water: part(art::BOAT_WATER, WATER_DEPTH), length: length.abs() }
}

/// Makes the boat a control. While the player points at it, an arrow shows where it would go.
pub fn on_gui(game: &Controller, ui: &mut Ui<Command>) {
    const HULL_HEIGHT: f32 = 0.6;
    const MARGIN: f32 = 0.9;
    // The figures get the presses near them, so a tiny boat needs more room than a button.
    const SMALLEST_AREA: f32 = 1.4 * TOUCH;
    const ARROW_AHEAD: f32 = 1.2;
    const ARROW_SIZE: f32 = 0.9;
    let frame = &mut *ui.frame;
    let Hull { halves, length, .. } = hull(game, frame);
    let (camera, centre) = (frame.camera, game.actors.boat_at(frame.info.blend));
    let spot = camera.project(centre);
    // The middle of the control is on the hull, below the passengers.
    let to_hull = if camera.is_oblique() { vec2(-0.5, 0.25) } else { vec2(0.0, 0.25) };
    let id = ControlId { name: "boat", index: 0 };
    let hull = spot.at + to_hull * spot.scale;
    let area = Rect::around(
        hull,
        ((length.max(Vec2::Y * HULL_HEIGHT) + MARGIN) * spot.scale).max(Vec2::splat(SMALLEST_AREA)),
    );
    let is_hovered = frame.info.hovered.is_some_and(|hovered| hovered == id || hovered.name == "go");
    if (is_hovered || frame.info.focused == Some(id)) && game.check(Command::Go).is_ok() {
        let distance = game.actors.layout.boat_length() / 2.0 + ARROW_AHEAD;
        let ahead = camera.project(centre - Vec3::X * distance * outward(game.state.boat));
        let heading = (ahead.at - spot.at).normalize_or_zero();
        frame
            .canvas
            .sprites
            .push(Sprite::new(art::POINTER, ahead, ARROW_SIZE).turned(-heading.perp()).at_depth(0.0));
    }
    let boat = Control::new(id, Role::Actor(None), area, frame.say(text::BOAT_LABEL));
    let enabled = game.outcome.is_none();
    ui.add(Control { enabled, shape: halves.into(), is_risky: true, ..boat }, Command::Go);
}
