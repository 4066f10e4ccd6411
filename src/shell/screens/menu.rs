//! The title screen: a picture card for each game.

use super::bars::top_bar;
use super::tools;
use crate::engine::colour::{FADED_INK, GOLD, PAPER};
use crate::engine::frame::{Frame, Mark, Sprite};
use crate::engine::texts::Text;
use crate::engine::ui::{Area, BAR, Button, Control, ControlId, GAP, Look, Role, Style, TOUCH};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::{layout::Layout, rules::Puzzle, view::landscape};
use crate::shell::catalogue::{GAMES, Game};
use crate::shell::director::{Director, Request};
use crate::shell::options::Name;
use std::rc::Rc;

const POSTER: Vec2 = Vec2::new(400.0, 240.0);
const PADDING: f32 = 10.0;
/// What a card holds besides its picture: the title, the blurb and the buttons.
const WORDS: f32 = 74.0;
const BUTTONS: f32 = TOUCH + 6.0;

pub fn menu(director: &Director, frame: &mut Frame) {
    landscape::draw(Layout(Puzzle::CLASSIC), frame);
    let mut area = frame.window().inset(GAP);
    let is_wide = area.w > area.h;
    title(&mut area, frame);

    let count = GAMES.len() as f32;
    let gap = if area.w > 700.0 { 28.0 } else { GAP };
    let share = if is_wide {
        vec2((area.w + gap) / count - gap, area.h)
    } else {
        vec2(area.w, (area.h + gap) / count - gap)
    };
    let size = card_size(share);
    let pitch = (size + gap) * if is_wide { Vec2::X } else { Vec2::Y };
    for (index, game) in GAMES.iter().enumerate() {
        let centre = area.center() + pitch * (index as f32 - (count - 1.0) / 2.0);
        card(director, game, Rect::around(centre, size), frame);
    }
    top_bar(director, &[tools::sound, tools::language, tools::keys, tools::enlarge, tools::quit], frame);
}

/// Takes its room off the top of `area`: beside the top bar's buttons if it can, else below them.
fn title(area: &mut Rect, frame: &mut Frame) {
    let (place, size) = if area.h < 420.0 {
        (Rect { w: area.w - 250.0, ..area.cut_top(BAR - GAP) }, 26.0)
    } else if area.w > 930.0 {
        (area.cut_top(0.2 * area.h), 50.0)
    } else {
        area.cut_top(TOUCH);
        (area.cut_top(0.08 * area.h + 14.0), 36.0)
    };
    frame.write(&frame.say(Text::TitleApp), place, Style::title(size).centred());
}

/// With the picture on top if there is room, else with a small one beside the words.
fn card_size(room: Vec2) -> Vec2 {
    let rest = WORDS + BUTTONS + 2.0 * PADDING;
    let picture = ((room - vec2(2.0 * PADDING, rest)) / POSTER).min_element().min(0.9) * POSTER;
    if picture.x >= 270.0_f32.min(room.x - 2.0 * PADDING) {
        picture + vec2(2.0 * PADDING, rest)
    } else {
        vec2(room.x.min(400.0), rest + 24.0)
    }
}

fn card(director: &Director, game: &Game, area: Rect, frame: &mut Frame) {
    let options = director.options.with_word(Name::Game, game.name);
    let id = ControlId { name: game.name, index: 0 };
    frame.raised(area, 22.0, if frame.moment.hovered == Some(id) { PAPER.mix(GOLD, 0.25) } else { PAPER });
    let mut rest = area.inset(PADDING);
    let row = rest.cut_bottom(TOUCH);
    rest.cut_bottom(BUTTONS - TOUCH);
    let picture = match rest.h - WORDS {
        height if height > 60.0 => rest.cut_top(height),
        _ => Rect::around(
            rest.cut_left(0.44 * rest.w).center(),
            POSTER * (0.41 * (area.w - 2.0 * PADDING) / POSTER.x),
        ),
    };
    if frame.moment.focused == Some(id) {
        frame.focus_ring(picture, 14.0);
    }
    let scale = picture.w / POSTER.x;
    for sprite in (game.poster)(frame.moment.breeze) {
        frame.marks.push(Mark::Sprite(Sprite {
            at: picture.center() + sprite.at * scale,
            ..sprite.stretched(scale, scale)
        }));
    }
    let (label, command) = (frame.say(game.title), Rc::new(Request::Open(options)));
    frame.controls.push(Control {
        id,
        role: Role::Button,
        area: picture,
        label,
        key: None,
        enabled: true,
        command,
    });
    frame.write(&frame.say(game.title), rest.cut_top(36.0), Style::title(23.0).centred());
    frame.paragraph(&frame.say(game.blurb), rest, Style::body(13.0).coloured(FADED_INK).centred());

    let mode = |&(name, label): &(&'static str, Text)| {
        Button::new(name, label, Request::Open(options.with_word(Name::Mode, name)))
    };
    let mut buttons: Vec<Button> = game.modes.iter().map(mode).collect();
    if buttons.is_empty() {
        buttons.push(Button::new("play", Text::Play, Request::Open(options)));
        buttons.extend(tools::puzzles(director).filter(|_| game.has_puzzles));
    }
    let count = buttons.len();
    for (index, button) in buttons.into_iter().enumerate() {
        button
            .look(if index == 0 { Look::Main } else { Look::Flat })
            .show(frame, row.column(index, count, 6.0));
    }
}
