//! What the player can ask of the search lab and its quiz.

use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;
use crate::graphics::ui::PanCommand;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabCommand {
    Next,
    Back,
    GoTo(usize),
    /// Starts or stops automatic stepping.
    Play,
    /// Starts again with this puzzle and this search.
    Open(Puzzle, Strategy),
    Pan(PanCommand),
    ToggleCode,
    ToggleCompare,
    LeaveForRiver,
    LeaveForQuiz,
}

/// An answer is an index into the frontier, where the oldest state is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuizCommand {
    Answer(usize),
    /// An answer from a replay code. Codes do not hold `Next`, so this answer does not wait for it.
    ReplayAnswer(usize),
    /// Goes on to the next question.
    Next,
    Pan(PanCommand),
}
