//! The numbers at the top.

use crate::engine::clock::{STEPS_PER_SECOND, seconds_left};
use crate::games::ufo::controller::Controller;
use crate::games::ufo::rounds::{POINTS_TO_CLEAR, TIMED_ROUNDS, TRIALS};
use crate::games::ufo::settings::Mode;
use crate::games::ufo::text;
use crate::graphics::frame::Frame;
use crate::graphics::ui::panels;

pub fn draw(game: &Controller, frame: &mut Frame) {
    let (rounds, score) = (&game.rounds, &game.score);
    let of = |part: u32, whole: u32| format!("{part}/{whole}");
    let total = (text::SCORE, score.total.to_string());
    // A phone has room for four numbers, so the rival's score replaces the least important one.
    let (mut cells, least_needed) = match game.ruler.mode {
        Mode::Rounds(last) => {
            let time = (text::TIME, (game.played / STEPS_PER_SECOND).to_string());
            (
                vec![
                    (text::ROUND, of(rounds.round, last)),
                    (text::TRIAL, of(rounds.trials, TRIALS)),
                    time,
                    total,
                ],
                2,
            )
        }
        Mode::Timed => {
            let target = (text::TARGET, of(score.round.points, POINTS_TO_CLEAR));
            let time = (text::TIME_LEFT, seconds_left(rounds.steps_left()).to_string());
            (vec![(text::ROUND, of(rounds.round, TIMED_ROUNDS)), target, time, total], 0)
        }
        Mode::Swarm(size) => {
            let frame_time = (text::FRAME_TIME, format!("{:.1}", 1000.0 * frame.info.frame_time));
            return panels::scoreboard(frame, &[(text::DISKS, size.to_string()), frame_time]);
        }
    };
    if let Some(rival) = frame.info.rival_score {
        cells.remove(least_needed);
        cells.push((text::RIVAL, rival.to_string()));
    }
    panels::scoreboard(frame, &cells);
}
