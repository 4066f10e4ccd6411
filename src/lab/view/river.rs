//! A small river that shows the current state, and the crossing that led to it.

use crate::engine::{Rect, Vec2, vec2};
use crate::games::crossing::art;
use crate::games::crossing::crowd::Crowd;
use crate::games::crossing::layout::outward;
use crate::games::crossing::rules::{Puzzle, Side};
use crate::games::crossing::view::costume;
use crate::games::crossing::view::costume::Pose;
use crate::games::crossing::view::graph::tile::WATER;
use crate::graphics::colour::{Colour, WHITE};
use crate::graphics::frame::{Canvas, Frame, Graphic, Sprite};
use crate::graphics::layout::Area;
use crate::lab::ferry::Ferry;

const SKY: Colour = Colour::hex(0xf6e3bd);
const GRASS: Colour = Colour::hex(0x8fb572);
/// The width of one bank, as a fraction of the picture's width.
const BANK: f32 = 0.33;

pub fn draw(puzzle: Puzzle, ferry: &Ferry, area: Rect, frame: &mut Frame) {
    let (info, canvas) = (frame.info, &mut frame.canvas);
    let shows_oars = puzzle.limits_rowers();
    let size = (0.34 * area.h).min(0.06 * area.w);
    let ground = Rect { y: area.y + 0.64 * area.h, h: 0.36 * area.h, ..area };
    canvas.panel(area, 10.0, SKY);
    canvas.panel(Rect { y: ground.y + 4.0, h: ground.h - 4.0, ..ground }, 10.0, WATER);
    let load = ferry.load.filter(|_| !info.reduced_motion);
    for side in [Side::Goal, Side::Start] {
        let middle = ground.center() + Vec2::X * outward(side) * (1.0 - BANK) / 2.0 * area.w;
        let bank = Rect::around(middle, vec2(BANK * area.w, ground.h));
        canvas.panel(bank, 10.0, GRASS);
        let aboard = load.filter(|_| side == ferry.state.boat).unwrap_or_default();
        let ashore = puzzle.crowd_on(side, ferry.state) - aboard;
        draw_crowd(ashore, middle, bank.w - 1.4 * size, size, shows_oars, canvas);
    }
    let across = if load.is_some() { ferry.boat_at(info.blend) } else { outward(ferry.state.boat) };
    let boat = ground.center() + vec2(across * ((0.5 - BANK) * area.w - 1.35 * size), 0.1 * size);
    canvas.icon(art::BOAT_BACK, boat, 0.8 * size, WHITE);
    draw_crowd(load.unwrap_or_default(), boat - Vec2::Y * 0.1 * size, 1.7 * size, size, shows_oars, canvas);
    canvas.icon(art::BOAT_FRONT, boat, 0.8 * size, WHITE);
}

/// Draws the figures in a row that is no wider than `width`. The middle of the row's feet is at `middle`.
fn draw_crowd(crowd: Crowd, middle: Vec2, width: f32, size: f32, shows_oars: bool, canvas: &mut Canvas) {
    let count = crowd.size() as f32;
    let spacing = (width / count).min(0.75 * size);
    for (index, group) in crowd.members().enumerate() {
        let feet = middle + Vec2::X * (index as f32 - (count - 1.0) / 2.0) * spacing;
        let body = Sprite::flat(costume::art(group.kind, Pose::Idle), feet, size);
        canvas.graphics.push(Graphic::Sprite(body));
        canvas
            .graphics
            .extend((shows_oars && group.can_row).then(|| Graphic::Sprite(costume::held_oar(body))));
    }
}
