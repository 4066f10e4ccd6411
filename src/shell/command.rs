//! What the shell's own buttons and keys ask for.

use super::past_game::PastGame;
use crate::addons::game::GameEntry;
use crate::addons::menu::MenuCommand;
use crate::addons::options::Options;
use crate::xray::XrayCommand;
use std::rc::Rc;

/// A card over the scene.
#[derive(Clone)]
pub enum Overlay {
    Pause,
    Keys,
    /// A game's chooser, with what is chosen so far.
    Chooser(&'static GameEntry, Options),
    /// Recent results, from the one with this index on.
    Results(Rc<[PastGame]>, usize),
    /// A code or a link that the clipboard would not take.
    Code(String),
}

/// Something to copy: a replay code, or a link that plays it.
#[derive(Clone, PartialEq)]
pub struct ToCopy {
    pub code: String,
    pub as_link: bool,
}

/// A change of scene, or of the cards over it.
#[derive(Clone)]
pub enum DirectorCommand {
    Open(&'static GameEntry, Options),
    /// Goes on with the unfinished game that has this key.
    Continue(String),
    /// Plays the game of the replay that is showing, against its score.
    Challenge,
    Menu,
    Restart,
    UndoRestart,
    ShowResults,
    Push(Overlay),
    Pop,
    /// Closes the top card, or else pauses.
    Escape,
    Resume,
}

#[derive(Clone)]
pub enum ShellCommand {
    Director(DirectorCommand),
    /// Takes back the ending.
    Undo,
    SwitchLanguage,
    ToggleSound,
    ToggleSlowPlay,
    Xray(XrayCommand),
    /// The speed of a playback.
    ChangeSpeed,
    Copy(ToCopy),
    Enlarge,
    Quit,
}

impl Overlay {
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl From<DirectorCommand> for ShellCommand {
    fn from(command: DirectorCommand) -> Self {
        Self::Director(command)
    }
}

impl ShellCommand {
    /// What one of `game`'s own menu buttons means.
    pub fn from_menu(game: &'static GameEntry, command: MenuCommand) -> Self {
        Self::Director(match command {
            MenuCommand::Play(options) => DirectorCommand::Open(game, options),
            MenuCommand::Choose(options) => DirectorCommand::Push(Overlay::Chooser(game, options)),
            MenuCommand::Close => DirectorCommand::Pop,
        })
    }
}
