//! Advice in words: hints, and the lessons of the journey's first stops.

use crate::games::crossing::controller::{BoatState, Controller};
use crate::games::crossing::crowd::{Crowd, Group, Kind};
use crate::games::crossing::journey::{LESSON_IN_DANGER, LESSON_IN_ROWING};
use crate::games::crossing::judge::{Verdict, judge};
use crate::games::crossing::rules::Side;
use crate::games::crossing::{journey, text};
use crate::graphics::language::Phrase;

/// Says who must leave or enter the boat, and how many crossings are left.
pub fn hint(game: &Controller) -> Vec<Phrase> {
    let Some((load, left)) = game.hint() else { return Vec::new() };
    let aboard = game.roster.load();
    let (leaving, boarding) = (aboard.beyond(load), load.beyond(aboard));
    let mut words = Vec::new();
    if load == aboard {
        words.push(text::HINT_READY);
    } else if game.settings.puzzle.limits_rowers() {
        words.extend(by_group(leaving, text::HINT_UNLOAD_PRIESTS_OAR, text::HINT_UNLOAD_DEVILS_OAR));
        words.extend(by_group(boarding, text::HINT_PRIESTS_OAR, text::HINT_DEVILS_OAR));
    } else {
        words.extend(by_group(leaving, text::HINT_UNLOAD_PRIESTS, text::HINT_UNLOAD_DEVILS));
        let is_more = |staying: u32| u32::from(staying > 0);
        words.extend(match (boarding.priests, boarding.devils) {
            (0, 0) => None,
            (priests, 0) => Some(text::HINT_PRIESTS.with([priests, is_more(aboard.priests)])),
            (0, devils) => Some(text::HINT_DEVILS.with([devils, is_more(aboard.devils)])),
            (priests, devils) => Some(text::HINT_BOTH.with([priests, devils, is_more(aboard.size())])),
        });
    }
    words.push(text::HINT_LEFT.with([left]));
    words
}

/// A sentence for each group in `crowd`. Its numbers are how many they are, and 1 if they can row.
fn by_group(crowd: Crowd, priests: Phrase, devils: Phrase) -> impl Iterator<Item = Phrase> {
    Group::ALL.into_iter().filter(move |&group| crowd.of(group) > 0).map(move |group| {
        let text = if group.kind == Kind::Priest { priests } else { devils };
        text.with([crowd.of(group), group.can_row.into()])
    })
}

/// Advice for a beginner's next move. `help=off` removes it.
pub fn lesson(game: &Controller) -> Option<Phrase> {
    if !game.help || game.played.is_none() || game.boat != BoatState::Moored {
        return None;
    }
    match journey::place_of(game.settings)? {
        LESSON_IN_ROWING => Some(lesson_in_rowing(game)),
        LESSON_IN_DANGER => Some(lesson_in_danger(game)),
        _ => None,
    }
}

fn lesson_in_rowing(game: &Controller) -> Phrase {
    match (game.state.boat, game.roster.load().size()) {
        (Side::Start, aboard) if aboard < game.settings.puzzle.seats => text::LESSON_BOARD,
        (Side::Start, _) => text::LESSON_SAIL,
        (Side::Goal, 0) => text::LESSON_NEEDS_ROWER,
        (Side::Goal, 1) => text::LESSON_ROW_BACK,
        (Side::Goal, _) => text::LESSON_UNLOAD,
    }
}

/// Warns of a crossing that would lose, before it is made.
fn lesson_in_danger(game: &Controller) -> Phrase {
    let puzzle = game.settings.puzzle;
    match puzzle.cross(game.state, game.roster.load()).map(|after| judge(puzzle, after)) {
        Ok(Verdict::Lost(side)) if side == game.state.boat => text::LESSON_DANGER_BEHIND,
        Ok(Verdict::Lost(_)) => text::LESSON_DANGER_AHEAD,
        Ok(_) => text::LESSON_SAFE,
        Err(_) => text::LESSON_NEEDS_ROWER,
    }
}
