//! A tile is a state drawn as a small box: the river, the boat, and who is on the bank.

use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::art;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::layout::outward;
use crate::games::crossing::rules::{Puzzle, Side, State};
use crate::graphics::colour::{Colour, GOLD, INK, JADE, PAPER, SAND, VERMILION, WHITE};
use crate::graphics::frame::Canvas;
use crate::graphics::layout::Area;
use crate::graphics::style::Style;

/// In a window of 1920×1080 this is just over 32 screen pixels.
pub const TEXT_SIZE: f32 = 18.5;
pub const WATER: Colour = Colour::hex(0x9ed3cc);
const HEIGHT: f32 = 48.0;
const ICON: f32 = 17.0;
/// From the priests' count to the devils' count under it.
const ONE_LINE_DOWN: Vec2 = vec2(0.0, 23.0);

#[derive(Clone, Copy, PartialEq)]
pub enum TileLook {
    Plain,
    /// The state that the player or the search is in.
    Current,
    /// A state that the player or the search can go to next.
    Reachable,
    /// A reachable state with a question mark in place of its contents.
    Hidden,
    /// A neighbour that the search did not add.
    Faded,
}

/// Draws the states of one puzzle at one scale.
#[derive(Clone, Copy)]
pub struct Tiles {
    pub puzzle: Puzzle,
    pub scale: f32,
    /// Whether the goal bank is drawn too. The start bank alone is enough to tell states apart.
    pub has_both_banks: bool,
}

impl Tiles {
    /// Tiles at scale 1 that show only the start bank.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, scale: 1.0, has_both_banks: false }
    }

    pub fn style(self) -> Style {
        Style::body(TEXT_SIZE * self.scale)
    }

    pub fn size(self) -> Vec2 {
        let banks = if self.has_both_banks { 2.0 } else { 1.0 };
        vec2(banks * self.bank_width() + self.river_width(), HEIGHT * self.scale)
    }

    fn bank_width(self) -> f32 {
        self.count_width(self.puzzle.everyone.priests) + 4.0 * self.scale
    }

    fn river_width(self) -> f32 {
        (if self.has_both_banks { 30.0 } else { 20.0 }) * self.scale
    }

    pub fn load_width(self) -> f32 {
        self.count_width(self.puzzle.seats) + 2.0 * self.scale
    }

    /// The width of a count of up to `most` figures, with its icon and its rowers.
    fn count_width(self, most: u32) -> f32 {
        let digits = if most >= 10 { 21.0 } else { 11.0 };
        let rowers = if self.puzzle.limits_rowers() { digits + 14.0 } else { 0.0 };
        (ICON + digits + rowers) * self.scale
    }

    pub fn draw_state(self, state: State, look: TileLook, centre: Vec2, canvas: &mut Canvas) {
        let (area, radius) = (Rect::around(centre, self.size()), 8.0 * self.scale);
        let (border, width, fill) = match look {
            TileLook::Reachable | TileLook::Hidden => (JADE, 2.5, WHITE),
            TileLook::Current => (VERMILION, 4.0, GOLD.mix(WHITE, 0.55)),
            TileLook::Plain | TileLook::Faded => (SAND.mix(INK, 0.3), 1.0, SAND),
        };
        canvas.panel(area.inset(-width * self.scale), radius + width * self.scale, border);
        canvas.panel(area, radius, fill);
        if look == TileLook::Hidden {
            canvas.draw_text("?", centre, self.style().coloured(JADE).centred());
            return;
        }

        let mut rest = area;
        let start_bank = rest.cut_right(self.bank_width());
        let river = rest.cut_right(self.river_width()).inset(1.5 * self.scale);
        canvas.panel(river, radius, WATER);
        self.draw_crowd(state.on_start, vec2(start_bank.x, centre.y), canvas);
        if self.has_both_banks {
            let left = vec2(area.x + 2.0 * self.scale, centre.y);
            self.draw_crowd(self.puzzle.crowd_on(Side::Goal, state), left, canvas);
            // A dark line marks the boat's bank, because the boat alone is hard to place at a small scale.
            let to_bank = Vec2::X * outward(state.boat) * self.scale;
            let line = Rect::around(centre + 13.0 * to_bank, vec2(3.0 * self.scale, river.h));
            canvas.panel(line, 0.0, GOLD.mix(INK, 0.5));
            canvas.icon(art::ICON_BOAT, centre + 3.5 * to_bank, ICON * self.scale, INK);
        } else if state.boat == Side::Start {
            canvas.icon(art::ICON_BOAT, river.center(), ICON * self.scale, INK);
        } else if state == State::GOAL {
            canvas.icon(art::ICON_FLAG, river.center(), ICON * self.scale, VERMILION);
        }
        if look == TileLook::Faded {
            canvas.panel(area, radius, PAPER.faded(0.4));
        }
    }

    fn draw_crowd(self, crowd: Crowd, left: Vec2, canvas: &mut Canvas) {
        self.draw_counts(crowd, false, left, ONE_LINE_DOWN * self.scale, canvas);
    }

    /// Draws who is in the boat, just left of the state whose middle is `centre`.
    pub fn draw_load(self, load: Crowd, centre: Vec2, canvas: &mut Canvas) {
        let left = centre - Vec2::X * (self.size().x / 2.0 + self.load_width() + 2.0);
        self.draw_counts(load, true, left, ONE_LINE_DOWN * self.scale, canvas);
    }

    /// Draws the number of priests and the number of devils, `apart` from each other and on either side of `at`.
    pub fn draw_counts(self, crowd: Crowd, skips_zero: bool, at: Vec2, apart: Vec2, canvas: &mut Canvas) {
        let kinds = [
            (art::ICON_PRIEST, INK, crowd.priests, crowd.priest_rowers, at - apart / 2.0),
            (art::ICON_DEVIL, VERMILION, crowd.devils, crowd.devil_rowers, at + apart / 2.0),
        ];
        let size = ICON * self.scale;
        for (icon, colour, count, rowers, left) in kinds {
            if count == 0 && skips_zero {
                continue;
            }
            let colour = if count == 0 { colour.faded(0.3) } else { colour };
            canvas.icon(icon, left + Vec2::X * size / 2.0, size, colour);
            let number = canvas.draw_text(&count.to_string(), left + Vec2::X * size, self.style());
            if self.puzzle.limits_rowers() && rowers > 0 {
                let oar = vec2(number.right() + 8.0 * self.scale, left.y);
                canvas.icon(art::ICON_OAR, oar, size, JADE);
                let style = self.style().coloured(JADE);
                canvas.draw_text(&rowers.to_string(), oar + Vec2::X * 6.0 * self.scale, style);
            }
        }
    }

    /// Draws a line of text under the state whose middle is `centre`.
    pub fn draw_caption(self, words: &str, centre: Vec2, style: Style, canvas: &mut Canvas) {
        canvas.draw_text(words, centre + Vec2::Y * (HEIGHT / 2.0 + 13.0) * self.scale, style.centred());
    }

    /// Draws white text on a small coloured label, such as on the corner of a state.
    pub fn draw_tag(self, words: &str, at: Vec2, colour: Colour, canvas: &mut Canvas) {
        let style = self.style().coloured(WHITE).centred();
        let size = vec2(style.width(words), 0.0).max(Vec2::splat(15.0 * self.scale)) + 5.0 * self.scale;
        canvas.panel(Rect::around(at, size), size.y, colour);
        canvas.draw_text(words, at, style);
    }
}
