//! Hit UFO's options, and the settings that are read from them.

use crate::addons::options::{GameOptions, Opt, OptionSpec, Options};
use crate::graphics::language::Phrase;

pub const MOST_DISKS: u32 = 100_000;

pub static MODE: OptionSpec = OptionSpec::words("mode", &["rounds", "timed", "swarm"]);
pub static ROUNDS: OptionSpec = OptionSpec::number("rounds", 1, 5, 3);
pub static DISKS: OptionSpec = OptionSpec::number("disks", 1, MOST_DISKS, 1000);
pub static AMMO: OptionSpec = OptionSpec::switch("ammo", true);
pub static MOTION: OptionSpec = OptionSpec::words("motion", &["kinematic", "physics"]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Rounds(u32),
    Timed,
    /// Holds the number of disks that fly at once.
    Swarm(u32),
}

/// How the disks move. The order is the same as that of the words in [`MOTION`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Kinematic,
    Physics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    /// Whether the player can run out of shots. In the course's own game, shots are not limited.
    pub limits_shots: bool,
    pub motion: Motion,
}

impl Mode {
    pub fn is_swarm(self) -> bool {
        matches!(self, Self::Swarm(_))
    }
}

impl Settings {
    pub fn read(options: &Options) -> Self {
        let mode = match MODE.word(options.get(&MODE)) {
            Some("timed") => Mode::Timed,
            Some("swarm") => Mode::Swarm(options.get(&DISKS)),
            _ => Mode::Rounds(options.get(&ROUNDS)),
        };
        let motion = if options.is(&MOTION, "physics") { Motion::Physics } else { Motion::Kinematic };
        Self { mode, limits_shots: options.is(&AMMO, "on") && !mode.is_swarm(), motion }
    }

    pub fn options(self) -> Options {
        let named = |mode| Options::default().with_word(&MODE, mode);
        let ammo = u32::from(self.limits_shots);
        let options = match self.mode {
            Mode::Rounds(rounds) => named("rounds").with(&ROUNDS, rounds).with(&AMMO, ammo),
            Mode::Timed => named("timed").with(&AMMO, ammo),
            Mode::Swarm(disks) => named("swarm").with(&DISKS, disks),
        };
        options.with(&MOTION, self.motion as u32)
    }
}

pub struct UfoOptions;

impl GameOptions for UfoOptions {
    fn list(&self) -> &'static [Opt] {
        static LIST: [Opt; 5] = [&MODE, &ROUNDS, &DISKS, &AMMO, &MOTION];
        &LIST
    }

    fn rules(&self, options: &Options) -> Result<Options, Phrase> {
        Ok(Settings::read(options).options())
    }

    /// A best result is saved under only the options that differ from the course's own game. That game has no
    /// limit on shots and no physics.
    fn best_options(&self, options: &Options) -> Options {
        let mut named = Settings::read(options).options();
        if named.is(&AMMO, "off") {
            named = named.without(&AMMO);
        }
        if named.is(&MOTION, "kinematic") {
            named = named.without(&MOTION);
        }
        named
    }

    fn is_endless(&self, options: &Options) -> bool {
        options.is(&MODE, "swarm")
    }
}
