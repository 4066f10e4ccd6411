//! Puts a frame together: the scene, then the bars, cards and pointers over it.

use super::{Director, Output, Overlay, messages};
use crate::engine::colour::{INK, PAPER};
use crate::engine::frame::{Frame, Moment};
use crate::engine::picture::Art;
use crate::engine::scene::Pace;
use crate::engine::vec2;
use crate::shell::screens;

const CURTAIN_SECONDS: f32 = 0.3;
/// The ending is acted out for this long before its card comes.
const ENDING_SECONDS: f32 = 1.3;
/// The hills stop following the pointer this close to their place, since still land is cheaper to paint.
const NEAR_ENOUGH: f32 = 0.04;

impl Director {
    /// Brings the game up to `now`, in real seconds, and describes it.
    pub fn frame(&mut self, now: f64) -> &Frame {
        self.catch_up(now);
        let gap = self.pacing.last_frame.replace(now).map(|then| (now - then).max(0.0) as f32);
        if gap.is_none() {
            self.outputs.insert(0, messages::ready());
        }
        if gap.is_none() || self.is_moving() {
            self.pacing.last_activity = Some(now);
        }
        let seconds = gap.unwrap_or(0.0).min(0.1);
        let moment = self.moment(gap.unwrap_or(0.0), seconds);
        self.slide_scenery(&moment, seconds);
        (self.pacing.stale, self.pacing.unshown) = (false, 0.0);

        let focus_was_at =
            self.hands.focused.and_then(|id| self.frame.control(id)).map(|control| control.area);
        let mut frame = std::mem::take(&mut self.frame);
        frame.begin(moment);
        self.draw_scene(&mut frame);
        self.draw_cards(&mut frame, seconds);
        screens::tooltip(&mut frame);
        self.frame = frame;
        self.draw_pointers(seconds);
        self.keep_focus(focus_was_at);
        self.pass_on_sounds_and_words();
        &self.frame
    }

    fn moment(&self, gap: f32, seconds: f32) -> Moment {
        let (last, zoom) = (self.frame.moment, self.viewport.zoom());
        let moving = self.play.as_ref().filter(|play| play.status().pace == Pace::Moving);
        Moment {
            size: (self.viewport.size / zoom).max(vec2(320.0, 320.0)),
            density: self.viewport.density * zoom,
            language: self.language,
            blend: moving.map_or(1.0, |play| play.clock.blend()),
            elapsed: self.pacing.unshown,
            running: self.rate() > 0.0,
            paused: self.play.is_some() && !self.overlays.is_empty(),
            breeze: last.breeze + seconds * self.breeze_strength(),
            frame_time: last.frame_time + (gap.min(1.0) - last.frame_time) * (0.05 + 2.0 * seconds),
            calm: self.viewport.calm,
            free_choice: self.has_free_choice(),
            playback: self.is_playback(),
            pointer: self.hands.pointer,
            hovered: self.hovered(),
            pressed: self.hands.held.last().and_then(|press| press.control),
            focused: self.hands.focused,
        }
    }

    fn slide_scenery(&mut self, moment: &Moment, seconds: f32) {
        let lean =
            moment.pointer.map_or(0.0, |pointer| 1.0 - 2.0 * pointer.x / moment.size.x).clamp(-1.0, 1.0);
        let behind = lean - self.frame.slide.x;
        if behind.abs() > NEAR_ENOUGH {
            self.frame.slide.x += behind * 4.0 * seconds * self.breeze_strength();
        }
        self.frame.slide.y = (0.08 * moment.breeze).sin();
    }

    fn draw_scene(&mut self, frame: &mut Frame) {
        let Some(play) = &mut self.play else { return screens::menu(self, frame) };
        let xray = self.xray.as_ref().and_then(|xray| Some((xray, frame.side_panel()?)));
        // Beside the stage the X-ray lies under the scene's cards. Where it must share the window, it lies on top.
        let (under, over) =
            if xray.is_some_and(|(_, area)| area == frame.stage) { (None, xray) } else { (xray, None) };
        let lit = under.and_then(|(xray, area)| xray.draw_panel(&play.session, area, frame));
        play.session.scene.draw(frame);
        if under.is_some() && !frame.moment.paused {
            crate::shell::xray::draw_in_scene(play.session.scene.machinery(), lit, frame);
        }
        over.and_then(|(xray, area)| xray.draw_panel(&play.session, area, frame));
        screens::bars(self, frame);
    }

    fn draw_cards(&mut self, frame: &mut Frame, seconds: f32) {
        let mut is_end_card_due = false;
        if let Some(play) = &mut self.play
            && let Some(ending) = &play.ending
        {
            if play.since_ending.is_none() {
                frame.announcements.push(screens::end_title(ending).into());
                frame.announcements.extend(&ending.lines);
            }
            let shown_for =
                play.since_ending.insert(play.since_ending.map_or(0.0, |before| before + seconds));
            is_end_card_due = *shown_for >= ENDING_SECONDS;
            frame.animating |= !is_end_card_due;
        }
        match self.overlays.last() {
            Some(Overlay::Pause) => screens::pause(self, frame),
            Some(Overlay::Keys) => screens::keys(self, frame),
            Some(Overlay::Puzzles(choice)) => screens::puzzles(self, *choice, frame),
            None if is_end_card_due => screens::end(self, frame),
            None => {}
        }
    }

    fn draw_pointers(&mut self, seconds: f32) {
        if self.is_aiming() {
            self.steer_crosshair(seconds);
            if let Some(at) = self.hands.crosshair {
                self.frame.icon(Art::IconCrosshair, at + 1.5, 46.0, INK);
                self.frame.icon(Art::IconCrosshair, at, 46.0, PAPER);
            }
        }
        if self.pacing.curtain > 0.0 {
            self.frame.panel(
                self.frame.window(),
                0.0,
                PAPER.faded(self.pacing.curtain * self.pacing.curtain),
            );
            self.pacing.curtain -= seconds / CURTAIN_SECONDS;
            self.frame.animating = true;
        }
    }

    fn pass_on_sounds_and_words(&mut self) {
        if !self.muted {
            self.outputs.extend(self.frame.cues.iter().copied().map(Output::Play));
        }
        if !self.frame.announcements.is_empty() {
            self.outputs.push(Output::Announce(self.language.say_all(&self.frame.announcements)));
        }
    }
}
