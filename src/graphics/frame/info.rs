use super::ControlId;
use crate::engine::Vec2;
use crate::graphics::language::{Language, Phrase};

/// What a view needs to know to draw a frame, apart from the state of its own game.
#[derive(Clone, Copy, Default)]
pub struct FrameInfo {
    pub language: Language,
    /// How many of macroquad's pixels one pixel of this frame covers. It is above 1 in a large window.
    pub zoom: f32,
    /// How far this frame is between the last two fixed steps, from 0 to 1. Use it to interpolate positions.
    pub blend: f32,
    /// Game seconds since the last frame.
    pub elapsed: f32,
    /// Whether game time is passing.
    pub running: bool,
    pub paused: bool,
    /// A clock in seconds for background animation, such as trees in the wind. It slows to a stop when nobody
    /// plays.
    pub idle_time: f32,
    /// The average real time between frames, in seconds.
    pub frame_time: f32,
    /// The player's system asks for less animation.
    pub reduced_motion: bool,
    /// The player may change the options.
    pub free_choice: bool,
    pub playback: bool,
    /// The text for the player's best result with these options.
    pub best: Option<Phrase>,
    /// The score that the replay to beat had at this time of its game.
    pub rival_score: Option<u32>,
    /// The player is still shooting or clicking fast, and could press a new card's button by mistake.
    pub is_mashing: bool,
    /// The actor that the player is dragging, and the position of the pointer.
    pub dragged: Option<(ControlId, Vec2)>,
    pub pointer: Option<Vec2>,
    pub hovered: Option<ControlId>,
    pub pressed: Option<ControlId>,
    pub focused: Option<ControlId>,
}
