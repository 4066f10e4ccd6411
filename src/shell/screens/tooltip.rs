use crate::engine::{Rect, vec2};
use crate::graphics::colour::{INK, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::style::Style;

/// Shows the name of the control under the pointer, unless the name is already written on it.
pub fn tooltip(frame: &mut Frame) {
    let pointed_at = frame.info.hovered.or(frame.info.focused).and_then(|id| frame.targets.control(id));
    let Some(control) = pointed_at.filter(|control| !control.is_actor() && control.area.w <= TOUCH) else {
        return;
    };
    if frame.canvas.captions.iter().any(|caption| control.area.holds(caption.area)) {
        return;
    }
    let (words, style) = (control.label.clone(), Style::body(14.0).coloured(PAPER).centred());
    let size = vec2(style.width(&words) + 20.0, 28.0);
    let below = if control.area.y < frame.canvas.size.y / 2.0 { 42.0 } else { -42.0 };
    let centre = (control.area.center() + vec2(0.0, below))
        .max(size / 2.0 + 2.0)
        .min(frame.canvas.size - size / 2.0 - 2.0);
    frame.canvas.panel(Rect::around(centre, size), 8.0, INK);
    frame.canvas.draw_text(&words, centre, style);
}
