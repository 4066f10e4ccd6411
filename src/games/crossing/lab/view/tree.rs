//! The graph as far as the search knows it: a column for each g, and a line from each state to its parent.

use super::shown::{Shown, Stage};
use super::tile::{self, Look, Tiles};
use crate::engine::colour::{FADED_INK, GOLD, INK, PAPER, VERMILION, WHITE};
use crate::engine::frame::{Canvas, Graphic};
use crate::engine::layout::{Area, TOUCH};
use crate::engine::search::Strategy;
use crate::engine::ui::{Pan, Ui};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::command::LabCommand;
use crate::games::crossing::lab::snapshot::{Node, Snapshot};
use crate::games::crossing::rules::State;

/// The height of the row of g's.
const RULER: f32 = 24.0;
const ROW: f32 = 79.0;
/// The graph shrinks by itself as it grows, but no further than this.
const LEGIBLE_SCALE: f32 = 0.68;
const SCALES: [f32; 2] = [0.2, 2.0];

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

/// A node and its row. Explored nodes come first, in their order, and then the frontier.
type Placed = (Node, usize);

/// Children keep their parents' order, so that no lines cross, and among themselves the order of their adding.
fn place(snapshot: &Snapshot) -> Vec<Placed> {
    let mut placed: Vec<Placed> =
        snapshot.explored.iter().chain(&snapshot.frontier).map(|&node| (node, 0)).collect();
    let last_column = placed.iter().map(|(node, _)| node.g).max().unwrap_or(0);
    for g in 1..=last_column {
        let mut column: Vec<usize> = (0..placed.len()).filter(|&index| placed[index].0.g == g).collect();
        column.sort_unstable_by_key(|&index| {
            placed[index].0.parent.map(|(parent, load)| (placed[parent].1, load))
        });
        let parents: Vec<usize> =
            column.iter().filter_map(|&index| Some(placed[index].0.parent?.0)).collect();
        let mut free_row = 0;
        for (at, index) in column.into_iter().enumerate() {
            // A family ends level with its parent, where there is room.
            let later_siblings =
                parents[at + 1..].iter().take_while(|&&parent| parent == parents[at]).count();
            placed[index].1 = placed[parents[at]].1.saturating_sub(later_siblings).max(free_row);
            free_row = placed[index].1 + 1;
        }
    }
    placed
}

impl Tree {
    pub fn drag(&mut self, by: Vec2) {
        self.pan.drag(by / self.scale);
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = Some(
            (self.zoom.unwrap_or(self.scale) * factor).clamp(SCALES[0].min(self.fitting_scale), SCALES[1]),
        );
    }

    /// Shows all of it; or, the second time, goes back to the usual size.
    pub fn toggle_fit(&mut self) {
        self.zoom = (self.zoom != Some(self.fitting_scale)).then_some(self.fitting_scale);
    }

