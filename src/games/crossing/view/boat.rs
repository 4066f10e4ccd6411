//! The sampan, its wake, and the arch that it passes under.

use crate::engine::actions::Delay;
use crate::engine::colour::WHITE;
use crate::engine::effects::{Effect, Effects};
use crate::engine::frame::{Control, ControlId, Role};
use crate::engine::frame::{Frame, Sprite};
use crate::engine::layout::{Area, TOUCH};
use crate::engine::picture::Art;
use crate::engine::sound::Cue;
use crate::engine::texts::Text;
use crate::engine::ui::Ui;
use crate::engine::{Rect, Vec2, Vec3, vec2};
use crate::games::crossing::command::Command;
use crate::games::crossing::controller::{BoatState, Controller};
use crate::games::crossing::layout::{ARCH_REACH, outward};
use crate::games::crossing::rules::Side;
use crate::games::crossing::sounds;

/// From bow to stern in `boat.svg`, seen from the side and obliquely.
const DRAWN_LENGTH: f32 = 3.8;
const DRAWN_OBLIQUELY: Vec2 = Vec2::new(2.3, 2.0);
/// The arch's feet: where they stand, and how far apart they are in `arch.svg`.
const NEAR_FOOT: Vec3 = Vec3::new(-1.6, 0.0, -1.9);
const DRAWN_SPAN: f32 = 3.8;

/// How far from the middle of the river the arch's echo is at its fullest, and how far off it has died away.
const FULL_ECHO_WITHIN: f32 = 0.3125 * ARCH_REACH;
const NO_ECHO_BEYOND: f32 = 1.5625 * ARCH_REACH;

/// The swell: radians a second, then how far it lifts the boat in world units, and how far it tilts it in radians.
const SWELL_SPEED: f32 = 1.8;
const SWELL_LIFT: f32 = 0.03;
const SWELL_TILT: f32 = 0.018;

/// Depths in front of the boat's middle. Passengers go between the two halves of the hull.
const HULL_HALF_DEPTH: f32 = 0.2;
const OAR_DEPTH: f32 = 0.25;
const WATER_DEPTH: f32 = 0.3;
/// Passengers keep this share of their depth, which is enough to keep them in order.
const PASSENGER_DEPTH: f32 = 0.02;

/// The oar: where it hangs (as a share of the way to the stern, and a height), and its size.
const ROWLOCK: Vec2 = Vec2::new(0.55, 0.75);
const OAR_SIZE: f32 = 0.7;
/// It swings this far either side of its resting angle, through so many radians of a stroke for each unit sailed.
const OAR_SWING: f32 = 0.45;
const OAR_REST: f32 = -0.5;
const STROKE_RATE: f32 = 1.6;

/// The arch's near pillar hides a figure that is up to this high above its foot.
const PILLAR_HEIGHT: f32 = 4.6;
const PILLAR_HALF_WIDTH: f32 = 0.3;
const FAINTEST_PILLAR: f32 = 0.28;

/// The reverb zone: 1 under the middle of the arch, and 0 by the time the boat is moored.
pub fn echo(game: &Controller) -> f32 {
    let distance = game.actors.boat_at(1.0).x.abs();
    ((NO_ECHO_BEYOND - distance) / (NO_ECHO_BEYOND - FULL_ECHO_WITHIN)).clamp(0.0, 1.0)
}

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
pub fn aboard(game: &Controller, sprite: Sprite, frame: &Frame) -> Sprite {
    let depth = frame.camera.depth(game.actors.boat_at(frame.info.blend));
    rocked(sprite, frame).at_depth(depth + PASSENGER_DEPTH * (sprite.depth - depth))
}

pub fn draw(game: &Controller, ui: &mut Ui<Command>) {
    let frame = &mut *ui.frame;
    let (camera, centre) = (frame.camera, game.actors.boat_at(frame.info.blend));
    let half = Vec3::X * game.actors.layout.boat_length() / 2.0;
    let spot = camera.project(centre);
    let length = (camera.project(centre + half).at - camera.project(centre - half).at) / spot.scale;
    let (back, front, stretch) = match camera.is_oblique() {
        true => (Art::BoatObliqueBack, Art::BoatObliqueFront, length / DRAWN_OBLIQUELY),
        false => (Art::BoatBack, Art::BoatFront, vec2(length.x / DRAWN_LENGTH, 1.0)),
    };
    let part = |art, nearer: f32| {
        Sprite::new(art, spot, 1.0).stretched(stretch.x, stretch.y).at_depth(spot.depth - nearer)
    };
    let hull = [part(back, -HULL_HALF_DEPTH), part(front, HULL_HALF_DEPTH)].map(|half| rocked(half, frame));
    frame.canvas.sprites.extend(hull);
    if !camera.is_oblique() {
        let rowlock = camera.project(centre + half * ROWLOCK.x + Vec3::Y * ROWLOCK.y);
        let stroke = Vec2::from_angle(OAR_SWING * (STROKE_RATE * centre.x).sin() + OAR_REST);
        let oar = Sprite::new(Art::Oar, rowlock, OAR_SIZE).turned(stroke).at_depth(spot.depth - OAR_DEPTH);
        frame.canvas.sprites.extend([oar, part(Art::BoatWater, WATER_DEPTH)]);
    }

    offer(game, length, hull.into(), ui);
}

