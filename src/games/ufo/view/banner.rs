//! Between rounds: the results of the last round, and the name of the next.

use crate::engine::{Rect, Vec2, vec2};
use crate::games::ufo::controller::Controller;
use crate::games::ufo::score::RoundStats;
use crate::games::ufo::settings::Mode;
use crate::games::ufo::text;
use crate::graphics::colour::{FADED_INK, JADE, PAPER};
use crate::graphics::frame::Frame;
use crate::graphics::layout::Area;
use crate::graphics::style::Style;

pub const ROUND_STATS_HEIGHT: f32 = 46.0;
const NAME: Vec2 = Vec2::new(200.0, 54.0);
const RESULTS: Vec2 = Vec2::new(296.0, 86.0);
/// In steps: how long the banner takes to slide in or out, and the shortest time that it shows.
const SLIDE: f32 = 10.0;
const SHORTEST: u32 = 48;

/// The banner shows until the round's first trial is thrown.
pub fn draw(game: &Controller, frame: &mut Frame) {
    let rounds = &game.rounds;
    let clock = rounds.clock as f32 + frame.info.blend;
    let left = rounds.lead_in().max(SHORTEST) as f32 - clock;
    if left <= 0.0 {
        return;
    }
    let out_of_place = |steps: f32| (1.0 - steps / SLIDE).max(0.0).powi(2);
    let slide = if frame.info.reduced_motion { 0.0 } else { out_of_place(clock) - out_of_place(left) };
    let centre = frame.stage.point() + frame.stage.size() * vec2(0.5 + 0.7 * slide, 0.27);
    frame.canvas.raised(Rect::around(centre, NAME), NAME.y / 2.0, PAPER);
    frame.canvas.draw_text(
        &frame.say(text::TITLE_ROUND.with([rounds.round])),
        centre,
        Style::title(30.0).centred(),
    );

    // The results wait until the last disks are gone. They would hide those disks, which can still score.
    if game.ruler.mode != Mode::Timed && rounds.round > 1 && game.factory.in_use() == 0 {
        let results = Rect::around(centre + vec2(0.0, (NAME.y + RESULTS.y) / 2.0 + 10.0), RESULTS);
        frame.canvas.raised(results, 16.0, PAPER);
        let mut rest = results.inset(8.0);
        let heading = frame.say(text::ROUND_STATS_OF.with([rounds.round - 1]));
        frame.canvas.draw_text(
            &heading,
            rest.cut_top(22.0).center(),
            Style::body(14.0).coloured(JADE).centred(),
        );
        round_stats(game.score.round, rest, frame);
    }
}

/// Shows a round's numbers side by side.
pub fn round_stats(round: RoundStats, area: Rect, frame: &mut Frame) {
    let cells = [
        (text::SCORE, format!("+{}", round.points)),
        (text::ROUND_STATS_HITS, format!("{}/{}", round.hits, round.thrown)),
        (text::ROUND_STATS_MISSES, round.misses.to_string()),
        (text::ROUND_STATS_CLEAN, round.clean_trials.to_string()),
    ];
    for (index, (name, value)) in cells.iter().enumerate() {
        let mut cell = area.column(index, cells.len(), 0.0);
        frame.canvas.draw_text(value, cell.cut_top(28.0).center(), Style::title(22.0).centred());
        frame.canvas.draw_text(
            &frame.say(*name),
            cell.center(),
            Style::body(12.0).coloured(FADED_INK).centred(),
        );
    }
}
