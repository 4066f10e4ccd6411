//! The words for what passes between the parts of this game, as the X-ray tells it.

use super::command::Command;
use super::judge::Verdict;
use super::settings::Motion;
use super::text;
use crate::engine::pool::{Handle, PoolCounts};
use crate::graphics::language::Phrase;
use crate::xray::log::{MessageLog, Part};

pub fn name(disk: Handle) -> Phrase {
    text::NAME_DISK.with([disk.slot])
}

pub fn command(command: Command, log: &mut MessageLog) {
    let words = match command {
        Command::Start => text::LOG_START,
        Command::NextRound => text::LOG_NEXT_ROUND,
        Command::Shoot { disk: Some(slot), .. } => text::LOG_SHOOT.with([slot]),
        Command::Shoot { disk: None, .. } => text::LOG_SHOOT_SKY,
        Command::Swarm(size) => text::LOG_SWARM.with([size]),
        Command::Fly(Motion::Kinematic) => text::LOG_KINEMATIC,
        Command::Fly(Motion::Physics) => text::LOG_PHYSICS,
    };
    log.note_about(Part::Gui, Part::Controller, text::LOG_COMMAND, words);
}

pub fn verdict(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Hit(disk) => text::VERDICT_HIT.with([disk.slot]),
        Verdict::Cloaked(disk) => text::VERDICT_CLOAKED.with([disk.slot]),
        Verdict::Miss => text::VERDICT_MISS,
    }
}

/// What a large swarm has just done, in sum. `manager` flies it.
pub fn swarm_totals(before: PoolCounts, after: PoolCounts, manager: Part, log: &mut MessageLog) {
    let launched = (after.handed_out - before.handed_out) as u32;
    let created = (after.created - before.created) as u32;
    let freed = before.in_use as u32 + launched - after.in_use as u32;
    if freed > 0 {
        log.note(manager, Part::Adapter, text::LOG_MANY_ENDED.with([freed]));
        log.note(Part::Controller, Part::Factory, text::LOG_MANY_FREED.with([freed]));
    }
    if launched > 0 {
        log.note(Part::Factory, Part::Controller, text::LOG_MANY_GOT.with([launched - created, created]));
        log.note(Part::Controller, Part::Adapter, text::LOG_MANY_PLAYED.with([launched]));
        log.note(Part::Adapter, manager, text::LOG_MANY_QUEUED.with([launched]));
    }
}
