//! The list of keys. It has a page for the keys that always work, one for the X-ray, and each game's own pages.

use super::tools::close_button;
use crate::addons::game::Catalogue;
use crate::addons::menu::{KeyHint, KeyPage};
use crate::graphics::colour::SAND;
use crate::graphics::layout::Area;
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Draw, Ui};
use crate::shell::command::{DirectorCommand, Overlay, ShellCommand};
use crate::shell::text;

const GENERAL: KeyPage = KeyPage {
    title: text::KEYS_GENERAL,
    keys: &[
        KeyHint { keys: "← ↑ → ↓", meaning: text::KEY_ARROWS, is_help: false },
        KeyHint { keys: "Enter", meaning: text::KEY_ENTER, is_help: false },
        KeyHint { keys: "P  Esc", meaning: text::KEY_PAUSE, is_help: false },
        KeyHint { keys: "R  Z", meaning: text::KEY_RESTART, is_help: false },
        KeyHint { keys: "M  L", meaning: text::KEY_SETTINGS, is_help: false },
        KeyHint { keys: "C  K", meaning: text::KEY_COPY, is_help: false },
    ],
};

const XRAY: KeyPage = KeyPage {
    title: text::XRAY,
    keys: &[
        KeyHint { keys: "X", meaning: text::KEY_XRAY, is_help: true },
        KeyHint { keys: "F  E", meaning: text::KEY_FREEZE, is_help: true },
        KeyHint { keys: "B  N", meaning: text::KEY_MESSAGE, is_help: true },
        KeyHint { keys: ".", meaning: text::KEY_STEP, is_help: true },
    ],
};

/// `open` is the index of the page to show.
pub fn keys(games: Catalogue, open: usize, allows_help: bool, ui: &mut Ui<ShellCommand>) {
    let is_allowed = |hint: &&KeyHint| allows_help || !hint.is_help;
    let games_pages = games.0.iter().flat_map(|game| game.menu.keys());
    let mut pages: Vec<&KeyPage> = [&GENERAL].into_iter().chain(games_pages).chain([&XRAY]).collect();
    pages.retain(|page| page.keys.iter().any(|hint| is_allowed(&hint)));

    let mut lines: Vec<_> = pages[open].keys.iter().filter(is_allowed).map(|&hint| line(hint)).collect();
    // Empty lines make every page equally tall, so that the buttons do not move.
    let most_lines = pages.iter().map(|page| page.keys.len()).max().unwrap_or(0);
    lines.resize_with(most_lines, || Box::new(|_, _| {}));

    let tab = |(index, page): (usize, &&KeyPage)| {
        let command = DirectorCommand::Push(Overlay::Keys(index)).into();
        Button::new("keys-page", page.title, command).numbered(index as u32).switched(index == open)
    };
    let mut card = Card::with_width(ui.frame, text::TITLE_KEYS, 600.0);
    card.narrow_buttons(pages.iter().enumerate().map(tab).collect());
    card.grid(lines, 210.0, 24.0);
    card.buttons(vec![close_button()]);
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
