//! What a scene reports about itself: whether it is moving, and how it ended.

use crate::graphics::language::Phrase;

pub trait Report {
    /// `None` until the game has ended.
    fn ending(&self) -> Option<Ending>;

    fn status(&self) -> Status {
        let Some(ending) = self.ending() else { return Status::RUNNING };
        let score = ending.rating.map_or(0, |rating| rating.rank.max(0) as u32);
        Status { score, ..Status::default() }
    }

    /// The game's own numbers in the `state` message to the host page.
    fn stats(&self) -> Stats {
        Stats::new()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Nothing changes until the next command, so no frames are needed.
    #[default]
    Still,
    /// Only a countdown is running. Its number changes next in this many steps.
    Counting(u32),
    Moving,
}

/// What the pointer and the arrow keys do now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    /// They press controls and move the focus.
    #[default]
    Choosing,
    /// A press that is not on a control is a shot, and the arrow keys move a crosshair.
    Aiming,
    /// The arrow keys, Space and touches belong to the scene.
    Steering,
}

#[derive(Clone, Copy, Default)]
pub struct Status {
    pub pace: Pace,
    pub input: InputMode,
    /// The game has not begun.
    pub waiting: bool,
    /// A move is still being carried out.
    pub busy: bool,
    /// The player has used something that `help=off` removes.
    pub helped: bool,
    /// The scene shows a card of its own, so the X-ray must leave room for it.
    pub has_card: bool,
    pub score: u32,
    /// The game time so far.
    pub steps: u32,
}

impl Status {
    /// The status of a scene that reports nothing: it always moves, and it reads its own input.
    pub const RUNNING: Self = Self {
        pace: Pace::Moving,
        input: InputMode::Steering,
        waiting: false,
        busy: false,
        helped: false,
        has_card: false,
        score: 0,
        steps: 0,
    };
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

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub outcome: Outcome,
    /// The game time.
    pub steps: u32,
    pub stats: Stats,
    /// The sentences on the end card.
    pub lines: Vec<Phrase>,
    /// A few words for a table of results.
    pub summary: Phrase,
    /// `None` for an ending that cannot be a best result, such as a loss.
    pub rating: Option<Rating>,
    /// The end card offers Undo.
    pub can_undo: bool,
}

impl Ending {
    /// An ending with one sentence, and no stars.
    pub fn new(outcome: Outcome, summary: Phrase) -> Self {
        Self {
            outcome,
            steps: 0,
            stats: Stats::new(),
            lines: vec![summary],
            summary,
            rating: None,
            can_undo: false,
        }
    }

    /// Gives it from 0 to 3 stars, and a score. The highest score is saved as the player's best.
    pub fn rated(self, stars: u8, score: u32) -> Self {
        Self { rating: Some(Rating { stars, rank: score as i32 }), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rating {
    pub stars: u8,
    /// A higher rank is better. It is a score, or a number of moves with a minus sign.
    pub rank: i32,
}
