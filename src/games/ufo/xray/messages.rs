//! Turns the controller's events into messages between the boxes of the diagram.

use super::parts::{ADAPTER, FACTORY, ROUNDS, RULER, SCORE};
use crate::addons::inspect::{CONTROLLER, GUI, JUDGE, Message, Part};
use crate::addons::report::Outcome;
use crate::games::ufo::command::Command;
use crate::games::ufo::controller::Phase;
use crate::games::ufo::event::Event;
use crate::games::ufo::judge::Verdict;
use crate::games::ufo::settings::Motion;
use crate::games::ufo::text;
use crate::graphics::language::Phrase;

/// The messages that show one event. `manager` is the box of the flight manager that is in use.
pub fn of(event: Event, manager: &'static Part) -> Vec<Message> {
    let to = |part, words| Message::new(&CONTROLLER, part, words);
    let from = |part, words| Message::new(part, &CONTROLLER, words);
    match event {
        Event::Commanded(command) => vec![Message::of_command(command_name(command))],
        Event::Refused => vec![to(&GUI, text::REFUSAL_NOT_NOW)],
        Event::RoundDue(round) => vec![from(&ROUNDS, text::LOG_ROUND_DUE.with([round]))],
        Event::TrialDue { round, trial } => vec![from(&ROUNDS, text::LOG_TRIAL_DUE.with([round, trial + 1]))],
        Event::Chosen(disk) => vec![from(&RULER, text::LOG_THROW.with([disk.worth.points()]))],
        Event::Launched(disk) => {
            let got = if disk.generation == 0 { text::LOG_GOT_NEW } else { text::LOG_GOT_REUSED };
            vec![from(&FACTORY, got.with([disk.slot])), to(&ADAPTER, text::LOG_PLAY_DISK.with([disk.slot]))]
        }
        Event::Flight(event) => {
            vec![Message::of_action(event, &ADAPTER, manager, text::NAME_DISK.with([event.target.slot]))]
        }
        Event::FlightEnded(disk) => vec![from(&ADAPTER, text::LOG_FLIGHT_OVER.with([disk.slot]))],
        Event::Freed(disk) => vec![to(&FACTORY, text::LOG_FREE_DISK.with([disk.slot]))],
        Event::Judged(hit @ Verdict::Hit(disk)) => {
            vec![from(&JUDGE, verdict(hit)), to(&ADAPTER, text::LOG_STOP_DISK.with([disk.slot]))]
        }
        Event::Judged(miss) => vec![from(&JUDGE, verdict(miss))],
        Event::Hit { disk, total, .. } => {
            vec![to(&SCORE, text::LOG_RECORD_HIT.with([disk.worth.points(), total]))]
        }
        Event::Missed(..) => vec![to(&SCORE, text::LOG_RECORD_MISS)],
        Event::DryFired(_) => vec![to(&GUI, text::END_OUT_OF_SHOTS)],
        Event::Stopped(Phase::Over(Outcome::TimeUp)) => vec![to(&GUI, text::LOG_TIME_UP)],
        Event::Stopped(Phase::Over(_)) => vec![to(&GUI, text::LOG_GAME_OVER)],
        Event::Stopped(_) => vec![to(&GUI, text::LOG_CLEARED)],
        Event::SwarmChanged { freed, launched, created } => swarm_totals(freed, launched, created, manager),
        Event::ManagerChanged(flights) => {
            vec![Message::new(&ADAPTER, manager, text::LOG_MANY_QUEUED.with([flights]))]
        }
        // The other events are only for the view.
        _ => Vec::new(),
    }
}

fn command_name(command: Command) -> Phrase {
    match command {
        Command::Start => text::LOG_START,
        Command::NextRound => text::LOG_NEXT_ROUND,
        Command::Shoot { disk: Some(slot), .. } => text::LOG_SHOOT.with([slot]),
        Command::Shoot { disk: None, .. } => text::LOG_SHOOT_SKY,
        Command::Swarm(size) => text::LOG_SWARM.with([size]),
        Command::Fly(Motion::Kinematic) => text::LOG_KINEMATIC,
        Command::Fly(Motion::Physics) => text::LOG_PHYSICS,
    }
}

pub fn verdict(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Hit(disk) => text::VERDICT_HIT.with([disk.slot]),
        Verdict::Cloaked(disk) => text::VERDICT_CLOAKED.with([disk.slot]),
        Verdict::Miss => text::VERDICT_MISS,
    }
}

fn swarm_totals(freed: u32, launched: u32, created: u32, manager: &'static Part) -> Vec<Message> {
    let mut messages = Vec::new();
    if freed > 0 {
        messages.push(Message::new(manager, &ADAPTER, text::LOG_MANY_ENDED.with([freed])));
        messages.push(Message::new(&CONTROLLER, &FACTORY, text::LOG_MANY_FREED.with([freed])));
    }
    if launched > 0 {
        messages.push(Message::new(
            &FACTORY,
            &CONTROLLER,
            text::LOG_MANY_GOT.with([launched - created, created]),
        ));
        messages.push(Message::new(&CONTROLLER, &ADAPTER, text::LOG_MANY_PLAYED.with([launched])));
        messages.push(Message::new(&ADAPTER, manager, text::LOG_MANY_QUEUED.with([launched])));
    }
    messages
}
