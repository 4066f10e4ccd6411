//! The rules of the puzzle, for any number of priests, devils and seats. The rules only count figures, and
//! know nothing about the screen. The game and the solver both make their moves with [`Puzzle::cross`].

use super::crowd::Crowd;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// The bank where everyone starts. It is on the right, or at the bottom in a portrait window.
    Start,
    Goal,
}

/// One state of the puzzle. Passengers are counted as part of the bank where the boat is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub on_start: Crowd,
    pub boat: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Puzzle {
    pub everyone: Crowd,
    pub seats: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BoatFull,
    BoatEmpty,
    NoRower,
    BoatOnOtherSide,
    BoatUnderWay,
    /// The game is over, help is off, or there is nothing to undo, redo or solve.
    NotNow,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Start { Self::Goal } else { Self::Start }
    }
}

impl State {
    /// The state in which everyone has crossed the river.
    pub const GOAL: Self = Self { on_start: Crowd::new(0, 0), boat: Side::Goal };
}

impl Puzzle {
    pub const CLASSIC: Self = Self::new(3, 3, 2);

    /// A puzzle in which everyone can row.
    pub const fn new(priests: u32, devils: u32, seats: u32) -> Self {
        Self { everyone: Crowd::new(priests, devils), seats }
    }

    pub const fn with_rowers(self, priest_rowers: u32, devil_rowers: u32) -> Self {
        Self { everyone: Crowd { priest_rowers, devil_rowers, ..self.everyone }, ..self }
    }

    /// Whether at least one figure cannot row.
    pub fn limits_rowers(self) -> bool {
        self.everyone.rowers() < self.everyone.size()
    }

    pub fn first_state(self) -> State {
        State { on_start: self.everyone, boat: Side::Start }
    }

    pub fn crowd_on(self, side: Side, state: State) -> Crowd {
        if side == Side::Start { state.on_start } else { self.everyone - state.on_start }
    }

    /// Returns the state after the passengers in `load` cross the river, or the reason why they cannot cross.
    /// This does not check whether the new state is safe. The judge does that.
    pub fn cross(self, state: State, load: Crowd) -> Result<State, Refusal> {
        if load.size() == 0 {
            Err(Refusal::BoatEmpty)
        } else if load.size() > self.seats {
            Err(Refusal::BoatFull)
        } else if !self.crowd_on(state.boat, state).includes(load) {
            Err(Refusal::BoatOnOtherSide)
        } else if load.rowers() == 0 {
            Err(Refusal::NoRower)
        } else {
            let on_start =
                if state.boat == Side::Start { state.on_start - load } else { state.on_start + load };
            Ok(State { on_start, boat: state.boat.other() })
        }
    }

    /// Every load that may cross from `state`, each with the state that it leads to. Do not change the order
    /// of the list, because stored games depend on it.
    pub fn crossings(self, state: State) -> Vec<(Crowd, State)> {
        let loads = self.crowd_on(state.boat, state).parts(self.seats);
        let mut crossings = Vec::with_capacity(loads.len());
        for load in loads {
            if let Ok(after) = self.cross(state, load) {
                crossings.push((load, after));
            }
        }
        crossings
    }
}