    /// `usual_scale` suits the window.
    pub fn draw(&mut self, shown: &Shown, usual_scale: f32, area: Rect, ui: &mut Ui<LabCommand>) {
        let (snapshot, placed) = (shown.snapshot, place(shown.snapshot));
        let unit = Tiles { puzzle: snapshot.puzzle, scale: 1.0 };
        let gutter = if shown.is_slender() { 8.0 } else { 34.0 };
        let pitch = vec2(unit.size().x + unit.load_width() + gutter, ROW);
        let corner = vec2(unit.size().x / 2.0 + 18.0, unit.size().y / 2.0 + 12.0);
        let spot = |&(node, row): &Placed| corner + vec2(node.g as f32, row as f32) * pitch;
        let extent = placed.iter().map(spot).fold(Vec2::ZERO, Vec2::max) + vec2(corner.x, ROW - corner.y);

        ui.frame.canvas.panel(area, 12.0, WHITE.mix(PAPER, 0.45));
        let mut window = area;
        let ruler = window.cut_top(RULER * usual_scale);
        self.fitting_scale = (window.size() / extent).min_element().min(usual_scale);
        self.scale = self.zoom.unwrap_or(self.fitting_scale.max(LEGIBLE_SCALE));
        let tiles = Tiles { scale: self.scale, ..unit };
        if let Some(state) = self.followed.take() {
            // A little to the right, where its children are.
            let found = placed.iter().find(|(node, _)| node.state == state);
            self.pan.look_at(found.map_or(Vec2::ZERO, |found| spot(found) + pitch * vec2(0.5, 0.0)));
        }
        let seen = window.size() / self.scale;
        let centre =
            self.pan.settle(Rect::new(0.0, 0.0, extent.x.max(seen.x), extent.y.max(seen.y)), seen, ui.frame);
        ui.frame.targets.drag_area = Some(window);
        let on_screen = |placed: &Placed| window.center() + (spot(placed) - centre) * tiles.scale;
        let is_near = |at: Vec2| window.inset(-pitch.x * tiles.scale).contains(at);

        let canvas = &mut ui.frame.canvas;
        canvas.graphics.push(Graphic::Clip(Some(ruler)));
        for top in (0..).map_while(|g| placed.iter().find(|(node, _)| node.g == g)) {
            let style =
                Tiles { scale: usual_scale.min(1.6 * tiles.scale), ..tiles }.style().coloured(FADED_INK);
            canvas.letter(
                &format!("g={}", top.0.g),
                vec2(on_screen(top).x, ruler.center().y),
                style.centred(),
            );
        }
        canvas.graphics.push(Graphic::Clip(Some(window)));
        let path = snapshot.path();
        for is_on_path in [false, true] {
            for child in
                placed.iter().filter(|(node, _)| is_on_path == path.iter().any(|on| on.state == node.state))
            {
                let Some((parent, _)) = child.0.parent else { continue };
                let (from, to) = (on_screen(&placed[parent]), on_screen(child));
                if Rect::around(from.midpoint(to), (to - from).abs() + 2.0).overlaps(&window) {
                    edge(from, to, is_on_path.then(|| snapshot.has_found_goal()), tiles, canvas);
                }
            }
        }
        if shown.is_quiz() && !snapshot.is_over() {
            for place in snapshot.shuffled_places() {
                let at = on_screen(&placed[snapshot.step() + place]);
                let area = Rect::around(at, tiles.size().max(Vec2::splat(TOUCH)));
                if window.holds(area) && pitch.y * tiles.scale >= TOUCH {
                    tiles.offer("node", shown, place, area, ui);
                }
            }
        }
        for (index, placed) in placed.iter().enumerate().filter(|(_, placed)| is_near(on_screen(placed))) {
            node(shown, index, placed.0, on_screen(placed), tiles, &mut ui.frame.canvas);
        }
        ui.frame.canvas.graphics.push(Graphic::Clip(None));
    }
}

/// `on_path` is Some on the way to the state in hand, and says whether that is the goal.
fn edge(from: Vec2, to: Vec2, on_path: Option<bool>, tiles: Tiles, canvas: &mut Canvas) {
    let (width, colour) = match on_path {
        Some(true) => (5.0, GOLD.mix(INK, 0.1)),
        Some(false) => (3.0, VERMILION),
        None => (1.5, PAPER.mix(INK, 0.5)),
    };
    let half = Vec2::X * tiles.size().x / 2.0;
    let bend = to - half - Vec2::X * (tiles.load_width() + 2.0);
    canvas.line(from + half, bend, (width * tiles.scale).max(1.0), colour);
    canvas.line(bend, to - half, (width * tiles.scale).max(1.0), colour);
}

fn node(shown: &Shown, index: usize, node: Node, at: Vec2, tiles: Tiles, canvas: &mut Canvas) {
    let snapshot = shown.snapshot;
    let is_in_hand = match shown.stage {
        Stage::Lecture { is_sailing_path: true, .. } => node.state == shown.ferry.state,
        _ => index + 1 == snapshot.step(),
    };
    let is_explored = index < snapshot.step();
    let look = match (is_in_hand, is_explored) {
        (true, _) => Look::InHand,
        (_, true) => Look::Explored,
        _ => Look::Frontier,
    };
    tiles.state(node.state, look, at, canvas);
    if let Some((_, load)) = node.parent {
        tiles.load(load, at, canvas);
    }
    if is_explored {
        tiles.number(index + 1, at, canvas);
    }
    if matches!(snapshot.strategy, Strategy::Greedy | Strategy::AStar) {
        let style = tiles.style().coloured(if is_explored { FADED_INK } else { INK });
        tiles.caption(&tile::costs(snapshot.strategy, node), at, style, canvas);
    }
}
