//! The card that compares the four searches on one puzzle, and offers other puzzles.

use super::words::name;
use crate::games::crossing::problem::{Search, new_search};
use crate::games::crossing::rules::Puzzle;
use crate::games::crossing::search::Strategy;
use crate::graphics::colour::{FADED_INK, INK, VERMILION};
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Look, Ui};
use crate::lab::command::LabCommand;
use crate::lab::text;

/// Each example's name says what it shows. `tests/game/lab.rs` checks that this is true.
pub const EXAMPLES: [(Phrase, Puzzle); 4] = [
    (text::EXAMPLE_CLASSIC, Puzzle::CLASSIC),
    (text::EXAMPLE_LONG, Puzzle::new(5, 4, 3)),
    (text::EXAMPLE_TRAP, Puzzle::new(3, 3, 3).with_rowers(1, 1)),
    (text::EXAMPLE_NONE, Puzzle::new(4, 4, 2)),
];

pub fn run_all(puzzle: Puzzle) -> [Search; 4] {
    Strategy::ALL.map(|strategy| new_search(puzzle, strategy).finished())
}

pub fn draw_card(search: &Search, compared: &[Search], ui: &mut Ui<LabCommand>) {
    let (puzzle, strategy, frame) = (search.problem, search.strategy, &*ui.frame);
    let mut card = Card::new(frame, text::TITLE_COMPARE);
    let height = (frame.stage.h / 19.0).clamp(13.0, 26.0);
    let mut row = |cells: [String; 4], style: Style| {
        card.row(height, move |ui, area| {
            for (index, cell) in cells.iter().enumerate() {
                let style = if index == 0 { style } else { style.centred() };
                ui.frame.canvas.write(cell, area.column(index, 4, GAP / 2.0), style);
            }
        });
    };
    let headings =
        [text::LAB_SEARCH, text::LAB_EXPANDED_HEAD, text::LAB_LARGEST_HEAD, text::LAB_CROSSINGS_HEAD];
    row(headings.map(|heading| frame.say(heading)), Style::body(13.0).coloured(FADED_INK));
    for other in compared {
        let crossings =
            other.moves_to_goal().map_or(frame.say(text::LAB_NONE), |crossings| crossings.to_string());
        let cells = [
            frame.say(name(other.strategy)),
            other.steps_taken().to_string(),
            other.largest_frontier.to_string(),
            crossings,
        ];
        row(
            cells,
            Style::body((height + 2.0).min(16.0)).coloured(if other.strategy == strategy {
                VERMILION
            } else {
                INK
            }),
        );
    }
    let mut last_row =
        vec![Button::new("close", text::CLOSE, LabCommand::ToggleCompare).look(Look::Main).key('c')];
    if frame.info.free_choice {
        let example = |(index, (label, example)): (u32, (Phrase, Puzzle))| {
            Button::new("example", label, LabCommand::Open(example, strategy))
                .numbered(index)
                .switched(example == puzzle)
        };
        card.buttons((0..).zip(EXAMPLES).map(example).collect());
        last_row.push(Button::new("river", text::LAB_TO_RIVER, LabCommand::LeaveForRiver));
    }
    card.buttons(last_row);
    card.show_modal(ui);
}
