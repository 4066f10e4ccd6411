//! The search as pseudocode, with the line that is at work lit.

use super::shown::{Activity, Shown};
use crate::engine::Rect;
use crate::graphics::colour::{GOLD, INK, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::layout::Area;
use crate::graphics::style::Style;
use crate::lab::text;

pub fn code(shown: &Shown, area: Rect, frame: &mut Frame) {
    let search = shown.search;
    let take = [text::CODE_TAKE_BFS, text::CODE_TAKE_DFS, text::CODE_TAKE_GREEDY, text::CODE_TAKE_ASTAR];
    let take = take[search.strategy as usize];
    let is_sailing_path = matches!(shown.activity, Activity::Lecture { is_sailing_path: true, .. });
    let lit = match search.steps_taken() {
        0 => text::CODE_START,
        _ if shown.ferry.load.is_some() && !is_sailing_path => take,
        _ if search.has_found_goal() => text::CODE_GOAL,
        _ if search.is_over() => text::CODE_FAIL,
        _ if shown.is_quiz() => take,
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
        if line == lit {
            frame.canvas.panel(row, 6.0, GOLD);
        }
        row.cut_left(6.0 + 0.8 * height * indent);
        row.cut_right(4.0);
        let style = Style::body((0.8 * height).min(18.5)).coloured(if line == lit { INK } else { PAPER });
        frame.canvas.write(&frame.say(line), row, style);
    }
}
