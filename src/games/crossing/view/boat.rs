//! The sampan, its wake, and the arch that it passes under.

use crate::engine::actions::Delay;
use crate::engine::colour::WHITE;
use crate::engine::effects::{Effect, Effects};
use crate::engine::frame::{Frame, Sprite};
use crate::engine::picture::Art;
use crate::engine::scene::Order;
use crate::engine::sound::{Cue, Sound};
use crate::engine::texts::Text;
use crate::engine::ui::{Area, Control, ControlId, Role, TOUCH};
use crate::engine::{Rect, Vec2, Vec3, vec2, vec3};
use crate::games::crossing::command::Command;
use crate::games::crossing::controller::{Controller, Voyage};
use crate::games::crossing::layout::{ARCH_REACH, outward};
use crate::games::crossing::rules::Side;
use std::rc::Rc;

/// From bow to stern in `boat.svg`, seen from the side and obliquely.
const DRAWN_LENGTH: f32 = 3.8;
const DRAWN_OBLIQUELY: Vec2 = Vec2::new(2.3, 2.0);
/// The arch's feet: where they stand, and how far apart they are in `arch.svg`.
const NEAR_FOOT: Vec3 = Vec3::new(-1.6, 0.0, -1.9);
const DRAWN_SPAN: f32 = 3.8;

/// The reverb zone: 1 under the middle of the arch, and 0 by the time the boat is moored.
pub fn echo(game: &Controller) -> f32 {
    (1.25 - game.cast.boat_at(1.0).x.abs() / (1.25 * ARCH_REACH)).clamp(0.0, 1.0)
}

/// The bank that the boat is at, or has last left.
pub fn home_side(game: &Controller) -> Side {
    if game.voyage == Voyage::Moored { game.state.boat } else { game.state.boat.other() }
}

/// Rocks a sprite with the boat.
fn rocked(sprite: Sprite, frame: &Frame) -> Sprite {
    let swell = 1.8 * frame.moment.breeze;
    let at = sprite.at + sprite.down * 0.03 * swell.sin();
    Sprite { at, ..sprite }.turned(Vec2::from_angle(0.018 * swell.cos()))
}

/// Rocks a passenger, and puts it between the boat's two halves.
pub fn aboard(game: &Controller, sprite: Sprite, frame: &Frame) -> Sprite {
    let depth = frame.camera.depth(game.cast.boat_at(frame.moment.blend));
    rocked(sprite, frame).at_depth(depth + 0.02 * (sprite.depth - depth))
}

pub fn draw(game: &Controller, frame: &mut Frame) {
    let (camera, centre) = (frame.camera, game.cast.boat_at(frame.moment.blend));
    let half = Vec3::X * game.cast.layout.boat_length() / 2.0;
    let spot = camera.project(centre);
    let length = (camera.project(centre + half).at - camera.project(centre - half).at) / spot.scale;
    let (back, front, stretch) = match camera.is_oblique() {
        true => (Art::BoatObliqueBack, Art::BoatObliqueFront, length / DRAWN_OBLIQUELY),
        false => (Art::BoatBack, Art::BoatFront, vec2(length.x / DRAWN_LENGTH, 1.0)),
    };
    let part = |art, nearer: f32| {
        Sprite::new(art, spot, 1.0).stretched(stretch.x, stretch.y).at_depth(spot.depth - nearer)
    };
    frame.sprites.extend([part(back, -0.2), part(front, 0.2)].map(|half| rocked(half, frame)));
    if !camera.is_oblique() {
        let rowlock = camera.project(centre + half * 0.55 + Vec3::Y * 0.75);
        let stroke = Vec2::from_angle(0.45 * (1.6 * centre.x).sin() - 0.5);
        let oar = Sprite::new(Art::Oar, rowlock, 0.7).turned(stroke).at_depth(spot.depth - 0.25);
        frame.sprites.extend([oar, part(Art::BoatWater, 0.3)]);
    }

    // Its middle is on the hull, so that a press on a passenger is nearer to the passenger's.
    let id = ControlId { name: "boat", index: 0 };
    let hull = spot.at + vec2(if camera.is_oblique() { -0.5 } else { 0.0 }, 0.25) * spot.scale;
    let area = Rect::around(hull, ((length.max(Vec2::Y * 0.6) + 0.9) * spot.scale).max(Vec2::splat(TOUCH)));
    let is_pointed_at =
        |state: Option<ControlId>| state.is_some_and(|other| other == id || other.name == "go");
    if (is_pointed_at(frame.moment.hovered) || frame.moment.focused == Some(id))
        && game.check(Command::Go).is_ok()
    {
        let ahead = camera.project(centre - (half + Vec3::X * 1.2) * outward(game.state.boat));
        let heading = (ahead.at - spot.at).normalize_or_zero();
        frame.sprites.push(Sprite::new(Art::Pointer, ahead, 0.9).turned(-heading.perp()).at_depth(0.0));
    }
    let (label, command) = (frame.say(Text::BoatLabel), Rc::new(Order::from(Command::Go)));
    let enabled = game.outcome.is_none();
    frame.controls.push(Control { id, role: Role::Actor(None), area, label, key: None, enabled, command });
}

