//! What the player can ask of the search lab and its quiz.

use crate::engine::Vec2;
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;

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

/// Where the player leaves the lab for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    River(Puzzle),
    Quiz(Strategy),
}
