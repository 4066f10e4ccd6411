//! Where places are in the world. It is the same in every window; only the camera differs.

use super::roster::Place;
use super::rules::{Puzzle, Side};
use crate::engine::{Vec3, vec3};

/// The water is at height 0.
pub const BANK_HEIGHT: f32 = 0.55;
const DECK_HEIGHT: f32 = 0.15;
/// Half the stretch of river that the arch stands in.
pub const ARCH_REACH: f32 = 2.2;
const FIGURES_IN_A_ROW: usize = 4;

#[derive(Clone, Copy)]
pub struct Layout(pub Puzzle);

/// Which way along x a bank lies.
pub fn outward(side: Side) -> f32 {
    if side == Side::Start { 1.0 } else { -1.0 }
}

impl Layout {
    /// A large boat seats its passengers closer, in a zigzag.
    fn seat_pitch(self) -> f32 {
        if self.0.seats <= 3 { 1.1 } else { 0.72 }
    }

    pub fn boat_length(self) -> f32 {
        (self.seat_pitch() * (self.0.seats - 1) as f32 + 2.4).max(3.8)
    }

    /// The point of a bank's edge where the boat ties up.
    pub fn shore(self, side: Side) -> Vec3 {
        vec3(outward(side) * (ARCH_REACH + self.boat_length()), BANK_HEIGHT, 0.0)
    }

    pub fn mooring(self, side: Side) -> Vec3 {
        Vec3::X * outward(side) * (ARCH_REACH + self.boat_length() / 2.0 - 0.1)
    }

    /// A seat is relative to the boat. On a bank each figure has a spot of its own: priests in rows
    /// in front of the landing, and devils in rows behind it.
    pub fn spot(self, figure: usize, place: Place) -> Vec3 {
        match place {
            Place::Seat(seat) => {
                let along = (seat as f32 - (self.0.seats - 1) as f32 / 2.0) * self.seat_pitch();
                let aside = if self.0.seats <= 3 { 0.0 } else { (seat % 2) as f32 * 0.5 - 0.25 };
                vec3(along, DECK_HEIGHT, aside)
            }
            Place::Bank(side) => {
                let devil = figure.checked_sub(self.0.everyone.priests as usize);
                let number = devil.unwrap_or(figure);
                let (row, column) = (number / FIGURES_IN_A_ROW, number % FIGURES_IN_A_ROW);
                let inland = 1.25 + 0.65 * row as f32 + 1.25 * column as f32;
                let back = (1.9 + 1.6 * row as f32) * if devil.is_some() { 1.0 } else { -1.0 };
                self.shore(side) + vec3(outward(side) * inland, 0.0, back)
            }
        }
    }
}
