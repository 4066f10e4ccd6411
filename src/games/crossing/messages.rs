//! The words for what passes between the parts of this game, as the X-ray tells it.

use super::actors::{Actors, Piece};
use super::command::Command;
use super::crowd::Kind;
use super::judge::Verdict;
use super::roster::Roster;
use super::rules::{Puzzle, Refusal, Side, State};
use super::text;
use crate::graphics::language::Phrase;
use crate::xray::log::{MessageLog, Part};

pub fn name(piece: Piece, roster: &Roster) -> Phrase {
    match piece {
        Piece::Boat => text::NAME_BOAT,
        Piece::Figure(figure) if roster.kind(figure) == Kind::Priest => {
            text::NAME_PRIEST.with([figure as u32])
        }
        Piece::Figure(figure) => text::NAME_DEVIL.with([figure as u32]),
    }
}

pub fn command(command: Command, roster: &Roster, log: &mut MessageLog) {
    let words = match command {
        Command::Choose(figure) if roster.figures().contains(&figure) => {
            return log.note_about(
                Part::Gui,
                Part::Controller,
                text::LOG_CHOOSE,
                name(Piece::Figure(figure), roster),
            );
        }
        // No press names a figure that is not there, and the graph and the lab keep their own commands.
        Command::Choose(_) | Command::Graph(_) | Command::Lab(_) => return,
        Command::Go => text::KEY_GO,
        Command::Undo => text::UNDO,
        Command::Redo => text::REDO,
        Command::Hint => text::HINT,
        Command::Solve => text::SOLVE,
        Command::StopSolving => text::STOP,
        Command::Ferry(load) => text::LOG_FERRY.with([load.priests, load.devils]),
    };
    log.note_about(Part::Gui, Part::Controller, text::LOG_COMMAND, words);
}

/// The action manager's events, but for the first `told` of them. Returns how many are told now.
pub fn events(told: usize, actors: &Actors, roster: &Roster, log: &mut MessageLog) -> usize {
    let events = actors.actions.events();
    log.note_events(&events[told..], Part::Controller, Part::Actions, &|body| {
        name(actors.bodies[body].data, roster)
    });
    events.len()
}

/// What the judge is given.
pub fn head_count(puzzle: Puzzle, state: State) -> Phrase {
    let [start, goal] = [Side::Start, Side::Goal].map(|side| puzzle.crowd_on(side, state));
    text::LOG_HEAD_COUNT.with([start.priests, start.devils, goal.priests, goal.devils])
}

pub fn verdict(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Safe => text::VERDICT_SAFE,
        Verdict::Won => text::VERDICT_WON,
        Verdict::Lost(Side::Start) => text::VERDICT_LOST_START,
        Verdict::Lost(Side::Goal) => text::VERDICT_LOST_GOAL,
    }
}

pub fn complaint(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::BoatFull => text::REFUSAL_FULL,
        Refusal::BoatEmpty => text::REFUSAL_EMPTY,
        Refusal::NoRower => text::REFUSAL_NO_ROWER,
        Refusal::BoatOnOtherSide => text::REFUSAL_OTHER_SIDE,
        Refusal::BoatUnderWay => text::REFUSAL_UNDER_WAY,
        Refusal::NotNow => text::REFUSAL_NOT_NOW,
    }
}
