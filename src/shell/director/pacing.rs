//! How real time becomes game time, and when the next frame is wanted. At rest, none is.

use super::Director;
use crate::engine::clock::STEP;
use crate::engine::scene::{Pace, Status};

/// The most that a moving scene catches up in one frame, in seconds.
const LONGEST_CATCH_UP: f64 = 0.14;
/// Scenery sways for this long after the last input, and spends the last part slowing down.
const BREEZE_SECONDS: f64 = 9.5;
const EASING_SECONDS: f64 = 1.5;
const SLOW_PLAY: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wake {
    NextFrame,
    /// In this many seconds.
    After(f64),
    OnInput,
}

/// Times are real seconds, on the platform's clock.
#[derive(Default)]
pub(super) struct Pacing {
    /// How far the game has been brought.
    now: Option<f64>,
    pub last_frame: Option<f64>,
    pub last_input: f64,
    pub last_activity: Option<f64>,
    pub hidden: bool,
    /// Input or a countdown has changed the picture.
    pub stale: bool,
    /// Game seconds that effects have yet to be moved by.
    pub unshown: f32,
    /// From 1 just after a change of scene to 0.
    pub curtain: f32,
}

impl Director {
    pub(super) fn status(&self) -> Status {
        self.play.as_ref().map(|play| play.status()).unwrap_or_default()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.play.is_some() && (self.pacing.hidden || !self.overlays.is_empty())
    }

    /// Game seconds to a real second.
    pub(super) fn rate(&self) -> f64 {
        let slow = if self.slow && self.status().aiming { SLOW_PLAY } else { 1.0 };
        if self.is_paused() { 0.0 } else { slow * self.xray.as_ref().map_or(1.0, |xray| xray.rate()) }
    }

    /// Whether something moves or counts down that a player who looks away would miss.
    pub fn is_racing(&self) -> bool {
        self.status().pace != Pace::Still && !self.is_paused()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.status().pace == Pace::Moving && self.rate() > 0.0
    }

    /// Brings the game up to `now`. Time spent thinking counts in full, however long no frame was drawn.
    pub(super) fn catch_up(&mut self, now: f64) {
        let before = self.pacing.now.unwrap_or(now);
        self.pacing.now = Some(before.max(now));
        let most = if self.is_moving() { LONGEST_CATCH_UP } else { f64::MAX };
        let seconds = (now - before).clamp(0.0, most) * self.rate();
        self.pacing.unshown = (f64::from(self.pacing.unshown) + seconds).min(LONGEST_CATCH_UP) as f32;
        if let Some(play) = &mut self.play {
            let steps = play.clock.steps(seconds);
            self.pacing.stale |= matches!(play.status().pace, Pace::Counting(left) if steps >= left);
            play.advance(steps);
        }
        self.follow_up();
    }

    pub(super) fn single_step(&mut self) {
        self.play.iter_mut().for_each(|play| play.advance(1));
        self.pacing.unshown += STEP;
    }

    /// How hard the breeze blows, from 0 to 1.
    pub(super) fn breeze_strength(&self) -> f32 {
        let idle = self.pacing.now.zip(self.pacing.last_activity).map_or(0.0, |(now, then)| now - then);
        let is_still =
            !self.frame.swaying || self.viewport.calm || !self.overlays.is_empty() || self.rate() == 0.0;
        if is_still { 0.0 } else { ((BREEZE_SECONDS - idle) / EASING_SECONDS).clamp(0.0, 1.0) as f32 }
    }

    pub fn wake(&self) -> Wake {
        let is_lively = self.is_moving() || self.frame.animating || self.breeze_strength() > 0.0;
        let frame_gap = self.xray.as_ref().filter(|_| self.play.is_some()).and_then(|xray| xray.frame_gap());
        let since_frame = self.pacing.last_frame.map_or(0.0, |then| (self.pacing.last_input - then).max(0.0));
        match self.status().pace {
            _ if self.viewport.size.min_element() < 1.0 => Wake::OnInput,
            // A frame below the fold is drawn once all the same, so that its page hears `ready`.
            _ if self.pacing.last_frame.is_none() => Wake::NextFrame,
            _ if self.pacing.hidden => Wake::OnInput,
            _ if is_lively => {
                frame_gap.map_or(Wake::NextFrame, |gap| Wake::After((gap - since_frame).max(0.0)))
            }
            _ if self.pacing.stale => Wake::NextFrame,
            Pace::Counting(steps) if self.rate() > 0.0 => {
                Wake::After(f64::from(steps as f32 * STEP) / self.rate())
            }
            _ => Wake::OnInput,
        }
    }
}
