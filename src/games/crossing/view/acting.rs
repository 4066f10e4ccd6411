//! Pouncing and cheering. These actions move an offset that is added when a figure is drawn, so
//! they can never delay play.

use crate::engine::actions::{ActionManager, Delay, MoveTo, Repeat, Sequence};
use crate::engine::body::{Bodies, Body};
use crate::engine::frame::Frame;
use crate::engine::pool::Handle;
use crate::engine::{Vec3, vec3};
use crate::games::crossing::controller::Controller;
use crate::games::crossing::roster::Place;
use crate::games::crossing::rules::{Kind, Side};

#[derive(Default)]
pub struct Acting {
    /// Each belongs to the figure whose number it holds.
    offsets: Bodies<usize>,
    actions: ActionManager,
}

impl Acting {
    /// Each devil on `side` leaps at a priest there.
    pub fn pounce(&mut self, game: &Controller, side: Side) {
        let there = |kind| {
            let is_there =
                move |&figure: &usize| game.roster.kind(figure) == kind && bank_of(game, figure) == side;
            game.roster.figures().filter(is_there)
        };
        let place = |figure: usize| game.actors.figure_at(figure, 1.0);
        for (turn, (devil, priest)) in there(Kind::Devil).zip(there(Kind::Priest).cycle()).enumerate() {
            let gap = place(priest) - place(devil);
            // They fan out behind their prey, so that they can be counted.
            let beside = gap
                + vec3(
                    0.95 * (turn % 3) as f32 - 1.2,
                    0.0,
                    0.9 + 0.6 * (turn % 3) as f32 + (turn / 3) as f32,
                );
            let leap = MoveTo::new(beside, 0.45).hopping(1.5);
            let moves = vec![Delay::new(0.08 * turn as f32).into(), leap.into(), hops(beside, 2).into()];
            let offset = self.offset_of(devil);
            self.actions.run(offset, Sequence::new(moves));
        }
    }

    pub fn cheer(&mut self, game: &Controller) {
        for figure in game.roster.figures() {
            let wait = Delay::new(0.45 + 0.11 * (figure % 4) as f32);
            let offset = self.offset_of(figure);
            self.actions.run(offset, Sequence::new(vec![wait.into(), hops(Vec3::ZERO, 5).into()]));
        }
    }

    /// Everyone goes back to where the controller has them.
    pub fn return_to_places(&mut self) {
        self.actions.cancel(|_| true);
        for (handle, _) in self.offsets.iter().filter(|(_, offset)| offset.position != Vec3::ZERO) {
            self.actions.run(handle, MoveTo::new(Vec3::ZERO, 0.25).hopping(0.4));
        }
    }

    pub fn advance(&mut self, frame: &mut Frame) {
        self.actions.step(&mut self.offsets, frame.info.elapsed);
        frame.animating |= !self.actions.is_idle() && frame.info.running;
    }

    pub fn offset(&self, figure: usize) -> Vec3 {
        self.find(figure).map_or(Vec3::ZERO, |handle| self.offsets[handle].position)
    }

    fn offset_of(&mut self, figure: usize) -> Handle {
        self.find(figure).unwrap_or_else(|| self.offsets.insert(Body::new(figure, Vec3::ZERO)))
    }

    fn find(&self, figure: usize) -> Option<Handle> {
        self.offsets.iter().find(|(_, offset)| offset.data == figure).map(|(handle, _)| handle)
    }
}

/// The bank that a figure counts with.
pub fn bank_of(game: &Controller, figure: usize) -> Side {
    if let Place::Bank(side) = game.roster.place(figure) { side } else { game.state.boat }
}

fn hops(on: Vec3, times: u32) -> Sequence {
    Sequence::new(vec![MoveTo::new(on, 0.36).hopping(0.6).into()]).repeated(Repeat::Times(times))
}
