//! The picture that the lab and the quiz share. This file gives each part its place.

mod code;
mod controls;
mod lists;
mod picture;
mod river;
mod rows;
mod shown;
mod table;
mod tile;
mod tree;

pub use shown::{Activity, Shown};
pub use table::EXAMPLES;

use super::command::{LabCommand, ViewCommand};
use crate::addons::user_action::Gesture;
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::problem::Search;
use crate::games::crossing::rules::State;
use crate::graphics::colour::{INK, PAPER, VERMILION};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::Ui;
use tree::Tree;

/// The stage of a 1920×1080 window, in layout pixels. On it, everything has its full size.
const PROJECTOR: Vec2 = vec2(1100.0, 620.0);
/// The least stage that shows the code beside the lists.
const WIDE: Vec2 = vec2(760.0, 460.0);

#[derive(Default)]
pub struct LabView {
    tree: Tree,
    /// Where there is room for one pane only.
    shows_code: bool,
    shows_table: bool,
    /// The four searches, run to their ends when the table is first shown.
    compared: Option<[Search; 4]>,
    /// The step in hand has been brought into view and read out.
    is_told: bool,
}

impl LabView {
    pub fn read_gesture(gesture: Gesture) -> Option<ViewCommand> {
        match gesture {
            Gesture::Drag(by) => Some(ViewCommand::Drag(by)),
            Gesture::Zoom(factor) => Some(ViewCommand::Zoom(factor)),
            _ => None,
        }
    }

    pub fn execute(&mut self, command: ViewCommand) {
        match command {
            ViewCommand::Drag(by) => self.tree.drag(by),
            ViewCommand::Zoom(factor) => self.tree.zoom_by(factor),
            ViewCommand::ShowAll => self.tree.toggle_show_all(),
            ViewCommand::ToggleCode => self.shows_code = !self.shows_code,
            ViewCommand::ToggleTable => self.shows_table = !self.shows_table,
        }
    }

    /// There is a new step to show.
    pub fn follow(&mut self) {
        self.is_told = false;
    }

    pub fn look_at(&mut self, state: State) {
        self.tree.followed = Some(state);
    }

    /// The view for another puzzle or search: the same panes are open.
    pub fn afresh(&self) -> Self {
        Self { shows_code: self.shows_code, shows_table: self.shows_table, ..Self::default() }
    }

    pub fn update(&mut self, shown: &Shown, frame: &mut Frame) {
        if !self.is_told {
            self.is_told = true;
            frame.announcements.extend(shown.announcement());
            self.look_at(shown.ferry.state);
        }
        if self.shows_table && self.compared.is_none() {
            self.compared = Some(table::run_all(shown.search.problem));
        }
        self.tree.update(shown, frame);
    }

    /// The lab has no scenery, and its paper covers the world.
    pub fn draw_paper(frame: &mut Frame) {
        frame.look_at("lab", frame.camera, |_| {});
        frame.canvas.panel(frame.stage, 0.0, PAPER);
    }

    pub fn on_gui(&self, shown: &Shown, ui: &mut Ui<LabCommand>) {
        let frame = &mut *ui.frame;
        let mut area = frame.stage.inset(GAP);
        if frame.info.playback {
            area.cut_bottom(BAR);
        }
        if frame.stage.size().cmpge(WIDE).all() {
            self.draw_wide(shown, area, ui);
        } else {
            self.draw_narrow(shown, area, ui);
        }
        if let Some(compared) = self.compared.as_ref().filter(|_| self.shows_table) {
            table::table(shown.search, compared, ui);
        }
    }

    fn draw_wide(&self, shown: &Shown, mut area: Rect, ui: &mut Ui<LabCommand>) {
        let scale = (ui.frame.stage.size() / PROJECTOR).min_element().min(1.0);
        let mut bar = top_bar(shown, &mut area, ui.frame);
        if let Activity::Lecture { is_playing, last_step, .. } = shown.activity {
            controls::side_by_side(controls::extras(shown, ui.frame), bar.cut_right(230.0), ui);
            controls::heading(shown, Rect { w: (bar.w - 3.0 * GAP).min(600.0), ..bar }, ui);
            bar = area.cut_bottom(TOUCH);
            controls::side_by_side(controls::step_buttons(is_playing), bar.cut_left(330.0 * scale), ui);
            controls::zoom_buttons(&mut bar, ui);
            controls::slider(shown.search.steps_taken(), last_step, bar, ui.frame);
        } else {
            controls::zoom_buttons(&mut bar, ui);
            controls::heading(shown, bar, ui);
        }
        area.cut_bottom(4.0);
        let code = vec2(350.0, 214.0) * scale;
        if shown.is_slender() {
            let mut panes = area.cut_bottom(code.y);
            code_pane(shown, panes.cut_left(code.x), ui.frame);
            panes.cut_left(2.0 * GAP);
            list_pane(shown, panes, ui);
            story(shown, tile::TYPE * scale, 1, &mut area, ui.frame);
        } else {
            // A graph with many branches needs the height, and its neighbours the width.
            if !shown.is_quiz() {
                lists::neighbours(shown.search, area.cut_bottom(code.y / 3.0), ui.frame);
            }
            story(shown, tile::TYPE * scale, 1, &mut area, ui.frame);
            let mut panes = area.cut_right(1.25 * code.x);
            area.cut_right(GAP);
            code_pane(shown, panes.cut_top(code.y), ui.frame);
            panes.cut_top(GAP);
            if shown.is_quiz() {
                lists::answers(shown, panes, ui);
            } else {
                lists::frontier_and_explored(shown.search, panes, ui.frame);
            }
        }
        self.tree.draw(shown, scale, area, ui);
    }

