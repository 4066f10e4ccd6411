//! The buttons that several screens share. Each is None where it does not apply.

use crate::graphics::art;
use crate::graphics::ui::Button;
use crate::shell::command::{DirectorCommand, Overlay, ShellCommand, ToCopy};
use crate::shell::play::Play;
use crate::shell::text;
use crate::shell::viewport::Host;
use crate::xray::XrayCommand;

pub type Tool = Option<Button<ShellCommand>>;

/// How the tools stand. A switch is None if it is not on offer.
pub struct Tools {
    pub host: Host,
    /// The player may leave this game and these options.
    pub can_leave: bool,
    pub can_undo_restart: bool,
    pub muted: Option<bool>,
    pub xray: Option<bool>,
    pub slow_play: Option<bool>,
}

impl Tools {
    pub fn pause(&self) -> Button<ShellCommand> {
        Button::new("pause", text::PAUSE, DirectorCommand::Push(Overlay::Pause).into()).icon(art::ICON_PAUSE)
    }

    pub fn restart(&self) -> Button<ShellCommand> {
        Button::new("restart", text::RESTART, DirectorCommand::Restart.into()).icon(art::ICON_RESTART)
    }

    pub fn undo_restart(&self) -> Tool {
        let button = Button::new("undo-restart", text::UNDO_RESTART, DirectorCommand::UndoRestart.into());
        self.can_undo_restart.then(|| button.icon(art::ICON_UNDO).key('z'))
    }

    pub fn results(&self) -> Tool {
        Some(Button::new("results", text::RESULTS, DirectorCommand::ShowResults.into()).icon(art::ICON_LIST))
    }

    pub fn challenge(&self, play: &Play) -> Tool {
        let button = Button::new("challenge", text::CHALLENGE, DirectorCommand::Challenge.into());
        play.session.record.game.is_a_contest.then_some(button)
    }

    pub fn menu(&self) -> Tool {
        self.can_leave
            .then(|| Button::new("menu", text::MENU, DirectorCommand::Menu.into()).icon(art::ICON_HOME))
    }

    pub fn sound(&self) -> Tool {
        let (label, icon) =
            if self.muted? { (text::UNMUTE, art::ICON_MUTED) } else { (text::MUTE, art::ICON_SOUND) };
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
            Button::new("keys", text::KEYS, DirectorCommand::Push(Overlay::Keys).into()).icon(art::ICON_KEYS),
        )
    }

    pub fn slow_play(&self) -> Tool {
        Some(
            Button::new("slow", text::SLOW_PLAY, ShellCommand::ToggleSlowPlay)
                .icon(art::ICON_SLOW)
                .switched(self.slow_play?),
        )
    }

    pub fn xray(&self) -> Tool {
        Some(
            Button::new("xray", text::XRAY, ShellCommand::Xray(XrayCommand::Toggle))
                .icon(art::ICON_XRAY)
                .switched(self.xray?),
        )
    }

    pub fn enlarge(&self) -> Tool {
        Some(match self.host {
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
        (self.host == Host::Window)
            .then(|| Button::new("quit", text::QUIT, ShellCommand::Quit).icon(art::ICON_QUIT))
    }
}

/// It says "Copied." only once the clipboard has taken its text.
pub fn copy_button(name: &'static str, to_copy: ToCopy, copied: Option<&ToCopy>) -> Button<ShellCommand> {
    let (label, icon) = match to_copy.as_link {
        _ if copied == Some(&to_copy) => (text::COPIED, art::ICON_CHECK),
        true => (text::COPY_LINK, art::ICON_LINK),
        false => (text::COPY_CODE, art::ICON_COPY),
    };
    Button::new(name, label, ShellCommand::Copy(to_copy)).icon(icon)
}

/// Those that apply.
pub fn offered<const N: usize>(tools: [Tool; N]) -> Vec<Button<ShellCommand>> {
    tools.into_iter().flatten().collect()
}
