//! The History tab: a list of the messages, in the order in which they were sent.

use super::command::XrayCommand;
use super::log::MessageLog;
use super::text;
use crate::engine::{Rect, vec2};
use crate::graphics::colour::{FADED_INK, GOLD, INK, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};

const PADDING: f32 = 4.0;

/// The text of one message, and the height that it needs.
struct Entry {
    heading: String,
    words: String,
    heading_height: f32,
    height: f32,
}

/// Draws the messages up to number `last`. If they do not all fit, a button above them leads to earlier ones.
pub fn draw_with_button(
    log: &MessageLog,
    step: u32,
    last: u32,
    mut area: Rect,
    size: f32,
    ui: &mut Ui<XrayCommand>,
) {
    let kept = last + 1 - log.oldest();
    let fitting = |mut area: Rect| {
        area.cut_top(status(log, step, last, area, size, ui.frame).1);
        entries(log, last, area, size, ui.frame).len() as u32
    };
    let mut under = area;
    let top = under.cut_top(TOUCH + PADDING);
    if fitting(area) < kept && under.h > 6.0 * size {
        let count = fitting(under).max(1);
        let button =
            Button::new("earlier", text::XRAY_EARLIER.with([kept - count]), XrayCommand::Back(count));
        button.look(Look::Flat).show(ui, Rect { h: TOUCH, ..top });
        area = under;
    }
    draw(log, step, last, area, size, ui.frame);
}

/// Draws as many of the messages up to number `last` as fit. Message `last` is highlighted.
pub fn draw(log: &MessageLog, step: u32, last: u32, area: Rect, mut size: f32, frame: &mut Frame) {
    // The highlighted message must be shown in full. To make room, first shrink the text, and then hide the
    // status line.
    while size > 10.0 && entries(log, last, area, size, frame).is_empty() {
        size -= 1.0;
    }
    let (status, height) = status(log, step, last, area, size, frame);
    let mut rest = area;
    rest.cut_top(height);
    let mut shown = entries(log, last, rest, size, frame);
    if shown.is_empty() {
        rest = area;
        shown = entries(log, last, rest, size, frame);
    } else {
        frame.canvas.paragraph(&status, area, Style::note(size));
    }
    for (index, entry) in shown.iter().enumerate().rev() {
        let mut place = rest.cut_top(entry.height);
        if index == 0 {
            frame.canvas.panel(place, 8.0, PAPER.mix(GOLD, 0.5));
        }
        place = Rect::around(place.center(), place.size() - vec2(2.0 * PADDING, PADDING));
        let heading = Style::note(size).coloured(if index == 0 { INK } else { FADED_INK });
        frame.canvas.paragraph(&entry.heading, place.cut_top(entry.heading_height), heading);
        frame.canvas.paragraph(&entry.words, place, Style::body(size));
    }
}

/// The status line above the messages, and its height.
fn status(log: &MessageLog, step: u32, last: u32, area: Rect, size: f32, frame: &Frame) -> (String, f32) {
    let words = frame.say(text::XRAY_STATUS.with([last, log.newest(), step]));
    let height = Style::note(size).measure(&words, area.w).y + 2.0;
    (words, height)
}

/// The messages that fit in `area`, starting at number `last` and going backwards.
fn entries(log: &MessageLog, last: u32, mut area: Rect, size: f32, frame: &Frame) -> Vec<Entry> {
    let width = area.w - 2.0 * PADDING;
    let mut entries = Vec::new();
    for number in (1..=last).rev() {
        let Some(message) = log.get(number) else { break };
        let [from, to] = [message.from, message.to].map(|part| frame.say(part.name));
        let (heading, words) = (format!("{number}.  {from} → {to}"), message.say(frame.info.language));
        let heading_height = Style::note(size).measure(&heading, width).y - 2.0;
        let height = heading_height + Style::body(size).measure(&words, width).y + PADDING + 1.0;
        if height > area.h {
            break;
        }
        area.cut_top(height);
        entries.push(Entry { heading, words, heading_height, height });
    }
    entries
}
