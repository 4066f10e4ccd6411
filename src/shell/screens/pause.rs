//! The pause card, and the card with the rules that it opens.

use super::tools::{Tool, Tools, close_button, offered};
use crate::graphics::art;
use crate::graphics::colour::VERMILION;
use crate::graphics::language::Phrase;
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Look, Ui};
use crate::shell::command::{DirectorCommand, ShellCommand};
use crate::shell::text;

/// `is_restored` says that the game was left unfinished, and has just been brought back.
pub fn pause(is_restored: bool, tools: &Tools, chooser: Tool, ui: &mut Ui<ShellCommand>) {
    let mut card = Card::new(ui.frame, if is_restored { text::TITLE_RESTORED } else { text::TITLE_PAUSED });
    if let Some(id) = tools.student() {
        card.text(ui.frame.info.language.fill(text::STUDENT_ID, &[id]), Style::body(15.0));
    }
    if let Some(warning) = tools.save_warning(text::GAME_NOT_SAVED) {
        card.text(ui.frame.say(warning), Style::body(13.0).coloured(VERMILION));
    }
    let resume = Button::new("resume", text::RESUME, DirectorCommand::Resume.into())
        .icon(art::ICON_PLAY)
        .look(Look::Main);
    let mut first_row = offered([Some(resume), tools.undo_restart()]);
    let others = offered([
        Some(tools.restart()),
        tools.rules(),
        tools.menu(),
        chooser,
        tools.results(),
        tools.change_student(),
        tools.slow_play(),
        tools.xray(),
        tools.sound(),
        tools.language(),
        tools.keys(),
        tools.enlarge(),
        tools.quit(),
    ]);
    // In a small window the buttons are narrow, with their labels under their icons.
    let stacked = |buttons: Vec<Button<_>>| buttons.into_iter().map(Button::stacked).collect();
    let height = ui.frame.canvas.size.y;
    if height < 450.0 {
        first_row.extend(others);
        card.narrow_buttons(stacked(first_row));
    } else if height < 600.0 && card.width() < 350.0 {
        card.buttons(first_row);
        card.narrow_buttons(stacked(others));
    } else {
        card.buttons(first_row);
        card.buttons(others);
    }
    card.show_modal(ui);
}

pub fn rules(rules: &[Phrase], ui: &mut Ui<ShellCommand>) {
    let mut card = Card::new(ui.frame, text::TITLE_RULES);
    for &rule in rules {
        card.text(ui.frame.say(rule), Style::body(15.0));
    }
    card.buttons(vec![close_button()]);
    card.show_modal(ui);
}
