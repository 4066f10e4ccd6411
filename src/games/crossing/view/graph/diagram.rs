//! Draws states and edges in a window that the player can pan and zoom.

use super::tile::{TileLook, Tiles};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::rules::State;
use crate::graphics::colour::{Colour, FADED_INK, JADE, VERMILION};
use crate::graphics::frame::{Canvas, Frame, Graphic, PanLimits};
use crate::graphics::layout::Area;
use crate::graphics::ui::Pan;
use std::ops::RangeInclusive;

/// Below this scale nobody could read a state, so it is drawn as a plain mark.
const READABLE_SCALE: f32 = 0.3;

/// The width and the colour of an edge.
pub type Stroke = (f32, Colour);

/// Where the states of a graph are, at scale 1.
pub struct Layout {
    pub tiles: Tiles,
    /// The middle of each state. The first state is at (0, 0).
    pub positions: Vec<Vec2>,
    /// The room that one state needs, measured from its middle.
    pub cell: Rect,
    /// The way in which the graph grows from its first state: `Vec2::X` or `Vec2::Y`.
    pub direction: Vec2,
    /// The last part of each edge is straight for this length, which leaves room for a label.
    pub label_length: f32,
}

/// A layout as it appears in one frame. A state is known by its index in the layout.
pub struct Diagram<'a> {
    layout: &'a Layout,
    /// These have the scale of this frame.
    pub tiles: Tiles,
    window: Rect,
    /// Where the first state is on the screen.
    origin: Vec2,
    /// Pixels for each unit of the layout, across and down.
    stretch: Vec2,
}

impl<'a> Diagram<'a> {
    /// Until the player zooms, the graph takes the largest of the `usual_scales` at which it fits.
    /// Everything that is drawn before [`Self::end`] is clipped to the window.
    pub fn begin(
        layout: &'a Layout,
        pan: &Pan,
        usual_scales: RangeInclusive<f32>,
        window: Rect,
        frame: &mut Frame,
    ) -> Self {
        let cells = layout.positions.iter().map(|&position| layout.cell.offset(position));
        let bounds = cells.fold(layout.cell, Rect::combine_with);
        let fitting_scale = (window.size() / bounds.size()).min_element().min(*usual_scales.end());
        let scale = pan.scale(fitting_scale.max(*usual_scales.start()), fitting_scale);
        let mut stretch = Vec2::splat(scale);
        if scale < READABLE_SCALE {
            // Plain marks need not keep their shape, so a tall or long graph is spread over the window.
            stretch = (window.size() / bounds.size()).max(stretch).min(Vec2::ONE);
        }

        // A graph that is smaller than the window cannot move. It stays at the edge that it grows from.
        let visible = window.size() / stretch;
        let spare = (visible - bounds.size()).max(Vec2::ZERO);
        let shift = if layout.direction == Vec2::X { spare } else { vec2(0.0, spare.y) };
        let centres = Rect::around(bounds.center() + shift / 2.0, (bounds.size() - visible).max(Vec2::ZERO));
        let centre = pan.centre(PanLimits { centres, scale, fitting_scale }, frame);

        frame.targets.drag_area = Some(window);
        frame.canvas.graphics.push(Graphic::Clip(Some(window)));
        let origin = window.center() - centre * stretch;
        Self { layout, tiles: Tiles { scale, ..layout.tiles }, window, origin, stretch }
    }

    pub fn end(&self, canvas: &mut Canvas) {
        canvas.graphics.push(Graphic::Clip(None));
    }

    pub fn is_readable(&self) -> bool {
        self.tiles.scale >= READABLE_SCALE
    }

    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.stretch
    }

    /// The middle of a state on the screen.
    pub fn position(&self, index: usize) -> Vec2 {
        self.to_screen(self.layout.positions[index])
    }

    /// The states that are in the window, or close to it.
    pub fn visible_states(&self) -> impl Iterator<Item = usize> {
        let near = self.window.inset(-2.0 * self.tiles.size().x);
        (0..self.layout.positions.len()).filter(move |&index| near.contains(self.position(index)))
    }

    /// `from` is the state that is nearer to the start.
    pub fn draw_edge(&self, from: usize, to: usize, (width, colour): Stroke, canvas: &mut Canvas) {
        let Layout { direction, label_length, .. } = *self.layout;
        let to_side = direction * self.tiles.size() / 2.0;
        let (from, to) = (self.position(from) + to_side, self.position(to) - to_side);
        if !Rect::around(from.midpoint(to), (to - from).abs() + 2.0).overlaps(&self.window) {
            return;
        }
        let width = (width * self.tiles.scale).max(width / 2.0).max(1.0);
        let bend = to - direction * label_length * self.tiles.scale;
        canvas.line(from, bend, width, colour);
        if bend != to {
            canvas.line(bend, to, width, colour);
        }
    }

    pub fn draw_state(&self, index: usize, state: State, look: TileLook, canvas: &mut Canvas) {
        if self.is_readable() {
            return self.tiles.draw_state(state, look, self.position(index), canvas);
        }
        let (colour, least_size) = match look {
            TileLook::Reachable | TileLook::Hidden => (JADE, 3.0),
            TileLook::Current => (VERMILION, 9.0),
            TileLook::Plain | TileLook::Faded => (FADED_INK, 3.0),
        };
        let size = self.tiles.size().max(Vec2::splat(least_size));
        canvas.panel(Rect::around(self.position(index), size), 0.0, colour);
    }
}
