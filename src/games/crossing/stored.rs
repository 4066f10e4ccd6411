//! Commands as replay codes hold them. These numbers are released, so they never change.

use super::command::Command;
use super::rules::Crowd;
use crate::engine::game::StoredCommand;

const FIRST_CHOOSE: u32 = 6;
const FIRST_FERRY: u32 = 64;
/// A load is two digits in this base: priests, then devils.
const LOAD_BASE: u32 = 8;
const END: u32 = FIRST_FERRY + LOAD_BASE * LOAD_BASE;

pub fn store(command: Command) -> Option<StoredCommand> {
    let number = match command {
        Command::Go => 0,
        Command::Undo => 1,
        Command::Redo => 2,
        Command::Hint => 3,
        Command::Solve => 4,
        Command::StopSolving => 5,
        Command::Choose(figure) => FIRST_CHOOSE + figure as u32,
        Command::Ferry(load) => FIRST_FERRY + LOAD_BASE * load.priests + load.devils,
        Command::Graph(_) => return None,
    };
    Some(StoredCommand { number, point: None })
}

pub fn load(StoredCommand { number, point }: StoredCommand) -> Option<Command> {
    Some(match number {
        _ if point.is_some() => return None,
        0 => Command::Go,
        1 => Command::Undo,
        2 => Command::Redo,
        3 => Command::Hint,
        4 => Command::Solve,
        5 => Command::StopSolving,
        FIRST_CHOOSE..FIRST_FERRY => Command::Choose((number - FIRST_CHOOSE) as usize),
        FIRST_FERRY..END => {
            let load = number - FIRST_FERRY;
            Command::Ferry(Crowd { priests: load / LOAD_BASE, devils: load % LOAD_BASE })
        }
        END.. => return None,
    })
}
