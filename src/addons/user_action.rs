//! Buttons and commands: the course's `IUserAction` and `UserGUI`.

use super::menu::MenuCommand;
use crate::engine::Vec2;
use crate::graphics::frame::Frame;
use crate::graphics::ui::{PanCommand, Ui};

/// The error for a command that changed nothing.
#[derive(Debug, PartialEq, Eq)]
pub struct Refused;

/// Something that the player does, other than pressing a control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A shot at a point on the screen. It may miss its target by `reach` pixels and still hit.
    /// It comes only while the player is aiming: see `SceneBuilder::with_aiming`.
    Shoot { at: Vec2, reach: f32 },
    /// The player has let go of the button, finger or key that gave `Shoot`, and now aims at this point.
    LetGo { at: Vec2 },
    /// The direction of the arrow keys that are held, with y pointing down. It comes in every frame.
    Steer(Vec2),
    /// The player has dragged the frame's drag area by this many pixels.
    Drag(Vec2),
    /// The player has pinched the drag area, or turned the wheel over it. Multiply its size by this number.
    Zoom(f32),
    /// The player holds the frame's slider at this fraction of its length.
    Slide(f32),
    /// The player has pressed Undo on the end card.
    Undo,
}

impl Gesture {
    /// What this gesture does to a picture that can be panned and zoomed, if anything.
    pub fn as_pan(self) -> Option<PanCommand> {
        match self {
            Self::Drag(pixels) => Some(PanCommand::Drag(pixels)),
            Self::Zoom(factor) => Some(PanCommand::Zoom(factor)),
            _ => None,
        }
    }
}

pub trait UserAction {
    /// What the player can ask for. A command holds no pixels, so it can be replayed on any screen.
    type Command: Copy;

    fn execute(&mut self, command: Self::Command) -> Result<(), Refused>;

    /// Draws the controls, and gives each control its command: Unity's `OnGUI`. It runs after `Scene::draw`.
    fn on_gui(&self, _ui: &mut Ui<Self::Command>) {}

    /// The command that a gesture means, if any. `frame` is the picture that the player was looking at.
    fn read_gesture(&mut self, _gesture: Gesture, _frame: &mut Frame) -> Option<Self::Command> {
        None
    }

    /// For a command that leaves this scene: where it leads. Such a command is not executed.
    fn menu_command(&self, _command: Self::Command) -> Option<MenuCommand> {
        None
    }
}
