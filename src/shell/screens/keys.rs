//! The list of keys.

use crate::engine::colour::SAND;
use crate::engine::frame::Frame;
use crate::engine::texts::Text;
use crate::engine::ui::{Area, Button, Card, Draw, Look, Style};
use crate::shell::director::{Director, Request};

const ALWAYS: [(&str, Text); 7] = [
    ("← ↑ → ↓", Text::KeyArrows),
    ("Enter", Text::KeyEnter),
    ("Tab", Text::KeyTab),
    ("G", Text::KeyGo),
    ("P  R", Text::KeyPause),
    ("M  L", Text::KeySettings),
    ("C  K", Text::KeyCopy),
];
const WITH_HELP: [(&str, Text); 4] =
    [("U  Y", Text::KeyUndo), ("H  S", Text::KeyHint), ("V", Text::Graph), ("X  F  .", Text::KeyXray)];

pub fn keys(director: &Director, frame: &mut Frame) {
    let line = |&(keys, meaning): &(&'static str, Text)| -> Draw {
        Box::new(move |frame, mut area| {
            let cap = area.cut_left(74.0);
            frame.panel(cap, 6.0, SAND);
            frame.write(keys, cap.inset(2.0), Style::body(13.0).centred());
            area.cut_left(8.0);
            frame.write(&frame.say(meaning), area, Style::body(14.0));
        })
    };
    let helps = WITH_HELP.iter().filter(|_| director.has_help());
    let mut card = Card::new(frame, Text::TitleKeys);
    card.grid(ALWAYS.iter().chain(helps).map(line).collect(), 210.0, 24.0);
    card.buttons(vec![Button::new("close", Text::Close, Request::Pop).look(Look::Main)]);
    card.show_modal(frame);
}
