//! The words for what passes between the parts of this game, as the X-ray tells it.

use super::command::Command;
use super::judge::Verdict;
use super::settings::Motion;
use crate::engine::log::{MessageLog, Part};
use crate::engine::pool::{Handle, PoolCounts};
use crate::engine::texts::{Phrase, Text};

pub fn name(disk: Handle) -> Phrase {
    Text::NameDisk.with([disk.slot])
}

pub fn command(command: Command, log: &mut MessageLog) {
    let words = match command {
        Command::Start => Text::LogStart.into(),
        Command::NextRound => Text::LogNextRound.into(),
        Command::Shoot { disk: Some(slot), .. } => Text::LogShoot.with([slot]),
        Command::Shoot { disk: None, .. } => Text::LogShootSky.into(),
        Command::Swarm(size) => Text::LogSwarm.with([size]),
        Command::Fly(Motion::Kinematic) => Text::LogKinematic.into(),
        Command::Fly(Motion::Physics) => Text::LogPhysics.into(),
    };
    log.note_about(Part::Gui, Part::Controller, Text::LogCommand, words);
}

pub fn verdict(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Hit(disk) => Text::VerdictHit.with([disk.slot]),
        Verdict::Cloaked(disk) => Text::VerdictCloaked.with([disk.slot]),
        Verdict::Miss => Text::VerdictMiss.into(),
    }
}

/// What a large swarm has just done, in sum. `manager` flies it.
pub fn swarm_totals(before: PoolCounts, after: PoolCounts, manager: Part, log: &mut MessageLog) {
    let launched = (after.handed_out - before.handed_out) as u32;
    let created = (after.created - before.created) as u32;
    let freed = before.in_use as u32 + launched - after.in_use as u32;
    if freed > 0 {
        log.note(manager, Part::Adapter, Text::LogManyEnded.with([freed]));
        log.note(Part::Controller, Part::Factory, Text::LogManyFreed.with([freed]));
    }
    if launched > 0 {
        log.note(Part::Factory, Part::Controller, Text::LogManyGot.with([launched - created, created]));
        log.note(Part::Controller, Part::Adapter, Text::LogManyPlayed.with([launched]));
        log.note(Part::Adapter, manager, Text::LogManyQueued.with([launched]));
    }
}
