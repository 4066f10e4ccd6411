//! A sound is a list of notes. A game writes its own sounds, and the platform turns them into samples and plays them.
//!
//! A pitch is a step of one five-note scale, counted from the G above middle C. So any two tunes sound good together.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instrument {
    Pluck(i32),
    WoodBlock(i32),
    Gong(i32),
    /// Its pitch is in hertz.
    Bubble(f32),
    /// Air or water, gliding from one pitch in hertz to another.
    Whoosh(f32, f32),
    /// The samples of a file: see [`crate::assets::sound`].
    Recording(&'static [f32]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    /// `start` and `length` are in seconds.
    pub start: f32,
    pub length: f32,
    pub volume: f32,
}

pub type Sound = &'static [Note];

/// A sound, and how it is to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// Plays every note this many steps of the scale higher. It does not change a recording.
    pub raised: i32,
    /// How much echo there is, as in a reverb zone: 0 in the open air, 1 in the middle of a cave.
    pub echo: f32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, raised: 0, echo: 0.0 }
    }
}

impl Instrument {
    /// A note that starts at once, at full volume.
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

/// One plucked note of a tune.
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
