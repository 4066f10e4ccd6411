//! The list of keys: the shell's, and each game's.

use crate::addons::game::Catalogue;
use crate::addons::menu::KeyHint;
use crate::graphics::colour::SAND;
use crate::graphics::layout::Area;
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Draw, Look, Ui};
use crate::shell::command::{DirectorCommand, ShellCommand};
use crate::shell::text;

const SHARED: [KeyHint; 8] = [
    KeyHint { keys: "← ↑ → ↓", meaning: text::KEY_ARROWS, is_help: false },
    KeyHint { keys: "Enter", meaning: text::KEY_ENTER, is_help: false },
    KeyHint { keys: "Tab", meaning: text::KEY_TAB, is_help: false },
    KeyHint { keys: "P  R  Z", meaning: text::KEY_PAUSE, is_help: false },
    KeyHint { keys: "M  L", meaning: text::KEY_SETTINGS, is_help: false },
    KeyHint { keys: "C  K", meaning: text::KEY_COPY, is_help: false },
    KeyHint { keys: "X  F  E", meaning: text::KEY_XRAY, is_help: true },
    KeyHint { keys: "B  N  .", meaning: text::KEY_STEP, is_help: true },
];

pub fn keys(games: Catalogue, allows_help: bool, ui: &mut Ui<ShellCommand>) {
    let hints = SHARED.iter().chain(games.0.iter().flat_map(|game| game.menu.keys()));
    let lines = hints.filter(|hint| allows_help || !hint.is_help).map(|&hint| line(hint));
    let mut card = Card::new(ui.frame, text::TITLE_KEYS);
    card.grid(lines.collect(), 210.0, 24.0);
    card.buttons(vec![Button::new("close", text::CLOSE, DirectorCommand::Pop.into()).look(Look::Main)]);
    card.show_modal(ui);
}

fn line(hint: KeyHint) -> Draw<ShellCommand> {
    Box::new(move |ui, mut area| {
        let (frame, cap) = (&mut *ui.frame, area.cut_left(74.0));
        frame.canvas.panel(cap, 6.0, SAND);
        frame.canvas.write(hint.keys, cap.inset(2.0), Style::body(13.0).centred());
        area.cut_left(8.0);
        frame.canvas.write(&frame.say(hint.meaning), area, Style::body(14.0));
    })
}
