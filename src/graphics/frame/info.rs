use super::ControlId;
use crate::engine::Vec2;
use crate::graphics::language::{Language, Phrase};

/// What a view needs to know to draw a frame, apart from its own game.
#[derive(Clone, Copy, Default)]
pub struct FrameInfo {
    pub language: Language,
    /// How many of macroquad's pixels one pixel of this frame covers. It is above 1 in a large window.
    pub zoom: f32,
    /// From 0 to 1: how far this frame is between the last two fixed steps.
    pub blend: f32,
    /// Game seconds since the last frame.
    pub elapsed: f32,
    /// Whether game time is passing.
    pub running: bool,
    pub paused: bool,
    /// The clock for decoration, such as swaying trees. It slows down and stops when nobody plays.
    pub idle_time: f32,
    /// The average real time between frames, in seconds.
    pub frame_time: f32,
    /// The player's system asks for fewer animations.
    pub reduced_motion: bool,
    /// The player may change the options.
    pub free_choice: bool,
    pub playback: bool,
    /// A sentence that gives the player's best result with these options.
    pub best: Option<Phrase>,
    /// The player is trying to beat a replay. This is that replay's score at the same game time.
    pub rival_score: Option<u32>,
    /// The final score of that replay.
    pub score_to_beat: Option<u32>,
    /// The player is still firing or pressing, so a card that came now could be pressed by mistake.
    pub is_mashing: bool,
    /// The actor that is being dragged, and the pointer's position.
    pub dragged: Option<(ControlId, Vec2)>,
    pub pointer: Option<Vec2>,
    pub hovered: Option<ControlId>,
    pub pressed: Option<ControlId>,
    pub focused: Option<ControlId>,
}
