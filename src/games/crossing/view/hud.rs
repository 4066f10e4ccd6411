//! The scoreboard, the line of advice and the buttons along the bottom.

use crate::engine::clock::seconds_left;
use crate::engine::colour::{PAPER, VERMILION, WHITE};
use crate::engine::frame::Frame;
use crate::engine::layout::{Area, BAR, GAP, TOUCH};
use crate::engine::picture::Art;
use crate::engine::style::Style;
use crate::engine::texts::{Phrase, Text};
use crate::engine::ui::Ui;
use crate::engine::ui::{Button, Look, panels};
use crate::engine::{Rect, vec2};
use crate::games::crossing::command::{Command, GraphCommand};
use crate::games::crossing::controller::Controller;
use crate::games::crossing::rules::Refusal;

pub fn draw(game: &Controller, complaint: Option<Text>, graph_open: bool, ui: &mut Ui<Command>) {
    let frame = &mut *ui.frame;
    let mut stats = vec![(Text::Crossings, game.crossings.to_string())];
    stats.extend(game.steps_left().map(|steps| (Text::TimeLeft, seconds_left(steps).to_string())));
    panels::scoreboard(frame, &stats);

    let mut area = frame.stage;
    area.cut_top(BAR);
    let style = Style::body(if area.w < 500.0 { 13.0 } else { 16.0 });
    if let Some(complaint) = complaint {
        panels::notice(frame, &frame.say(complaint), area, style.coloured(VERMILION));
    } else if game.hinting {
        panels::notice(frame, &frame.info.language.say_all(&hint_words(game)), area, style);
    } else if game.history.is_empty() && game.outcome.is_none() && area.h > 250.0 && !frame.info.playback {
        goal(game, area, style, frame);
    }
    if !frame.info.playback {
        buttons(game, graph_open, ui);
    }
}

pub fn hint_words(game: &Controller) -> Vec<Phrase> {
    let Some((load, left)) = game.hint() else { return Vec::new() };
    let advice = match (load.priests, load.devils) {
        (priests, 0) => Text::HintPriests.with([priests]),
        (0, devils) => Text::HintDevils.with([devils]),
        (priests, devils) => Text::HintBoth.with([priests, devils]),
    };
    let aboard = game.roster.load();
    let unload =
        (aboard.priests > load.priests || aboard.devils > load.devils).then(|| Text::HintUnload.into());
    unload.into_iter().chain([advice, Text::HintLeft.with([left])]).collect()
}

/// The aim of the game, beside a picture of what must never happen.
fn goal(game: &Controller, area: Rect, style: Style, frame: &mut Frame) {
    const PICTURE: f32 = 74.0;
    let words =
        frame.say(if game.graph.goal.is_some() { Text::CrossingGoal } else { Text::CrossingImpossible });
    let text = style.measure(&words, (area.w - PICTURE - 5.0 * GAP).min(500.0));
    let size = vec2(text.x + PICTURE + 3.0 * GAP, text.y.max(40.0) + 12.0);
    let mut slip = Rect::new(area.center().x - size.x / 2.0, area.y, size.x, size.y);
    frame.canvas.raised(slip, 12.0, PAPER);
    let feet = slip.cut_left(PICTURE + 2.0 * GAP).center() + vec2(0.0, 19.0);
    for (art, x) in [(Art::DevilIdle, 24.0), (Art::DevilPounce, 4.0), (Art::PriestTremble, -22.0)] {
        frame.canvas.icon(art, feet + vec2(x, 0.0), 20.0, WHITE);
    }
    frame.canvas.icon(Art::Disc, feet - vec2(10.0, 3.0), 17.0, VERMILION);
    frame.canvas.icon(Art::IconClose, feet - vec2(10.0, 3.0), 11.0, WHITE);
    slip.cut_right(GAP);
    frame.canvas.paragraph(&words, Rect::around(slip.center(), text), style);
}

fn buttons(game: &Controller, graph_open: bool, ui: &mut Ui<Command>) {
    // Buttons stay lit while the boat sails, so that the bar does not flicker; a press then says why not.
    let button = |name, label, icon, key, command: Command| {
        let enabled = game.check(command) != Err(Refusal::NotNow);
        Button::new(name, label, command).icon(icon).key(key).enabled(enabled)
    };
    let mut stage = ui.frame.stage;
    let mut bar = stage.cut_bottom(BAR).inset(GAP);
    let gap = if bar.w < 400.0 { 4.0 } else { GAP };
    let helps = match game.help {
        false => Vec::new(),
        true => vec![
            button("undo", Text::Undo, Art::IconUndo, 'u', Command::Undo),
            button("redo", Text::Redo, Art::IconRedo, 'y', Command::Redo),
            button("hint", Text::Hint, Art::IconHint, 'h', Command::Hint),
            match game.solving {
                true => button("stop", Text::Stop, Art::IconStop, 's', Command::StopSolving),
                false => button("solve", Text::Solve, Art::IconSolve, 's', Command::Solve),
            },
            Button::new("graph", Text::Graph, Command::Graph(GraphCommand::Toggle))
                .icon(Art::IconGraph)
                .key('v')
                .switched(graph_open),
        ],
    };
    let width = if bar.w > 700.0 { 92.0 } else { TOUCH };
    let go = bar.cut_right((bar.w - helps.len() as f32 * (width + gap)).min(140.0));
    Button::new("go", Text::Go, Command::Go)
        .key('g')
        .enabled(game.outcome.is_none())
        .look(Look::Main)
        .show(ui, go);
    for help in helps {
        help.worded().show(ui, bar.cut_left(width));
        bar.cut_left(gap);
    }
}
