//! The chooser's page where the player sets each number.

use super::page::Page;
use crate::addons::menu::{MenuCommand, MenuInfo};
use crate::addons::options::Opt;
use crate::engine::{Rect, vec2};
use crate::games::crossing::settings::{DEVIL_ROWERS, DEVILS, PRIEST_ROWERS, PRIESTS, SEATS, Settings, TIME};
use crate::games::crossing::{art, text};
use crate::graphics::language::Phrase;
use crate::graphics::layout::{Area, GAP, TOUCH};
use crate::graphics::style::Style;
use crate::graphics::ui::{Button, Look, Ui};

const SECONDS_PER_PRESS: u32 = 30;
const TALLEST_ROW: f32 = 64.0;

/// A number between two buttons.
struct Stepper {
    option: Opt,
    value: u32,
    label: Phrase,
    button_names: [&'static str; 2],
}

pub fn draw(chosen: Settings, menu: &MenuInfo, area: Rect, ui: &mut Ui<MenuCommand>) {
    let (everyone, seconds) = (chosen.puzzle.everyone, chosen.time_limit.unwrap_or(0));
    let time_label = if seconds == 0 { text::NO_TIME_LIMIT } else { text::COUNT_SECONDS };
    let stepper = |option, value, label, button_names| Stepper { option, value, label, button_names };
    let steppers = [
        stepper(&PRIESTS, everyone.priests, text::COUNT_PRIESTS, ["fewer-priests", "more-priests"]),
        stepper(
            &PRIEST_ROWERS,
            everyone.priest_rowers,
            text::COUNT_PRIEST_ROWERS,
            ["fewer-priest-rowers", "more-priest-rowers"],
        ),
        stepper(&DEVILS, everyone.devils, text::COUNT_DEVILS, ["fewer-devils", "more-devils"]),
        stepper(
            &DEVIL_ROWERS,
            everyone.devil_rowers,
            text::COUNT_DEVIL_ROWERS,
            ["fewer-devil-rowers", "more-devil-rowers"],
        ),
        stepper(&SEATS, chosen.puzzle.seats, text::COUNT_SEATS, ["fewer-seats", "more-seats"]),
        stepper(&TIME, seconds, time_label, ["less-time", "more-time"]),
    ];
    let window = ui.frame.window();
    let columns = if window.w > window.h { 2 } else { 1 };
    let rows = (steppers.len() / columns) as f32;
    let pitch = (area.h / rows).min(TALLEST_ROW);
    let mut rest = Rect::around(area.center(), vec2(area.w, pitch * rows));
    for row in steppers.chunks(columns) {
        let strip = Rect::around(rest.cut_top(pitch).center(), vec2(area.w, TOUCH));
        for (column, stepper) in row.iter().enumerate() {
            stepper.draw(chosen, menu, strip.column(column, columns, 2.0 * GAP), ui);
        }
    }
}

impl Stepper {
    fn draw(&self, chosen: Settings, menu: &MenuInfo, mut area: Rect, ui: &mut Ui<MenuCommand>) {
        let words = self.label.with([self.value]);
        let button = |name, verb: Phrase, icon, to: u32| {
            let changed = self.change(chosen, to).filter(|_| to != self.value);
            let button = Button::new(name, verb, Page::Numbers.choose(changed.unwrap_or(chosen), menu));
            button.about(words).icon(icon).enabled(changed.is_some()).look(Look::Flat)
        };
        let step = if *self.option == TIME { SECONDS_PER_PRESS } else { 1 };
        let [fewer, more] = self.button_names;
        button(fewer, text::FEWER, art::ICON_MINUS, self.value.saturating_sub(step))
            .show(ui, area.cut_left(TOUCH));
        button(more, text::MORE, art::ICON_PLUS, self.value + step).show(ui, area.cut_right(TOUCH));
        ui.frame.canvas.write(&ui.frame.say(words), area.inset(3.0), Style::body(16.0).centred());
    }

    /// Returns `None` if the value is not allowed.
    fn change(&self, chosen: Settings, value: u32) -> Option<Settings> {
        let mut options = chosen.options().with(self.option, value);
        // Lowering a number also lowers the numbers that may not be larger. For example, fewer priests can mean
        // fewer devils.
        for (limit, limited) in [(&PRIESTS, &DEVILS), (&PRIESTS, &PRIEST_ROWERS), (&DEVILS, &DEVIL_ROWERS)] {
            if let Some(given) = options.given(limited).filter(|_| limited != self.option) {
                options.set(limited, given.min(options.get(limit)));
            }
        }
        Settings::read(&options).ok().filter(|_| self.option.allows(value))
    }
}
