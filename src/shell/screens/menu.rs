//! The title screen: a picture card for each game.

use crate::addons::game::Game;
use crate::addons::menu::{MenuCommand, MenuInfo};
use crate::addons::report::Rating;
use crate::engine::{Rect, Vec2, vec2};
use crate::graphics::art;
use crate::graphics::colour::{FADED_INK, GOLD, INK, PAPER};
use crate::graphics::frame::{Control, ControlId, Frame, Graphic, Role, Sprite};
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};
use crate::shell::command::{DirectorCommand, ShellCommand};
use crate::shell::text;

const POSTER: Vec2 = Vec2::new(400.0, 240.0);
const PADDING: f32 = 10.0;
/// The heights of the parts under a card's picture: its title with its description, and its buttons.
const WORDS: f32 = 74.0;
const BUTTONS: f32 = TOUCH + 6.0;

/// What the title screen shows of one game.
pub struct GameCard {
    game: &'static Game,
    /// What a press on its picture does.
    open: DirectorCommand,
    buttons: Vec<Button<MenuCommand>>,
    best: Option<Rating>,
    /// The ID of a game that was left unfinished.
    unfinished: Option<u32>,
}

impl GameCard {
    pub fn new(game: &'static Game, menu: &MenuInfo, unfinished: Option<u32>) -> Self {
        let (open, buttons) =
            (DirectorCommand::OfGame(game, MenuCommand::Play(menu.options.clone())), game.menu.buttons(menu));
        Self { game, open, buttons, best: (menu.record)(menu.options).best, unfinished }
    }
}

pub fn menu(cards: Vec<GameCard>, ui: &mut Ui<ShellCommand>) {
    let frame = &mut *ui.frame;
    cards[0].game.menu.draw_backdrop(frame);
    let mut area = frame.window().inset(GAP);
    let is_wide = area.w > area.h;
    title(&mut area, frame);

    let count = cards.len() as f32;
    let gap = if area.w > 700.0 { 28.0 } else { GAP };
    let share = if is_wide {
        vec2((area.w + gap) / count - gap, area.h)
    } else {
        vec2(area.w, (area.h + gap) / count - gap)
    };
    let size = card_size(share);
    let pitch = (size + gap) * if is_wide { Vec2::X } else { Vec2::Y };
    for (index, game_card) in cards.into_iter().enumerate() {
        let centre = area.center() + pitch * (index as f32 - (count - 1.0) / 2.0);
        card(game_card, index as u32, Rect::around(centre, size), ui);
    }
}

/// Draws the title, and cuts its space from the top of `area`. It goes beside the top buttons if there is room.
fn title(area: &mut Rect, frame: &mut Frame) {
    let (place, size) = if area.h < 420.0 && area.w > 540.0 {
        (Rect { w: area.w - 390.0, ..area.cut_top(BAR - GAP) }, 26.0)
    } else if area.w > 1180.0 {
        (area.cut_top(0.2 * area.h), 50.0)
    } else {
        area.cut_top(TOUCH);
        if area.h < 400.0 { (area.cut_top(34.0), 24.0) } else { (area.cut_top(0.08 * area.h + 14.0), 36.0) }
    };
    frame.canvas.write(&frame.say(text::TITLE_APP), place, Style::title(size).centred());
}

/// The size of a game's card. The picture is above the text if there is room, and otherwise small and beside it.
fn card_size(room: Vec2) -> Vec2 {
    let rest = WORDS + BUTTONS + 2.0 * PADDING;
    let picture = ((room - vec2(2.0 * PADDING, rest)) / POSTER).min_element().min(0.9) * POSTER;
    if picture.x >= 270.0_f32.min(room.x - 2.0 * PADDING) {
        picture + vec2(2.0 * PADDING, rest)
    } else {
        vec2(room.x.min(400.0), rest + 24.0)
    }
}

fn card(
    GameCard { game, open, buttons, best, unfinished }: GameCard,
    number: u32,
    area: Rect,
    ui: &mut Ui<ShellCommand>,
) {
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
    for sprite in game.menu.poster(frame.info.idle_time) {
        frame.canvas.graphics.push(Graphic::Sprite(Sprite {
            at: picture.center() + sprite.at * scale,
            ..sprite.stretched(scale, scale)
        }));
    }
    frame.canvas.write(&frame.say(game.title), rest.cut_top(36.0), Style::title(23.0).centred());
    frame.canvas.paragraph(
        &frame.say(game.menu.blurb()),
        rest,
        Style::body(13.0).coloured(FADED_INK).centred(),
    );

    if let Some(best) = best {
        best_tag(&frame.say(game.menu.describe_best(best)), best.stars, area, frame);
    }
    // A game that can be continued has that button on its picture instead.
    if unfinished.is_none() {
        let control = Control::new(id, Role::Button, picture, frame.say(game.title));
        ui.add(control, open.into());
    }

    if let Some(id) = unfinished {
        let continue_button = Button::new("continue", text::CONTINUE, DirectorCommand::Continue(id).into());
        continue_button
            .numbered(number)
            .icon(art::ICON_PLAY)
            .show(ui, Rect::around(picture.center(), vec2(picture.w.min(140.0) - 8.0, TOUCH)));
    }
    let count = buttons.len();
    for (index, button) in buttons.into_iter().enumerate() {
        // Two games may give a button the same name.
        let button = button.numbered(number).map(|command| ShellCommand::from_menu(game, command));
        button.look(if index == 0 { Look::Main } else { Look::Flat }).show(ui, row.column(index, count, 6.0));
    }
}

/// Shows the player's best result on a tag at the top of a card.
fn best_tag(words: &str, stars: u8, card: Rect, frame: &mut Frame) {
    const STARS: f32 = 48.0;
    let style = Style::body(12.0).coloured(PAPER);
    let width = (style.width(words) + STARS + 14.0).min(card.w - 2.0 * PADDING);
    let mut tag = Rect::new(card.x + PADDING, card.y - 6.0, width, 22.0);
    frame.canvas.panel(tag, 11.0, INK);
    frame.canvas.stars(stars, tag.cut_left(STARS + 6.0).center(), 12.0);
    tag.cut_right(6.0);
    frame.canvas.write(words, tag, style);
}
