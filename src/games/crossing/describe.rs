//! A puzzle in words: its name, and whether it can be done.

use super::actors::STEPS_A_CROSSING;
use super::deal::Band;
use super::journey;
use super::settings::Settings;
use crate::engine::clock::STEPS_PER_SECOND;
use crate::engine::texts::{Language, Phrase, Text};

pub fn name(settings: Settings, language: Language) -> String {
    let (everyone, seats) = (settings.puzzle.everyone, settings.puzzle.seats);
    if let Some(place) = journey::place_of(settings) {
        format!("{} · {}", place + 1, language.say(journey::JOURNEY[place].name))
    } else if let Some(deal) = settings.deal {
        language.fill(Text::PuzzleDealt.with([deal.seed]), &[&language.say(band_name(deal.band))])
    } else {
        language.say(Text::PuzzleNumbers.with([everyone.priests, everyone.devils, seats]))
    }
}

pub fn band_name(band: Band) -> Text {
    match band {
        Band::Easy => Text::BandEasy,
        Band::Medium => Text::BandMedium,
        Band::Hard => Text::BandHard,
    }
}

/// What is special about the puzzle, if anything is.
pub fn idea(settings: Settings) -> Option<Text> {
    let oars = settings.puzzle.oars_matter().then_some(Text::RuleOars);
    journey::stop_of(settings).map(|stop| stop.idea).or(oars)
}

/// The `fewest` crossings, if the puzzle can be won; or else why it cannot.
pub fn prospect(settings: Settings, fewest: Option<u32>) -> Result<u32, Phrase> {
    let fewest = fewest.ok_or(Text::PuzzleImpossible)?;
    let least_seconds = (fewest * STEPS_A_CROSSING).div_ceil(STEPS_PER_SECOND);
    match settings.time_limit {
        Some(limit) if limit < least_seconds => Err(Text::PuzzleTooLong.with([limit, least_seconds])),
        _ => Ok(fewest),
    }
}
