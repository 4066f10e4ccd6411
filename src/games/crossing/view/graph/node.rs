//! One state of the graph, drawn as who stands where, and the key to its marks.

use crate::engine::colour::{Colour, GOLD, INK, JADE, SAND, VERMILION, WHITE};
use crate::engine::frame::Frame;
use crate::engine::layout::{Area, GAP};
use crate::engine::picture::Art;
use crate::engine::style::Style;
use crate::engine::texts::Text;
use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::layout::outward;
use crate::games::crossing::rules::{Puzzle, Side, State};

/// Each mark has a shape of its own as well as a colour.
#[derive(Clone, Copy, PartialEq)]
pub struct Badge(Art, Colour, Text);

pub const HERE: Badge = Badge(Art::IconCrosshair, VERMILION, Text::GraphHere);
pub const WALKED: Badge = Badge(Art::IconCheck, INK, Text::GraphWalked);
pub const SHORTEST: Badge = Badge(Art::IconStar, Colour::hex(0xb87408), Text::GraphShortest);
pub const GOAL: Badge = Badge(Art::IconFlag, JADE, Text::GraphGoal);
const FATAL: Badge = Badge(Art::IconClose, Colour::hex(0x7d5a6b), Text::GraphFatal);

impl Badge {
    pub fn draw(self, at: Vec2, size: f32, frame: &mut Frame) {
        frame.canvas.icon(Art::Disc, at, size, self.1);
        frame.canvas.icon(self.0, at, 0.7 * size, WHITE);
    }

    pub fn colour(self) -> Colour {
        self.1
    }

    fn explain(self, mut area: Rect, frame: &mut Frame) {
        self.draw(area.cut_left(20.0).center(), 16.0, frame);
        frame.canvas.write(&frame.say(self.2), area, Style::body(12.0));
    }
}

/// The left bank, the river with the boat at its side, and the right bank.
pub fn state(puzzle: Puzzle, state: State, area: Rect, frame: &mut Frame) {
    frame.canvas.panel(Rect::around(area.center(), vec2(22.0, area.h)), 0.0, Colour::hex(0x9ed3cc));
    frame.canvas.icon(Art::IconBoat, area.center() + vec2(4.0 * outward(state.boat), 0.0), 14.0, INK);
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
fn crowd(puzzle: Puzzle, crowd: Crowd, centre: Vec2, apart: Vec2, frame: &mut Frame) {
    const TO_OARS: Vec2 = Vec2::new(12.0, 0.0);
    let kinds = [
        (Art::IconPriest, crowd.priests, crowd.priest_rowers, INK, centre - apart),
        (Art::IconDevil, crowd.devils, crowd.devil_rowers, VERMILION, centre + apart),
    ];
    for (icon, heads, rowers, tint, at) in kinds {
        if puzzle.oars_matter() {
            count(icon, heads, tint, at - TO_OARS, frame);
            count(Art::IconOar, rowers, JADE, at + TO_OARS, frame);
        } else {
            count(icon, heads, tint, at, frame);
        }
    }
}

fn count(icon: Art, count: u32, tint: Colour, at: Vec2, frame: &mut Frame) {
    frame.canvas.icon(icon, at - vec2(7.0, 0.0), 13.0, if count == 0 { tint.faded(0.25) } else { tint });
    frame.canvas.letter(&count.to_string(), at + vec2(5.5, 0.0), Style::body(13.0).centred());
}

/// How many of a state's moves lose, on a tag at its corner.
pub fn fatal_count(count: usize, corner: Vec2, frame: &mut Frame) {
    if count > 0 {
        let mut tag =
            Rect::around(corner + vec2(-10.0, 3.0), vec2(if count < 10 { 26.0 } else { 32.0 }, 15.0));
        frame.canvas.panel(tag, 7.5, FATAL.1);
        frame.canvas.icon(FATAL.0, tag.cut_left(15.0).center(), 10.0, WHITE);
        frame.canvas.letter(
            &count.to_string(),
            vec2(tag.x, tag.center().y),
            Style::body(11.0).coloured(WHITE),
        );
    }
}

/// Where a fatal move has led.
pub fn off_the_graph(puzzle: Puzzle, fatal: State, size: Vec2, mut area: Rect, frame: &mut Frame) {
    let node = Rect::around(area.cut_left(size.x + 2.0 * GAP).center(), size);
    frame.canvas.panel(node.inset(-4.0), 16.0, HERE.colour());
    frame.canvas.panel(node, 12.0, SAND);
    state(puzzle, fatal, node, frame);
    HERE.draw(node.point(), 16.0, frame);
    area.cut_top(GAP);
    frame.canvas.paragraph(&frame.say(Text::GraphOff), area, Style::body(13.0).coloured(VERMILION));
}

/// What the marks mean, and the loads that would lose from here. It takes its room off the bottom of `window`.
pub fn key(puzzle: Puzzle, fatal_loads: &[Crowd], window: &mut Rect, frame: &mut Frame) {
    const LINE: f32 = 22.0;
    let width = if puzzle.oars_matter() { 112.0 } else { 66.0 };
    let columns = ((window.w / width) as usize).max(1);
    let rows = fatal_loads.len().div_ceil(columns).min((0.2 * window.h / LINE) as usize);
    let chips = window.cut_bottom(rows as f32 * LINE);
    let is_cut_short = fatal_loads.len() > rows * columns;
    for (index, &load) in fatal_loads.iter().enumerate().take(rows * columns) {
        let corner = chips.point() + vec2((index % columns) as f32 * width, (index / columns) as f32 * LINE);
        let chip = Rect::new(corner.x, corner.y, width, LINE).inset(1.5);
        if is_cut_short && index + 1 == rows * columns {
            frame.canvas.write(&format!("+{}", fatal_loads.len() - index), chip, Style::body(13.0).centred());
        } else {
            frame.canvas.panel(chip, 8.0, SAND);
            crowd(puzzle, load, chip.center(), vec2(chip.w / 4.0 - 1.0, 0.0), frame);
        }
    }
    for badges in [&[SHORTEST, GOAL, FATAL][..], &[HERE, WALKED]] {
        let row = window.cut_bottom(19.0);
        badges.iter().enumerate().for_each(|(index, badge)| badge.explain(row.column(index, 3, 2.0), frame));
    }
}
