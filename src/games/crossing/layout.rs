//! The world positions of the banks, the boat and the figures. They are the same for every window size. Only
//! the camera changes with the window.

use super::roster::Place;
use super::rules::{Puzzle, Side};
use crate::engine::{Vec3, vec3};

/// The height of the banks above the water, which is at height 0.
pub const BANK_HEIGHT: f32 = 0.55;
const DECK_HEIGHT: f32 = 0.15;
/// Half the width of the middle part of the river, where the rock arch stands.
pub const ARCH_REACH: f32 = 1.9;

const SEAT_SPACING: f32 = 1.3;
/// The total length of the front and back ends of the boat, which have no seats.
const BOAT_ENDS: f32 = 2.3;
/// The boat is turned a little to one side, so that passengers do not hide each other when seen from behind.
const BOAT_SLANT: f32 = 0.55;

/// Figures stand in lines along the bank. Each line is shifted a little, so that the figures do not hide each
/// other, either from the side or from across the river.
const FIRST_LINE_INLAND: f32 = 1.2;
const LINE_SPACING: f32 = 1.45;
const FIGURE_SPACING: f32 = 2.85;
const STAGGER: [f32; 3] = [0.0, FIGURE_SPACING / 3.0, -FIGURE_SPACING / 3.0];
/// One crowd is shifted this far up the river, and the other this far down. That puts both near the middle of
/// a portrait window.
const CROWD_SHIFT: f32 = 1.45;

#[derive(Clone, Copy)]
pub struct Layout(pub Puzzle);

/// The direction along x from the middle of the river to a bank: 1 or -1.
pub fn outward(side: Side) -> f32 {
    if side == Side::Start { 1.0 } else { -1.0 }
}

impl Layout {
    pub fn boat_length(self) -> f32 {
        SEAT_SPACING * (self.0.seats.max(2) - 1) as f32 + BOAT_ENDS
    }

    /// The vector from the middle of the boat to its back end.
    pub fn keel(self) -> Vec3 {
        vec3(self.boat_length() / 2.0, 0.0, BOAT_SLANT)
    }

    /// The point on the edge of a bank where the boat stops.
    pub fn shore(self, side: Side) -> Vec3 {
        vec3(outward(side) * (ARCH_REACH + self.boat_length()), BANK_HEIGHT, 0.0)
    }

    /// The position of the middle of the boat when it waits at a bank.
    pub fn mooring(self, side: Side) -> Vec3 {
        Vec3::X * outward(side) * (ARCH_REACH + self.boat_length() / 2.0 - 0.1)
    }

    /// The position of a figure at `place`. A seat's position is relative to the boat. A position on a bank
    /// is in world space, and is different for each figure.
    pub fn spot(self, figure: usize, place: Place) -> Vec3 {
        match place {
            Place::Seat(seat) => {
                let along = (seat as f32 - (self.0.seats - 1) as f32 / 2.0) * SEAT_SPACING;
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

    /// The positions of all figures on one bank.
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
