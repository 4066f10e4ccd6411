//! Converts commands to and from the numbers in a replay code. Never change these numbers, because players
//! have stored codes that use them.

use super::command::Command;
use super::crowd::Crowd;
use crate::addons::replayable::StoredCommand;

const FIRST_CHOOSE: u32 = 6;
const FIRST_FERRY: u32 = 64;
/// A load is stored as four digits in this base: the priests who cannot row, the devils who cannot row, all
/// priests, and all devils.
const LOAD_BASE: u32 = 8;
/// This number and all higher numbers are used for the answers in the quiz.
pub const FIRST_ANSWER: u32 = FIRST_FERRY + LOAD_BASE.pow(4);

pub fn store(command: Command) -> Option<StoredCommand> {
    let number = match command {
        Command::Go => 0,
        Command::Undo => 1,
        Command::Redo => 2,
        Command::Hint => 3,
        Command::Solve => 4,
        Command::StopSolving => 5,
        Command::Choose(figure) => FIRST_CHOOSE + figure as u32,
        Command::Ferry(load) => FIRST_FERRY + store_load(load),
        Command::Graph(_) | Command::OpenLab => return None,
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
        FIRST_FERRY..FIRST_ANSWER => Command::Ferry(read_load(number - FIRST_FERRY)?),
        FIRST_ANSWER.. => return None,
    })
}

fn store_load(load: Crowd) -> u32 {
    let digits = [load.other_priests(), load.other_devils(), load.priests, load.devils];
    digits.into_iter().fold(0, |number, digit| number * LOAD_BASE + digit)
}

fn read_load(number: u32) -> Option<Crowd> {
    let [other_priests, other_devils, priests, devils] =
        [3, 2, 1, 0].map(|place| number / LOAD_BASE.pow(place) % LOAD_BASE);
    let (priest_rowers, devil_rowers) =
        (priests.checked_sub(other_priests)?, devils.checked_sub(other_devils)?);
    Some(Crowd { priests, devils, priest_rowers, devil_rowers })
}
