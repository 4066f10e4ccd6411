//! Measuring, wrapping and placing text.

use super::Area;
use crate::engine::colour::{Colour, INK};
use crate::engine::frame::{Frame, Mark};
use crate::engine::picture::Font;
use crate::engine::{Rect, Vec2, vec2};

const LINE_SPACING: f32 = 1.35;
/// From the middle of a line down to its baseline, in ems.
const BASELINE: f32 = 0.37;
/// Text shrinks to fit its place, but no further than this.
const SMALLEST: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
    /// 0 is left, ½ centred, 1 right.
    align: f32,
}

/// A line of text as it was placed.
pub struct Caption {
    pub words: String,
    pub area: Rect,
    pub style: Style,
    /// How many marks lie under it.
    pub layer: usize,
}

impl Style {
    pub fn body(size: f32) -> Self {
        Self { font: Font::Body, size, colour: INK, align: 0.0 }
    }

    pub fn title(size: f32) -> Self {
        Self { font: Font::Title, ..Self::body(size) }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub fn width(self, words: &str) -> f32 {
        words.chars().filter_map(|character| self.font.glyph(character)).map(|(_, ems)| ems * self.size).sum()
    }

    /// The size of `words` when wrapped to `width`.
    pub fn measure(self, words: &str, width: f32) -> Vec2 {
        let lines = self.wrap(words, width);
        let widest = lines.iter().map(|line| self.width(line)).fold(0.0, f32::max);
        vec2(widest.ceil() + 1.0, lines.len() as f32 * self.line_height())
    }

    /// Breaks after spaces, and between Chinese characters unless that strands a mark of punctuation.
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
                (start, used) = (end, 0.0);
            }
            used += self.width(&words[end..next]);
            end = next;
        }
        lines.push(&words[start..]);
        lines
    }

    fn line_height(self) -> f32 {
        (self.size * LINE_SPACING).round()
    }
}

impl Frame {
    /// One line, in the middle of `area`'s height.
    pub fn write(&mut self, words: &str, area: Rect, mut style: Style) {
        let natural = style.width(words);
        if natural > area.w {
            style.size = (style.size * area.w / natural).floor().max(SMALLEST);
        }
        let layer = self.marks.len();
        let area = self.letter(words, vec2(area.x + area.w * style.align, area.center().y), style);
        self.captions.push(Caption { words: words.to_owned(), area, style, layer });
    }

    /// As many lines as it takes, from the top of `area`.
    pub fn paragraph(&mut self, words: &str, mut area: Rect, style: Style) {
        for line in style.wrap(words, area.w) {
            self.write(line, area.cut_top(style.line_height()), style);
        }
    }

    /// Only the glyphs of a line, for words that are part of the picture. Returns where they are.
    pub fn letter(&mut self, words: &str, anchor: Vec2, style: Style) -> Rect {
        let Style { font, size, colour, align } = style;
        let width = style.width(words);
        let area = Rect::new(anchor.x - width * align, anchor.y - size / 2.0, width, size);
        // Starting on a whole screen pixel keeps strokes crisp.
        let mut at =
            (vec2(area.x, anchor.y + size * BASELINE) * self.moment.density).round() / self.moment.density;
        for (picture, advance) in words.chars().filter_map(|character| font.glyph(character)) {
            self.marks.push(Mark::Glyph { picture, at, size, colour });
            at.x += advance * size;
        }
        area
    }
}
