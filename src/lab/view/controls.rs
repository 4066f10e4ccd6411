//! The lab's buttons and its slider.

use super::shown::{Activity, Shown, name};
use crate::engine::{Rect, vec2};
use crate::games::crossing::art;
use crate::games::crossing::search::Strategy;
use crate::graphics::colour::{FADED_INK, INK, JADE, SAND};
use crate::graphics::frame::{BACK_KEY, Frame, NEXT_KEY};
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};
use crate::lab::command::{Exit, LabCommand, ViewCommand};
use crate::lab::text;

const SPACE: f32 = 5.0;
const ZOOM_STEP: f32 = 1.25;

type Buttons = Vec<Button<LabCommand>>;

/// Each is as wide as the others.
pub fn side_by_side(buttons: Buttons, area: Rect, ui: &mut Ui<LabCommand>) {
    let count = buttons.len();
    for (index, button) in buttons.into_iter().enumerate() {
        button.flattened().show(ui, area.column(index, count, SPACE));
    }
}

/// The choice of search; or, in a quiz, its name and how it stands.
pub fn heading(shown: &Shown, mut area: Rect, ui: &mut Ui<LabCommand>) {
    let (puzzle, strategy) = (shown.search.problem, shown.search.strategy);
    if let Activity::Quiz { tally, .. } = shown.activity {
        let frame = &mut *ui.frame;
        let title = frame.info.language.fill(text::QUIZ_TITLE, &[&frame.say(name(strategy))]);
        frame.canvas.write(&title, area.cut_top(25.0), Style::body(19.0));
        let tally = frame.say(text::QUIZ_TALLY.with([tally.right, tally.marked]));
        return frame.canvas.write(&tally, area, Style::body(15.0).coloured(FADED_INK));
    }
    let short = [text::LAB_BFS_SHORT, text::LAB_DFS_SHORT, text::LAB_GREEDY, text::LAB_ASTAR];
    let button = |other: Strategy| {
        let label = if area.w < 440.0 { short[other as usize] } else { name(other) };
        let button = Button::new("strategy", label, LabCommand::Open(puzzle, other)).numbered(other as u32);
        button.switched(other == strategy).key((b'1' + other as u8) as char)
    };
    side_by_side(Strategy::ALL.map(button).into(), area, ui);
}

/// What leads away from the graph: the table, and the quiz.
pub fn extras(shown: &Shown, frame: &Frame) -> Buttons {
    let table =
        Button::new("compare", text::LAB_COMPARE, LabCommand::View(ViewCommand::ToggleTable)).key('c');
    let quiz = Button::new("quiz", text::QUIZ, LabCommand::Leave(Exit::Quiz(shown.search.strategy)));
    let mut buttons = vec![table.icon(art::ICON_LIST).worded()];
    buttons.extend(frame.info.free_choice.then(|| quiz.icon(art::ICON_CHECK).worded()));
    buttons
}

/// Back and Next stay enabled at the ends, so that a presenter's clicker never scrolls the page instead.
pub fn step_buttons(is_playing: bool) -> Buttons {
    let (label, icon) =
        if is_playing { (text::LAB_STOP, art::ICON_STOP) } else { (text::LAB_PLAY, art::ICON_PLAY) };
    vec![
        Button::new("back", text::LAB_BACK, LabCommand::Back).icon(art::ICON_UNDO).key(BACK_KEY).worded(),
        Button::new("run", label, LabCommand::Play).icon(icon).key('g').worded(),
        Button::new("next", text::LAB_NEXT, LabCommand::Next)
            .icon(art::ICON_STEP)
            .key(NEXT_KEY)
            .look(Look::Main)
            .worded(),
    ]
}

pub fn pane_switch(shows_code: bool) -> Button<LabCommand> {
    let button = Button::new("code", text::LAB_CODE, LabCommand::View(ViewCommand::ToggleCode));
    button.icon(art::ICON_BOAT).worded().switched(shows_code)
}

/// Takes their room off the right of `area`.
pub fn zoom_buttons(area: &mut Rect, ui: &mut Ui<LabCommand>) {
    let button = |name, label: Phrase, command| Button::new(name, label, LabCommand::View(command));
    let buttons = vec![
        button("zoom-out", text::LAB_ZOOM_OUT, ViewCommand::Zoom(1.0 / ZOOM_STEP))
            .icon(art::ICON_MINUS)
            .key('-'),
        button("zoom-in", text::LAB_ZOOM_IN, ViewCommand::Zoom(ZOOM_STEP)).icon(art::ICON_PLUS).key('='),
        button("fit", text::GRAPH_OVERVIEW, ViewCommand::ShowAll).icon(art::ICON_FULLSCREEN).key('0'),
    ];
    side_by_side(buttons, area.cut_right(3.0 * TOUCH + 2.0 * SPACE), ui);
    area.cut_right(GAP);
}

pub fn slider(step: usize, last_step: usize, mut area: Rect, frame: &mut Frame) {
    const KNOB: f32 = 22.0;
    frame.canvas.write(
        &step.to_string(),
        area.cut_left(if last_step < 100 { 36.0 } else { 54.0 }),
        Style::body(17.0).centred(),
    );
    frame.targets.slider = Some(area);
    let track = Rect::around(area.center(), vec2(area.w - KNOB, 8.0));
    let done = Rect { w: track.w * step as f32 / last_step as f32, ..track };
    frame.canvas.panel(track, 4.0, SAND.mix(INK, 0.15));
    frame.canvas.panel(done, 4.0, JADE);
    frame.canvas.icon(art::DISC, vec2(done.right(), track.center().y), KNOB, JADE);
}
