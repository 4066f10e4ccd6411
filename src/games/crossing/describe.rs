//! The text that describes a puzzle to the player: its name, and whether it can be solved.

use super::actors::STEPS_PER_CROSSING;
use super::deal::{Band, Deal};
use super::plan::{Mode, Plan};
use super::rules::Refusal;
use super::search::Strategy;
use super::settings::{Settings, Source};
use super::{journey, text};
use crate::engine::clock::STEPS_PER_SECOND;
use crate::graphics::language::{Language, Phrase};
use crate::lab;

pub fn name(settings: Settings, language: Language) -> String {
    let (everyone, seats) = (settings.puzzle.everyone, settings.puzzle.seats);
    if let Some(place) = journey::place_of(settings) {
        format!("{} · {}", place + 1, language.say(journey::JOURNEY[place].name))
    } else if let Some(deal) = settings.deal {
        deal_name(deal, language)
    } else {
        language.say(text::PUZZLE_NUMBERS.with([everyone.priests, everyone.devils, seats]))
    }
}

fn deal_name(deal: Deal, language: Language) -> String {
    language.fill(text::PUZZLE_DEALT.with([deal.seed]), &[&language.say(band_name(deal.band))])
}

/// The puzzle's name. For a quiz, it also names the search.
pub fn plan_name(plan: &Plan, language: Language) -> String {
    let puzzle = match plan.source {
        // Dealing is slow, and the name does not need the dealt puzzle.
        Source::Deal(deal) => deal_name(deal, language),
        Source::Numbers(_) => name(plan.settings(), language),
    };
    let Mode::Quiz(strategy) = plan.mode else { return puzzle };
    let search = match strategy {
        Strategy::BreadthFirst => lab::text::LAB_BFS_SHORT,
        Strategy::DepthFirst => lab::text::LAB_DFS_SHORT,
        Strategy::Greedy => lab::text::LAB_GREEDY,
        Strategy::AStar => lab::text::LAB_ASTAR,
    };
    language.fill(text::PUZZLE_QUIZ, &[&language.say(search), &puzzle])
}

/// Every rule of the puzzle. The lab and the quiz search the same puzzle, but have no boat to press.
pub fn all_rules(plan: &Plan) -> Vec<Phrase> {
    let mut rules = vec![text::RULE_GOAL, text::RULE_DANGER, text::RULE_COUNTING, text::RULE_ROWER];
    if plan.mode == Mode::River {
        rules.extend(plan.settings().puzzle.limits_rowers().then_some(text::RULE_OARS));
        rules.push(text::RULE_CONTROLS);
    }
    rules
}

pub fn band_name(band: Band) -> Phrase {
    match band {
        Band::Easy => text::BAND_EASY,
        Band::Medium => text::BAND_MEDIUM,
        Band::Hard => text::BAND_HARD,
    }
}

/// A sentence that says what is special about the puzzle. `None` if nothing is special.
pub fn idea(settings: Settings) -> Option<Phrase> {
    let oars = settings.puzzle.limits_rowers().then_some(text::RULE_OARS);
    journey::stop_of(settings).map(|stop| stop.idea).or(oars)
}

/// Returns the `fewest` crossings if the puzzle can be won. Otherwise the error says why it cannot be won.
pub fn check_winnable(settings: Settings, fewest: Option<u32>) -> Result<u32, Phrase> {
    let fewest = fewest.ok_or(text::PUZZLE_IMPOSSIBLE)?;
    let least_seconds = (fewest * STEPS_PER_CROSSING).div_ceil(STEPS_PER_SECOND);
    match settings.time_limit {
        Some(limit) if limit < least_seconds => Err(text::PUZZLE_TOO_LONG.with([limit, least_seconds])),
        _ => Ok(fewest),
    }
}

/// The message that tells the player why a move was refused.
pub fn refusal_message(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::BoatFull => text::REFUSAL_FULL,
        Refusal::BoatEmpty => text::REFUSAL_EMPTY,
        Refusal::NoRower => text::REFUSAL_NO_ROWER,
        Refusal::BoatOnOtherSide => text::REFUSAL_OTHER_SIDE,
        Refusal::BoatUnderWay => text::REFUSAL_UNDER_WAY,
        Refusal::NotNow => text::REFUSAL_NOT_NOW,
    }
}
