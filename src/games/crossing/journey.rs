//! The journey: fifteen puzzles from dawn to dusk, each with an idea that the last did not have.

use super::light::Light::{self, Afternoon, Dawn, Dusk, Morning, Sunset};
use super::rules::Puzzle;
use super::settings::Settings;
use crate::engine::texts::Text;

pub struct Stop {
    pub name: Text,
    /// What is new in it.
    pub idea: Text,
    pub settings: Settings,
    pub light: Light,
}

/// The places in the journey of the two stops that teach the rules.
pub const LESSON_IN_ROWING: usize = 0;
pub const LESSON_IN_DANGER: usize = 1;

pub static JOURNEY: [Stop; 15] = [
    stop(Text::StopFirst, Text::IdeaFirst, Dawn, Puzzle::new(2, 1, 2)),
    stop(Text::StopTwo, Text::IdeaTwo, Dawn, Puzzle::new(2, 2, 2)),
    stop(Text::StopSpare, Text::IdeaSpare, Dawn, Puzzle::new(3, 2, 2)),
    stop(Text::StopClassic, Text::IdeaClassic, Morning, Puzzle::CLASSIC),
    stop(Text::StopMinute, Text::IdeaMinute, Morning, Puzzle::CLASSIC).within(60),
    stop(Text::StopFerryman, Text::IdeaFerryman, Morning, Puzzle::new(4, 2, 2).with_rowers(0, 1)),
    stop(Text::StopFour, Text::IdeaFour, Afternoon, Puzzle::new(4, 4, 3)),
    stop(Text::StopAbbot, Text::IdeaAbbot, Afternoon, Puzzle::new(3, 3, 3).with_rowers(1, 0)),
    stop(Text::StopFive, Text::IdeaFive, Afternoon, Puzzle::new(5, 5, 3)),
    stop(Text::StopRelay, Text::IdeaRelay, Sunset, Puzzle::new(4, 3, 2).with_rowers(1, 1)),
    stop(Text::StopNarrow, Text::IdeaNarrow, Sunset, Puzzle::new(5, 4, 2)),
    stop(Text::StopOars, Text::IdeaOars, Sunset, Puzzle::CLASSIC.with_rowers(1, 1)),
    stop(Text::StopCrowd, Text::IdeaCrowd, Dusk, Puzzle::new(12, 12, 4)),
    stop(Text::StopBargain, Text::IdeaBargain, Dusk, Puzzle::new(6, 5, 3).with_rowers(0, 1)),
    stop(Text::StopLast, Text::IdeaLast, Dusk, Puzzle::new(5, 5, 3).with_rowers(1, 1)),
];

const fn stop(name: Text, idea: Text, light: Light, puzzle: Puzzle) -> Stop {
    Stop { name, idea, settings: Settings::of(puzzle), light }
}

impl Stop {
    const fn within(mut self, seconds: u32) -> Self {
        self.settings.time_limit = Some(seconds);
        self
    }
}

/// Which stop has these settings, counting from 0.
pub fn place_of(settings: Settings) -> Option<usize> {
    JOURNEY.iter().position(|stop| stop.settings == settings)
}

pub fn stop_of(settings: Settings) -> Option<&'static Stop> {
    place_of(settings).map(|place| &JOURNEY[place])
}

/// Away from the journey it is always morning.
pub fn light_of(settings: Settings) -> Light {
    stop_of(settings).map_or(Morning, |stop| stop.light)
}
