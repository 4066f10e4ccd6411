//! The lab's buttons and its slider.

use super::shown::{Activity, Shown, name};
use crate::engine::colour::{FADED_INK, INK, JADE, SAND};
use crate::engine::frame::{BACK_KEY, Frame, NEXT_KEY};
use crate::engine::layout::{Area, GAP, TOUCH};
use crate::engine::picture::Art;
use crate::engine::search::Strategy;
use crate::engine::style::Style;
use crate::engine::texts::Text;
use crate::engine::ui::{Button, Look, Ui};
use crate::engine::{Rect, vec2};
use crate::games::crossing::command::{Exit, LabCommand, ViewCommand};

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
        let title = frame.info.language.fill(Text::QuizTitle, &[&frame.say(name(strategy))]);
        frame.canvas.write(&title, area.cut_top(25.0), Style::body(19.0));
        let tally = frame.say(Text::QuizTally.with([tally.right, tally.marked]));
        return frame.canvas.write(&tally, area, Style::body(15.0).coloured(FADED_INK));
    }
    let short = [Text::LabBfsShort, Text::LabDfsShort, Text::LabGreedy, Text::LabAstar];
    let button = |other: Strategy| {
        let label = if area.w < 440.0 { short[other as usize] } else { name(other) };
        let button = Button::new("strategy", label, LabCommand::Open(puzzle, other)).numbered(other as u32);
        button.switched(other == strategy).key((b'1' + other as u8) as char)
    };
    side_by_side(Strategy::ALL.map(button).into(), area, ui);
}

/// What leads away from the graph: the table, and the quiz.
pub fn extras(shown: &Shown, frame: &Frame) -> Buttons {
    let table = Button::new("compare", Text::LabCompare, LabCommand::View(ViewCommand::ToggleTable)).key('c');
    let quiz = Button::new("quiz", Text::Quiz, LabCommand::Leave(Exit::Quiz(shown.search.strategy)));
    let mut buttons = vec![table.icon(Art::IconList).worded()];
    buttons.extend(frame.info.free_choice.then(|| quiz.icon(Art::IconCheck).worded()));
    buttons
}

/// Back and Next stay enabled at the ends, so that a presenter's clicker never scrolls the page instead.
pub fn step_buttons(is_playing: bool) -> Buttons {
    let (label, icon) =
        if is_playing { (Text::LabStop, Art::IconStop) } else { (Text::LabPlay, Art::IconPlay) };
    vec![
        Button::new("back", Text::LabBack, LabCommand::Back).icon(Art::IconUndo).key(BACK_KEY).worded(),
        Button::new("run", label, LabCommand::Play).icon(icon).key('g').worded(),
        Button::new("next", Text::LabNext, LabCommand::Next)
            .icon(Art::IconStep)
            .key(NEXT_KEY)
            .look(Look::Main)
            .worded(),
    ]
}

pub fn pane_switch(shows_code: bool) -> Button<LabCommand> {
    let button = Button::new("code", Text::LabCode, LabCommand::View(ViewCommand::ToggleCode));
    button.icon(Art::IconBoat).worded().switched(shows_code)
}

/// Takes their room off the right of `area`.
pub fn zoom_buttons(area: &mut Rect, ui: &mut Ui<LabCommand>) {
    let button = |name, label: Text, command| Button::new(name, label, LabCommand::View(command));
    let buttons = vec![
        button("zoom-out", Text::LabZoomOut, ViewCommand::Zoom(1.0 / ZOOM_STEP))
            .icon(Art::IconMinus)
            .key('-'),
        button("zoom-in", Text::LabZoomIn, ViewCommand::Zoom(ZOOM_STEP)).icon(Art::IconPlus).key('='),
        button("fit", Text::GraphOverview, ViewCommand::ShowAll).icon(Art::IconFullscreen).key('0'),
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
    frame.canvas.icon(Art::Disc, vec2(done.right(), track.center().y), KNOB, JADE);
}
