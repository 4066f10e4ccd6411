//! What the player can ask: the course's `IUserAction`.

use super::crowd::Crowd;
use crate::engine::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Go,
    Undo,
    Redo,
    Hint,
    Solve,
    StopSolving,
    /// Sends this figure aboard, or ashore.
    Choose(usize),
    /// Loads the boat just so, and sails.
    Ferry(Crowd),
    /// Changes only the view.
    Graph(GraphCommand),
    /// Leaves the river, and opens the search lab on this puzzle.
    OpenLab,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphCommand {
    Toggle,
    ShowAll,
    LookAt(usize),
    Drag(Vec2),
}

impl Command {
    pub fn is_help(self) -> bool {
        !matches!(self, Self::Go | Self::Choose(_))
    }
}
