//! Recent results, each with its replay code.

use super::end;
use super::tools::{close_button, copy_button, offered};
use crate::engine::Rect;
use crate::graphics::art;
use crate::graphics::colour::{FADED_INK, PAPER, SAND};
use crate::graphics::date::{Date, SECONDS_PER_DAY};
use crate::graphics::frame::Frame;
use crate::graphics::language::{Language, Phrase};
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Card, Ui};
use crate::replay::result::GameResult;
use crate::shell::command::{DirectorCommand, Overlay, ShellCommand, ToCopy};
use crate::shell::saves::PastGame;
use crate::shell::text;
use std::rc::Rc;

/// The height of a row's three lines of text, with their margins.
const TEXT_HEIGHT: f32 = 66.0;
const BUTTON_WIDTH: f32 = 60.0;
/// A narrower row has its buttons under its text, not beside it.
const WIDE_ROW: f32 = 430.0;
/// The height of the card's title, last buttons and margins.
const HEIGHT_WITHOUT_ROWS: f32 = 126.0;
const MOST_ROWS: usize = 6;

/// Shows one page of `list`, starting at the index `first`. `copied` is what is on the clipboard.
pub fn results(
    list: &Rc<[PastGame]>,
    first: usize,
    may_watch: bool,
    copied: Option<&ToCopy>,
    ui: &mut Ui<ShellCommand>,
) {
    let mut card = Card::with_width(ui.frame, text::TITLE_RESULTS, 600.0);
    let height = if card.width() < WIDE_ROW { TEXT_HEIGHT + TOUCH + 2.0 } else { TEXT_HEIGHT };
    let rows =
        (((ui.frame.canvas.size.y - HEIGHT_WITHOUT_ROWS) / (height + 6.0)) as usize).clamp(1, MOST_ROWS);
    if list.is_empty() {
        card.text(ui.frame.say(text::NO_RESULTS), Style::body(15.0));
    }
    for (index, game) in list.iter().enumerate().skip(first).take(rows) {
        let Some(result) = game.result().cloned() else { continue };
        let (buttons, date) = (buttons(&result, may_watch, copied), game.date);
        card.row(height, move |ui, area| {
            ui.frame.canvas.panel(area, 12.0, PAPER.mix(SAND, 0.4));
            let (mut rest, count) = (area.inset(5.0), buttons.len());
            let place = if area.w < WIDE_ROW {
                rest.cut_bottom(TOUCH)
            } else {
                rest.cut_right(count as f32 * BUTTON_WIDTH)
            };
            describe(&result, date, rest, ui.frame);
            for (column, button) in buttons.into_iter().enumerate() {
                let button = button.numbered(index as u32).about(result.ending.summary);
                button.stacked().flattened().show(ui, place.column(column, count, 4.0));
            }
        });
    }
    let turn = |name, label: Phrase, to| {
        Button::new(name, label, DirectorCommand::Push(Overlay::Results(list.clone(), to)).into())
    };
    let mut buttons = Vec::new();
    if first > 0 || list.len() > rows {
        buttons.push(turn("newer", text::NEWER, first.saturating_sub(rows)).enabled(first > 0));
        buttons.push(turn("older", text::OLDER, first + rows).enabled(first + rows < list.len()));
    }
    buttons.push(close_button());
    card.narrow_buttons(buttons);
    card.show_modal(ui);
}

fn buttons(result: &GameResult, may_watch: bool, copied: Option<&ToCopy>) -> Vec<Button<ShellCommand>> {
    let watch = Button::new("watch-result", text::WATCH, DirectorCommand::Watch(result.code.clone()).into());
    let copy = |name, as_link| copy_button(name, ToCopy { code: result.code.clone(), as_link }, copied);
    offered([
        may_watch.then(|| watch.icon(art::ICON_PLAY)),
        Some(copy("copy-result", false)),
        Some(copy("copy-result-link", true)),
    ])
}

/// Three lines: what was played, how it ended, and the mark with the date.
fn describe(result: &GameResult, date: Option<u64>, mut area: Rect, frame: &mut Frame) {
    let language = frame.info.language;
    area.cut_left(3.0);
    area.cut_right(GAP / 2.0);
    let name = result.game.menu.name(&result.options, language);
    let name = name.unwrap_or_else(|| frame.say(result.game.title));
    let mut first_line = area.cut_top(20.0);
    if let Some(rating) = result.ending.rating {
        frame.canvas.stars(rating.stars, first_line.cut_right(44.0).center(), 12.0);
    }
    frame.canvas.write(&name, first_line, Style::body(15.0));

    let ending = format!(
        "{} · {}",
        frame.say(end::title(result.game, &result.ending)),
        frame.say(result.ending.summary)
    );
    frame.canvas.write(&ending, area.cut_top(18.0), Style::body(13.0));

    let mut facts = vec![frame.say(text::RESULT_MARK.with([result.mark()]))];
    facts.extend(result.assisted.then(|| frame.say(text::HELPED)));
    facts.extend(date.map(|seconds| date_and_time(seconds, language)));
    frame.canvas.write(&facts.join(" · "), area.cut_top(18.0), Style::body(12.0).coloured(FADED_INK));
}

/// `seconds` counts from the start of 1970.
fn date_and_time(seconds: u64, language: Language) -> String {
    let date = Date::from_days((seconds / SECONDS_PER_DAY) as u32);
    let minutes = seconds % SECONDS_PER_DAY / 60;
    let time = format!("{:02}:{:02}", minutes / 60, minutes % 60);
    language.fill(text::RESULT_DATE.with([date.year]), &[&language.say(date.month_and_day()), &time])
}