/// Makes the boat pressable, and shows where it would go while it is pointed at. `length` is as seen, in world units.
fn offer(game: &Controller, length: Vec2, shape: Vec<Sprite>, ui: &mut Ui<Command>) {
    const HULL_HEIGHT: f32 = 0.6;
    const MARGIN: f32 = 0.9;
    const ARROW_AHEAD: f32 = 1.2;
    const ARROW_SIZE: f32 = 0.9;
    let frame = &mut *ui.frame;
    let (camera, centre) = (frame.camera, game.actors.boat_at(frame.info.blend));
    let spot = camera.project(centre);
    // Its middle is on the hull, so that a press on a passenger is nearer to the passenger's.
    let to_hull = if camera.is_oblique() { vec2(-0.5, 0.25) } else { vec2(0.0, 0.25) };
    let id = ControlId { name: "boat", index: 0 };
    let hull = spot.at + to_hull * spot.scale;
    let area = Rect::around(
        hull,
        ((length.max(Vec2::Y * HULL_HEIGHT) + MARGIN) * spot.scale).max(Vec2::splat(TOUCH)),
    );
    let is_pointed_at =
        |state: Option<ControlId>| state.is_some_and(|other| other == id || other.name == "go");
    if (is_pointed_at(frame.info.hovered) || frame.info.focused == Some(id))
        && game.check(Command::Go).is_ok()
    {
        let distance = game.actors.layout.boat_length() / 2.0 + ARROW_AHEAD;
        let ahead = camera.project(centre - Vec3::X * distance * outward(game.state.boat));
        let heading = (ahead.at - spot.at).normalize_or_zero();
        frame
            .canvas
            .sprites
            .push(Sprite::new(Art::Pointer, ahead, ARROW_SIZE).turned(-heading.perp()).at_depth(0.0));
    }
    let boat = Control::new(id, Role::Actor(None), area, frame.say(Text::BoatLabel));
    ui.add(Control { enabled: game.outcome.is_none(), shape, ..boat }, Command::Go);
}

/// Stretches the arch between its feet. The near pillar fades as it comes to hide someone; seen
/// obliquely, the span would hide them too, and fades with it.
pub fn draw_arch(game: &Controller, frame: &mut Frame) {
    let boat_depth = frame.camera.depth(game.actors.boat_at(frame.info.blend));
    let [near, middle, far] = [NEAR_FOOT, Vec3::ZERO, -NEAR_FOOT].map(|point| frame.camera.project(point));
    let figures =
        frame.targets.controls.iter().filter(|control| matches!(control.role, Role::Actor(Some(_))));
    let gaps = figures.map(|figure| (near.at - figure.area.center()) / near.scale);
    let clearance = gaps
        .filter(|gap| (0.0..PILLAR_HEIGHT).contains(&gap.y))
        .map(|gap| gap.x.abs())
        .fold(f32::MAX, f32::min);
    let thinned = WHITE.faded((clearance - PILLAR_HALF_WIDTH).clamp(FAINTEST_PILLAR, 1.0));
    let part = |art| Sprite { across: (near.at - far.at) / DRAWN_SPAN, ..Sprite::new(art, middle, 1.0) };
    let span = part(Art::ArchFar).tinted(if frame.camera.is_oblique() { thinned } else { WHITE });
    // Once it has faded right out, it no longer veils the faces of those moored beyond it.
    const FADED_WITHIN: f32 = 0.7;
    const BOAT_BEYOND: f32 = 2.0;
    const BEHIND_THE_BOAT: f32 = 8.0;
    let is_in_the_way = clearance < FADED_WITHIN && middle.depth < boat_depth - BOAT_BEYOND;
    let set_back = if frame.camera.is_oblique() && is_in_the_way { BEHIND_THE_BOAT } else { 0.0 };
    frame.canvas.sprites.push(span.at_depth(far.depth.max(near.depth) + set_back));
    frame.canvas.sprites.push(part(Art::ArchNear).tinted(thinned).at_depth(near.depth + set_back));
}

/// Leaves ripples and sounds the oar, by the distance that the boat has come.
#[derive(Default)]
pub struct Ripples {
    last_stretch: Option<i32>,
}

impl Ripples {
    pub fn follow(&mut self, game: &Controller, effects: &mut Effects, frame: &mut Frame) {
        const RIPPLE_EVERY: f32 = 0.8;
        const RIPPLES_A_STROKE: i32 = 3;
        const TO_STERN: f32 = 1.2;
        const RIPPLE_SECONDS: f32 = 1.1;
        let centre = game.actors.boat_at(frame.info.blend);
        let stretch = (centre.x / RIPPLE_EVERY).round() as i32;
        if self.last_stretch.replace(stretch).is_none_or(|last| last == stretch) {
            return;
        }
        if stretch % RIPPLES_A_STROKE == 0 {
            frame.sounds.push(Cue { echo: echo(game), ..sounds::OAR.into() });
        }
        if !frame.info.reduced_motion {
            let stern =
                centre + Vec3::X * TO_STERN * outward(home_side(game)) + frame.camera.forward * WATER_DEPTH;
            let ripple = Effect::Bloom { art: Art::Ripple, size: [1.0, 3.6], tint: WHITE.faded(0.55) };
            effects.add(ripple, stern, Delay::new(RIPPLE_SECONDS));
        }
    }
}
