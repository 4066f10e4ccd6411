//! The buttons that several screens share. Each is None where it does not apply.

use crate::engine::picture::Art;
use crate::engine::texts::Text;
use crate::engine::ui::Button;
use crate::shell::command::{DirectorCommand, Overlay, ShellCommand, ToCopy};
use crate::shell::play::Play;
use crate::shell::viewport::Host;
use crate::shell::xray::XrayCommand;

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
        Button::new("pause", Text::Pause, DirectorCommand::Push(Overlay::Pause).into()).icon(Art::IconPause)
    }

    pub fn restart(&self) -> Button<ShellCommand> {
        Button::new("restart", Text::Restart, DirectorCommand::Restart.into()).icon(Art::IconRestart)
    }

    pub fn undo_restart(&self) -> Tool {
        let button = Button::new("undo-restart", Text::UndoRestart, DirectorCommand::UndoRestart.into());
        self.can_undo_restart.then(|| button.icon(Art::IconUndo).key('z'))
    }

    pub fn results(&self) -> Tool {
        Some(Button::new("results", Text::Results, DirectorCommand::ShowResults.into()).icon(Art::IconList))
    }

    pub fn challenge(&self, play: &Play) -> Tool {
        let button = Button::new("challenge", Text::Challenge, DirectorCommand::Challenge.into());
        play.session.record.game.is_a_contest.then_some(button)
    }

    pub fn menu(&self) -> Tool {
        self.can_leave
            .then(|| Button::new("menu", Text::Menu, DirectorCommand::Menu.into()).icon(Art::IconHome))
    }

    pub fn sound(&self) -> Tool {
        let (label, icon) =
            if self.muted? { (Text::Unmute, Art::IconMuted) } else { (Text::Mute, Art::IconSound) };
        Some(Button::new("sound", label, ShellCommand::ToggleSound).icon(icon))
    }

    pub fn language(&self) -> Tool {
        Some(
            Button::new("language", Text::OtherLanguage, ShellCommand::SwitchLanguage)
                .icon(Art::IconLanguage),
        )
    }

    pub fn keys(&self) -> Tool {
        Some(Button::new("keys", Text::Keys, DirectorCommand::Push(Overlay::Keys).into()).icon(Art::IconKeys))
    }

    pub fn slow_play(&self) -> Tool {
        Some(
            Button::new("slow", Text::SlowPlay, ShellCommand::ToggleSlowPlay)
                .icon(Art::IconSlow)
                .switched(self.slow_play?),
        )
    }

    pub fn xray(&self) -> Tool {
        Some(
            Button::new("xray", Text::Xray, ShellCommand::Xray(XrayCommand::Toggle))
                .icon(Art::IconXray)
                .switched(self.xray?),
        )
    }

    pub fn enlarge(&self) -> Tool {
        Some(match self.host {
            Host::PlainPage => return None,
            Host::Frame => Button::new("new-tab", Text::NewTab, ShellCommand::Enlarge).icon(Art::IconNewTab),
            _ => Button::new("fullscreen", Text::Fullscreen, ShellCommand::Enlarge).icon(Art::IconFullscreen),
        })
    }

    pub fn quit(&self) -> Tool {
        (self.host == Host::Window)
            .then(|| Button::new("quit", Text::Quit, ShellCommand::Quit).icon(Art::IconQuit))
    }
}

/// It says "Copied." only once the clipboard has taken its text.
pub fn copy_button(name: &'static str, to_copy: ToCopy, copied: Option<&ToCopy>) -> Button<ShellCommand> {
    let (label, icon) = match to_copy.as_link {
        _ if copied == Some(&to_copy) => (Text::Copied, Art::IconCheck),
        true => (Text::CopyLink, Art::IconLink),
        false => (Text::CopyCode, Art::IconCopy),
    };
    Button::new(name, label, ShellCommand::Copy(to_copy)).icon(icon)
}

/// Those that apply.
pub fn offered<const N: usize>(tools: [Tool; N]) -> Vec<Button<ShellCommand>> {
    tools.into_iter().flatten().collect()
}
