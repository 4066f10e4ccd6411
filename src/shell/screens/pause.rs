//! The pause card, which holds every tool.

use super::tools::{Tool, Tools, offered};
use crate::engine::picture::Art;
use crate::engine::texts::Text;
use crate::engine::ui::{Button, Card, Look, Ui};
use crate::shell::command::ShellCommand;

pub fn pause(tools: &Tools, chooser: Tool, ui: &mut Ui<ShellCommand>) {
    let mut card = Card::new(ui.frame, Text::TitlePaused);
    card.buttons(vec![
        Button::new("resume", Text::Resume, ShellCommand::Resume).icon(Art::IconPlay).look(Look::Main),
    ]);
    card.buttons(offered([
        tools.restart(),
        tools.menu(),
        chooser,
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
