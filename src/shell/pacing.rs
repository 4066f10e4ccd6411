//! Converts real time to game time, and decides when to draw the next frame. When nothing moves, no frame is
//! drawn.

use crate::addons::report::Pace;
use crate::engine::clock::STEP;

/// After a slow frame, a scene with [`Activity::may_lag`] runs at most this many seconds to catch up. Other
/// scenes catch up fully, so that a player cannot get slow motion by lowering the frame rate.
const LONGEST_CATCH_UP: f64 = 0.14;
/// If no frame is drawn for this many seconds, the game pauses, so that it does not run while nobody can see
/// it.
const STALL_SECONDS: f64 = 1.0;
/// The first frame loads a game's files, so it may be slow. A browser's clock shows that a frame or two later.
const LOADING_FRAMES: u8 = 3;
/// A press in a moving scene is applied to the state that was last drawn, if that is at most this many
/// seconds old.
const OLDEST_PICTURE: f64 = 0.1;
/// One frame advances an animation by at most this many seconds.
const LONGEST_FRAME: f32 = 0.1;
/// The scenery moves for this many seconds after the last input. It slows down during the last
/// `EASING_SECONDS`.
const SWAY_SECONDS: f64 = 9.5;
const EASING_SECONDS: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wake {
    NextFrame,
    /// Draw the next frame after this many seconds.
    After(f64),
    OnInput,
}

/// The facts about the current scene that decide how time passes.
#[derive(Clone, Copy)]
pub struct Activity {
    pub pace: Pace,
    /// The speed of the game, in game seconds per real second. It is 0 during a pause.
    pub rate: f64,
    /// The scene may fall behind real time, because no result depends on its speed.
    pub may_lag: bool,
    /// The last frame asked for another frame.
    pub animating: bool,
    /// The scene has scenery that moves in the wind.
    pub swaying: bool,
    pub hidden: bool,
    /// The shortest time allowed between two frames, in seconds.
    pub frame_gap: Option<f64>,
}

/// The times that are needed to draw a frame, in seconds.
pub struct FrameTimes {
    pub now: f64,
    /// Real time since the last frame, for the shell's own animations.
    pub real: f32,
    /// Like `real`, but for the moving scenery. It goes down to 0 when nobody plays.
    pub swayed: f32,
    /// Game time since the last frame.
    pub game: f32,
    /// The average real time between frames.
    pub average: f32,
}

/// The times here are in real seconds on the platform's clock, unless a comment says otherwise.
#[derive(Default)]
pub struct Pacing {
    /// The time up to which the game has been run.
    now: Option<f64>,
    last_frame: Option<f64>,
    /// This counts down in a game that moves from its very first frame.
    loading_frames_left: u8,
    last_input: f64,
    last_activity: Option<f64>,
    /// Input or a countdown has changed something, so a new frame is needed.
    needs_frame: bool,
    /// The game seconds that have passed since the last frame.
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
        let is_loading = self.loading_frames_left > 0;
        if is_loading {
            self.now = Some(now);
        }
        is_loading
    }

    /// The time to which the game must run before it handles an input. In a moving scene this is the time of
    /// the last frame, so that a shot hits what the player saw.
    pub fn time_for_input(&self, now: f64, activity: Activity) -> f64 {
        match self.now {
            Some(drawn) if activity.is_moving() && activity.may_lag => drawn,
            Some(drawn) if activity.is_moving() => drawn.max(now - OLDEST_PICTURE),
            _ => now,
        }
    }

    /// Returns the game seconds that pass until `now`. While nothing moves, all the time counts, even if no
    /// frame was drawn. So the time that a player spends thinking is measured correctly.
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

    /// Records steps that the player took one at a time, while the game was frozen.
    pub fn pass_steps(&mut self, steps: u32) {
        self.unshown += f64::from(steps as f32 * STEP);
    }

    /// Records the time of an input. `is_from_player` is false for input that does not change the game, such as a
    /// question from the host page.
    pub fn note_input(&mut self, now: f64, is_from_player: bool) {
        self.last_input = now;
        if is_from_player {
            self.last_activity = Some(now);
        }
    }

    pub fn request_frame(&mut self) {
        self.needs_frame = true;
    }

    pub fn begin_frame(&mut self, activity: Activity) -> FrameTimes {
        let now = self.now.unwrap_or(0.0);
        let gap = self.last_frame.map_or(0.0, |then| (now - then) as f32);
        if !self.has_drawn() || activity.is_moving() {
            self.last_activity = Some(now);
        }
        let real = gap.min(LONGEST_FRAME);
        // Give slow frames more weight, so that the average adapts in about the same time at any frame rate.
        self.average += (gap.min(1.0) - self.average) * (0.05 + 2.0 * real);
        let times = FrameTimes {
            now,
            real,
            swayed: real * self.sway(activity),
            game: self.unshown as f32,
            average: self.average,
        };
        self.loading_frames_left = self.loading_frames_left.saturating_sub(1);
        if !self.has_drawn() && activity.is_moving() {
            self.loading_frames_left = LOADING_FRAMES;
        }
        self.last_frame = Some(now);
        self.needs_frame = false;
        self.unshown = 0.0;
        times
    }

    /// How strongly the scenery moves in the wind, from 0 to 1.
    fn sway(&self, activity: Activity) -> f32 {
        if !activity.swaying || activity.rate == 0.0 {
            return 0.0;
        }
        let idle = self.now.zip(self.last_activity).map_or(0.0, |(now, then)| now - then);
        ((SWAY_SECONDS - idle) / EASING_SECONDS).clamp(0.0, 1.0) as f32
    }

    pub fn wake(&self, activity: Activity) -> Wake {
        // Always draw the first frame, even if the game is scrolled out of view, so that the host page
        // receives `ready`.
        let Some(last_frame) = self.last_frame else { return Wake::NextFrame };
        let needs_animation = activity.is_moving() || activity.animating || self.sway(activity) > 0.0;
        let since_frame = (self.last_input - last_frame).max(0.0);
        match (activity.pace, activity.frame_gap) {
            _ if activity.hidden => Wake::OnInput,
            (_, Some(gap)) if needs_animation => Wake::After((gap - since_frame).max(0.0)),
            _ if needs_animation || self.needs_frame => Wake::NextFrame,
            (Pace::Counting(steps), _) if activity.rate > 0.0 => {
                Wake::After(f64::from(steps as f32 * STEP) / activity.rate)
            }
            _ => Wake::OnInput,
        }
    }
}
