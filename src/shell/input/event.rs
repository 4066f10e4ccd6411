use crate::addons::user_action::Gesture;
use crate::graphics::frame::ControlId;
use crate::shell::command::ShellCommand;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    /// Enter or Space.
    Enter,
    Escape,
    Tab,
    BackTab,
    /// A letter is always in lower case.
    Char(char),
}

/// What a platform reports. Positions and sizes are in CSS pixels.
#[derive(Clone, Debug, serde::Deserialize)]
pub enum Input {
    Resize {
        size: [f32; 2],
        density: f32,
    },
    Down {
        at: [f32; 2],
        finger: bool,
    },
    Move([f32; 2]),
    Up([f32; 2]),
    /// The wheel has turned, by this many notches away from the player.
    Wheel(f32),
    /// The pointer has left the game, or the game has lost the keyboard focus.
    Leave,
    KeyDown(Key),
    /// The keyboard repeats a key that is held.
    KeyHeld(Key),
    KeyUp(Key),
    /// A character for a text field. `None` is the Backspace key.
    Text(Option<char>),
    /// The page has a hidden HTML button for each control. The button with this id has the focus, or is pressed.
    Focus(Option<String>),
    Activate(String),
    Visible(bool),
    /// Another window has taken the focus, and may hide this one.
    Background,
    ReducedMotion(bool),
    /// The clipboard has accepted the text.
    Copied,
    /// The clipboard has refused this text.
    NotCopied(String),
    /// This and the variants below are messages from the host page.
    Pause,
    Resume,
    Restart,
    GetState,
    Verify {
        text: String,
        expect: String,
    },
}

/// What the player means by an input.
pub enum Intent {
    Press(ControlId),
    Gesture(Gesture),
    Shell(ShellCommand),
    /// The input only moves the focus or the crosshair.
    Point,
}
