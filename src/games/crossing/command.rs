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
}

#[derive(Clone, Copy, PartialEq)]
pub enum GraphCommand {
    Toggle,
    Overview,
    WatchSearch,
    LookAt(usize),
    Pan(Vec2),
}

/// By hand, since printing a `Vec2` would add 10 kB of float formatting to the page.
impl std::fmt::Debug for GraphCommand {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("GraphCommand")
    }
}

impl Command {
    pub fn is_help(self) -> bool {
        !matches!(self, Self::Go | Self::Choose(_))
    }
}
