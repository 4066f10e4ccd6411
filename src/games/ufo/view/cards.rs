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
use crate::graphics::colour::{Colour, FADED_INK, JADE, PAPER, WHITE};
use crate::graphics::layout::{Area, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Draw, Look, Ui};

const EVENING: Colour = Colour::hex(0x3b3266);

pub fn start(game: &Controller, motion: Motion, ui: &mut Ui<Command>) {
    let info = ui.frame.info;
    let (goal, shots) = match game.ruler.mode {
        Mode::Rounds(rounds) => (text::UFO_GOAL_ROUNDS.with([rounds]), text::UFO_SHOTS_ROUNDS),
        _ => (text::UFO_GOAL_TIMED, text::UFO_SHOTS_TIMED),
    };
    let mut rules = vec![goal];
    rules.extend(game.gun.map(|gun| shots.with([gun.capacity])));
    let mut card = Card::new(ui.frame, text::TITLE_UFO);
    card.text(info.language.say_all(&rules), Style::body(14.0));
    add_samples(game.ruler.mode, &mut card);
    let hint = if motion == Motion::Physics { text::UFO_HINT_PHYSICS } else { text::UFO_HINT_KINEMATIC };
    card.text(ui.frame.say(hint), Style::body(13.0).coloured(FADED_INK));
    if let Some(best) = info.best {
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

/// Each kind of disk, with its least and its greatest worth.
fn add_samples(mode: Mode, card: &mut Card<Command>) {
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
    card.row(66.0, move |ui, area| {
        let frame = &mut *ui.frame;
        frame.canvas.panel(area, 12.0, EVENING);
        for (index, (colour, width, worths)) in samples.into_iter().enumerate() {
            let mut cell = area.inset(4.0).column(index, 3, 0.0);
            let points = frame.say(text::WORTH_RANGE.with(worths.map(Worth::points)));
            frame.canvas.write(&points, cell.cut_bottom(20.0), Style::body(13.0).coloured(PAPER).centred());
            frame.canvas.icon(art(colour), cell.center(), 14.0 + 18.0 * width, WHITE);
        }
    });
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
    card.buttons(vec![Button::new("next", text::NEXT_ROUND, Command::NextRound).look(Look::Main)]);
    card.show_below_bar(ui);
}
