//! Advice in words: hints, and the lessons of the journey's first stops.

use crate::engine::texts::{Phrase, Text};
use crate::games::crossing::controller::{BoatState, Controller};
use crate::games::crossing::crowd::{Crowd, Group, Kind};
use crate::games::crossing::journey::{self, LESSON_IN_DANGER, LESSON_IN_ROWING};
use crate::games::crossing::judge::{Verdict, judge};
use crate::games::crossing::rules::Side;

/// What is still to be done to the boat as it now is, and the crossings left.
pub fn hint(game: &Controller) -> Vec<Phrase> {
    let Some((load, left)) = game.hint() else { return Vec::new() };
    let aboard = game.roster.load();
    let (leaving, boarding) = (aboard.beyond(load), load.beyond(aboard));
    let mut words = Vec::new();
    if load == aboard {
        words.push(Text::HintReady.into());
    } else if game.settings.puzzle.oars_matter() {
        words.extend(by_group(leaving, Text::HintUnloadPriestsOar, Text::HintUnloadDevilsOar));
        words.extend(by_group(boarding, Text::HintPriestsOar, Text::HintDevilsOar));
    } else {
        words.extend(by_group(leaving, Text::HintUnloadPriests, Text::HintUnloadDevils));
        let is_more = |staying: u32| u32::from(staying > 0);
        words.extend(match (boarding.priests, boarding.devils) {
            (0, 0) => None,
            (priests, 0) => Some(Text::HintPriests.with([priests, is_more(aboard.priests)])),
            (0, devils) => Some(Text::HintDevils.with([devils, is_more(aboard.devils)])),
            (priests, devils) => Some(Text::HintBoth.with([priests, devils, is_more(aboard.size())])),
        });
    }
    words.push(Text::HintLeft.with([left]));
    words
}

/// A sentence for each group in `crowd`. Its numbers are how many they are, and 1 if they can row.
fn by_group(crowd: Crowd, priests: Text, devils: Text) -> impl Iterator<Item = Phrase> {
    Group::ALL.into_iter().filter(move |&group| crowd.of(group) > 0).map(move |group| {
        let text = if group.kind == Kind::Priest { priests } else { devils };
        text.with([crowd.of(group), group.can_row.into()])
    })
}

/// What a beginner should know just now. `help=off` removes it.
pub fn lesson(game: &Controller) -> Option<Text> {
    if !game.help || game.played.is_none() || game.boat != BoatState::Moored {
        return None;
    }
    match journey::place_of(game.settings)? {
        LESSON_IN_ROWING => Some(lesson_in_rowing(game)),
        LESSON_IN_DANGER => Some(lesson_in_danger(game)),
        _ => None,
    }
}

fn lesson_in_rowing(game: &Controller) -> Text {
    match (game.state.boat, game.roster.load().size()) {
        (Side::Start, aboard) if aboard < game.settings.puzzle.seats => Text::LessonBoard,
        (Side::Start, _) => Text::LessonSail,
        (Side::Goal, 0) => Text::LessonNeedsRower,
        (Side::Goal, 1) => Text::LessonRowBack,
        (Side::Goal, _) => Text::LessonUnload,
    }
}

/// Warns of a crossing that would lose, before it is made.
fn lesson_in_danger(game: &Controller) -> Text {
    let puzzle = game.settings.puzzle;
    match puzzle.cross(game.state, game.roster.load()).map(|after| judge(puzzle, after)) {
        Ok(Verdict::Lost(side)) if side == game.state.boat => Text::LessonDangerBehind,
        Ok(Verdict::Lost(_)) => Text::LessonDangerAhead,
        Ok(_) => Text::LessonSafe,
        Err(_) => Text::LessonNeedsRower,
    }
}
