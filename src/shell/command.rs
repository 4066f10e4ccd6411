//! What the shell's own buttons and keys ask for.

use super::catalogue::GameEntry;
use super::xray::XrayCommand;
use crate::engine::game::MenuCommand;
use crate::engine::options::Options;

/// A card over the scene.
#[derive(Clone, PartialEq)]
pub enum Overlay {
    Pause,
    Keys,
    /// A game's chooser, with what is chosen so far.
    Chooser(&'static GameEntry, Options),
}

#[derive(Clone)]
pub enum ShellCommand {
    Open(&'static GameEntry, Options),
    Menu,
    Restart,
    Push(Overlay),
    Pop,
    /// Closes the top card, or else pauses.
    Escape,
    Resume,
    /// Takes back the ending.
    Undo,
    SwitchLanguage,
    ToggleSound,
    ToggleSlowPlay,
    Xray(XrayCommand),
    /// The speed of a playback.
    ChangeSpeed,
    Copy {
        as_link: bool,
    },
    Enlarge,
    Quit,
}

impl Overlay {
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl ShellCommand {
    /// What one of `game`'s own menu buttons means.
    pub fn from_menu(game: &'static GameEntry, command: MenuCommand) -> Self {
        match command {
            MenuCommand::Play(options) => Self::Open(game, options),
            MenuCommand::Choose(options) => Self::Push(Overlay::Chooser(game, options)),
            MenuCommand::Close => Self::Pop,
        }
    }
}
