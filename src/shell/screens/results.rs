//! Recent results, each with its replay code.

use super::end;
use super::tools::copy_button;
use crate::engine::Rect;
use crate::graphics::colour::{FADED_INK, PAPER, SAND};
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Draw, Look, Ui};
use crate::replay::result::GameResult;
use crate::shell::command::{DirectorCommand, Overlay, ShellCommand, ToCopy};
use crate::shell::saves::PastGame;
use crate::shell::text;
use std::rc::Rc;

const ROW: f32 = 66.0;
/// What the card needs besides its rows.
const FRAME: f32 = 140.0;
const MOST_ROWS: usize = 6;

pub fn results(list: &Rc<[PastGame]>, first: usize, copied: Option<&ToCopy>, ui: &mut Ui<ShellCommand>) {
    let rows = (((ui.frame.canvas.size.y - FRAME) / (ROW + 6.0)) as usize).clamp(1, MOST_ROWS);
    let mut card = Card::new(ui.frame, text::TITLE_RESULTS);
    if list.is_empty() {
        card.text(ui.frame.say(text::NO_RESULTS), Style::body(15.0));
    }
    for (index, game) in list.iter().enumerate().skip(first).take(rows) {
        let Some(result) = game.result() else { continue };
        let copy = copy_button("copy-result", ToCopy { code: result.code.clone(), as_link: false }, copied);
        let (result, copy) = (result.clone(), copy.numbered(index as u32).about(result.ending.summary));
        card.row(ROW, move |ui, area| row(&result, copy, area, ui));
    }
    let turn = |name, label: Phrase, to| {
        Button::new(name, label, DirectorCommand::Push(Overlay::Results(list.clone(), to)).into())
    };
    let mut buttons = Vec::new();
    if first > 0 || list.len() > rows {
        buttons.push(turn("newer", text::NEWER, first.saturating_sub(rows)).enabled(first > 0));
        buttons.push(turn("older", text::OLDER, first + rows).enabled(first + rows < list.len()));
    }
    buttons.push(Button::new("close", text::CLOSE, DirectorCommand::Pop.into()).look(Look::Main));
    let cell = |button: Button<ShellCommand>| -> Draw<ShellCommand> {
        Box::new(|ui, area| button.flattened().show(ui, area))
    };
    card.grid(buttons.into_iter().map(cell).collect(), TOUCH, TOUCH);
    card.show_modal(ui);
}

fn row(result: &GameResult, copy: Button<ShellCommand>, area: Rect, ui: &mut Ui<ShellCommand>) {
    let frame = &mut *ui.frame;
    frame.canvas.panel(area, 12.0, PAPER.mix(SAND, 0.4));
    let mut words = area.inset(5.0);
    let button = words.cut_right(64.0);
    words.cut_right(GAP / 2.0);
    words.cut_left(3.0);
    let mut heading = words.cut_top(20.0);
    if let Some(rating) = result.ending.rating {
        frame.canvas.stars(rating.stars, heading.cut_right(44.0).center(), 13.0);
    }
    let title =
        format!("{} · {}", frame.say(result.game.title), frame.say(end::title(result.game, &result.ending)));
    frame.canvas.write(&title, heading, Style::body(14.0));
    let mut summary = frame.say(result.ending.summary);
    if result.assisted {
        summary += &format!(" · {}", frame.say(text::HELPED));
    }
    frame.canvas.write(&summary, words.cut_top(19.0), Style::body(13.0));
    // The options tell one assignment from another.
    let rules = result.game.options.rules(&result.options).unwrap_or_default().with_all(&result.options);
    let small = Style::body(11.0).coloured(FADED_INK);
    frame.canvas.write(small.wrap(&rules.describe(), words.w)[0], words, small);
    copy.worded().flattened().show(ui, button);
}
