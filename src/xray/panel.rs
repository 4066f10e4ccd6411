//! The X-ray's panel: the buttons that control time, the tabs, and the content of the chosen tab.

use super::command::{Section, XrayCommand};
use super::diagram::Diagram;
use super::state::Xray;
use super::{history, list, rows, text};
use crate::addons::report::Pace;
use crate::engine::Rect;
use crate::engine::pool::Handle;
use crate::graphics::art;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::picture::Picture;
use crate::graphics::ui::{Button, Look, Ui, panels};
use crate::replay::recorder::Recorder;

/// The space between two buttons.
const SPACE: f32 = 4.0;
/// The number of buttons that control time. It is also the largest number of tabs.
const BUTTONS: usize = 6;
const TEXT_SIZE: f32 = 14.0;
/// The text size in a large panel, which can be read from the back of a lecture hall.
const LARGE_TEXT_SIZE: f32 = 21.0;

const TABS: [(Section, &str, Phrase, Picture); BUTTONS - 1] = [
    (Section::Diagram, "diagram", text::XRAY_DIAGRAM, art::ICON_GRAPH),
    (Section::History, "trail", text::XRAY_HISTORY, art::ICON_LIST),
    (Section::Queue, "queue", text::XRAY_QUEUE, art::ICON_CLOCK),
    (Section::Pool, "pool", text::XRAY_POOL, art::ICON_RESTART),
    (Section::Rules, "flight", text::XRAY_RULES, art::ICON_FLAG),
];

/// Draws the panel. Returns the game object whose row is under the pointer.
pub fn draw_panel(xray: &Xray, recorder: &Recorder, area: Rect, ui: &mut Ui<XrayCommand>) -> Option<Handle> {
    panels::sheet(ui.frame, area);
    let mut rest = area.inset(if area.w < 300.0 { SPACE } else { GAP });
    let columns = ((rest.w + SPACE) / (TOUCH + SPACE)) as usize;
    if columns < BUTTONS {
        // There is no room for tabs, so a narrow panel shows just the messages.
        let columns = if columns < BUTTONS / 2 { 1 } else { BUTTONS / 2 };
        show_in_rows(time_buttons(xray, recorder), columns, &mut rest, ui);
        if columns > 1 {
            history::draw(&xray.log, recorder.now, xray.cursor.read, rest, TEXT_SIZE, ui.frame);
        }
        return None;
    }
    let buttons = time_buttons(xray, recorder);
    if rest.h < 3.0 * TOUCH {
        show_in_rows(buttons, BUTTONS, &mut rest, ui);
        return None;
    }
    let tabs = tabs(xray, recorder);
    let tab_count = tabs.len();
    if rest.w >= (BUTTONS + tab_count) as f32 * (TOUCH + SPACE) + 2.0 * GAP {
        let mut row = rest.cut_top(TOUCH + SPACE);
        let button_spacing = (row.w - 2.0 * GAP) / (BUTTONS + tab_count) as f32;
        show_in_rows(tabs, tab_count, &mut row.cut_left(button_spacing * tab_count as f32), ui);
        show_in_rows(buttons, BUTTONS, &mut row.cut_right(button_spacing * BUTTONS as f32), ui);
    } else {
        show_in_rows(buttons, BUTTONS, &mut rest, ui);
        show_in_rows(tabs, tab_count, &mut rest, ui);
    }
    rest.cut_top(SPACE);
    let size = if rest.w >= 540.0 && rest.h >= 440.0 { LARGE_TEXT_SIZE } else { TEXT_SIZE };
    draw_section(xray, recorder, rest, size, ui)
}

fn show_in_rows(
    buttons: Vec<Button<XrayCommand>>,
    columns: usize,
    area: &mut Rect,
    ui: &mut Ui<XrayCommand>,
) {
    let mut row = *area;
    for (index, button) in buttons.into_iter().enumerate() {
        if index % columns == 0 {
            row = area.cut_top(TOUCH);
            area.cut_top(SPACE);
        }
        button.stacked().look(Look::Flat).show(ui, row.column(index % columns, columns, SPACE));
    }
}

