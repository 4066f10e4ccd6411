//! The choice of motion, and the swarm's buttons.

use crate::engine::Rect;
use crate::games::ufo::command::Command;
use crate::games::ufo::settings::{MOST_DISKS, Motion};
use crate::games::ufo::{art, text};
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::ui::{Button, Look, Ui};

const SWARM_SIZES: [u32; 9] = [1, 10, 100, 300, 1000, 3000, 10_000, 30_000, MOST_DISKS];
const MOTION_WIDTH: f32 = 200.0;

/// Two buttons, of which the `chosen` one is on.
pub fn motion(chosen: Motion, look: Look, area: Rect, ui: &mut Ui<Command>) {
    let choices =
        [("kinematic", text::KINEMATIC, Motion::Kinematic), ("physics", text::PHYSICS, Motion::Physics)];
    for (index, (name, label, motion)) in choices.into_iter().enumerate() {
        let button = Button::new(name, label, Command::Fly(motion)).switched(motion == chosen);
        button.look(look).show(ui, area.column(index, choices.len(), 6.0));
    }
}

pub fn swarm_bar(size: u32, chosen: Motion, ui: &mut Ui<Command>) {
    let mut stage = ui.frame.stage;
    let mut bar = stage.cut_bottom(BAR).inset(GAP);
    let choices = [
        ("fewer", text::FEWER, art::ICON_MINUS, '-', SWARM_SIZES.into_iter().rfind(|&other| other < size)),
        ("more", text::MORE, art::ICON_PLUS, '=', SWARM_SIZES.into_iter().find(|&other| other > size)),
    ];
    for (name, label, icon, key, next) in choices {
        let button = Button::new(name, label, Command::Swarm(next.unwrap_or(size)));
        button.icon(icon).key(key).enabled(next.is_some()).show(ui, bar.cut_left(TOUCH));
        bar.cut_left(GAP);
    }
    motion(chosen, Look::Raised, bar.cut_right(bar.w.min(MOTION_WIDTH)), ui);
}
