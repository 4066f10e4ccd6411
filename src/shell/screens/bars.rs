//! The buttons along the top, the pause card that holds those that do not fit, and tooltips.

use super::tools::{self, Tool, offered};
use crate::engine::colour::{GOLD, INK, PAPER};
use crate::engine::frame::Frame;
use crate::engine::picture::Art;
use crate::engine::texts::Text;
use crate::engine::ui::{Area, BAR, Button, Card, GAP, Look, Style, TOUCH};
use crate::engine::{Rect, vec2};
use crate::shell::director::{Director, Request};

pub fn bars(director: &Director, frame: &mut Frame) {
    use tools::{language, menu, pause, puzzles, restart, slow_play, sound, xray};
    if frame.is_covered {
        return;
    }
    top_bar(director, &[pause, sound, restart, puzzles, slow_play, xray, language, menu], frame);
    let Some(script) = director.play.as_ref().and_then(|play| play.script.as_ref()) else {
        return;
    };
    frame.controls.iter_mut().filter(|control| control.is_actor()).for_each(|actor| actor.enabled = false);
    let mut stage = frame.stage;
    let mut bar = stage.cut_bottom(BAR).inset(GAP);
    let sign = bar.cut_left(130.0);
    frame.panel(sign, 0.0, INK);
    frame.write(&frame.say(Text::TitleReplay), sign, Style::title(21.0).coloured(GOLD).centred());
    bar.cut_left(GAP);
    Button::new("speed", Text::Speed.with([script.speed]), Request::Faster)
        .key('s')
        .show(frame, bar.cut_left(100.0));
}

/// As many of `wanted` as fit, the first at the far right.
pub fn top_bar(director: &Director, wanted: &[Tool], frame: &mut Frame) {
    const PITCH: f32 = TOUCH + 6.0;
    let mut buttons = offered(director, wanted);
    let room = ((frame.stage.right() - frame.bar_end - GAP) / PITCH) as usize;
    buttons.truncate(if frame.stage.w < 700.0 { room.min(5) } else { room });
    for (index, button) in buttons.into_iter().enumerate().rev() {
        let x = frame.stage.right() - GAP - TOUCH - PITCH * index as f32;
        button.show(frame, Rect::new(x, frame.stage.y + GAP, TOUCH, TOUCH));
    }
}

pub fn pause(director: &Director, frame: &mut Frame) {
    use tools::{enlarge, keys, language, menu, puzzles, quit, restart, slow_play, sound, xray};
    let mut card = Card::new(frame, Text::TitlePaused);
    card.buttons(vec![
        Button::new("resume", Text::Resume, Request::Resume).icon(Art::IconPlay).look(Look::Main),
    ]);
    card.buttons(offered(
        director,
        &[restart, menu, puzzles, slow_play, xray, sound, language, keys, enlarge, quit],
    ));
    card.show_modal(frame);
}

/// Names the control that is pointed at, unless its name is written on it.
pub fn tooltip(frame: &mut Frame) {
    let pointed_at = frame.moment.hovered.or(frame.moment.focused).and_then(|id| frame.control(id));
    let Some(control) = pointed_at.filter(|control| !control.is_actor() && control.area.w <= TOUCH) else {
        return;
    };
    let (words, style) = (control.label.clone(), Style::body(14.0).coloured(PAPER).centred());
    let size = vec2(style.width(&words) + 20.0, 28.0);
    let below = if control.area.y < frame.moment.size.y / 2.0 { 42.0 } else { -42.0 };
    let centre = (control.area.center() + vec2(0.0, below))
        .max(size / 2.0 + 2.0)
        .min(frame.moment.size - size / 2.0 - 2.0);
    frame.panel(Rect::around(centre, size), 8.0, INK);
    frame.letter(&words, centre, style);
}
