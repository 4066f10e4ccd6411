//! The cards before the game and between timed rounds.

use super::banner::ROUND_STATS_HEIGHT;
use super::disks::art;
use super::{banner, switches};
use crate::games::ufo::command::Command;
use crate::games::ufo::controller::Controller;
use crate::games::ufo::gun::Gun;
use crate::games::ufo::rounds::TRIALS;
use crate::games::ufo::ruler::{DiskColour, KINDS, Worth, factors, speeds};
use crate::games::ufo::settings::{Mode, Motion};
use crate::games::ufo::text;
use crate::graphics::colour::{Colour, FADED_INK, JADE, PAPER, VERMILION, WHITE};
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Draw, Look, Ui};

const EVENING: Colour = Colour::hex(0x3b3266);

/// The rules, as the start card and the pause card give them.
pub fn rules(mode: Mode, limits_shots: bool) -> Vec<Phrase> {
    let (goal, shots) = match mode {
        Mode::Rounds(rounds) => (text::UFO_GOAL_ROUNDS.with([rounds]), text::UFO_SHOTS_ROUNDS),
        Mode::Timed => (text::UFO_GOAL_TIMED, text::UFO_SHOTS_TIMED),
        Mode::Swarm(_) => return Vec::new(),
    };
    if limits_shots {
        vec![goal, shots.with([Gun::loaded(mode, 1).capacity]), text::UFO_CLOAKED]
    } else {
        vec![goal]
    }
}

pub fn start(game: &Controller, motion: Motion, ui: &mut Ui<Command>) {
    let (info, mode) = (ui.frame.info, game.ruler.mode);
    let mut card = Card::new(ui.frame, text::TITLE_UFO);
    let size = if ui.frame.canvas.size.y < 400.0 { 13.0 } else { 14.0 };
    card.text(info.language.say_all(&rules(mode, game.gun.is_some())), Style::body(size));
    add_samples(mode, &mut card);
    let mut hints = vec![if mode == Mode::Timed { text::UFO_HINT_TIMED } else { text::UFO_HINT_ROUNDS }];
    hints.extend((motion == Motion::Physics).then_some(text::UFO_HINT_PHYSICS));
    card.text(info.language.say_all(&hints), Style::body(size - 1.0).coloured(FADED_INK));
    if let Some(score) = info.score_to_beat {
        card.text(
            ui.frame.say(text::SCORE_TO_BEAT.with([score])),
            Style::body(size + 2.0).coloured(VERMILION),
        );
    } else if let Some(best) = info.best {
        card.text(ui.frame.say(best), Style::body(13.0).coloured(JADE));
    }
    let start = Button::new("start", text::START, Command::Start).look(Look::Main);
    let mut cells: Vec<Draw<Command>> = vec![Box::new(|ui, area| start.show(ui, area))];
    // A rival's score holds only under the rival's own motion.
    if info.free_choice && info.rival_score.is_none() {
        cells.insert(0, Box::new(move |ui, area| switches::motion(motion, Look::Flat, area, ui)));
    }
    card.grid(cells, 200.0, TOUCH);
    card.show_below_bar(ui);
}

/// Shows each kind of disk, with the fewest and the most points that it can score.
fn add_samples(mode: Mode, card: &mut Card<Command>) {
    let samples = match mode {
        Mode::Rounds(last) => rounds_samples(last),
        _ => timed_samples(),
    };
    card.row(66.0, move |ui, area| {
        let frame = &mut *ui.frame;
        frame.canvas.panel(area, 12.0, EVENING);
        let widest = samples.iter().map(|sample| sample.width).fold(0.0, f32::max);
        for (index, sample) in samples.iter().enumerate() {
            let mut cell = area.inset(4.0).column(index, samples.len(), 4.0);
            let points = frame.say(text::WORTH_RANGE.with(sample.worths.map(Worth::points)));
            frame.canvas.write(&points, cell.cut_bottom(20.0), Style::body(13.0).coloured(PAPER).centred());
            let size = cell.w.min(68.0) * (0.2 + 0.8 * sample.width / widest);
            frame.canvas.icon(art(sample.colour), cell.center(), size, WHITE);
        }
    });
}

struct Sample {
    colour: DiskColour,
    width: f32,
    /// For the slowest throw, and for the fastest throw.
    worths: [Worth; 2],
}

fn rounds_samples(last_round: u32) -> Vec<Sample> {
    let slowest = speeds(1, 0).map(|range| *range.start());
    let fastest = speeds(last_round, TRIALS - 1).map(|range| *range.end());
    let sample = |&(colour, width, base): &(DiskColour, f32, u32)| Sample {
        colour,
        width,
        worths: [slowest, fastest].map(|[across, up]| Worth::Rounds { base, across, up }),
    };
    KINDS.iter().map(sample).collect()
}

/// In the timed mode a disk's colour is random and only its size counts, so all the samples have one colour.
fn timed_samples() -> Vec<Sample> {
    let (lowest, highest) = factors(1).into_inner();
    let sample = |size: u32| Sample {
        colour: DiskColour::White,
        width: size as f32,
        worths: [lowest, highest].map(|factor| Worth::Timed { factor, size }),
    };
    vec![sample(4), sample(3), sample(2)]
}

pub fn cleared(game: &Controller, ui: &mut Ui<Command>) {
    let (round, next) = (game.score.round, game.rounds.round + 1);
    let mut card = Card::new(ui.frame, text::TITLE_CLEARED.with([game.rounds.round]));
    card.row(ROUND_STATS_HEIGHT, move |ui, area| banner::round_stats(round, area, ui.frame));
    let mut lines = vec![text::CLEARED_TOTAL.with([game.score.total])];
    lines.extend(game.gun.map(|_| text::CLEARED_SHOTS.with([Gun::loaded(Mode::Timed, next).capacity])));
    if game.flights.feels_wind() {
        lines.push(text::CLEARED_WIND.with([game.ruler.wind(next).abs() as u32]));
    }
    card.text(ui.frame.info.language.say_all(&lines), Style::body(15.0));
    // The button appears only when the player stops firing, so that no shot can press it.
    if ui.frame.info.is_mashing {
        let (words, style) = (ui.frame.say(text::STOP_TAPPING), Style::body(15.0).coloured(JADE).centred());
        card.row(TOUCH, move |ui, area| ui.frame.canvas.write(&words, area, style));
    } else {
        card.buttons(vec![Button::new("next", text::NEXT_ROUND, Command::NextRound).look(Look::Main)]);
    }
    card.show_below_bar(ui);
}
