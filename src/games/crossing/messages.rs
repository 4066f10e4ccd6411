//! The words for what passes between the parts of this game, as the X-ray tells it.

use super::actors::{Actors, Piece};
use super::command::Command;
use super::crowd::Kind;
use super::judge::Verdict;
use super::roster::Roster;
use super::rules::{Puzzle, Refusal, Side, State};
use crate::engine::log::{MessageLog, Part};
use crate::engine::texts::{Phrase, Text};

pub fn name(piece: Piece, roster: &Roster) -> Phrase {
    match piece {
        Piece::Boat => Text::NameBoat.into(),
        Piece::Figure(figure) if roster.kind(figure) == Kind::Priest => {
            Text::NamePriest.with([figure as u32])
        }
        Piece::Figure(figure) => Text::NameDevil.with([figure as u32]),
    }
}

pub fn command(command: Command, roster: &Roster, log: &mut MessageLog) {
    let words = match command {
        Command::Choose(figure) if roster.figures().contains(&figure) => {
            return log.note_about(
                Part::Gui,
                Part::Controller,
                Text::LogChoose,
                name(Piece::Figure(figure), roster),
            );
        }
        // No press names a figure that is not there, and the graph and the lab keep their own commands.
        Command::Choose(_) | Command::Graph(_) | Command::Lab(_) => return,
        Command::Go => Text::KeyGo.into(),
        Command::Undo => Text::Undo.into(),
        Command::Redo => Text::Redo.into(),
        Command::Hint => Text::Hint.into(),
        Command::Solve => Text::Solve.into(),
        Command::StopSolving => Text::Stop.into(),
        Command::Ferry(load) => Text::LogFerry.with([load.priests, load.devils]),
    };
    log.note_about(Part::Gui, Part::Controller, Text::LogCommand, words);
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
    Text::LogHeadCount.with([start.priests, start.devils, goal.priests, goal.devils])
}

pub fn verdict(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Safe => Text::VerdictSafe,
        Verdict::Won => Text::VerdictWon,
        Verdict::Lost(Side::Start) => Text::VerdictLostStart,
        Verdict::Lost(Side::Goal) => Text::VerdictLostGoal,
    }
}

pub fn complaint(refusal: Refusal) -> Text {
    match refusal {
        Refusal::BoatFull => Text::RefusalFull,
        Refusal::BoatEmpty => Text::RefusalEmpty,
        Refusal::NoRower => Text::RefusalNoRower,
        Refusal::BoatOnOtherSide => Text::RefusalOtherSide,
        Refusal::BoatUnderWay => Text::RefusalUnderWay,
        Refusal::NotNow => Text::RefusalNotNow,
    }
}
