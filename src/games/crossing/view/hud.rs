//! The scoreboard, the line of advice and the buttons along the bottom.

use super::{advice, free_space, goal};
use crate::engine::Rect;
use crate::engine::clock::seconds_left;
use crate::games::crossing::command::{Command, GraphCommand};
use crate::games::crossing::controller::{BoatState, Controller};
use crate::games::crossing::rules::Refusal;
use crate::games::crossing::{art, describe, text};
use crate::graphics::colour::{INK, JADE, PAPER, VERMILION};
use crate::graphics::frame::Frame;
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, BAR, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui, panels};

pub fn draw(game: &Controller, refusal: Option<Phrase>, graph_open: bool, ui: &mut Ui<Command>) {
    let frame = &mut *ui.frame;
    let mut stats = vec![(text::CROSSINGS, game.crossings.to_string())];
    stats.extend(game.steps_left().map(|steps| (text::TIME_LEFT, seconds_left(steps).to_string())));
    panels::scoreboard(frame, &stats);

    let mut area = frame.stage;
    area.cut_top(BAR);
    area.cut_bottom(BAR);
    // The rules stay until the boat first sails, unless there is something more urgent to say.
    let has_sailed = game.crossings > 0 || game.boat != BoatState::Moored || game.outcome.is_some();
    let has_advice = refusal.is_some() || game.hinting || advice::lesson(game).is_some();
    let shows_goal = !has_sailed
        && !has_advice
        && !frame.info.playback
        && !frame.info.paused
        && goal::draw(game, area, frame);
    if !shows_goal {
        name_plate(game, frame);
        notice(game, refusal, area, frame);
    }
    if !frame.info.playback {
        buttons(game, graph_open, ui);
    }
}

/// Shows the puzzle's name beside the scoreboard, if the shell's buttons leave enough room and the flag stays in view.
fn name_plate(game: &Controller, frame: &mut Frame) {
    const SMALLEST_SHARE: f32 = 0.72;
    let shell_buttons = if game.played.is_none() { 5.0 * TOUCH } else { 2.0 * TOUCH + 3.0 * GAP };
    let (name, style) = (describe::name(game.settings, frame.info.language), Style::body(15.0).centred());
    let left = frame.bar_end + GAP / 2.0;
    let room = frame.stage.right() - shell_buttons - left - 2.0 * GAP;
    let plate = Rect::new(left, frame.stage.y + GAP, style.width(&name).min(room) + 2.0 * GAP + 1.0, TOUCH);
    if room >= SMALLEST_SHARE * style.width(&name) && !plate.overlaps(&free_space::flag(game, frame)) {
        frame.canvas.raised(plate, 12.0, PAPER);
        frame.canvas.write(&name, plate.inset(GAP), style);
        frame.targets.panels.push(plate);
        frame.bar_end = plate.right();
    }
}

/// Shows the most important message, if there is one.
fn notice(game: &Controller, refusal: Option<Phrase>, area: Rect, frame: &mut Frame) {
    let (words, colour) = if game.outcome.is_some() {
        return;
    } else if let Some(refusal) = refusal {
        (vec![refusal], VERMILION)
    } else if game.hinting {
        (advice::hint(game), INK)
    } else if let Err(reason) = describe::check_winnable(game.settings, game.graph.fewest_crossings()) {
        (vec![reason], VERMILION)
    } else if let Some(lesson) = advice::lesson(game).filter(|_| !frame.info.playback) {
        (vec![lesson], JADE)
    } else {
        return;
    };
    let style = Style::body(if area.w < 600.0 { 13.0 } else { 16.0 }).coloured(colour);
    let words = frame.info.language.say_all(&words);
    let measure = |width| panels::notice_size(&words, width, style);
    match free_space::find(area, panels::WIDEST_NOTICE, measure, &free_space::figures(game, frame)) {
        Some(place) => panels::notice_in(frame, &words, place, style),
        None => panels::notice(frame, &words, area, style),
    }
}

fn buttons(game: &Controller, graph_open: bool, ui: &mut Ui<Command>) {
    let mut stage = ui.frame.stage;
    let mut bar = stage.cut_bottom(BAR).inset(GAP);
    let gap = if bar.w < 400.0 { 4.0 } else { GAP };
    let width = if bar.w > 700.0 { 92.0 } else { TOUCH };
    let mut helps = if game.help { help_buttons(game, graph_open) } else { Vec::new() };
    if game.outcome.is_none() {
        let go = bar.cut_right((bar.w - helps.len() as f32 * (width + gap)).min(140.0));
        Button::new("go", text::GO, Command::Go).key('g').look(Look::Main).show(ui, go);
    } else {
        // The game has ended. Undo stays, so that a player who has lost does not have to wait for the end card.
        helps.truncate(if game.check(Command::Undo).is_ok() { 1 } else { 0 });
    }
    for help in helps {
        help.worded().show(ui, bar.cut_left(width));
        bar.cut_left(gap);
    }
}

/// Undo must be the first button, because only the first is kept after a loss.
fn help_buttons(game: &Controller, graph_open: bool) -> Vec<Button<Command>> {
    // Buttons stay enabled while the boat sails, so that they do not flicker. A press then says why it was refused.
    let button = |name, label, icon, key, command: Command| {
        let enabled = game.check(command) != Err(Refusal::NotNow);
        Button::new(name, label, command).icon(icon).key(key).enabled(enabled)
    };
    let graph = Button::new("graph", text::GRAPH, Command::Graph(GraphCommand::Toggle));
    vec![
        button("undo", text::UNDO, art::ICON_UNDO, 'u', Command::Undo),
        button("redo", text::REDO, art::ICON_REDO, 'y', Command::Redo),
        button("hint", text::HINT, art::ICON_HINT, 'h', Command::Hint),
        if game.solving {
            button("stop", text::STOP, art::ICON_STOP, 's', Command::StopSolving)
        } else {
            button("solve", text::SOLVE, art::ICON_SOLVE, 's', Command::Solve)
        },
        graph.icon(art::ICON_GRAPH).key('v').switched(graph_open),
    ]
}
