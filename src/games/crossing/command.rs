//! The commands that the player can give. This is the course's `IUserAction`.

use super::crowd::Crowd;
use crate::graphics::ui::PanCommand;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Go,
    Undo,
    Redo,
    Hint,
    Solve,
    StopSolving,
    /// Moves the figure with this number into the boat, or out of the boat.
    Choose(usize),
    /// Puts exactly these passengers in the boat, and then sails.
    Ferry(Crowd),
    /// Controls the panel that shows the state graph. The game itself does not change.
    Graph(GraphCommand),
    /// Leaves the river scene, and opens the search lab with the same puzzle.
    OpenLab,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphCommand {
    Toggle,
    Pan(PanCommand),
}

impl Command {
    /// Whether using this command counts as help. Only moving a figure and pressing Go do not.
    pub fn is_help(self) -> bool {
        !matches!(self, Self::Go | Self::Choose(_))
    }
}