/// Stretches the arch between its feet. The near pillar fades as it comes to hide someone; seen
/// obliquely, the span would hide them too, and fades with it.
pub fn draw_arch(game: &Controller, frame: &mut Frame) {
    let boat_depth = frame.camera.depth(game.cast.boat_at(frame.moment.blend));
    let [near, middle, far] = [NEAR_FOOT, Vec3::ZERO, -NEAR_FOOT].map(|point| frame.camera.project(point));
    let figures = frame.controls.iter().filter(|control| matches!(control.role, Role::Actor(Some(_))));
    let gaps = figures.map(|figure| (near.at - figure.area.center()) / near.scale);
    let clearance =
        gaps.filter(|gap| (0.0..4.6).contains(&gap.y)).map(|gap| gap.x.abs()).fold(f32::MAX, f32::min);
    let thinned = WHITE.faded((clearance - 0.3).clamp(0.28, 1.0));
    let part = |art| Sprite { across: (near.at - far.at) / DRAWN_SPAN, ..Sprite::new(art, middle, 1.0) };
    let span = part(Art::ArchFar).tinted(if frame.camera.is_oblique() { thinned } else { WHITE });
    // Once it has faded right out, it no longer veils the faces of those moored beyond it.
    let set_back = if frame.camera.is_oblique() && clearance < 0.7 && middle.depth < boat_depth - 2.0 {
        8.0
    } else {
        0.0
    };
    frame.sprites.push(span.at_depth(far.depth.max(near.depth) + set_back));
    frame.sprites.push(part(Art::ArchNear).tinted(thinned).at_depth(near.depth + set_back));
}

/// Leaves ripples and sounds the oar, by the distance that the boat has come.
#[derive(Default)]
pub struct Ripples {
    last_stretch: Option<i32>,
}

impl Ripples {
    pub fn follow(&mut self, game: &Controller, effects: &mut Effects, frame: &mut Frame) {
        const RIPPLE_EVERY: f32 = 0.8;
        let centre = game.cast.boat_at(frame.moment.blend);
        let stretch = (centre.x / RIPPLE_EVERY).round() as i32;
        if self.last_stretch.replace(stretch).is_none_or(|last| last == stretch) {
            return;
        }
        if stretch % 3 == 0 {
            frame.cues.push(Cue { sound: Sound::Oar, echo: echo(game) });
        }
        if !frame.moment.calm {
            let stern = centre + vec3(1.2 * outward(home_side(game)), 0.0, 0.0) + frame.camera.forward * 0.3;
            let ripple = Effect::Bloom { art: Art::Ripple, size: [1.0, 3.6], tint: WHITE.faded(0.55) };
            effects.add(ripple, stern, Delay::new(1.1));
        }
    }
}
