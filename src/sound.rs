//! Sounds, written as lists of notes. Each game defines its own sounds, and the platform synthesises and
//! plays them.
//!
//! A pitch is a position in one pentatonic (five-note) scale, where 0 is the G above middle C. All sounds use
//! this scale, so any two of them sound good together.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instrument {
    Pluck(i32),
    WoodBlock(i32),
    Gong(i32),
    /// A bubble in water. Its pitch is in hertz.
    Bubble(f32),
    /// Moving air or water. Its pitch goes from the first number to the second, in hertz.
    Whoosh(f32, f32),
    /// The samples of a file: see [`crate::assets::sound`].
    Recording(&'static [f32]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    /// When the note starts. Both `start` and `length` are in seconds.
    pub start: f32,
    pub length: f32,
    pub volume: f32,
}

pub type Sound = &'static [Note];

/// A sound, and how it is to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// Plays the sound higher by this many notes of the scale.
    pub raised: i32,
    /// The amount of echo, as in a Unity reverb zone: 0 in the open air, and 1 in the middle of a cave.
    pub echo: f32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, raised: 0, echo: 0.0 }
    }
}

impl Instrument {
    /// Creates a note of `length` seconds that starts at once, at full volume.
    pub const fn lasting(self, length: f32) -> Note {
        Note { instrument: self, start: 0.0, length, volume: 1.0 }
    }
}

impl Note {
    pub const fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub const fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }
}

/// A note on a plucked string, for use in a tune.
pub const fn string(degree: i32, start: f32) -> Note {
    Instrument::Pluck(degree).lasting(1.0).at(start).volume(0.4)
}

pub const CLICK: Sound = &[Instrument::WoodBlock(7).lasting(0.07).volume(0.3)];

pub const REFUSAL: Sound = &[
    Instrument::WoodBlock(-1).lasting(0.14).volume(0.4),
    Instrument::WoodBlock(-3).lasting(0.2).at(0.11).volume(0.4),
];

pub const WIN: Sound = &[
    string(0, 0.0),
    string(1, 0.075),
    string(2, 0.15),
    string(3, 0.225),
    string(4, 0.3),
    string(5, 0.375),
    string(7, 0.52),
    string(10, 0.68),
    Instrument::Gong(-5).lasting(1.8).at(0.68).volume(0.35),
];

pub const LOSS: Sound = &[
    string(2, 0.0),
    string(1, 0.2),
    string(0, 0.4),
    string(-1, 0.6),
    Instrument::Gong(-6).lasting(1.8).at(0.6).volume(0.45),
];
