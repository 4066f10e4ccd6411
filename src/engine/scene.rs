//! What the director needs of a game: the course's `ISceneController` and `IUserAction`.

use super::Vec2;
use super::frame::Frame;
use super::machinery::Machinery;
use super::texts::{Phrase, Text};
use super::trail::Trail;
use std::any::Any;

/// A game's command in a form that any game can share. It holds no pixels, so it can be replayed anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// What it means is up to the game. Small codes make short replays.
    pub code: u32,
    /// A point in the world, on a grid of the game's choosing.
    pub point: Option<[i8; 3]>,
}

/// The order changed nothing.
#[derive(Debug, PartialEq, Eq)]
pub struct Refused;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Nothing changes until the next order.
    #[default]
    Still,
    /// Only a countdown runs; it next changes in this many steps.
    Counting(u32),
    Moving,
}

#[derive(Clone, Copy, Default)]
pub struct Status {
    pub pace: Pace,
    /// The game has not begun.
    pub waiting: bool,
    /// A move is still being carried out.
    pub busy: bool,
    /// A press anywhere is a shot.
    pub aiming: bool,
    /// It never ends, so nothing is lost by looking away.
    pub endless: bool,
    /// Something that `help=off` removes has been used.
    pub helped: bool,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    TimeUp,
    Finished,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::TimeUp => "time-up",
            Self::Finished => "finished",
        }
    }
}

/// Named numbers for the host page.
pub type Stats = Vec<(&'static str, Option<u32>)>;

#[derive(Clone, PartialEq)]
pub struct Ending {
    pub outcome: Outcome,
    /// Game time.
    pub steps: u32,
    pub stats: Stats,
    /// What the end screen says.
    pub lines: Vec<Phrase>,
    /// Only an ending worth keeping has one.
    pub merit: Option<Merit>,
    /// How to word the best so far, given the size of its rank.
    pub best: Text,
    /// The order that takes the ending back, if there is one.
    pub undo: Option<Order>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Merit {
    pub stars: u8,
    /// Higher is better: a score, or minus a number of moves.
    pub rank: i32,
}

/// A game. Given the same orders at the same steps, it ends the same, whether or not it is ever drawn.
pub trait Scene {
    fn obey(&mut self, order: Order, trail: &mut Trail) -> Result<(), Refused>;

    /// Takes `steps` fixed steps. Steps in which nothing moves must cost nothing.
    fn advance(&mut self, steps: u32, trail: &mut Trail);

    fn status(&self) -> Status;

    fn ending(&self) -> Option<Ending>;

    /// Describes the game as it stands, and what can be pressed.
    fn draw(&mut self, frame: &mut Frame);

    fn machinery(&self) -> &dyn Machinery;

    /// The order that a shot at `at` gives, in `frame` as drawn; `reach` forgives a near miss.
    fn aim(&mut self, _frame: &mut Frame, _at: Vec2, _reach: f32) -> Option<Order> {
        None
    }

    /// Takes the command of a control that changes only the view.
    fn adjust(&mut self, _command: &dyn Any) {}

    /// The mouse, first pressed at `from`, has been dragged `by` a little more. Returns whether that moved anything.
    fn drag(&mut self, _from: Vec2, _by: Vec2) -> bool {
        false
    }

    /// What the `state` message says of this game beyond what it says of any.
    fn stats(&self) -> Stats {
        Stats::new()
    }
}
