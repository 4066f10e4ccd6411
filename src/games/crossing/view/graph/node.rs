//! One state of the graph, drawn as who stands where.

use super::badge::{FATAL, HERE};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::layout::outward;
use crate::games::crossing::rules::{Puzzle, Side, State};
use crate::games::crossing::{art, text};
use crate::graphics::colour::{Colour, GOLD, INK, JADE, SAND, VERMILION, WHITE};
use crate::graphics::frame::Frame;
use crate::graphics::layout::{Area, GAP};
use crate::graphics::picture::Picture;
use crate::graphics::style::Style;

/// The left bank, the river with the boat at its side, and the right bank.
pub fn state(puzzle: Puzzle, state: State, area: Rect, frame: &mut Frame) {
    frame.canvas.panel(Rect::around(area.center(), vec2(22.0, area.h)), 0.0, Colour::hex(0x9ed3cc));
    frame.canvas.icon(art::ICON_BOAT, area.center() + vec2(4.0 * outward(state.boat), 0.0), 14.0, INK);
    frame.canvas.panel(
        Rect::around(area.center() + vec2(11.0 * outward(state.boat), 0.0), vec2(3.0, area.h)),
        0.0,
        GOLD.mix(INK, 0.5),
    );
    for side in [Side::Goal, Side::Start] {
        let centre = area.center() + vec2((area.w / 4.0 + 6.0) * outward(side), 0.0);
        crowd(puzzle, puzzle.crowd_on(side, state), centre, vec2(0.0, 8.5), frame);
    }
}

/// The priests and the devils, `apart` on either side of `centre`. Where it matters, each count has that of its rowers.
pub fn crowd(puzzle: Puzzle, crowd: Crowd, centre: Vec2, apart: Vec2, frame: &mut Frame) {
    const TO_OARS: Vec2 = Vec2::new(12.0, 0.0);
    let kinds = [
        (art::ICON_PRIEST, crowd.priests, crowd.priest_rowers, INK, centre - apart),
        (art::ICON_DEVIL, crowd.devils, crowd.devil_rowers, VERMILION, centre + apart),
    ];
    for (icon, heads, rowers, tint, at) in kinds {
        if puzzle.oars_matter() {
            count(icon, heads, tint, at - TO_OARS, frame);
            count(art::ICON_OAR, rowers, JADE, at + TO_OARS, frame);
        } else {
            count(icon, heads, tint, at, frame);
        }
    }
}

fn count(icon: Picture, count: u32, tint: Colour, at: Vec2, frame: &mut Frame) {
    frame.canvas.icon(icon, at - vec2(7.0, 0.0), 13.0, if count == 0 { tint.faded(0.25) } else { tint });
    frame.canvas.draw_text(&count.to_string(), at + vec2(5.5, 0.0), Style::body(13.0).centred());
}

/// How many of a state's moves lose, on a tag at its corner.
pub fn fatal_count(count: usize, corner: Vec2, frame: &mut Frame) {
    if count > 0 {
        let mut tag =
            Rect::around(corner + vec2(-10.0, 3.0), vec2(if count < 10 { 26.0 } else { 32.0 }, 15.0));
        frame.canvas.panel(tag, 7.5, FATAL.colour);
        frame.canvas.icon(FATAL.icon, tag.cut_left(15.0).center(), 10.0, WHITE);
        frame.canvas.draw_text(
            &count.to_string(),
            vec2(tag.x, tag.center().y),
            Style::body(11.0).coloured(WHITE),
        );
    }
}

/// Where a fatal move has led.
pub fn off_the_graph(puzzle: Puzzle, fatal: State, size: Vec2, mut area: Rect, frame: &mut Frame) {
    let node = Rect::around(area.cut_left(size.x + 2.0 * GAP).center(), size);
    frame.canvas.panel(node.inset(-4.0), 16.0, HERE.colour);
    frame.canvas.panel(node, 12.0, SAND);
    state(puzzle, fatal, node, frame);
    HERE.draw(node.point(), 16.0, frame);
    area.cut_top(GAP);
    frame.canvas.paragraph(&frame.say(text::GRAPH_OFF), area, Style::body(13.0).coloured(VERMILION));
}
