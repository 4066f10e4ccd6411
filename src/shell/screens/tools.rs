//! The buttons that several screens share. `None` hides a button.

use crate::graphics::art;
use crate::graphics::language::Phrase;
use crate::graphics::ui::{Button, Look};
use crate::shell::app::App;
use crate::shell::command::{DirectorCommand, Overlay, ShellCommand, ToCopy};
use crate::shell::current_game::CurrentGame;
use crate::shell::text;
use crate::shell::viewport::Host;
use crate::xray::XrayCommand;

pub type Tool = Option<Button<ShellCommand>>;

/// Makes each button for the app's present state.
pub struct Tools<'a>(pub &'a App);

impl Tools<'_> {
    /// The warning to show if the last save has failed.
    pub fn save_warning(&self, warning: Phrase) -> Option<Phrase> {
        self.0.saves.has_failed().then_some(warning)
    }

    pub fn pause(&self) -> Button<ShellCommand> {
        Button::new("pause", text::PAUSE, DirectorCommand::Push(Overlay::Pause).into()).icon(art::ICON_PAUSE)
    }

    pub fn restart(&self) -> Button<ShellCommand> {
        Button::new("restart", text::RESTART, DirectorCommand::Restart.into()).icon(art::ICON_RESTART)
    }

    pub fn undo_restart(&self) -> Tool {
        let button = Button::new("undo-restart", text::UNDO_RESTART, DirectorCommand::UndoRestart.into());
        self.0.director.before_restart.is_some().then(|| button.icon(art::ICON_UNDO).key('z'))
    }

    pub fn results(&self) -> Tool {
        if self.0.current().is_some_and(|current| !current.recorder.scene.is_replayable()) {
            return None;
        }
        Some(Button::new("results", text::RESULTS, DirectorCommand::ShowResults.into()).icon(art::ICON_LIST))
    }

    pub fn challenge(&self, current: &CurrentGame) -> Tool {
        let button = Button::new("challenge", text::CHALLENGE, DirectorCommand::Challenge.into());
        current.game().is_a_contest.then_some(button)
    }

    pub fn menu(&self) -> Tool {
        (self.0.allows_choice() && self.0.games.0.len() > 1)
            .then(|| Button::new("menu", text::MENU, DirectorCommand::Menu.into()).icon(art::ICON_HOME))
    }

    pub fn sound(&self) -> Tool {
        if !self.0.preferences.has_sound {
            return None;
        }
        let (label, icon) = if self.0.preferences.muted {
            (text::UNMUTE, art::ICON_MUTED)
        } else {
            (text::MUTE, art::ICON_SOUND)
        };
        Some(Button::new("sound", label, ShellCommand::ToggleSound).icon(icon))
    }

    pub fn language(&self) -> Tool {
        Some(
            Button::new("language", text::OTHER_LANGUAGE, ShellCommand::SwitchLanguage)
                .icon(art::ICON_LANGUAGE),
        )
    }

    pub fn keys(&self) -> Tool {
        Some(
            Button::new("keys", text::KEYS, DirectorCommand::Push(Overlay::Keys(0)).into())
                .icon(art::ICON_KEYS),
        )
    }

    pub fn rules(&self) -> Tool {
        let current = self.0.current()?;
        let has_rules = !current.game().menu.rules(&current.recorder.record.options).is_empty();
        let button = Button::new("rules", text::RULES, DirectorCommand::Push(Overlay::Rules).into());
        has_rules.then(|| button.icon(art::ICON_RULES))
    }

    /// The student's ID as it was typed. A replay is not this student's game, so it shows none.
    pub fn student(&self) -> Option<&str> {
        let is_playback = self.0.current().is_some_and(CurrentGame::is_playback);
        self.0.launch.link.typed_student.as_deref().filter(|_| !is_playback)
    }

    pub fn change_student(&self) -> Tool {
        let button = Button::new("change-id", text::CHANGE_ID, ShellCommand::AskStudent);
        self.0.launch.link.may_change_student.then(|| button.icon(art::ICON_STUDENT))
    }

    pub fn slow_play(&self) -> Tool {
        let current = self.0.current().filter(|current| {
            self.0.allows_help() && current.game().has_slow_play && !current.is_playback()
        })?;
        Some(
            Button::new("slow", text::SLOW_PLAY, ShellCommand::ToggleSlowPlay)
                .icon(art::ICON_SLOW)
                .switched(current.slow_play),
        )
    }

    pub fn xray(&self) -> Tool {
        Some(
            Button::new("xray", text::XRAY, ShellCommand::Xray(XrayCommand::Toggle))
                .icon(art::ICON_XRAY)
                .switched(self.0.allows_help().then_some(self.0.xray.is_open)?),
        )
    }

    pub fn enlarge(&self) -> Tool {
        Some(match self.0.viewport.host {
            Host::PlainPage => return None,
            Host::Frame => {
                Button::new("new-tab", text::NEW_TAB, ShellCommand::Enlarge).icon(art::ICON_NEW_TAB)
            }
            _ => {
                Button::new("fullscreen", text::FULLSCREEN, ShellCommand::Enlarge).icon(art::ICON_FULLSCREEN)
            }
        })
    }

    pub fn quit(&self) -> Tool {
        (self.0.viewport.host == Host::Window)
            .then(|| Button::new("quit", text::QUIT, ShellCommand::Quit).icon(art::ICON_QUIT))
    }
}

/// A button that copies a code or a link. It says "Copied." only after the clipboard has accepted the text.
pub fn copy_button(name: &'static str, to_copy: ToCopy, copied: Option<&ToCopy>) -> Button<ShellCommand> {
    let (label, icon) = match to_copy.as_link {
        _ if copied == Some(&to_copy) => (text::COPIED, art::ICON_CHECK),
        true => (text::COPY_LINK, art::ICON_LINK),
        false => (text::COPY_CODE, art::ICON_COPY),
    };
    Button::new(name, label, ShellCommand::Copy(to_copy)).icon(icon)
}

/// Closes the top card.
pub fn close_button() -> Button<ShellCommand> {
    Button::new("close", text::CLOSE, DirectorCommand::Pop.into()).look(Look::Main)
}

/// The buttons that are not hidden.
pub fn offered<const N: usize>(tools: [Tool; N]) -> Vec<Button<ShellCommand>> {
    tools.into_iter().flatten().collect()
}