/// The buttons that control time. Two of them depend on whether the game is frozen: a frozen game has Back
/// and Next to step through messages, and a running game has the two speed settings.
fn time_buttons(xray: &Xray, recorder: &Recorder) -> Vec<Button<XrayCommand>> {
    let log = &xray.log;
    let freeze = Button::new("freeze", text::XRAY_FREEZE, XrayCommand::Freeze).icon(art::ICON_PAUSE).key('f');
    let mut buttons = vec![freeze.switched(xray.is_frozen()).enabled(!xray.hides_game)];
    if xray.is_frozen() {
        let back =
            Button::new("previous-message", text::XRAY_BACK, XrayCommand::Back(1)).icon(art::ICON_UNDO);
        let next =
            Button::new("next-message", text::XRAY_NEXT, XrayCommand::NextMessage).icon(art::ICON_REDO);
        buttons.push(back.key('b').repeating().enabled(xray.cursor.read > log.oldest()));
        buttons.push(
            next.key('n')
                .repeating()
                .enabled(xray.cursor.has_unread(log) || recorder.status().pace == Pace::Moving),
        );
    } else {
        let cap = xray.fps_limit().map_or(text::XRAY_NO_CAP, |rate| text::XRAY_CAP.with([rate]));
        buttons.push(
            Button::new("quarter", text::XRAY_QUARTER, XrayCommand::ToggleQuarterSpeed)
                .icon(art::ICON_SLOW)
                .switched(xray.is_quarter_speed),
        );
        buttons.push(Button::new("cap", cap, XrayCommand::NextFpsLimit).icon(art::ICON_CLOCK));
    }
    buttons.extend([
        Button::new("step", text::XRAY_STEP, XrayCommand::Step).icon(art::ICON_STEP).key('.').repeating(),
        Button::new("enlarge-xray", text::XRAY_ENLARGE, XrayCommand::Enlarge)
            .icon(art::ICON_FULLSCREEN)
            .key('e')
            .switched(xray.is_large),
        Button::new("close-xray", text::CLOSE, XrayCommand::Toggle).icon(art::ICON_CLOSE),
    ]);
    buttons
}

fn tabs(xray: &Xray, recorder: &Recorder) -> Vec<Button<XrayCommand>> {
    let own = recorder
        .scene
        .inspect()
        .own_tab()
        .map(|(name, label)| (Section::Own, name, label, art::ICON_CROSSHAIR));
    let tab = |(section, name, label, icon)| {
        Button::new(name, label, XrayCommand::Show(section)).icon(icon).switched(section == xray.section)
    };
    TABS.into_iter().chain(own).map(tab).collect()
}

fn draw_section(
    xray: &Xray,
    recorder: &Recorder,
    area: Rect,
    size: f32,
    ui: &mut Ui<XrayCommand>,
) -> Option<Handle> {
    let (scene, language) = (recorder.scene.as_ref(), ui.frame.info.language);
    match xray.section {
        Section::Diagram => draw_diagram(xray, recorder, area, size, ui),
        Section::History => {
            history::draw_with_button(&xray.log, recorder.now, xray.cursor.read, area, size, ui)
        }
        Section::Queue => return list::draw(&rows::queue(scene, language), xray.first_row, area, size, ui),
        Section::Pool => xray.chips.draw(scene, area, size, ui),
        Section::Rules => return list::draw(&rows::rules(scene, language), xray.first_row, area, size, ui),
        Section::Own => scene.inspect().draw_own_tab(area, size, ui.frame),
    }
    None
}

/// Draws the diagram, together with the messages or the details of the selected box. If there is no room for
/// both, only the text is drawn.
fn draw_diagram(xray: &Xray, recorder: &Recorder, area: Rect, size: f32, ui: &mut Ui<XrayCommand>) {
    let details = xray.selected.map(|part| rows::details(part, recorder, ui.frame.info.language));
    let mut rest = area;
    let diagram = Diagram::cut(&mut rest, recorder.scene.inspect(), size);
    match &diagram {
        Some(diagram) if diagram.is_beside(rest) => rest.cut_left(GAP),
        _ => rest.cut_top(GAP),
    };
    // Try smaller text sizes, so that the details fit together with the diagram.
    let fits = |size: f32| details.as_ref().is_none_or(|rows| list::height(rows, rest, size) <= rest.h);
    let fitting_size =
        [size, (0.85 * size).round(), (0.72 * size).round().max(12.0)].into_iter().find(|&size| fits(size));
    let (rest, size, last) = if let (Some(diagram), Some(size)) = (diagram, fitting_size) {
        diagram.draw(xray, recorder.scene.inspect(), ui);
        (rest, size, xray.cursor.shown)
    } else {
        (area, size, xray.cursor.read)
    };
    match details {
        Some(rows) => drop(list::draw(&rows, xray.first_row, rest, size, ui)),
        None => history::draw(&xray.log, recorder.now, last, rest, size, ui.frame),
    }
}
