//! The buttons along the top, and a playback's bar along the bottom.

use super::tools::{Tool, Tools, offered};
use crate::engine::Rect;
use crate::engine::colour::{GOLD, INK};
use crate::engine::layout::{Area, BAR, GAP, TOUCH};
use crate::engine::style::Style;
use crate::engine::texts::Text;
use crate::engine::ui::{Button, Ui};
use crate::shell::command::ShellCommand;

pub fn at_menu(tools: &Tools, ui: &mut Ui<ShellCommand>) {
    top_bar(offered([tools.sound(), tools.language(), tools.keys(), tools.enlarge(), tools.quit()]), ui);
}

pub fn in_play(tools: &Tools, chooser: Tool, playback_speed: Option<u32>, ui: &mut Ui<ShellCommand>) {
    if ui.frame.targets.is_covered {
        return;
    }
    let buttons = [
        tools.pause(),
        tools.sound(),
        tools.restart(),
        chooser,
        tools.slow_play(),
        tools.xray(),
        tools.language(),
        tools.menu(),
    ];
    top_bar(offered(buttons), ui);
    if let Some(speed) = playback_speed {
        playback_bar(speed, ui);
    }
}

fn playback_bar(speed: u32, ui: &mut Ui<ShellCommand>) {
    let frame = &mut *ui.frame;
    frame.targets.disable_actors();
    let mut stage = frame.stage;
    let mut bar = stage.cut_bottom(BAR).inset(GAP);
    let sign = bar.cut_left(130.0);
    frame.canvas.panel(sign, 0.0, INK);
    frame.canvas.write(&frame.say(Text::TitleReplay), sign, Style::title(21.0).coloured(GOLD).centred());
    bar.cut_left(GAP);
    Button::new("speed", Text::Speed.with([speed]), ShellCommand::ChangeSpeed)
        .key('s')
        .show(ui, bar.cut_left(100.0));
}

/// As many of `buttons` as fit, the first at the far right.
fn top_bar(mut buttons: Vec<Button<ShellCommand>>, ui: &mut Ui<ShellCommand>) {
    const PITCH: f32 = TOUCH + 6.0;
    let stage = ui.frame.stage;
    let room = ((stage.right() - ui.frame.bar_end - GAP) / PITCH) as usize;
    buttons.truncate(if stage.w < 700.0 { room.min(5) } else { room });
    for (index, button) in buttons.into_iter().enumerate().rev() {
        let x = stage.right() - GAP - TOUCH - PITCH * index as f32;
        button.show(ui, Rect::new(x, stage.y + GAP, TOUCH, TOUCH));
    }
}
