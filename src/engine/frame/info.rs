use super::ControlId;
use crate::engine::Vec2;
use crate::engine::texts::Language;

/// What a view may need to know, other than its own game, to draw a frame.
#[derive(Clone, Copy, Default)]
pub struct FrameInfo {
    pub language: Language,
    /// How far to draw between the last two steps.
    pub blend: f32,
    /// Game seconds since the last frame.
    pub elapsed: f32,
    /// Game time is passing.
    pub running: bool,
    pub paused: bool,
    /// The seconds that swaying trees and the like follow. It eases to a stop when nobody plays.
    pub idle_time: f32,
    /// Real seconds from frame to frame, smoothed.
    pub frame_time: f32,
    /// The player prefers it.
    pub reduced_motion: bool,
    /// The player may change the options.
    pub free_choice: bool,
    pub playback: bool,
    pub pointer: Option<Vec2>,
    pub hovered: Option<ControlId>,
    pub pressed: Option<ControlId>,
    pub focused: Option<ControlId>,
}
