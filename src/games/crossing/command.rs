//! What the player can ask: the course's `IUserAction`.

use super::crowd::Crowd;
use super::rules::Puzzle;
use super::search::Strategy;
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
    Lab(LabCommand),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphCommand {
    Toggle,
    ShowAll,
    LookAt(usize),
    Drag(Vec2),
}

/// For the search lab and its quiz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabCommand {
    Next,
    Back,
    GoTo(usize),
    /// Starts or stops the stepping by itself.
    Play,
    /// Starts afresh with this puzzle and search.
    Open(Puzzle, Strategy),
    /// In the quiz: expand the state at this place of the frontier, counted from its oldest.
    Answer {
        place: usize,
        /// The step that was on screen. A replay has none.
        seen: Option<usize>,
    },
    View(ViewCommand),
    Leave(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewCommand {
    Drag(Vec2),
    Zoom(f32),
    ShowAll,
    ToggleCode,
    ToggleTable,
}

/// Where to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    River(Puzzle),
    Lab,
    Quiz(Strategy),
}

impl Command {
    pub fn is_help(self) -> bool {
        !matches!(self, Self::Go | Self::Choose(_))
    }
}
