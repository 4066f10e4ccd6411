//! A state as a small box: who is on the start bank, and the boat if it is there too.

use super::shown::Shown;
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::art;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::problem::Node;
use crate::games::crossing::rules::{Puzzle, Side, State};
use crate::games::crossing::search::Strategy;
use crate::graphics::colour::{Colour, FADED_INK, GOLD, INK, JADE, PAPER, SAND, VERMILION, WHITE};
use crate::graphics::frame::{Canvas, Control, ControlId, Role};
use crate::graphics::layout::Area;
use crate::graphics::style::Style;
use crate::graphics::ui::Ui;
use crate::lab::command::LabCommand;
use crate::lab::text;

/// At 1920×1080 this is just over 32 screen pixels.
pub const TYPE: f32 = 18.5;
pub const WATER: Colour = Colour::hex(0x9ed3cc);
const HEIGHT: f32 = 48.0;
const RIVER: f32 = 18.0;
const ICON: f32 = 17.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Frontier,
    Explored,
    InHand,
    ThrownOut,
}

/// Draws the states of one puzzle at one scale.
#[derive(Clone, Copy)]
pub struct Tiles {
    pub puzzle: Puzzle,
    pub scale: f32,
}

impl Tiles {
    pub fn style(self) -> Style {
        Style::body(TYPE * self.scale)
    }

    /// The width of the widest count of up to `most`, with its icon.
    fn count_width(self, most: u32) -> f32 {
        let digits = if most >= 10 { 21.0 } else { 11.0 };
        let rowers = if self.puzzle.oars_matter() { digits + 14.0 } else { 0.0 };
        (ICON + digits + rowers) * self.scale
    }

    pub fn size(self) -> Vec2 {
        vec2(self.count_width(self.puzzle.everyone.priests) + (RIVER + 6.0) * self.scale, HEIGHT * self.scale)
    }

    pub fn load_width(self) -> f32 {
        self.count_width(self.puzzle.seats) + 2.0 * self.scale
    }

    pub fn state(self, state: State, look: Look, centre: Vec2, canvas: &mut Canvas) {
        let (area, radius) = (Rect::around(centre, self.size()), 8.0 * self.scale);
        let (rim, width, fill) = match look {
            Look::Frontier => (JADE, 2.5, WHITE),
            Look::InHand => (VERMILION, 4.0, GOLD.mix(WHITE, 0.55)),
            Look::Explored | Look::ThrownOut => (SAND.mix(INK, 0.3), 1.0, SAND),
        };
        canvas.panel(area.inset(-width * self.scale), radius + width * self.scale, rim);
        canvas.panel(area, radius, fill);
        let mut bank = area;
        let river = bank.cut_left((RIVER + 2.0) * self.scale).inset(1.5 * self.scale);
        canvas.panel(river, radius, WATER);
        if state.boat == Side::Start {
            canvas.icon(art::ICON_BOAT, river.center(), RIVER * self.scale, INK);
        }
        self.counts(state.on_start, false, vec2(bank.x, centre.y), canvas);
        if look == Look::ThrownOut {
            canvas.panel(area, radius, PAPER.faded(0.4));
        } else if state == State::GOAL {
            canvas.icon(art::ICON_FLAG, river.center(), ICON * self.scale, VERMILION);
        }
    }

    /// Who is in the boat, just left of the state whose middle is `centre`.
    pub fn load(self, load: Crowd, centre: Vec2, canvas: &mut Canvas) {
        self.counts(load, true, centre - Vec2::X * (self.size().x / 2.0 + self.load_width() + 2.0), canvas);
    }

    /// Priests above and devils below. An oar counts those of them who can row.
    fn counts(self, crowd: Crowd, skips_zero: bool, left: Vec2, canvas: &mut Canvas) {
        let rows = [
            (art::ICON_PRIEST, INK, crowd.priests, crowd.priest_rowers, -11.5),
            (art::ICON_DEVIL, VERMILION, crowd.devils, crowd.devil_rowers, 11.5),
        ];
        for (icon, tint, count, rowers, down) in rows.into_iter().filter(|row| row.2 > 0 || !skips_zero) {
            let at = left + vec2(ICON / 2.0, down) * self.scale;
            canvas.icon(icon, at, ICON * self.scale, if count == 0 { tint.faded(0.3) } else { tint });
            let written =
                canvas.draw_text(&count.to_string(), at + Vec2::X * ICON / 2.0 * self.scale, self.style());
            if self.puzzle.oars_matter() && rowers > 0 {
                let at = vec2(written.right() + 8.0 * self.scale, at.y);
                canvas.icon(art::ICON_OAR, at, ICON * self.scale, JADE);
                canvas.draw_text(
                    &rowers.to_string(),
                    at + Vec2::X * 6.0 * self.scale,
                    self.style().coloured(JADE),
                );
            }
        }
    }

    /// A line under the state whose middle is `centre`.
    pub fn caption(self, words: &str, centre: Vec2, style: Style, canvas: &mut Canvas) {
        canvas.draw_text(words, centre + Vec2::Y * (HEIGHT / 2.0 + 13.0) * self.scale, style.centred());
    }

    /// The step at which a state was expanded, on its corner.
    pub fn number(self, step: usize, centre: Vec2, canvas: &mut Canvas) {
        let (words, style) = (step.to_string(), self.style().coloured(WHITE).centred());
        let at = centre + vec2(-self.size().x / 2.0 + 4.0 * self.scale, -self.size().y / 2.0);
        let size = vec2(style.width(&words), 0.0).max(Vec2::splat(15.0 * self.scale)) + 5.0 * self.scale;
        canvas.panel(Rect::around(at, size), size.y, FADED_INK);
        canvas.draw_text(&words, at, style);
    }

    /// Makes the frontier's state at `place` an answer of the quiz. Call it before drawing the state.
    pub fn offer(self, name: &'static str, shown: &Shown, place: usize, area: Rect, ui: &mut Ui<LabCommand>) {
        let (search, frame) = (shown.search, &mut *ui.frame);
        let node = search.frontier[place];
        // Each step has controls of its own, so that a double click is one answer.
        let id = ControlId { name, index: (search.steps_taken() * 10_000 + place) as u32 };
        if frame.info.focused == Some(id) || frame.info.hovered == Some(id) {
            frame.canvas.focus_ring(Rect::around(area.center(), self.size()).inset(-2.0), 8.0 * self.scale);
        }
        let mut phrases = shown.describe(node.state);
        phrases.push(text::SAY_LAB_COSTS.with([node.g, node.h]));
        phrases.extend(
            node.parent.map(|(step, load)| {
                text::SAY_LAB_FOUND_BY.with([step as u32 + 1, load.priests, load.devils])
            }),
        );
        let label = frame.info.language.say_all(&phrases);
        ui.add(
            Control::new(id, Role::Button, area, label),
            LabCommand::Answer { place, seen: Some(search.steps_taken()) },
        );
    }
}

/// The numbers that a strategy chooses by.
pub fn costs(strategy: Strategy, Node { g, h, .. }: Node) -> String {
    match strategy {
        Strategy::BreadthFirst | Strategy::DepthFirst => format!("g={g}"),
        Strategy::Greedy => format!("h={h}"),
        Strategy::AStar => format!("{g}+{h}={}", g + h),
    }
}
