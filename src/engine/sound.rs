//! The sounds that a scene can ask for. The platform synthesises and plays them.

/// What is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A button is pressed.
    Click,
    /// A move is refused.
    Refusal,
    /// A figure hops.
    Step,
    /// One stroke of the oar.
    Oar,
    /// The boat touches the bank.
    Dock,
    /// A trial of disks is thrown.
    Launch,
    Shot,
    /// A disk bursts; the more points, the higher the pitch.
    Hit {
        points: u32,
    },
    /// A round begins or is cleared.
    Round,
    Win,
    Loss,
}

/// A sound, and where it is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// How deep in a reverb zone: 0 in the open air, 1 in the middle of a cave.
    pub echo: f32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, echo: 0.0 }
    }
}
