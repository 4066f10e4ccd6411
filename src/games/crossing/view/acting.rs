//! The figures' attack and cheer at the end. These actions move only an offset that is added when a figure is
//! drawn, so they can never delay the game.

use crate::engine::Vec3;
use crate::engine::actions::{Delay, Repeat, Sequence};
use crate::engine::pool::Handle;
use crate::engine::world::World;
use crate::games::crossing::controller::Controller;
use crate::games::crossing::crowd::Kind;
use crate::games::crossing::hop::Hop;
use crate::games::crossing::roster::Place;
use crate::games::crossing::rules::Side;
use crate::graphics::frame::Frame;

#[derive(Default)]
pub struct Acting {
    /// One object for each figure that is acting. Its data is the figure's number.
    offsets: World<usize>,
}

impl Acting {
    /// The passengers jump onto the bank `side`. Then each devil there jumps at a priest.
    pub fn pounce(&mut self, game: &Controller, side: Side) {
        // The jump is short, so that the player can still see and count everyone.
        const LUNGE: f32 = 0.5;
        let spot = |figure: usize| game.actors.layout.spot(figure, Place::Bank(side));
        let there: Vec<usize> =
            game.roster.figures().filter(|&figure| bank_of(game, figure) == side).collect();
        // Priests are numbered first.
        let prey = spot(there[0]);
        for (turn, &figure) in there.iter().enumerate() {
            let ashore = spot(figure) - game.actors.figure_at(figure, 1.0);
            let mut moves = vec![Delay::new(0.04 * turn as f32).into()];
            if ashore != Vec3::ZERO {
                moves.push(Hop::new(ashore, 1.2, 0.4).into());
            }
            if game.roster.kind(figure) == Kind::Devil {
                moves.push(hops(ashore + (prey - spot(figure)).clamp_length_max(LUNGE), 3).into());
            }
            let offset = self.offset_of(figure);
            self.offsets.actions.run(offset, Sequence::new(moves));
        }
    }

    pub fn cheer(&mut self, game: &Controller) {
        for figure in game.roster.figures() {
            let wait = Delay::new(0.45 + 0.11 * (figure % 4) as f32);
            let offset = self.offset_of(figure);
            self.offsets.actions.run(offset, Sequence::new(vec![wait.into(), hops(Vec3::ZERO, 5).into()]));
        }
    }

    /// Moves every figure back to its real position.
    pub fn return_to_places(&mut self) {
        self.offsets.actions.cancel(|_| true);
        for (handle, _) in
            self.offsets.objects.iter().filter(|(_, offset)| offset.transform.position != Vec3::ZERO)
        {
            self.offsets.actions.run(handle, Hop::new(Vec3::ZERO, 0.4, 0.25));
        }
    }

    pub fn update(&mut self, frame: &mut Frame) {
        self.offsets.actions.step(&mut self.offsets.objects, frame.info.elapsed);
        frame.animating |= !self.offsets.actions.is_idle() && frame.info.running;
    }

    pub fn offset(&self, figure: usize) -> Vec3 {
        self.find(figure).map_or(Vec3::ZERO, |handle| self.offsets.position(handle))
    }

    fn offset_of(&mut self, figure: usize) -> Handle {
        self.find(figure).unwrap_or_else(|| self.offsets.spawn_with("offset", Vec3::ZERO, figure))
    }

    fn find(&self, figure: usize) -> Option<Handle> {
        self.offsets.objects.iter().find(|(_, offset)| offset.data == figure).map(|(handle, _)| handle)
    }
}

/// The bank at which the judge counts a figure. A passenger is counted at the boat's bank.
pub fn bank_of(game: &Controller, figure: usize) -> Side {
    if let Place::Bank(side) = game.roster.place(figure) { side } else { game.state.boat }
}

fn hops(on: Vec3, times: u32) -> Sequence {
    Sequence::new(vec![Hop::new(on, 0.6, 0.36).into()]).repeated(Repeat::Times(times))
}
