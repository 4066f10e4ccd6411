//! How text looks, how wide it is, and where its lines break.

use super::colour::{Colour, FADED_INK, INK};
use super::picture::Font;
use crate::engine::{Vec2, vec2};

const LINE_SPACING: f32 = 1.35;

#[derive(Clone, Copy)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
    /// 0 puts the text on the left, 0.5 in the middle, and 1 on the right.
    pub align: f32,
}

impl Style {
    pub fn body(size: f32) -> Self {
        Self { font: Font::Body, size, colour: INK, align: 0.0 }
    }

    pub fn title(size: f32) -> Self {
        Self { font: Font::Title, ..Self::body(size) }
    }

    /// Smaller and paler, for a note beside text of this `size`.
    pub fn note(size: f32) -> Self {
        Self::body((0.8 * size).round().max(10.0)).coloured(FADED_INK)
    }

    /// Takes our `Colour` or macroquad's `Color`.
    pub fn coloured(self, colour: impl Into<Colour>) -> Self {
        Self { colour: colour.into(), ..self }
    }

    pub fn in_font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub fn width(self, words: &str) -> f32 {
        words.chars().map(|character| self.font.glyph_or_fallback(character).advance * self.size).sum()
    }

    /// The size of `words` when wrapped to `width`.
    pub fn measure(self, words: &str, width: f32) -> Vec2 {
        let lines = self.wrap(words, width);
        let widest = lines.iter().map(|line| self.width(line)).fold(0.0, f32::max);
        vec2(widest.ceil() + 1.0, lines.len() as f32 * self.line_height())
    }

    /// Breaks lines after spaces and between Chinese characters. A punctuation mark stays with its neighbour.
    pub fn wrap(self, words: &str, width: f32) -> Vec<&str> {
        let is_chinese = |character: char| character >= '\u{2e80}';
        let may_break = |before: char, after: char| {
            let stranded = "，。、：；！？）”".contains(after) || "（“".contains(before);
            !stranded && after != ' ' && (before == ' ' || is_chinese(before) || is_chinese(after))
        };
        let pairs = words.chars().zip(words.char_indices().skip(1));
        let breaks = pairs.filter(|&(before, (_, after))| may_break(before, after)).map(|(_, (at, _))| at);
        let mut lines = Vec::new();
        let (mut start, mut end, mut used) = (0, 0, 0.0);
        for next in breaks.chain([words.len()]) {
            if end > start && used + self.width(words[end..next].trim_end()) > width {
                lines.push(words[start..end].trim_end());
                start = end;
                used = 0.0;
            }
            used += self.width(&words[end..next]);
            end = next;
        }
        lines.push(&words[start..]);
        lines
    }

    pub fn line_height(self) -> f32 {
        (self.size * LINE_SPACING).round()
    }
}
