//! A list of rows. If the rows do not all fit, a button at the bottom shows the next ones.

use super::command::XrayCommand;
use super::text;
use crate::engine::pool::Handle;
use crate::engine::{Rect, vec2};
use crate::graphics::art;
use crate::graphics::colour::{INK, JADE, SAND, VERMILION};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::picture::Picture;
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};

#[derive(Default)]
pub struct Row {
    pub words: String,
    pub is_heading: bool,
    pub icon: Option<Picture>,
    pub indent: u32,
    pub progress: Option<f32>,
    /// The game object that is highlighted when the pointer is over this row.
    pub target: Option<Handle>,
}

impl Row {
    pub fn plain(words: String) -> Self {
        Self { words, ..Self::default() }
    }

    pub fn heading(words: String) -> Self {
        Self { is_heading: true, ..Self::plain(words) }
    }

    /// The part of `area` for the row's text, between the icon and the progress bar.
    fn text_area(&self, mut area: Rect, size: f32) -> Rect {
        area.cut_left(size * (self.indent as f32 + if self.icon.is_some() { 1.4 } else { 0.0 }));
        area.cut_right(if self.progress.is_some() { 4.5 * size } else { 0.0 });
        area
    }

    fn height(&self, area: Rect, size: f32) -> f32 {
        Style::body(size).measure(&self.words, self.text_area(area, size).w).y + 0.2 * size
    }

    fn draw(&self, area: Rect, size: f32, frame: &mut Frame) {
        let style = Style::body(size).coloured(if self.is_heading { VERMILION } else { INK });
        let text = self.text_area(area, size);
        let middle = area.y + style.line_height() / 2.0;
        if let Some(icon) = self.icon {
            let colour = if icon == art::ICON_CLOSE { VERMILION } else { JADE };
            frame.canvas.icon(icon, vec2(text.x - 0.7 * size, middle), 0.9 * size, colour);
        }
        if let Some(fraction) = self.progress {
            let bar = Rect::around(vec2(area.right() - 2.0 * size, middle), vec2(4.0, 0.6) * size);
            frame.canvas.panel(bar, size, SAND.mix(INK, 0.12));
            frame.canvas.panel(Rect { w: bar.w * fraction, ..bar }, size, JADE);
        }
        frame.canvas.paragraph(&self.words, text, style);
    }
}

pub fn height(rows: &[Row], area: Rect, size: f32) -> f32 {
    rows.iter().map(|row| row.height(area, size)).sum()
}

/// Draws the rows, starting at index `first`. Returns the target of the row that is under the pointer.
pub fn draw(
    rows: &[Row],
    first: usize,
    mut area: Rect,
    size: f32,
    ui: &mut Ui<XrayCommand>,
) -> Option<Handle> {
    let is_long = height(rows, area, size) > area.h;
    let button_area = is_long.then(|| area.cut_bottom(TOUCH));
    let mut next = if is_long && first < rows.len() { first } else { 0 };
    let mut highlighted = None;
    while let Some(row) = rows.get(next).filter(|row| row.height(area, size) <= area.h + 0.01) {
        let place = area.cut_top(row.height(area, size));
        if row.target.is_some() && ui.frame.info.pointer.is_some_and(|pointer| place.contains(pointer)) {
            ui.frame.canvas.panel(place, 4.0, SAND);
            highlighted = row.target;
        }
        row.draw(place, size, ui.frame);
        next += 1;
    }
    if let Some(area) = button_area {
        let label = match rows.len() - next {
            0 => text::XRAY_TOP,
            left => text::XRAY_MORE.with([left as u32]),
        };
        Button::new("more-rows", label, XrayCommand::ScrollTo(next % rows.len()))
            .look(Look::Flat)
            .show(ui, area);
    }
    highlighted
}
