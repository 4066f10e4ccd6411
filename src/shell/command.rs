//! What the shell's own buttons and keys ask for.

use super::saves::PastGame;
use crate::addons::game::Game;
use crate::addons::menu::MenuCommand;
use crate::addons::options::Options;
use crate::xray::XrayCommand;
use std::rc::Rc;

/// A card over the scene.
#[derive(Clone)]
pub enum Overlay {
    Pause,
    Rules,
    /// The list of keys, open at this page.
    Keys(usize),
    /// Asks for another student ID.
    Student {
        typed: String,
        is_refused: bool,
    },
    /// A game's chooser, with what is chosen so far.
    Chooser(&'static Game, Options),
    /// Recent results, starting at this index.
    Results(Rc<[PastGame]>, usize),
    /// A code or a link that the clipboard did not accept.
    Code(String),
}

/// Something to copy: a replay code, or a link that plays it.
#[derive(Clone, PartialEq)]
pub struct ToCopy {
    pub code: String,
    pub as_link: bool,
}

/// A change of scene, or of the cards over the scene.
#[derive(Clone)]
pub enum DirectorCommand {
    /// A command from one of this game's own menu buttons.
    OfGame(&'static Game, MenuCommand),
    /// Continues the saved game that has this ID.
    Continue(u32),
    /// Shows the replay that has this code.
    Watch(String),
    /// Starts a game with the options of the replay that is showing. The player tries to beat its score.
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
    /// Asks the player for another student ID.
    AskStudent,
    /// Starts again as the student who has this ID.
    SetStudent(String),
    Enlarge,
    Quit,
}

impl From<DirectorCommand> for ShellCommand {
    fn from(command: DirectorCommand) -> Self {
        Self::Director(command)
    }
}

impl ShellCommand {
    /// What one of `game`'s own menu buttons means.
    pub fn from_menu(game: &'static Game, command: MenuCommand) -> Self {
        DirectorCommand::OfGame(game, command).into()
    }
}
