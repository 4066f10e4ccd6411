//! The card on which a player types another student ID in the desktop window.
//! The page uses a real text field instead, so that a phone shows its keyboard.

use crate::graphics::colour::{FADED_INK, INK, VERMILION, WHITE};
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Look, Ui};
use crate::replay::student::{FORBIDDEN, LONGEST_ID};
use crate::shell::command::{DirectorCommand, ShellCommand};
use crate::shell::text;

pub fn ask(typed: &str, is_refused: bool, ui: &mut Ui<ShellCommand>) {
    let mut card = Card::new(ui.frame, text::TITLE_STUDENT);
    let with_cursor = format!("{typed}|");
    card.row(TOUCH, move |ui, area| {
        ui.frame.canvas.panel(area, 10.0, INK);
        ui.frame.canvas.panel(area.inset(2.0), 8.0, WHITE);
        ui.frame.canvas.write(&with_cursor, area.inset(GAP), Style::body(20.0).centred());
    });
    if is_refused {
        let rule = ui.frame.info.language.fill(text::ID_REFUSED.with([LONGEST_ID as u32]), &[FORBIDDEN]);
        card.text(rule, Style::body(13.0).coloured(VERMILION));
    } else {
        card.text(ui.frame.say(text::TYPE_ID), Style::body(13.0).coloured(FADED_INK));
    }
    card.buttons(vec![
        Button::new("close", text::CLOSE, DirectorCommand::Pop.into()),
        Button::new("use-id", text::USE_ID, ShellCommand::SetStudent(typed.into())).look(Look::Main),
    ]);
    card.show_modal(ui);
}
