//! The scoreboard, the round banner, and the cards before and between rounds.

use super::disks::art;
use crate::engine::clock::{STEPS_PER_SECOND, seconds_left};
use crate::engine::colour::{Colour, FADED_INK, JADE, PAPER, WHITE};
use crate::engine::frame::Frame;
use crate::engine::layout::{Area, BAR, GAP, TOUCH};
use crate::engine::picture::Art;
use crate::engine::style::Style;
use crate::engine::texts::{Text, tenths};
use crate::engine::ui::Ui;
use crate::engine::ui::{Button, Card, Look, panels};
use crate::engine::{Rect, vec2};
use crate::games::ufo::command::Command;
use crate::games::ufo::controller::{Controller, Phase};
use crate::games::ufo::rounds::{POINTS_TO_CLEAR, TIMED_ROUNDS, TRIALS};
use crate::games::ufo::ruler::{DiskColour, KINDS, Worth, factors, speeds};
use crate::games::ufo::settings::{MOST_DISKS, Mode};

const SWARM_SIZES: [u32; 9] = [1, 10, 100, 300, 1000, 3000, 10_000, 30_000, MOST_DISKS];

pub fn draw(game: &Controller, is_card_held: bool, ui: &mut Ui<Command>) {
    let frame = &mut *ui.frame;
    let (rounds, score) = (&game.rounds, &game.score);
    let of = |part: u32, whole: u32| format!("{part}/{whole}");
    panels::scoreboard(
        frame,
        &match game.ruler.mode {
            Mode::Rounds(last) => vec![
                (Text::Round, of(rounds.round, last)),
                (Text::Trial, of(rounds.trials, TRIALS)),
                (Text::Time, (game.played / STEPS_PER_SECOND).to_string()),
                (Text::Score, score.total.to_string()),
            ],
            Mode::Timed => vec![
                (Text::Round, of(rounds.round, TIMED_ROUNDS)),
                (Text::Target, of(score.this_round, POINTS_TO_CLEAR)),
                (Text::TimeLeft, seconds_left(rounds.steps_left()).to_string()),
                (Text::Score, score.total.to_string()),
            ],
            Mode::Swarm(size) => {
                vec![
                    (Text::Disks, size.to_string()),
                    (Text::FrameTime, tenths(1000.0 * frame.info.frame_time)),
                ]
            }
        },
    );
    match (game.phase, game.ruler.mode) {
        _ if frame.info.paused => {}
        (_, Mode::Swarm(size)) => swarm_buttons(size, ui),
        (Phase::Playing, _) => banner(game, frame),
        _ if frame.info.playback || is_card_held => {}
        (Phase::Waiting, mode) => start_card(mode, ui),
        (Phase::Cleared, _) => {
            let mut card = Card::new(frame, Text::TitleCleared.with([rounds.round]));
            card.text(frame.say(Text::ClearedTotal.with([score.total])), Style::body(16.0));
            card.buttons(vec![Button::new("next", Text::NextRound, Command::NextRound).look(Look::Main)]);
            card.show_below_bar(ui);
        }
        (Phase::Over(_), _) => {}
    }
}

/// Slides in and out in the lead-in to a round's first trial.
fn banner(game: &Controller, frame: &mut Frame) {
    const STEPS: f32 = 80.0;
    let through = (game.rounds.clock as f32 + frame.info.blend) / STEPS;
    if through < 1.0 {
        let slide = if frame.info.reduced_motion { 0.0 } else { (1.0 - 2.0 * through).powi(7) };
        let centre = frame.stage.point() + frame.stage.size() * vec2(0.5 + 0.6 * slide, 0.3);
        frame.canvas.raised(Rect::around(centre, vec2(220.0, 58.0)), 29.0, PAPER);
        frame.canvas.letter(
            &frame.say(Text::TitleRound.with([game.rounds.round])),
            centre,
            Style::title(30.0).centred(),
        );
    }
}

fn start_card(mode: Mode, ui: &mut Ui<Command>) {
    let (goal, worth) = match mode {
        Mode::Rounds(rounds) => (Text::UfoGoalRounds.with([rounds]), Text::UfoWorthRounds),
        _ => (Text::UfoGoalTimed.into(), Text::UfoWorthTimed),
    };
    // Each kind with its least and its greatest worth.
    let samples = match mode {
        Mode::Rounds(last) => KINDS.map(|(colour, width, base)| {
            let (first, last) = (speeds(1, 0), speeds(last, TRIALS - 1));
            let least = Worth::Rounds { base, across: *first[0].start(), up: *first[1].start() };
            (colour, width, [least, Worth::Rounds { base, across: *last[0].end(), up: *last[1].end() }])
        }),
        _ => [(DiskColour::White, 4), (DiskColour::Blue, 3), (DiskColour::Red, 2)].map(|(colour, size)| {
            let (least, most) = factors(1).into_inner();
            (colour, size as f32 - 1.0, [least, most].map(|factor| Worth::Timed { factor, size }))
        }),
    };
    let mut card = Card::new(ui.frame, Text::TitleUfo);
    card.text(ui.frame.say(goal), Style::body(15.0));
    card.row(66.0, move |ui, area| {
        let frame = &mut *ui.frame;
        frame.canvas.panel(area, 12.0, Colour::hex(0x3b3266));
        for (index, (colour, width, worths)) in samples.into_iter().enumerate() {
            let mut cell = area.inset(4.0).column(index, 3, 0.0);
            let points = frame.say(Text::WorthRange.with(worths.map(Worth::points)));
            frame.canvas.write(&points, cell.cut_bottom(20.0), Style::body(13.0).coloured(PAPER).centred());
            frame.canvas.icon(art(colour), cell.center(), 14.0 + 18.0 * width, WHITE);
        }
    });
    card.text(ui.frame.say(worth), Style::body(13.0).coloured(FADED_INK));
    if let Some(best) = ui.frame.info.best {
        card.text(ui.frame.say(best), Style::body(13.0).coloured(JADE));
    }
    card.buttons(vec![Button::new("start", Text::Start, Command::Start).look(Look::Main)]);
    card.show_below_bar(ui);
}

fn swarm_buttons(size: u32, ui: &mut Ui<Command>) {
    if !ui.frame.info.free_choice {
        return;
    }
    let mut stage = ui.frame.stage;
    let mut bar = stage.cut_bottom(BAR).inset(GAP);
    let choices = [
        ("fewer", Text::Fewer, Art::IconMinus, '-', SWARM_SIZES.into_iter().rfind(|&other| other < size)),
        ("more", Text::More, Art::IconPlus, '=', SWARM_SIZES.into_iter().find(|&other| other > size)),
    ];
    for (name, label, icon, key, next) in choices {
        let button = Button::new(name, label, Command::Swarm(next.unwrap_or(size)));
        button.icon(icon).key(key).enabled(next.is_some()).show(ui, bar.cut_left(TOUCH));
        bar.cut_left(GAP);
    }
}
