//! The time of day. The landscape's colours are those of the morning. Other times of day tint these colours.

use crate::graphics::colour::{Colour, WHITE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Dawn,
    Morning,
    Afternoon,
    Sunset,
    Dusk,
}

impl Light {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dawn => "dawn",
            Self::Morning => "morning",
            Self::Afternoon => "afternoon",
            Self::Sunset => "sunset",
            Self::Dusk => "dusk",
        }
    }

    /// The colour of the light. Sprites are multiplied by this colour.
    pub fn tint(self) -> Colour {
        match self {
            Self::Dawn => Colour::hex(0xf8ecfa),
            Self::Morning => WHITE,
            Self::Afternoon => Colour::hex(0xfff4d4),
            Self::Sunset => Colour::hex(0xf8d4cc),
            Self::Dusk => Colour::hex(0x88a4d0),
        }
    }

    /// The colour of the haze, which is mixed into things that are far away.
    fn haze(self) -> Colour {
        match self {
            Self::Dawn => Colour::hex(0xffd0d8),
            Self::Morning => WHITE,
            Self::Afternoon => Colour::hex(0xffe0a0),
            Self::Sunset => Colour::hex(0xff9670),
            Self::Dusk => Colour::hex(0x3a3a80),
        }
    }

    /// Returns how a colour of the land looks at this time of day.
    pub fn on_land(self, colour: Colour) -> Colour {
        self.with_haze(colour, if self == Self::Dusk { 0.2 } else { 0.08 })
    }

    /// Like [`Self::on_land`], but with more haze, because the sky and the hills are farther away.
    pub fn on_sky(self, colour: Colour) -> Colour {
        self.with_haze(colour, 0.42)
    }

    fn with_haze(self, colour: Colour, amount: f32) -> Colour {
        if self == Self::Morning {
            return colour;
        }
        let lit =
            |channel: usize| (u32::from(colour.0[channel]) * u32::from(self.tint().0[channel]) / 255) as u8;
        let [red, green, blue, _] = Colour([0, 1, 2, 3].map(lit)).mix(self.haze(), amount).0;
        Colour([red, green, blue, colour.0[3]])
    }
}
