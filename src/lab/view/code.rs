//! The search as pseudocode, with the current line highlighted.

use crate::engine::Rect;
use crate::graphics::colour::{GOLD, INK, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::layout::Area;
use crate::graphics::style::Style;
use crate::lab::stepper::Stepper;
use crate::lab::text;

pub fn draw(stepper: &Stepper, area: Rect, frame: &mut Frame) {
    let search = &stepper.search;
    let take = [text::CODE_TAKE_BFS, text::CODE_TAKE_DFS, text::CODE_TAKE_GREEDY, text::CODE_TAKE_ASTAR];
    let take = take[search.strategy as usize];
    let current = match search.steps_taken() {
        0 => text::CODE_START,
        _ if stepper.ferry.load.is_some() && stepper.path_index.is_none() => take,
        _ if search.has_found_goal() => text::CODE_GOAL,
        _ if search.is_over() => text::CODE_FAIL,
        _ => text::CODE_ADD,
    };
    let lines = [
        (text::CODE_START, 0.0),
        (text::CODE_LOOP, 0.0),
        (take, 1.0),
        (text::CODE_GOAL, 1.0),
        (text::CODE_ADD, 1.0),
        (text::CODE_FAIL, 0.0),
    ];
    frame.canvas.panel(area, 10.0, INK);
    let mut rest = area.inset(4.0);
    let height = rest.h / lines.len() as f32;
    for (line, indent) in lines {
        let mut row = rest.cut_top(height);
        if line == current {
            frame.canvas.panel(row, 6.0, GOLD);
        }
        row.cut_left(6.0 + 0.8 * height * indent);
        row.cut_right(4.0);
        let style = Style::body((0.8 * height).min(18.5)).coloured(if line == current { INK } else { PAPER });
        frame.canvas.write(&frame.say(line), row, style);
    }
}
