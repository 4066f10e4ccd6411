//! The help that the shell gives to any game: the X-ray and slow play.

use super::play::Play;
use crate::addons::options::{HELP, Options, XRAY};
use crate::engine::scene::{InputMode, Status};
use crate::xray::{Xray, XrayCommand};

const SLOW_PLAY_RATE: f64 = 0.5;

pub struct Help {
    /// None while it is closed.
    pub xray: Option<Xray>,
    pub slow_play: bool,
}

impl Help {
    pub fn new(options: &Options) -> Self {
        let opens_with_xray = options.is(&XRAY, "on") && options.is(&HELP, "on");
        Self { xray: opens_with_xray.then(Xray::default), slow_play: false }
    }

    /// Returns how many steps the game was taken on.
    pub fn change_xray(&mut self, command: XrayCommand, play: &mut Play) -> u32 {
        match (&mut self.xray, command) {
            (None, XrayCommand::Toggle) => self.xray = Some(Xray::default()),
            (Some(_), XrayCommand::Toggle) => self.xray = None,
            (Some(xray), command) => return xray.execute(command, play),
            (None, _) => {}
        }
        0
    }

    /// Game seconds to a real second.
    pub fn rate(&self, status: Status) -> f64 {
        let slowed = if self.is_slowing(status) { SLOW_PLAY_RATE } else { 1.0 };
        slowed * self.xray.as_ref().map_or(1.0, Xray::rate)
    }

    /// Before the game has begun, neither tells the player anything.
    pub fn is_in_force(&self, status: Status) -> bool {
        !status.waiting && (self.xray.is_some() || self.is_slowing(status))
    }

    fn is_slowing(&self, status: Status) -> bool {
        self.slow_play && status.input != InputMode::Choosing
    }
}
