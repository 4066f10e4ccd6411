//! Where places are in the world. It is the same in every window; only the camera differs.

use super::roster::Place;
use super::rules::{Puzzle, Side};
use crate::engine::{Vec3, vec3};

/// The water is at height 0.
pub const BANK_HEIGHT: f32 = 0.55;
const DECK_HEIGHT: f32 = 0.15;
/// Half the stretch of river that the arch stands in.
pub const ARCH_REACH: f32 = 1.9;

const SEAT_PITCH: f32 = 1.3;
/// The bow and the stern together, which have no seats.
const BOAT_ENDS: f32 = 2.3;
/// The boat lies a little across its course, so that passengers stand side by side from astern too.
const BOAT_SLANT: f32 = 0.55;

/// Figures stand in lines along the bank. The lines are staggered, so that each figure is seen
/// through a gap, both from the side and from across the river.
const FIRST_LINE_INLAND: f32 = 1.2;
const LINE_SPACING: f32 = 1.45;
const FIGURE_SPACING: f32 = 2.85;
const STAGGER: [f32; 3] = [0.0, FIGURE_SPACING / 3.0, -FIGURE_SPACING / 3.0];
/// The two crowds stand this far up and down the river, which brings both to the middle of an upright window.
const CROWD_SHIFT: f32 = 1.45;

#[derive(Clone, Copy)]
pub struct Layout(pub Puzzle);

/// Which way along x a bank lies.
pub fn outward(side: Side) -> f32 {
    if side == Side::Start { 1.0 } else { -1.0 }
}

impl Layout {
    pub fn boat_length(self) -> f32 {
        SEAT_PITCH * (self.0.seats.max(2) - 1) as f32 + BOAT_ENDS
    }

    /// From the middle of the boat to its stern.
    pub fn keel(self) -> Vec3 {
        vec3(self.boat_length() / 2.0, 0.0, BOAT_SLANT)
    }

    /// The point of a bank's edge where the boat ties up.
    pub fn shore(self, side: Side) -> Vec3 {
        vec3(outward(side) * (ARCH_REACH + self.boat_length()), BANK_HEIGHT, 0.0)
    }

    pub fn mooring(self, side: Side) -> Vec3 {
        Vec3::X * outward(side) * (ARCH_REACH + self.boat_length() / 2.0 - 0.1)
    }

    /// A seat is relative to the boat. On a bank each figure has a spot of its own.
    pub fn spot(self, figure: usize, place: Place) -> Vec3 {
        match place {
            Place::Seat(seat) => {
                let along = (seat as f32 - (self.0.seats - 1) as f32 / 2.0) * SEAT_PITCH;
                self.keel() * along / self.keel().x + Vec3::Y * DECK_HEIGHT
            }
            Place::Bank(side) => {
                let length = self.line_length();
                let (line, number) = (figure / length, figure % length);
                let inland = FIRST_LINE_INLAND + LINE_SPACING * line as f32;
                let stagger = STAGGER[line % STAGGER.len()];
                let along = FIGURE_SPACING * ((length - 1) as f32 / 2.0 - number as f32) + stagger;
                self.shore(side) + outward(side) * vec3(inland, 0.0, along - CROWD_SHIFT)
            }
        }
    }

    /// Every figure's spot on one bank.
    pub fn spots(self, side: Side) -> impl Iterator<Item = Vec3> {
        (0..self.0.everyone.size() as usize).map(move |figure| self.spot(figure, Place::Bank(side)))
    }

    fn line_length(self) -> usize {
        match self.0.everyone.size() {
            ..=4 => 2,
            5..=12 => 3,
            _ => 4,
        }
    }
}
