use super::ControlId;
use crate::engine::Vec2;
use crate::graphics::language::{Language, Phrase};

/// What a view may need to know, other than its own game, to draw a frame.
#[derive(Clone, Copy, Default)]
pub struct FrameInfo {
    pub language: Language,
    /// How many of macroquad's pixels one pixel of this frame covers. It is above 1 in a large window.
    pub zoom: f32,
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
    /// The player's best under these options, in words.
    pub best: Option<Phrase>,
    /// What the challenged replay had scored by this point of its game.
    pub rival_score: Option<u32>,
    /// The final score of that replay.
    pub score_to_beat: Option<u32>,
    /// The player is still firing or pressing, so a card that came now could be pressed by mistake.
    pub is_mashing: bool,
    /// An actor that is being carried, and the pointer's place.
    pub dragged: Option<(ControlId, Vec2)>,
    pub pointer: Option<Vec2>,
    pub hovered: Option<ControlId>,
    pub pressed: Option<ControlId>,
    pub focused: Option<ControlId>,
}
