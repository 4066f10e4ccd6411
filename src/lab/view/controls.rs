//! The lab's buttons and its slider.

use super::words;
use crate::engine::{Rect, vec2};
use crate::games::crossing::art;
use crate::games::crossing::problem::Search;
use crate::games::crossing::search::Strategy;
use crate::graphics::colour::{INK, JADE, SAND};
use crate::graphics::frame::{BACK_KEY, Frame, NEXT_KEY};
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, PanCommand, Ui};
use crate::lab::command::LabCommand;
use crate::lab::stepper::Stepper;
use crate::lab::text;

const SPACE: f32 = 5.0;
const ZOOM_STEP: f32 = 1.25;
/// The width of the three zoom buttons together.
pub const ZOOM_WIDTH: f32 = 3.0 * TOUCH + 2.0 * SPACE;

/// Draws buttons of equal width, side by side.
pub fn draw_row<C>(buttons: Vec<Button<C>>, area: Rect, ui: &mut Ui<C>) {
    let count = buttons.len();
    for (index, button) in buttons.into_iter().enumerate() {
        button.flattened().show(ui, area.column(index, count, SPACE));
    }
}

/// The way back to the river, and the choice of search.
pub fn draw_top_buttons(search: &Search, area: Rect, ui: &mut Ui<LabCommand>) {
    let mut buttons = Vec::new();
    if ui.frame.info.free_choice {
        buttons.push(
            Button::new("river", text::LAB_RIVER, LabCommand::LeaveForRiver).icon(art::ICON_BOAT).worded(),
        );
    }
    let short_names = [text::LAB_BFS_SHORT, text::LAB_DFS_SHORT, text::LAB_GREEDY, text::LAB_ASTAR_SHORT];
    for (index, strategy) in Strategy::ALL.into_iter().enumerate() {
        let label = if area.w < 540.0 { short_names[index] } else { words::name(strategy) };
        let button = Button::new("strategy", label, LabCommand::Open(search.problem, strategy));
        let key = char::from(b'1' + index as u8);
        buttons.push(button.numbered(index as u32).switched(strategy == search.strategy).key(key));
    }
    draw_row(buttons, area, ui);
}

pub fn compare_and_quiz(frame: &Frame) -> Vec<Button<LabCommand>> {
    let compare = Button::new("compare", text::LAB_COMPARE, LabCommand::ToggleCompare);
    let mut buttons = vec![compare.key('c').icon(art::ICON_LIST).worded()];
    if frame.info.free_choice {
        buttons
            .push(Button::new("quiz", text::QUIZ, LabCommand::LeaveForQuiz).icon(art::ICON_CHECK).worded());
    }
    buttons
}

/// Back and Next stay enabled at the first and last steps. If not, a presenter's clicker would scroll the page.
pub fn step_buttons(is_playing: bool) -> Vec<Button<LabCommand>> {
    let (label, icon) =
        if is_playing { (text::LAB_STOP, art::ICON_STOP) } else { (text::LAB_PLAY, art::ICON_PLAY) };
    let next = Button::new("next", text::LAB_NEXT, LabCommand::Next).look(Look::Main);
    vec![
        Button::new("back", text::LAB_BACK, LabCommand::Back).icon(art::ICON_UNDO).key(BACK_KEY).worded(),
        Button::new("run", label, LabCommand::Play).icon(icon).key('g').worded(),
        next.icon(art::ICON_STEP).key(NEXT_KEY).worded(),
    ]
}

pub fn code_switch(shows_code: bool) -> Button<LabCommand> {
    Button::new("code", text::LAB_CODE, LabCommand::ToggleCode)
        .icon(art::ICON_KEYS)
        .worded()
        .switched(shows_code)
}

/// `command` turns a `PanCommand` into the scene's own type of command.
pub fn draw_zoom_buttons<C>(area: Rect, command: fn(PanCommand) -> C, ui: &mut Ui<C>) {
    let zoom = |factor| command(PanCommand::Zoom(factor));
    let buttons = vec![
        Button::new("zoom-out", text::LAB_ZOOM_OUT, zoom(1.0 / ZOOM_STEP)).icon(art::ICON_MINUS).key('-'),
        Button::new("zoom-in", text::LAB_ZOOM_IN, zoom(ZOOM_STEP)).icon(art::ICON_PLUS).key('='),
        Button::new("fit", text::GRAPH_OVERVIEW, command(PanCommand::ShowAll))
            .icon(art::ICON_FULLSCREEN)
            .key('0'),
    ];
    draw_row(buttons, area, ui);
}

pub fn draw_slider_and_zoom(stepper: &Stepper, mut area: Rect, ui: &mut Ui<LabCommand>) {
    const KNOB: f32 = 22.0;
    draw_zoom_buttons(area.cut_right(ZOOM_WIDTH), LabCommand::Pan, ui);
    area.cut_right(GAP);
    let (step, frame) = (stepper.search.steps_taken(), &mut *ui.frame);
    let number = area.cut_left(if stepper.last_step < 100 { 36.0 } else { 54.0 });
    frame.canvas.write(&step.to_string(), number, Style::body(17.0).centred());
    frame.targets.slider = Some(area);
    let track = Rect::around(area.center(), vec2(area.w - KNOB, 8.0));
    let done = Rect { w: track.w * step as f32 / stepper.last_step as f32, ..track };
    frame.canvas.panel(track, 4.0, SAND.mix(INK, 0.15));
    frame.canvas.panel(done, 4.0, JADE);
    frame.canvas.icon(art::DISC, vec2(done.right(), track.center().y), KNOB, JADE);
}
