//! The game's own scene, with the X-ray beside it, and its ending.

use super::end;
use crate::graphics::frame::Frame;
use crate::graphics::ui::Ui;
use crate::shell::command::ShellCommand;
use crate::shell::play::Play;
use crate::shell::text;
use crate::xray;
use crate::xray::Xray;

/// The ending is acted out for this long before its card comes.
const ENDING_SECONDS: f32 = 1.3;

/// The X-ray is drawn last, so that nothing which slides off the stage lies over it.
pub fn draw(play: &mut Play, xray: Option<&mut Xray>, seconds: f32, ui: &mut Ui<ShellCommand>) {
    let Some(xray) = xray else { return play.session.scene.draw(ui.frame) };
    let has_card =
        ui.frame.info.paused || play.shows_end_card || (play.status().has_card && !play.is_playback());
    let area = xray::cut_panel(xray, has_card, ui.frame);
    play.session.scene.draw(ui.frame);
    let lit = ui.nest(ShellCommand::Xray, |ui| xray::draw_panel(xray, play, area, seconds, ui));
    if !ui.frame.info.paused {
        xray::draw_in_scene(play.session.scene.inspect(), lit, ui.frame);
    }
}

/// The card also waits for the player to stop firing, so that no shot presses one of its buttons.
pub fn act_out_ending(play: &mut Play, seconds: f32, frame: &mut Frame) {
    let Some(ending) = &play.ending else { return };
    if play.since_ending.is_none() {
        frame.announcements.push(end::title(ending).into());
        frame.announcements.extend(&ending.lines);
        frame.announcements.extend(play.is_new_best.then_some(text::NEW_BEST));
    }
    let shown_for = play.since_ending.map_or(0.0, |before| before + seconds);
    play.since_ending = Some(shown_for);
    // The frame in which the card is decided asks for one more, in which the X-ray makes room for it.
    frame.animating |= !play.shows_end_card;
    play.shows_end_card |= shown_for >= ENDING_SECONDS && !frame.info.is_mashing;
}

/// The hills lean away from the pointer, and the clouds drift.
pub fn slide_scenery(seconds: f32, frame: &mut Frame) {
    /// The hills stop this close to their place, since still land is cheaper to paint.
    const NEAR_ENOUGH: f32 = 0.04;
    const FOLLOWING_SPEED: f32 = 4.0;
    const CLOUD_SPEED: f32 = 0.08;
    let canvas = &mut frame.canvas;
    let lean = frame.info.pointer.map_or(0.0, |pointer| 1.0 - 2.0 * pointer.x / canvas.size.x);
    let behind = lean.clamp(-1.0, 1.0) - canvas.slide.x;
    if behind.abs() > NEAR_ENOUGH {
        canvas.slide.x += behind * FOLLOWING_SPEED * seconds;
    }
    canvas.slide.y = (CLOUD_SPEED * frame.info.idle_time).sin();
}
