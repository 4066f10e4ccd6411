//! Turns commands into the numbers of a replay code, and back.

use crate::{Command, Controller};
use priests_and_ufos::prelude::*;

/// The grid has this many points in one world unit.
const GRID: f32 = 16.0;

/// The nearest point that a code can hold.
pub fn on_grid(point: Vec3) -> Vec3 {
    (point * GRID).round().clamp(Vec3::splat(-127.0), Vec3::splat(127.0)) / GRID
}

impl Replayable for Controller {
    fn store(command: Command) -> Option<StoredCommand> {
        Some(match command {
            Command::Draw => StoredCommand { number: 0, point: None },
            Command::Shoot(aim) => {
                StoredCommand { number: 1, point: Some((aim * GRID).to_array().map(|value| value as i8)) }
            }
        })
    }

    fn load(stored: StoredCommand) -> Option<Command> {
        match (stored.number, stored.point) {
            (0, None) => Some(Command::Draw),
            (1, Some(point)) => Some(Command::Shoot(Vec3::from(point.map(f32::from)) / GRID)),
            _ => None,
        }
    }

    fn skip_events(&mut self) {
        self.new_hits.clear();
    }
}
