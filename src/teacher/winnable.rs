//! Checks that every student can win an assignment. This is the only file of the marker that knows a game's rules.
//! Hit UFO and the search quiz can always be finished, so only the river needs a check.

use super::words;
use crate::addons::options::Options;
use crate::games::crossing::deal::Band;
use crate::games::crossing::describe;
use crate::games::crossing::plan::SEARCH;
use crate::games::crossing::problem::fewest_crossings;
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::settings::Settings;
use crate::graphics::language::Phrase;

/// Why these options do not make a fair assignment, if they do not. Another game's options always pass.
pub fn check_winnable(options: &Options, asks_student: bool) -> Result<(), Phrase> {
    let settings = Settings::read(options)?;
    if settings.deal.is_some() && !asks_student {
        return Err(words::DEAL_NEEDS_AN_ID);
    }
    if !options.is(&SEARCH, "off") {
        return Ok(());
    }
    let crossings = match settings.deal {
        Some(deal) => most_crossings(deal.band),
        None => fewest_crossings(settings.puzzle),
    };
    describe::check_winnable(settings, Some(crossings.ok_or(words::NO_SOLUTION)?)).map(drop)
}

/// How many crossings the longest puzzle of the band needs. Some student may be dealt that puzzle.
fn most_crossings(band: Band) -> Option<u32> {
    let mut puzzles = Vec::new();
    for &(priests, devils, seats) in band.families() {
        for priest_rowers in 0..=priests {
            let with_rowers =
                |devil_rowers| Puzzle::new(priests, devils, seats).with_rowers(priest_rowers, devil_rowers);
            puzzles.extend((0..=devils).map(with_rowers));
        }
    }
    puzzles.into_iter().filter_map(fewest_crossings).filter(|fewest| band.crossings().contains(fewest)).max()
}
