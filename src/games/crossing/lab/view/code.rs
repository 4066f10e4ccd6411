//! The search as pseudocode, with the line that is at work lit.

use super::shown::{Activity, Shown};
use crate::engine::Rect;
use crate::engine::colour::{GOLD, INK, PAPER};
use crate::engine::frame::Frame;
use crate::engine::layout::Area;
use crate::engine::style::Style;
use crate::engine::texts::Text;

pub fn code(shown: &Shown, area: Rect, frame: &mut Frame) {
    let search = shown.search;
    let take = [Text::CodeTakeBfs, Text::CodeTakeDfs, Text::CodeTakeGreedy, Text::CodeTakeAstar];
    let take = take[search.strategy as usize];
    let is_sailing_path = matches!(shown.activity, Activity::Lecture { is_sailing_path: true, .. });
    let lit = match search.steps_taken() {
        0 => Text::CodeStart,
        _ if shown.ferry.load.is_some() && !is_sailing_path => take,
        _ if search.has_found_goal() => Text::CodeGoal,
        _ if search.is_over() => Text::CodeFail,
        _ if shown.is_quiz() => take,
        _ => Text::CodeAdd,
    };
    let lines = [
        (Text::CodeStart, 0.0),
        (Text::CodeLoop, 0.0),
        (take, 1.0),
        (Text::CodeGoal, 1.0),
        (Text::CodeAdd, 1.0),
        (Text::CodeFail, 0.0),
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
