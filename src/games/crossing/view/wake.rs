//! Adds ripples and the sound of the oar each time that the boat has moved a certain distance.

use super::arch;
use super::boat::{WATER_DEPTH, home_side};
use crate::engine::Vec3;
use crate::engine::actions::Delay;
use crate::games::crossing::controller::{BoatState, Controller};
use crate::games::crossing::layout::outward;
use crate::games::crossing::{art, sounds};
use crate::graphics::colour::WHITE;
use crate::graphics::effects::{Effect, Effects};
use crate::graphics::frame::Frame;
use crate::sound::Cue;

#[derive(Default)]
pub struct Wake {
    last_stretch: Option<i32>,
}

impl Wake {
    pub fn follow(&mut self, game: &Controller, effects: &mut Effects, frame: &mut Frame) {
        const RIPPLE_EVERY: f32 = 0.8;
        const RIPPLES_PER_STROKE: i32 = 3;
        const TO_STERN: f32 = 1.2;
        const RIPPLE_SECONDS: f32 = 1.1;
        let centre = game.actors.boat_at(frame.info.blend);
        let stretch = (centre.x / RIPPLE_EVERY).round() as i32;
        let has_moved = self.last_stretch.replace(stretch).is_some_and(|last| last != stretch);
        // Undo also moves the boat, but it does so without sailing.
        if !has_moved || game.boat != BoatState::Sailing {
            return;
        }
        if stretch % RIPPLES_PER_STROKE == 0 {
            frame.sounds.push(Cue { echo: arch::echo(game), ..sounds::OAR.into() });
        }
        if !frame.info.reduced_motion {
            let stern =
                centre + Vec3::X * TO_STERN * outward(home_side(game)) + frame.camera.forward * WATER_DEPTH;
            let ripple = Effect::Bloom { art: art::RIPPLE, size: [1.0, 3.6], tint: WHITE.faded(0.55) };
            effects.add(ripple, stern, Delay::new(RIPPLE_SECONDS));
        }
    }
}
