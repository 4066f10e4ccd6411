//! Colours, and the palette that scenery and controls share.

/// Red, green, blue and alpha. The colour is not premultiplied by the alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Colour(pub [u8; 4]);

pub const WHITE: Colour = Colour::hex(0xffffff);
pub const PAPER: Colour = Colour::hex(0xfbf3e2);
pub const SAND: Colour = Colour::hex(0xecdfc3);
pub const INK: Colour = Colour::hex(0x22333b);
pub const FADED_INK: Colour = Colour::hex(0x52605f);
pub const VERMILION: Colour = Colour::hex(0xb9341d);
pub const JADE: Colour = Colour::hex(0x1f6b5e);
pub const GOLD: Colour = Colour::hex(0xf2b544);

impl From<macroquad::color::Color> for Colour {
    fn from(colour: macroquad::color::Color) -> Self {
        Self(colour.into())
    }
}

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The same colour with its alpha multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    pub fn is_solid(self) -> bool {
        self.0[3] == u8::MAX
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        self.mix_bytes(other, (255.0 * share + 0.5) as u8)
    }

    /// Like `mix`, but `share` goes from 0 to 255. Integers are faster when every pixel of a picture is
    /// mixed.
    pub fn mix_bytes(self, other: Self, share: u8) -> Self {
        let between = |channel: usize| {
            let (from, to, share) =
                (u32::from(self.0[channel]), u32::from(other.0[channel]), u32::from(share));
            ((from * (255 - share) + to * share + 127) / 255) as u8
        };
        Self([between(0), between(1), between(2), between(3)])
    }
}
