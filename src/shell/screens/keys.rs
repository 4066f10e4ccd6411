//! The list of keys: the shell's, and each game's.

use crate::engine::colour::SAND;
use crate::engine::game::KeyHint;
use crate::engine::layout::Area;
use crate::engine::style::Style;
use crate::engine::texts::Text;
use crate::engine::ui::{Button, Card, Draw, Look, Ui};
use crate::shell::catalogue::Catalogue;
use crate::shell::command::{DirectorCommand, ShellCommand};

const SHARED: [KeyHint; 8] = [
    KeyHint { keys: "← ↑ → ↓", meaning: Text::KeyArrows.phrase(), is_help: false },
    KeyHint { keys: "Enter", meaning: Text::KeyEnter.phrase(), is_help: false },
    KeyHint { keys: "Tab", meaning: Text::KeyTab.phrase(), is_help: false },
    KeyHint { keys: "P  R  Z", meaning: Text::KeyPause.phrase(), is_help: false },
    KeyHint { keys: "M  L", meaning: Text::KeySettings.phrase(), is_help: false },
    KeyHint { keys: "C  K", meaning: Text::KeyCopy.phrase(), is_help: false },
    KeyHint { keys: "X  F  E", meaning: Text::KeyXray.phrase(), is_help: true },
    KeyHint { keys: "B  N  .", meaning: Text::KeyStep.phrase(), is_help: true },
];

pub fn keys(games: Catalogue, allows_help: bool, ui: &mut Ui<ShellCommand>) {
    let hints = SHARED.iter().chain(games.0.iter().flat_map(|game| game.keys));
    let lines = hints.filter(|hint| allows_help || !hint.is_help).map(|&hint| line(hint));
    let mut card = Card::new(ui.frame, Text::TitleKeys);
    card.grid(lines.collect(), 210.0, 24.0);
    card.buttons(vec![Button::new("close", Text::Close, DirectorCommand::Pop.into()).look(Look::Main)]);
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
