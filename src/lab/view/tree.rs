//! The graph as far as the search knows it, in a window that the player can pan and zoom.

use super::picture::{Picture, READABLE_SCALE};
use super::rows;
use super::rows::Placed;
use super::shown::Shown;
use super::tile::Tiles;
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::rules::State;
use crate::graphics::colour::{PAPER, WHITE};
use crate::graphics::frame::{Frame, Graphic, PanLimits};
use crate::graphics::layout::Area;
use crate::graphics::ui::{Pan, Ui, pan};
use crate::lab::command::LabCommand;

/// The height of the row of g's.
const RULER: f32 = 24.0;
const ROW: f32 = 79.0;
/// The graph shrinks by itself as it grows, but no further than this.
const LEGIBLE_SCALE: f32 = 0.68;
/// How far the player may zoom. Only to show all does it get smaller.
const SMALLEST_SCALE: f32 = 0.2;
const LARGEST_SCALE: f32 = 2.0;

#[derive(Default)]
pub struct Tree {
    pan: Pan,
    /// `None` until the player zooms.
    zoom: Option<f32>,
    shows_all: bool,
    /// The state to bring into view. None leaves the view where the player has put it.
    pub followed: Option<State>,
    /// What the player has done since the last frame: pixels dragged, and factors to zoom by.
    dragged: Vec2,
    zoomed: Vec<f32>,
}

impl Tree {
    pub fn drag(&mut self, by: Vec2) {
        self.dragged += by;
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.zoomed.push(factor);
    }

    /// Shows the whole tree. The second time, it goes back to the usual size.
    pub fn toggle_show_all(&mut self) {
        self.shows_all = !self.shows_all;
        self.zoom = None;
    }

    pub fn update(&mut self, shown: &Shown, frame: &Frame) {
        if let Some(PanLimits { scale, fitting_scale, .. }) = frame.targets.pan_limits {
            if self.dragged != Vec2::ZERO {
                self.pan.drag(std::mem::take(&mut self.dragged) / scale);
            }
            for factor in self.zoomed.drain(..) {
                let wanted = self.zoom.unwrap_or(scale) * factor;
                self.zoom = Some(wanted.clamp(SMALLEST_SCALE.min(fitting_scale), LARGEST_SCALE));
                self.shows_all = false;
            }
        }
        if let Some(state) = self.followed.take() {
            // It looks a little to the right of the state, where its children are.
            let (grid, placed) = (Grid::new(shown), rows::place_all(shown.search));
            let found = placed.iter().find(|placed| placed.node.state == state);
            self.pan
                .look_at(found.map_or(Vec2::ZERO, |found| grid.spot(found) + grid.pitch * vec2(0.5, 0.0)));
        }
        self.pan.update(frame);
    }

    /// `usual_scale` suits the window.
    pub fn draw(&self, shown: &Shown, usual_scale: f32, mut area: Rect, ui: &mut Ui<LabCommand>) {
        ui.frame.canvas.panel(area, 12.0, WHITE.mix(PAPER, 0.45));
        let ruler = area.cut_top(RULER * usual_scale);
        let picture = self.arrange(shown, usual_scale, area, ui.frame);
        ui.frame.targets.drag_area = Some(area);

        ui.frame.canvas.graphics.push(Graphic::Clip(Some(ruler)));
        picture.draw_ruler(ruler, usual_scale, &mut ui.frame.canvas);
        ui.frame.canvas.graphics.push(Graphic::Clip(Some(area)));
        picture.draw_edges(&mut ui.frame.canvas);
        if shown.is_quiz() && !shown.search.is_over() {
            picture.offer_frontier(ui);
        }
        picture.draw_nodes(&mut ui.frame.canvas);
        ui.frame.canvas.graphics.push(Graphic::Clip(None));
    }

    /// Works out the scale and the pan for this frame.
    fn arrange<'a>(
        &self,
        shown: &'a Shown,
        usual_scale: f32,
        window: Rect,
        frame: &mut Frame,
    ) -> Picture<'a> {
        let (grid, placed) = (Grid::new(shown), rows::place_all(shown.search));
        let last = placed.iter().map(|placed| grid.spot(placed)).fold(Vec2::ZERO, Vec2::max);
        let extent = last + vec2(grid.corner.x, ROW - grid.corner.y);

        let fitting_scale = (window.size() / extent).min_element().min(usual_scale);
        let scale = if self.shows_all {
            fitting_scale
        } else {
            self.zoom.unwrap_or(fitting_scale.max(LEGIBLE_SCALE))
        };
        let mut stretch = Vec2::splat(scale);
        if scale < READABLE_SCALE {
            // Plain marks need not keep their shape, so a tall or a long tree is spread over the window.
            stretch = (window.size() / extent).max(stretch).min(Vec2::ONE);
        }
        let seen = window.size() / stretch;
        let centres = pan::centres(Rect::new(0.0, 0.0, extent.x.max(seen.x), extent.y.max(seen.y)), seen);
        let centre = self.pan.centre(PanLimits { centres, scale, fitting_scale }, frame);
        Picture {
            shown,
            placed,
            tiles: Tiles { puzzle: shown.search.problem, scale },
            window,
            start: window.center() + (grid.corner - centre) * stretch,
            pitch: grid.pitch * stretch,
        }
    }
}

/// Where the states go at scale 1.
struct Grid {
    /// The middle of the first state.
    corner: Vec2,
    /// The distance from one column to the next, and from one row to the next.
    pitch: Vec2,
}

impl Grid {
    fn new(shown: &Shown) -> Self {
        let unit = Tiles { puzzle: shown.search.problem, scale: 1.0 };
        let gutter = if shown.is_slender() { 8.0 } else { 34.0 };
        Self {
            corner: unit.size() / 2.0 + vec2(18.0, 12.0),
            pitch: vec2(unit.size().x + unit.load_width() + gutter, ROW),
        }
    }

    fn spot(&self, placed: &Placed) -> Vec2 {
        self.corner + vec2(placed.node.g as f32, placed.row as f32) * self.pitch
    }
}
