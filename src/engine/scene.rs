//! One play of a game, as the director runs it: the course's `ISceneController`.

use super::Vec2;
use crate::addons::inspect::Inspect;
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::ui::Ui;
use crate::xray::log::MessageLog;

/// The command changed nothing.
#[derive(Debug, PartialEq, Eq)]
pub struct Refused;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Nothing changes until the next command.
    #[default]
    Still,
    /// Only a countdown runs; it next changes in this many steps.
    Counting(u32),
    Moving,
}

/// What the pointer and the arrow keys are for just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    /// They press controls and move the focus.
    #[default]
    Choosing,
    /// A press that is on no control is a shot, and the arrows steer a crosshair.
    Aiming,
    /// The arrows that are held steer something in the scene.
    Steering,
}

/// Something that the player does, other than pressing one of the scene's controls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A shot at a place on the screen. `reach` forgives a near miss.
    Shoot { at: Vec2, reach: f32 },
    /// The direction of the arrows that are held, with y down. It comes again and again.
    Steer(Vec2),
    /// The frame's drag area has been dragged this much further.
    Drag(Vec2),
    /// It has been pinched, or the wheel turned over it: make it this many times as large.
    Zoom(f32),
    /// The frame's slider is held at this share of its length.
    Slide(f32),
    /// The end card's Undo.
    Undo,
}

#[derive(Clone, Copy, Default)]
pub struct Status {
    pub pace: Pace,
    pub input: InputMode,
    /// The game has not begun.
    pub waiting: bool,
    /// A move is still being carried out.
    pub busy: bool,
    /// Something that `help=off` removes has been used.
    pub helped: bool,
    /// The scene shows a card of its own, which needs room.
    pub has_card: bool,
    pub score: u32,
    /// Game time so far.
    pub steps: u32,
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
    /// Game time.
    pub steps: u32,
    pub stats: Stats,
    /// What the end card says.
    pub lines: Vec<Phrase>,
    /// The same in a few words, for a table of results.
    pub summary: Phrase,
    /// Only an ending worth keeping has one.
    pub rating: Option<Rating>,
    /// [`Gesture::Undo`] would take it back.
    pub can_undo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rating {
    pub stars: u8,
    /// Higher is better: a score, or minus a number of moves.
    pub rank: i32,
}

/// Given the same commands at the same steps, a scene ends the same, whether or not it is ever drawn.
pub trait Scene {
    /// What the player can ask of it: the course's `IUserAction`. It holds no pixels, so it can be replayed anywhere.
    type Command: Copy;

    fn execute(&mut self, command: Self::Command, log: &mut MessageLog) -> Result<(), Refused>;

    /// Takes `steps` fixed steps. Steps in which nothing moves must cost nothing.
    fn advance(&mut self, steps: u32, log: &mut MessageLog);

    /// The player has paused while the clock ran. A replay holds this, so the rules may answer it.
    fn note_pause(&mut self) {}

    /// What has happened so far is not to be acted out: a stored game has just been played through with no picture.
    fn forget_notices(&mut self) {}

    /// The X-ray's experiment with the pool. A replay names bodies by their slots, so a scene with a result ignores it.
    fn set_reuse(&mut self, _reuses: bool) {}

    fn status(&self) -> Status;

    fn ending(&self) -> Option<Ending>;

    /// Describes the game as it stands, and gives each control its command.
    fn draw(&mut self, ui: &mut Ui<Self::Command>);

    fn inspect(&self) -> &dyn Inspect;

    /// The command that a gesture gives, in `frame` as it was drawn.
    fn read_gesture(&mut self, _gesture: Gesture, _frame: &mut Frame) -> Option<Self::Command> {
        None
    }

    /// What the `state` message says of this game beyond what it says of any.
    fn stats(&self) -> Stats {
        Stats::new()
    }
}
