//! The lab's screen. This file gives each part its place, in a wide window and in a narrow one.

use super::tree::Tree;
use super::{code, compare, controls, cut_top_bar, draw_sentences, lists, river, tree, words};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::problem::Search;
use crate::games::crossing::view::graph::tile::TEXT_SIZE;
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Pan, Ui};
use crate::lab::command::LabCommand;
use crate::lab::stepper::Stepper;

/// The stage of a 1920×1080 window, in layout pixels. Everything has its full size there.
const PROJECTOR: Vec2 = vec2(1100.0, 620.0);
/// The smallest stage that shows the code and the lists together.
const WIDE: Vec2 = vec2(760.0, 460.0);

#[derive(Default)]
pub struct LabView {
    pub pan: Pan,
    /// A narrow window shows either the code or the lists.
    pub shows_code: bool,
    pub shows_compare: bool,
    /// The four searches, run to the end when the Compare card first opens.
    compared: Option<[Search; 4]>,
    /// The search's step, and the boat's progress along the path, in the last frame.
    last_step: Option<usize>,
    last_path_index: Option<usize>,
}

impl LabView {
    /// Gets ready for another puzzle or search. The panes that are open stay open.
    pub fn reset(&mut self) {
        *self = Self { shows_code: self.shows_code, shows_compare: self.shows_compare, ..Self::default() };
    }

    pub fn update(&mut self, stepper: &Stepper, frame: &mut Frame) {
        let search = &stepper.search;
        let is_new_step = self.last_step != Some(search.steps_taken());
        if is_new_step {
            frame.announcements.extend(words::announce_step(search));
        }
        if is_new_step || self.last_path_index != stepper.path_index {
            tree::look_at(search, stepper.ferry.state, &mut self.pan);
        }
        self.last_step = Some(search.steps_taken());
        self.last_path_index = stepper.path_index;
        if self.shows_compare && self.compared.is_none() {
            self.compared = Some(compare::run_all(search.problem));
        }
        self.pan.update(frame);
    }

    pub fn on_gui(&self, stepper: &Stepper, ui: &mut Ui<LabCommand>) {
        let mut area = ui.frame.stage.inset(GAP);
        let bar = cut_top_bar(&mut area, 1.0, ui.frame);
        let scale = if ui.frame.stage.size().cmpge(WIDE).all() {
            draw_wide(stepper, bar, &mut area, ui)
        } else {
            self.draw_narrow(stepper, bar, &mut area, ui)
        };
        let tree = Tree {
            search: &stepper.search,
            current: stepper.ferry.state,
            hides_frontier: false,
            badges: &[],
        };
        tree.draw(&self.pan, scale, area, ui.frame);
        if let Some(compared) = self.compared.as_ref().filter(|_| self.shows_compare) {
            compare::draw_card(&stepper.search, compared, ui);
        }
    }

    /// Draws everything but the tree. It leaves the tree's room in `area`, and returns the tree's scale.
    fn draw_narrow(&self, stepper: &Stepper, bar: Rect, area: &mut Rect, ui: &mut Ui<LabCommand>) -> f32 {
        controls::draw_top_buttons(&stepper.search, bar, ui);
        let is_sideways = area.w > 500.0 && area.w > area.h;
        let mut side = if is_sideways { area.cut_right(300.0) } else { *area };
        let mut buttons = controls::step_buttons(stepper.is_playing);
        buttons.push(controls::code_switch(self.shows_code));
        buttons.extend(controls::compare_and_quiz(ui.frame));
        controls::draw_row(buttons, side.cut_bottom(TOUCH), ui);
        side.cut_bottom(4.0);
        controls::draw_slider_and_zoom(stepper, side.cut_bottom(TOUCH), ui);
        side.cut_bottom(4.0);
        let pane = side.cut_bottom(if is_sideways { side.h } else { (0.42 * side.h).min(200.0) });
        if pane.h < 90.0 {
            // With the X-ray open on a phone, there is only room for the tree.
            side.h += pane.h;
        } else if self.shows_code {
            draw_river_and_code(stepper, pane, ui.frame);
        } else {
            draw_lists(&stepper.search, pane, ui.frame);
        }
        *area = if is_sideways { Rect { w: area.w - GAP, ..*area } } else { side };
        draw_step_text(&stepper.search, 13.0, if area.w < 300.0 { 3 } else { 2 }, area, ui.frame);
        0.8
    }
}

/// Draws everything but the tree. It leaves the tree's room in `area`, and returns the tree's scale.
fn draw_wide(stepper: &Stepper, mut bar: Rect, area: &mut Rect, ui: &mut Ui<LabCommand>) -> f32 {
    let (search, scale) = (&stepper.search, (ui.frame.stage.size() / PROJECTOR).min_element().min(1.0));
    controls::draw_row(controls::compare_and_quiz(ui.frame), bar.cut_right(230.0), ui);
    controls::draw_top_buttons(search, Rect { w: (bar.w - GAP).min(720.0), ..bar }, ui);
    let mut bottom = area.cut_bottom(TOUCH);
    controls::draw_row(controls::step_buttons(stepper.is_playing), bottom.cut_left(330.0 * scale), ui);
    controls::draw_slider_and_zoom(stepper, bottom, ui);
    area.cut_bottom(4.0);

    let (frame, code_size) = (&mut *ui.frame, vec2(350.0, 214.0) * scale);
    if tree::is_long_and_thin(search.problem) {
        let mut panes = area.cut_bottom(code_size.y);
        draw_river_and_code(stepper, panes.cut_left(code_size.x), frame);
        panes.cut_left(2.0 * GAP);
        draw_lists(search, panes, frame);
        draw_step_text(search, TEXT_SIZE * scale, 1, area, frame);
    } else {
        // A tree with many branches needs the full height, and its list of neighbours needs the full width.
        lists::draw_neighbours(search, area.cut_bottom(code_size.y / 3.0), frame);
        draw_step_text(search, TEXT_SIZE * scale, 1, area, frame);
        let mut panes = area.cut_right(1.25 * code_size.x);
        area.cut_right(GAP);
        draw_river_and_code(stepper, panes.cut_top(code_size.y), frame);
        panes.cut_top(GAP);
        lists::draw_frontier_and_explored(search, panes, frame);
    }
    scale
}

fn draw_river_and_code(stepper: &Stepper, mut area: Rect, frame: &mut Frame) {
    river::draw(stepper.search.problem, &stepper.ferry, area.cut_top(0.33 * area.h), frame);
    area.cut_top(4.0);
    code::draw(stepper, area, frame);
}

fn draw_lists(search: &Search, mut area: Rect, frame: &mut Frame) {
    lists::draw_neighbours(search, area.cut_top(area.h / 3.0), frame);
    lists::draw_frontier_and_explored(search, area, frame);
}

/// Cuts a fixed number of lines off the bottom of `area`, so that the tree does not jump when the text changes.
fn draw_step_text(search: &Search, size: f32, lines: usize, area: &mut Rect, frame: &mut Frame) {
    let style = Style::body(size);
    let mut place = area.cut_bottom(lines as f32 * style.line_height() + 4.0);
    place.cut_top(2.0);
    draw_sentences(&words::describe_step(search), place, style, frame);
}
