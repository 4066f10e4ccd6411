//! The title screen: a picture card for each game.

use crate::engine::colour::{FADED_INK, GOLD, PAPER};
use crate::engine::frame::{Control, ControlId, Frame, Graphic, Role, Sprite};
use crate::engine::game::MenuInfo;
use crate::engine::layout::{Area, BAR, GAP, TOUCH};
use crate::engine::options::Options;
use crate::engine::style::Style;
use crate::engine::texts::Text;
use crate::engine::ui::{Look, Ui};
use crate::engine::{Rect, Vec2, vec2};
use crate::shell::catalogue::{Catalogue, GameEntry};
use crate::shell::command::ShellCommand;
use crate::shell::save::Save;

const POSTER: Vec2 = Vec2::new(400.0, 240.0);
const PADDING: f32 = 10.0;
/// What a card holds besides its picture: the title, the blurb and the buttons.
const WORDS: f32 = 74.0;
const BUTTONS: f32 = TOUCH + 6.0;

pub fn menu(Catalogue(games): Catalogue, options: &Options, save: &Save, ui: &mut Ui<ShellCommand>) {
    let frame = &mut *ui.frame;
    (games[0].draw_backdrop)(frame);
    let mut area = frame.window().inset(GAP);
    let is_wide = area.w > area.h;
    title(&mut area, frame);

    let count = games.len() as f32;
    let gap = if area.w > 700.0 { 28.0 } else { GAP };
    let share = if is_wide {
        vec2((area.w + gap) / count - gap, area.h)
    } else {
        vec2(area.w, (area.h + gap) / count - gap)
    };
    let size = card_size(share);
    let pitch = (size + gap) * if is_wide { Vec2::X } else { Vec2::Y };
    for (index, game) in games.iter().enumerate() {
        let centre = area.center() + pitch * (index as f32 - (count - 1.0) / 2.0);
        let menu = MenuInfo { options, best: &|options| save.best(&game.best_key(options)) };
        card(game, index as u32, &menu, Rect::around(centre, size), ui);
    }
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
    frame.canvas.write(&frame.say(Text::TitleApp), place, Style::title(size).centred());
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

fn card(game: &'static GameEntry, number: u32, menu: &MenuInfo, area: Rect, ui: &mut Ui<ShellCommand>) {
    let frame = &mut *ui.frame;
    let id = ControlId { name: game.name, index: 0 };
    frame.canvas.raised(
        area,
        22.0,
        if frame.info.hovered == Some(id) { PAPER.mix(GOLD, 0.25) } else { PAPER },
    );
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
    if frame.info.focused == Some(id) {
        frame.canvas.focus_ring(picture, 14.0);
    }
    let scale = picture.w / POSTER.x;
    for sprite in (game.poster)(frame.info.idle_time) {
        frame.canvas.graphics.push(Graphic::Sprite(Sprite {
            at: picture.center() + sprite.at * scale,
            ..sprite.stretched(scale, scale)
        }));
    }
    frame.canvas.write(&frame.say(game.title), rest.cut_top(36.0), Style::title(23.0).centred());
    frame.canvas.paragraph(&frame.say(game.blurb), rest, Style::body(13.0).coloured(FADED_INK).centred());

    let control = Control::new(id, Role::Button, picture, frame.say(game.title));
    ui.add(control, ShellCommand::Open(game, menu.options.clone()));

    let buttons = (game.menu_buttons)(menu);
    let count = buttons.len();
    for (index, button) in buttons.into_iter().enumerate() {
        // Two games may give a button the same name.
        let button = button.numbered(number).map(|command| ShellCommand::from_menu(game, command));
        button.look(if index == 0 { Look::Main } else { Look::Flat }).show(ui, row.column(index, count, 6.0));
    }
}
