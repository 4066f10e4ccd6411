//! How real time becomes game time, and when the next frame is wanted. At rest, none is.

use crate::addons::report::Pace;
use crate::engine::clock::STEP;

/// The most that a scene which may lag catches up in one frame, in seconds. Any other catches up in full,
/// so that a slow frame rate buys no slow motion.
const LONGEST_CATCH_UP: f64 = 0.14;
/// With no frame for longer than this, a round pauses rather than go on unseen.
const STALL_SECONDS: f64 = 1.0;
/// The first frame loads a game's files, so it may be slow. A browser's clock shows that a frame or two later.
const LOADING_FRAMES: u64 = 3;
/// A press meets a moving scene as it was drawn, if that was no longer ago than this.
const OLDEST_PICTURE: f64 = 0.1;
/// The most that one frame takes an animation on, in seconds.
const LONGEST_FRAME: f32 = 0.1;
/// Scenery sways for this long after the last input, and spends the last part slowing down.
const SWAY_SECONDS: f64 = 9.5;
const EASING_SECONDS: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wake {
    NextFrame,
    /// In this many seconds.
    After(f64),
    OnInput,
}

/// What is going on, as far as time is concerned.
#[derive(Clone, Copy)]
pub struct Activity {
    pub pace: Pace,
    /// Game seconds to a real second: 0 in a pause.
    pub rate: f64,
    /// No result depends on it, so it may fall behind real time.
    pub may_lag: bool,
    /// The last frame asked for another.
    pub animating: bool,
    /// It has scenery that may sway.
    pub swaying: bool,
    pub hidden: bool,
    /// The least time between frames, in seconds.
    pub frame_gap: Option<f64>,
}

/// The times that a frame is drawn with, in seconds.
pub struct FrameTimes {
    pub now: f64,
    /// Real time since the last frame, for the shell's own animations.
    pub real: f32,
    /// The part of `real` that swaying scenery follows.
    pub swayed: f32,
    /// Game time since the last frame.
    pub game: f32,
    /// Real time from frame to frame, smoothed.
    pub average: f32,
}

/// Times are real seconds, on the platform's clock.
#[derive(Default)]
pub struct Pacing {
    /// How far the game has been brought.
    now: Option<f64>,
    last_frame: Option<f64>,
    frames_drawn: u64,
    last_input: f64,
    last_activity: Option<f64>,
    /// Input or a countdown has changed the picture.
    stale: bool,
    /// Game seconds that no frame has shown yet.
    unshown: f64,
    average: f32,
}

impl Activity {
    pub fn is_moving(&self) -> bool {
        self.pace == Pace::Moving && self.rate > 0.0
    }
}

impl Pacing {
    pub fn has_drawn(&self) -> bool {
        self.last_frame.is_some()
    }

    pub fn has_stalled(&self, now: f64) -> bool {
        self.now.is_some_and(|then| now - then > STALL_SECONDS)
    }

    /// While the game may still be loading its files, this leaves out the time until `now` and returns true.
    pub fn skip_loading(&mut self, now: f64) -> bool {
        let is_loading = self.frames_drawn <= LOADING_FRAMES;
        if is_loading {
            self.now = Some(now);
        }
        is_loading
    }

    /// The time to bring the game up to before it takes an input. What you see is what you hit.
    pub fn time_for_input(&self, now: f64, activity: Activity) -> f64 {
        match self.now {
            Some(drawn) if activity.is_moving() && activity.may_lag => drawn,
            Some(drawn) if activity.is_moving() => drawn.max(now - OLDEST_PICTURE),
            _ => now,
        }
    }

    /// The game seconds that pass until `now`. Time spent thinking counts in full, however long no frame was drawn.
    pub fn pass_time(&mut self, now: f64, activity: Activity) -> f64 {
        let before = self.now.unwrap_or(now);
        self.now = Some(before.max(now));
        let most = match (activity.is_moving(), activity.may_lag) {
            (true, true) => LONGEST_CATCH_UP,
            (true, false) => STALL_SECONDS,
            (false, _) => f64::MAX,
        };
        let seconds = (now - before).max(0.0).min(most) * activity.rate;
        self.unshown = (self.unshown + seconds).min(LONGEST_CATCH_UP);
        seconds
    }

    /// Steps are taken by hand, while time stands still.
    pub fn pass_steps(&mut self, steps: u32) {
        self.unshown += f64::from(steps as f32 * STEP);
    }

    /// `is_touch` is false for input that leaves the game as it was, such as a question from the host page.
    pub fn note_input(&mut self, now: f64, is_touch: bool) {
        self.last_input = now;
        if is_touch {
            self.last_activity = Some(now);
        }
    }

    pub fn request_frame(&mut self) {
        self.stale = true;
    }

    pub fn begin_frame(&mut self, activity: Activity) -> FrameTimes {
        let now = self.now.unwrap_or(0.0);
        let gap = self.last_frame.map_or(0.0, |then| (now - then) as f32);
        if !self.has_drawn() || activity.is_moving() {
            self.last_activity = Some(now);
        }
        let real = gap.min(LONGEST_FRAME);
        // Slow frames weigh more, so that the average settles in about the same time at any rate.
        self.average += (gap.min(1.0) - self.average) * (0.05 + 2.0 * real);
        let times = FrameTimes {
            now,
            real,
            swayed: real * self.sway(activity),
            game: self.unshown as f32,
            average: self.average,
        };
        self.frames_drawn += 1;
        self.last_frame = Some(now);
        self.stale = false;
        self.unshown = 0.0;
        times
    }

    /// How strongly the scenery sways, from 0 to 1.
    fn sway(&self, activity: Activity) -> f32 {
        if !activity.swaying || activity.rate == 0.0 {
            return 0.0;
        }
        let idle = self.now.zip(self.last_activity).map_or(0.0, |(now, then)| now - then);
        ((SWAY_SECONDS - idle) / EASING_SECONDS).clamp(0.0, 1.0) as f32
    }

    pub fn wake(&self, activity: Activity) -> Wake {
        // A frame below the fold is drawn once all the same, so that its page hears `ready`.
        let Some(last_frame) = self.last_frame else { return Wake::NextFrame };
        let is_lively = activity.is_moving() || activity.animating || self.sway(activity) > 0.0;
        let since_frame = (self.last_input - last_frame).max(0.0);
        match (activity.pace, activity.frame_gap) {
            _ if activity.hidden => Wake::OnInput,
            (_, Some(gap)) if is_lively => Wake::After((gap - since_frame).max(0.0)),
            _ if is_lively || self.stale => Wake::NextFrame,
            (Pace::Counting(steps), _) if activity.rate > 0.0 => {
                Wake::After(f64::from(steps as f32 * STEP) / activity.rate)
            }
            _ => Wake::OnInput,
        }
    }
}