    fn draw_narrow(&self, shown: &Shown, mut area: Rect, ui: &mut Ui<LabCommand>) {
        let bar = top_bar(shown, &mut area, ui.frame);
        controls::heading(shown, bar, ui);
        let is_sideways = area.w > 500.0 && area.w > area.h;
        let mut side = if is_sideways { area.cut_right(300.0) } else { area };
        let mut upper = side.cut_bottom(TOUCH);
        let switch = controls::pane_switch(self.shows_code);
        if let Activity::Lecture { is_playing, last_step, .. } = shown.activity {
            let mut buttons = controls::step_buttons(is_playing);
            buttons.push(switch);
            buttons.extend(controls::extras(shown, ui.frame));
            controls::side_by_side(buttons, upper, ui);
            side.cut_bottom(4.0);
            upper = side.cut_bottom(TOUCH);
            controls::zoom_buttons(&mut upper, ui);
            controls::slider(shown.search.steps_taken(), last_step, upper, ui.frame);
        } else {
            controls::zoom_buttons(&mut upper, ui);
            controls::side_by_side(vec![switch], upper.cut_left(upper.w.min(120.0)), ui);
        }
        side.cut_bottom(4.0);
        let pane = side.cut_bottom(if is_sideways { side.h } else { (0.42 * side.h).min(200.0) });
        if pane.h < 90.0 {
            // Beside the X-ray on a phone, only the graph is large enough to read.
            side.h += pane.h;
        } else if self.shows_code {
            code_pane(shown, pane, ui.frame);
        } else {
            list_pane(shown, pane, ui);
        }
        area = if is_sideways { Rect { w: area.w - GAP, ..area } } else { side };
        story(shown, 13.0, if shown.is_quiz() || area.w < 300.0 { 3 } else { 2 }, &mut area, ui.frame);
        self.tree.draw(shown, 0.8, area, ui);
    }
}

/// Cuts the top bar off `area`, and returns what the shell's buttons leave of it.
fn top_bar(shown: &Shown, area: &mut Rect, frame: &mut Frame) -> Rect {
    let mut bar = area.cut_top(TOUCH);
    area.cut_top(5.0);
    // Beside Pause, a quiz may have Menu or the mark of help.
    let shell_buttons = if shown.is_quiz() { 2.0 } else { 1.0 };
    bar.cut_right(shell_buttons * (TOUCH + GAP));
    frame.bar_end = bar.right();
    bar
}

fn code_pane(shown: &Shown, mut area: Rect, frame: &mut Frame) {
    river::river(shown, area.cut_top(0.33 * area.h), frame);
    area.cut_top(4.0);
    code::code(shown, area, frame);
}

fn list_pane(shown: &Shown, mut area: Rect, ui: &mut Ui<LabCommand>) {
    if shown.is_quiz() {
        return lists::answers(shown, area, ui);
    }
    lists::neighbours(shown.search, area.cut_top(area.h / 3.0), ui.frame);
    lists::frontier_and_explored(shown.search, area, ui.frame);
}

/// Takes a fixed number of lines off the bottom of `area`, so that the graph does not jump from step to step.
fn story(shown: &Shown, size: f32, lines: usize, area: &mut Rect, frame: &mut Frame) {
    let is_a_slip = matches!(shown.activity, Activity::Quiz { slip: Some(_), .. });
    let words = frame.info.language.say_all(&shown.story());
    let mut style = Style::body(size).coloured(if is_a_slip { VERMILION } else { INK });
    let mut place = area.cut_bottom(lines as f32 * style.line_height() + 4.0);
    place.cut_top(2.0);
    while style.measure(&words, place.w).y > place.h && style.size > 10.0 {
        style.size -= 0.5;
    }
    frame.canvas.paragraph(&words, place, style);
}
