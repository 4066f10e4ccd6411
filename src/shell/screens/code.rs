//! Shows a code over the whole window when the clipboard has refused it.

use super::tools::close_button;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Ui, panels};
use crate::shell::command::ShellCommand;
use crate::shell::text;

/// The code is shown in groups of this many characters, so that it is easier to read and can wrap.
const GROUP: usize = 10;

pub fn code(text: &str, ui: &mut Ui<ShellCommand>) {
    let frame = &mut *ui.frame;
    panels::sheet(frame, frame.window());
    let mut area = frame.window().inset(2.0 * GAP);
    let mut bottom = area.cut_bottom(TOUCH);
    let (advice, style) = (frame.say(text::NOT_COPIED), Style::body(15.0));
    frame.canvas.paragraph(&advice, area.cut_top(style.measure(&advice, area.w).y + GAP), style);

    let groups: Vec<_> = text.as_bytes().chunks(GROUP).map(String::from_utf8_lossy).collect();
    let spaced = groups.join(" ");
    let mut styles = [18.0, 14.0, 12.0].map(Style::body).into_iter();
    let style = styles.find(|style| style.measure(&spaced, area.w).y <= area.h).unwrap_or(Style::body(10.0));
    for line in style.wrap(&spaced, area.w).into_iter().take((area.h / style.line_height()) as usize) {
        frame.canvas.write(line, area.cut_top(style.line_height()), style);
    }
    close_button().show(ui, bottom.cut_right(140.0));
}
