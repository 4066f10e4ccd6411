//! The strip along the bottom: the wind, the shots left and the streak.

use super::landscape::TRAY_ROOM;
use crate::engine::{Rect, Vec2, vec2};
use crate::games::ufo::controller::Controller;
use crate::games::ufo::gun::Gun;
use crate::games::ufo::{art, text};
use crate::graphics::colour::{Colour, GOLD, PAPER, VERMILION, WHITE};
use crate::graphics::frame::{Frame, Graphic, Sprite};
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, BAR, GAP};
use crate::graphics::style::Style;

const NIGHT: Colour = Colour::hex(0x14132b);
const HEIGHT: f32 = TRAY_ROOM - 4.0;
/// The size of the tags that show the wind and the streak.
const TAG: Vec2 = Vec2::new(78.0, 28.0);
const WIDEST_SHELL: f32 = 26.0;
/// A shorter streak is not shown.
const LEAST_STREAK: u32 = 2;

pub fn draw(game: &Controller, frame: &mut Frame) {
    let mut stage = frame.stage;
    stage.cut_bottom(if frame.info.playback { BAR } else { 6.0 });
    let strip = stage.cut_bottom(HEIGHT);
    let room = strip.w - 2.0 * (TAG.x + GAP + 4.0);
    let middle = game.gun.map_or(0.0, |gun| shells(gun, strip.center(), room, frame));
    let aside = vec2((middle + TAG.x) / 2.0 + GAP, 0.0);
    if game.flights.feels_wind() {
        wind_tag(game.wind, Rect::around(strip.center() - aside, TAG), frame);
    }
    if game.score.streak >= LEAST_STREAK {
        let words = text::STREAK_COUNT.with([game.score.streak]);
        let icon = tag(words, GOLD, Rect::around(strip.center() + aside, TAG), frame);
        frame.canvas.icon(art::LOTUS_LAMP, icon + vec2(0.0, 2.0), 19.0, WHITE);
    }
}

/// Draws one bullet for each shot. A used shot is dark. Returns the width of the row.
fn shells(gun: Gun, centre: Vec2, room: f32, frame: &mut Frame) -> f32 {
    let pitch = ((room - 2.0 * GAP) / gun.capacity as f32).min(WIDEST_SHELL);
    let area = Rect::around(centre, vec2(pitch * gun.capacity as f32 + 2.0 * GAP, HEIGHT));
    frame.canvas.panel(area.inset(-2.0), 14.0, PAPER);
    frame.canvas.panel(area, 12.0, if gun.is_empty() { VERMILION } else { NIGHT });
    for shot in 0..gun.capacity {
        let at = vec2(area.x + GAP + pitch * (shot as f32 + 0.5), centre.y);
        let tint = if shot < gun.shots_left { WHITE } else { WHITE.faded(0.16) };
        frame.canvas.icon(art::SHELL, at, (2.0 * pitch).min(28.0), tint);
    }
    area.w
}

fn wind_tag(wind: f32, area: Rect, frame: &mut Frame) {
    let icon = tag(text::WIND_SPEED.with([wind.abs() as u32]), PAPER, area, frame);
    let sock = Sprite::flat(art::WINDSOCK, icon, 18.0).stretched(wind.signum(), 1.0);
    frame.canvas.graphics.push(Graphic::Sprite(sock));
}

/// Draws a tag, and returns the position for its icon.
fn tag(words: Phrase, colour: Colour, mut area: Rect, frame: &mut Frame) -> Vec2 {
    frame.canvas.panel(area, area.h / 2.0, NIGHT);
    let icon = area.cut_left(28.0).center() + vec2(2.0, 0.0);
    area.cut_right(4.0);
    frame.canvas.write(&frame.say(words), area, Style::body(14.0).coloured(colour).centred());
    icon
}
