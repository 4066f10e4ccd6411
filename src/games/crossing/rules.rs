//! The puzzle as pure counting, for any numbers. The game and the solver both move by [`Puzzle::cross`].

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Priest,
    Devil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The right bank.
    Start,
    /// The left bank.
    Goal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Crowd {
    pub priests: u32,
    pub devils: u32,
}

/// Passengers count with the bank where the boat is moored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub on_start: Crowd,
    pub boat: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub everyone: Crowd,
    pub seats: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BoatFull,
    BoatEmpty,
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

impl Crowd {
    pub fn size(self) -> u32 {
        self.priests + self.devils
    }

    pub fn of(self, kind: Kind) -> u32 {
        if kind == Kind::Priest { self.priests } else { self.devils }
    }
}

impl Add for Crowd {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { priests: self.priests + other.priests, devils: self.devils + other.devils }
    }
}

impl Sub for Crowd {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { priests: self.priests - other.priests, devils: self.devils - other.devils }
    }
}

impl Puzzle {
    pub const CLASSIC: Self = Self::new(3, 3, 2);

    pub const fn new(priests: u32, devils: u32, seats: u32) -> Self {
        Self { everyone: Crowd { priests, devils }, seats }
    }

    pub fn first_state(self) -> State {
        State { on_start: self.everyone, boat: Side::Start }
    }

    pub fn crowd_on(self, side: Side, state: State) -> Crowd {
        if side == Side::Start { state.on_start } else { self.everyone - state.on_start }
    }

    /// The state after `load` crosses. Whether that is safe is for the judge to say.
    pub fn cross(self, state: State, load: Crowd) -> Result<State, Refusal> {
        let here = self.crowd_on(state.boat, state);
        if load.size() == 0 {
            Err(Refusal::BoatEmpty)
        } else if load.size() > self.seats {
            Err(Refusal::BoatFull)
        } else if load.priests > here.priests || load.devils > here.devils {
            Err(Refusal::BoatOnOtherSide)
        } else {
            let on_start =
                if state.boat == Side::Start { state.on_start - load } else { state.on_start + load };
            Ok(State { on_start, boat: state.boat.other() })
        }
    }

    /// Every load that may cross from `state`, and where it leads.
    pub fn crossings(self, state: State) -> impl Iterator<Item = (Crowd, State)> {
        let loads = (0..=self.seats)
            .flat_map(move |priests| (0..=self.seats - priests).map(move |devils| Crowd { priests, devils }));
        loads.filter_map(move |load| Some((load, self.cross(state, load).ok()?)))
    }
}
