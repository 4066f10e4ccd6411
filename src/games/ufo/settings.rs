//! Hit UFO's options, and the settings that they give.

use crate::engine::options::{OptionSpec, Options};

pub const MOST_DISKS: u32 = 100_000;

pub static MODE: OptionSpec = OptionSpec::words("mode", &["rounds", "timed", "swarm"]);
pub static ROUNDS: OptionSpec = OptionSpec::number("rounds", 1, 5, 3);
pub static DISKS: OptionSpec = OptionSpec::number("disks", 1, MOST_DISKS, 1000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Rounds(u32),
    Timed,
    /// So many disks at once.
    Swarm(u32),
}

impl Mode {
    pub fn read(options: &Options) -> Self {
        match MODE.word(options.get(&MODE)) {
            Some("timed") => Self::Timed,
            Some("swarm") => Self::Swarm(options.get(&DISKS)),
            _ => Self::Rounds(options.get(&ROUNDS)),
        }
    }

    pub fn options(self) -> Options {
        let named = |mode| Options::default().with_word(&MODE, mode);
        match self {
            Self::Rounds(rounds) => named("rounds").with(&ROUNDS, rounds),
            Self::Timed => named("timed"),
            Self::Swarm(disks) => named("swarm").with(&DISKS, disks),
        }
    }
}
