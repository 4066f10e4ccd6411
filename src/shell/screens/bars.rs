//! The buttons along the top of the screen, and the bar along the bottom during a replay.

use super::tools::{Tools, offered};
use crate::engine::{Rect, vec2};
use crate::graphics::art;
use crate::graphics::colour::{GOLD, INK, VERMILION, WHITE};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::picture::Picture;
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};
use crate::shell::command::ShellCommand;
use crate::shell::current_game::CurrentGame;
use crate::shell::text;

/// The gap between two buttons of a bar.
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

/// During play, the only button at the top is Pause, because a stray shot on it does no harm.
pub fn in_play(current: &CurrentGame, tools: &Tools, ui: &mut Ui<ShellCommand>) {
    if ui.frame.targets.is_covered {
        return;
    }
    let mut bar = top_bar(ui.frame);
    let corner = bar.cut_right(TOUCH);
    bar.cut_right(SPACE);
    // The badge shows from the moment that help is used, because the game can then no longer set a best result.
    if current.recorder.is_assisted() && bar.w >= TOUCH {
        badge(art::ICON_HINT, text::HELPED, bar.cut_right(TOUCH), ui.frame);
    } else if current.status().waiting && bar.w >= TOUCH {
        if let Some(undo) = tools.undo_restart() {
            undo.worded().show(ui, bar.cut_right(bar.w.min(150.0)));
        } else if let Some(menu) = tools.menu() {
            menu.worded().show(ui, bar.cut_right(TOUCH));
        }
    }
    tools.pause().show(ui, corner);
    tags(tools, bar, ui.frame);
    if let Some(playback) = &current.recorder.playback {
        playback_bar(playback.speed, tools.challenge(current), ui);
    }
}

/// The part of the top bar that the game has left free.
fn top_bar(frame: &Frame) -> Rect {
    let left = frame.bar_end.max(frame.stage.x) + GAP;
    Rect::new(left, frame.stage.y + GAP, frame.stage.right() - GAP - left, TOUCH)
}

/// Shows the student's ID, and a warning if saving has failed.
/// They go in the `free` part of the top bar. If that is too narrow, they are small and hang from the top edge.
fn tags(tools: &Tools, free: Rect, frame: &mut Frame) {
    let id = tools.student().map(|id| (frame.info.language.fill(text::STUDENT_ID, &[id]), INK));
    let warning = tools.save_warning(text::NOT_SAVED).map(|warning| (frame.say(warning), VERMILION));
    let tags: Vec<_> = [warning, id].into_iter().flatten().collect();
    let width = |words: &str, size| Style::body(size).width(words) + 2.0 * GAP;
    let total: f32 = tags.iter().map(|(words, _)| width(words, 14.0) + SPACE).sum();
    let (mut row, size) = if total <= free.w {
        (Rect::new(free.right() - total, free.center().y - 13.0, total, 26.0), 14.0)
    } else {
        (Rect::new(frame.stage.x + GAP, frame.stage.y, frame.stage.w - BAR - GAP, 12.0), 11.0)
    };
    for (words, colour) in tags {
        let tag = row.cut_left(width(&words, size).min(row.w));
        row.cut_left(SPACE);
        frame.canvas.panel(tag, tag.h / 2.0, colour);
        frame.canvas.write(&words, tag, Style::body(size).coloured(WHITE).centred());
    }
}

fn badge(icon: Picture, label: Phrase, mut area: Rect, frame: &mut Frame) {
    frame.targets.panels.push(area);
    frame.canvas.panel(area, TOUCH / 4.0, GOLD);
    frame.canvas.icon(icon, area.cut_top(24.0).center() + vec2(0.0, 2.0), 16.0, INK);
    frame.canvas.write(&frame.say(label), area.inset(2.0), Style::body(11.0).centred());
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
