//! The buttons along the top, and a playback's bar along the bottom.

use super::tools::{Tools, offered};
use crate::engine::{Rect, vec2};
use crate::graphics::art;
use crate::graphics::colour::{GOLD, INK};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};
use crate::shell::command::ShellCommand;
use crate::shell::play::Play;
use crate::shell::text;

/// Between two buttons of a bar.
const SPACE: f32 = 6.0;

pub fn at_menu(tools: &Tools, ui: &mut Ui<ShellCommand>) {
    let mut buttons = offered([
        tools.sound(),
        tools.language(),
        tools.results(),
        tools.keys(),
        tools.enlarge(),
        tools.quit(),
    ]);
    let bar = top_bar(ui.frame);
    let width = 55.0;
    buttons.truncate(((bar.w + SPACE) / (width + SPACE)) as usize);
    for (index, button) in buttons.into_iter().enumerate().rev() {
        let x = bar.right() - width - (width + SPACE) * index as f32;
        button.worded().show(ui, Rect { x, w: width, ..bar });
    }
}

/// In play there is only Pause, which a stray shot can press with no harm. All else is behind it.
pub fn in_play(play: &Play, tools: &Tools, ui: &mut Ui<ShellCommand>) {
    if ui.frame.targets.is_covered {
        return;
    }
    let mut bar = top_bar(ui.frame);
    let corner = bar.cut_right(TOUCH);
    bar.cut_right(SPACE);
    if play.session.is_assisted() && bar.w >= TOUCH {
        help_mark(bar.cut_right(TOUCH), ui.frame);
    } else if play.status().waiting && bar.w >= TOUCH {
        if let Some(undo) = tools.undo_restart() {
            undo.worded().show(ui, bar.cut_right(bar.w.min(150.0)));
        } else if let Some(menu) = tools.menu() {
            menu.worded().show(ui, bar.cut_right(TOUCH));
        }
    }
    tools.pause().show(ui, corner);
    if let Some(playback) = &play.playback {
        playback_bar(playback.speed, tools.challenge(play), ui);
    }
}

/// The part of the top bar that the game has left free.
fn top_bar(frame: &Frame) -> Rect {
    let left = frame.bar_end.max(frame.stage.x) + GAP;
    Rect::new(left, frame.stage.y + GAP, frame.stage.right() - GAP - left, TOUCH)
}

/// Shows from the moment that help is used, since the game then sets no record.
fn help_mark(mut area: Rect, frame: &mut Frame) {
    frame.targets.panels.push(area);
    frame.canvas.panel(area, TOUCH / 4.0, GOLD);
    frame.canvas.icon(art::ICON_HINT, area.cut_top(24.0).center() + vec2(0.0, 2.0), 16.0, INK);
    frame.canvas.write(&frame.say(text::HELPED), area.inset(2.0), Style::body(11.0).centred());
}

fn playback_bar(speed: u32, challenge: Option<Button<ShellCommand>>, ui: &mut Ui<ShellCommand>) {
    let frame = &mut *ui.frame;
    frame.targets.disable_actors();
    let mut stage = frame.stage;
    let mut bar = stage.cut_bottom(BAR).inset(GAP);
    let is_tight = challenge.is_some() && bar.w < 420.0;
    let sign = bar.cut_left(if is_tight { 76.0 } else { 130.0 });
    frame.canvas.panel(sign, 0.0, INK);
    frame.canvas.write(
        &frame.say(text::TITLE_REPLAY),
        sign.inset(4.0),
        Style::title(21.0).coloured(GOLD).centred(),
    );
    bar.cut_left(GAP);
    let faster = Button::new("speed", text::SPEED.with([speed]), ShellCommand::ChangeSpeed).key('s');
    faster.show(ui, bar.cut_left(if is_tight { 80.0 } else { 100.0 }));
    if let Some(challenge) = challenge {
        challenge.look(Look::Main).show(ui, bar.cut_right((bar.w - GAP).min(180.0)));
    }
}
