//! The graph as far as the search knows it, in a window that the player can pan and zoom.

use super::picture::{Picture, READABLE_SCALE};
use super::rows;
use super::rows::Placed;
use super::shown::Shown;
use super::tile::Tiles;
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::command::LabCommand;
use crate::games::crossing::rules::State;
use crate::graphics::colour::{PAPER, WHITE};
use crate::graphics::frame::{Frame, Graphic};
use crate::graphics::layout::Area;
use crate::graphics::ui::{Pan, Ui};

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
    /// None until the player zooms.
    zoom: Option<f32>,
    /// The state to bring into view. None leaves the view where the player has put it.
    pub followed: Option<State>,
    /// As last drawn, and what would show all of it.
    scale: f32,
    fitting_scale: f32,
}

impl Tree {
    pub fn drag(&mut self, by: Vec2) {
        self.pan.drag(by / self.scale);
    }

    pub fn zoom_by(&mut self, factor: f32) {
        let wanted = self.zoom.unwrap_or(self.scale) * factor;
        self.zoom = Some(wanted.max(SMALLEST_SCALE.min(self.fitting_scale)).min(LARGEST_SCALE));
    }

    /// Shows all of it; or, the second time, goes back to the usual size.
    pub fn toggle_show_all(&mut self) {
        self.zoom = if self.zoom == Some(self.fitting_scale) { None } else { Some(self.fitting_scale) };
    }

    /// `usual_scale` suits the window.
    pub fn draw(&mut self, shown: &Shown, usual_scale: f32, mut area: Rect, ui: &mut Ui<LabCommand>) {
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

    /// Settles the scale and the pan for this frame.
    fn arrange<'a>(
        &mut self,
        shown: &'a Shown,
        usual_scale: f32,
        window: Rect,
        frame: &mut Frame,
    ) -> Picture<'a> {
        let unit = Tiles { puzzle: shown.search.problem, scale: 1.0 };
        let gutter = if shown.is_slender() { 8.0 } else { 34.0 };
        let pitch = vec2(unit.size().x + unit.load_width() + gutter, ROW);
        let corner = unit.size() / 2.0 + vec2(18.0, 12.0);
        let spot = |placed: &Placed| corner + vec2(placed.node.g as f32, placed.row as f32) * pitch;
        let placed = rows::place_all(shown.search);
        let extent = placed.iter().map(spot).fold(Vec2::ZERO, Vec2::max) + vec2(corner.x, ROW - corner.y);

        self.fitting_scale = (window.size() / extent).min_element().min(usual_scale);
        self.scale = self.zoom.unwrap_or(self.fitting_scale.max(LEGIBLE_SCALE));
        if let Some(state) = self.followed.take() {
            // A little to the right, where its children are.
            let found = placed.iter().find(|placed| placed.node.state == state);
            self.pan.look_at(found.map_or(Vec2::ZERO, |found| spot(found) + pitch * vec2(0.5, 0.0)));
        }
        let mut stretch = Vec2::splat(self.scale);
        if self.scale < READABLE_SCALE {
            // Plain marks need not keep their shape, so a tall or a long tree is spread over the window.
            stretch = (window.size() / extent).max(stretch).min(Vec2::ONE);
        }
        let seen = window.size() / stretch;
        let centre =
            self.pan.settle(Rect::new(0.0, 0.0, extent.x.max(seen.x), extent.y.max(seen.y)), seen, frame);
        Picture {
            shown,
            placed,
            tiles: Tiles { scale: self.scale, ..unit },
            window,
            start: window.center() + (corner - centre) * stretch,
            pitch: pitch * stretch,
        }
    }
}
