//! The pause card, which holds every tool, each with its word.

use super::tools::{Tool, Tools, offered};
use crate::graphics::art;
use crate::graphics::colour::VERMILION;
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Look, Ui};
use crate::shell::command::{DirectorCommand, ShellCommand};
use crate::shell::text;

/// `is_restored` says that the game was left unfinished, and has just been brought back.
pub fn pause(is_restored: bool, tools: &Tools, chooser: Tool, ui: &mut Ui<ShellCommand>) {
    let mut card = Card::new(ui.frame, if is_restored { text::TITLE_RESTORED } else { text::TITLE_PAUSED });
    if let Some(warning) = tools.save_warning(text::GAME_NOT_SAVED) {
        card.text(ui.frame.say(warning), Style::body(13.0).coloured(VERMILION));
    }
    let resume = Button::new("resume", text::RESUME, DirectorCommand::Resume.into())
        .icon(art::ICON_PLAY)
        .look(Look::Main);
    card.buttons(offered([Some(resume), tools.undo_restart()]));
    card.buttons(offered([
        Some(tools.restart()),
        tools.menu(),
        chooser,
        tools.results(),
        tools.slow_play(),
        tools.xray(),
        tools.sound(),
        tools.language(),
        tools.keys(),
        tools.enlarge(),
        tools.quit(),
    ]));
    card.show_modal(ui);
}
