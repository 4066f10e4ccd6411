//! The journey is the list of fifteen levels. Each level is called a stop, and adds one new idea. The time of
//! day goes from dawn at the first stop to dusk at the last.

use super::light::Light;
use super::light::Light::{Afternoon, Dawn, Dusk, Morning, Sunset};
use super::rules::Puzzle;
use super::settings::Settings;
use super::text;
use crate::graphics::language::Phrase;

pub struct Stop {
    pub name: Phrase,
    /// A sentence that tells the player what is new in this level.
    pub idea: Phrase,
    pub settings: Settings,
    pub light: Light,
}

/// The indices in [`JOURNEY`] of the two levels that teach the rules.
pub const LESSON_IN_ROWING: usize = 0;
pub const LESSON_IN_DANGER: usize = 1;

pub static JOURNEY: [Stop; 15] = [
    stop(text::STOP_FIRST, text::IDEA_FIRST, Dawn, Puzzle::new(2, 1, 2)),
    stop(text::STOP_TWO, text::IDEA_TWO, Dawn, Puzzle::new(2, 2, 2)),
    stop(text::STOP_SPARE, text::IDEA_SPARE, Dawn, Puzzle::new(3, 2, 2)),
    stop(text::STOP_CLASSIC, text::IDEA_CLASSIC, Morning, Puzzle::CLASSIC),
    stop(text::STOP_MINUTE, text::IDEA_MINUTE, Morning, Puzzle::CLASSIC).with_time_limit(60),
    stop(text::STOP_FERRYMAN, text::IDEA_FERRYMAN, Morning, Puzzle::new(4, 2, 2).with_rowers(0, 1)),
    stop(text::STOP_FOUR, text::IDEA_FOUR, Afternoon, Puzzle::new(4, 4, 3)),
    stop(text::STOP_ABBOT, text::IDEA_ABBOT, Afternoon, Puzzle::new(3, 3, 3).with_rowers(1, 0)),
    stop(text::STOP_FIVE, text::IDEA_FIVE, Afternoon, Puzzle::new(5, 5, 3)),
    stop(text::STOP_RELAY, text::IDEA_RELAY, Sunset, Puzzle::new(4, 3, 2).with_rowers(1, 1)),
    stop(text::STOP_NARROW, text::IDEA_NARROW, Sunset, Puzzle::new(5, 4, 2)),
    stop(text::STOP_OARS, text::IDEA_OARS, Sunset, Puzzle::CLASSIC.with_rowers(1, 1)),
    stop(text::STOP_CROWD, text::IDEA_CROWD, Dusk, Puzzle::new(12, 12, 4)),
    stop(text::STOP_BARGAIN, text::IDEA_BARGAIN, Dusk, Puzzle::new(6, 5, 3).with_rowers(0, 1)),
    stop(text::STOP_LAST, text::IDEA_LAST, Dusk, Puzzle::new(5, 5, 3).with_rowers(1, 1)),
];

const fn stop(name: Phrase, idea: Phrase, light: Light, puzzle: Puzzle) -> Stop {
    Stop { name, idea, settings: Settings::of(puzzle), light }
}

impl Stop {
    const fn with_time_limit(mut self, seconds: u32) -> Self {
        self.settings.time_limit = Some(seconds);
        self
    }
}

/// The index in [`JOURNEY`] of the level that has these settings, if there is one.
pub fn place_of(settings: Settings) -> Option<usize> {
    JOURNEY.iter().position(|stop| stop.settings == settings)
}

pub fn stop_of(settings: Settings) -> Option<&'static Stop> {
    place_of(settings).map(|place| &JOURNEY[place])
}

/// The time of day for a puzzle. A puzzle that is not in the journey always uses morning.
pub fn light_of(settings: Settings) -> Light {
    stop_of(settings).map_or(Morning, |stop| stop.light)
}
