//! Finds a place for text where it hides as little of the game as possible.

use super::costume::HEIGHT;
use super::offers::HINT_ARROW;
use super::props;
use crate::engine::{Rect, Vec2, Vec3, vec2};
use crate::games::crossing::controller::Controller;
use crate::games::crossing::roster::Place;
use crate::games::crossing::rules::Side;
use crate::graphics::frame::Frame;
use crate::graphics::layout::GAP;

/// The widths to try, as fractions of the widest. A narrower panel is taller, and may fit between the banks.
const WIDTHS: [f32; 5] = [1.0, 0.8, 0.65, 0.5, 0.4];
/// A narrower panel would have only a word or two on each line.
const NARROWEST: f32 = 160.0;
/// How many pixels lie between two positions that are tried.
const STEP: usize = 4;

/// Where the boat is, and every place to stand on a bank that has someone on it.
/// These areas do not change while figures hop, so the text stays still.
pub fn figures(game: &Controller, frame: &Frame) -> Vec<Rect> {
    let (layout, arrow) = (game.actors.layout, if game.hinting { HINT_ARROW } else { 0.0 });
    let boat = layout.mooring(game.state.boat);
    let mut places = vec![boat - layout.keel(), boat, boat + layout.keel()];
    for side in [Side::Start, Side::Goal] {
        let has_someone = game.roster.figures().any(|figure| game.roster.place(figure) == Place::Bank(side));
        if has_someone || side == game.state.boat {
            places.extend(layout.spots(side));
        }
    }
    places.into_iter().map(|feet| standing_at(feet, vec2(1.2, HEIGHT), arrow, frame)).collect()
}

pub fn flag(game: &Controller, frame: &Frame) -> Rect {
    standing_at(props::flag_foot(game.actors.layout), props::FLAG_SIZE, 0.0, frame)
}

/// The area of something that stands at `foot`. `size` is in world units, and `above` is extra pixels on top.
fn standing_at(foot: Vec3, size: Vec2, above: f32, frame: &Frame) -> Rect {
    let spot = frame.camera.project(foot);
    let size = size * spot.scale + vec2(0.0, above);
    Rect::new(spot.at.x - size.x / 2.0, spot.at.y - size.y, size.x, size.y)
}

/// The place in `area` that covers the least of `keep_clear`. Among equals it prefers wide, then high, then centred.
/// `measure` gives the panel's size for a width. Returns `None` if the panel is too tall at every width.
pub fn find(area: Rect, widest: f32, measure: impl Fn(f32) -> Vec2, keep_clear: &[Rect]) -> Option<Rect> {
    let mut places = Vec::new();
    for fraction in WIDTHS {
        let size = measure((fraction * widest.min(area.w - 2.0 * GAP)).max(NARROWEST));
        let columns = [area.center().x - size.x / 2.0, area.x + GAP, area.right() - GAP - size.x];
        for down in (0..=(area.h - size.y).floor() as i32).step_by(STEP) {
            places.extend(columns.map(|x| Rect::new(x, area.y + down as f32, size.x, size.y)));
        }
    }
    places.into_iter().min_by_key(|&place| percent_covered(place, keep_clear))
}

/// The sum, over all of `things`, of the percentage of each that `panel` covers.
pub fn percent_covered(panel: Rect, things: &[Rect]) -> u32 {
    let percent = |thing: &Rect| {
        let overlap = panel.intersect(*thing)?;
        Some((100.0 * overlap.w * overlap.h / (thing.w * thing.h)) as u32)
    };
    things.iter().filter_map(percent).sum()
}
