//! The puzzle chooser: the ladder, and any numbers at all.

use super::ladder::{LADDER, Rung};
use super::settings::{DEVILS, PRIESTS, SEATS, Settings, TIME};
use super::solver::Graph;
use crate::engine::colour::{JADE, VERMILION};
use crate::engine::game::{MenuCommand, MenuInfo};
use crate::engine::layout::{Area, TOUCH};
use crate::engine::options::{Opt, Options};
use crate::engine::picture::Art;
use crate::engine::style::Style;
use crate::engine::texts::Text;
use crate::engine::ui::{Button, Card, Draw, Look, Ui};

/// A number between two buttons.
struct Stepper {
    option: Opt,
    label: Text,
    button_names: [&'static str; 2],
    /// How much a press changes it.
    step: u32,
}

const STEPPERS: [Stepper; 4] = [
    Stepper {
        option: &PRIESTS,
        label: Text::CountPriests,
        button_names: ["fewer-priests", "more-priests"],
        step: 1,
    },
    Stepper {
        option: &DEVILS,
        label: Text::CountDevils,
        button_names: ["fewer-devils", "more-devils"],
        step: 1,
    },
    Stepper { option: &SEATS, label: Text::CountSeats, button_names: ["fewer-seats", "more-seats"], step: 1 },
    Stepper { option: &TIME, label: Text::CountSeconds, button_names: ["less-time", "more-time"], step: 30 },
];

pub fn draw(menu: &MenuInfo, ui: &mut Ui<MenuCommand>) {
    let Ok(settings) = Settings::read(menu.options) else { return };
    let chosen = settings.options();
    let mut card = Card::new(ui.frame, Text::TitlePuzzles);
    let rungs = (0..).zip(&LADDER).map(|(number, rung)| rung_cell(number, rung, settings, menu));
    card.grid(rungs.collect(), 66.0, 48.0);
    card.grid(STEPPERS.iter().map(|stepper| stepper.cell(&chosen)).collect(), 200.0, TOUCH);
    let (verdict, colour) = match Graph::search(settings.puzzle).fewest_crossings() {
        Some(fewest) => (Text::PuzzleFewest.with([fewest]), JADE),
        None => (Text::PuzzleImpossible.into(), VERMILION),
    };
    card.text(ui.frame.say(verdict), Style::body(13.0).coloured(colour));
    card.buttons(vec![
        Button::new("close", Text::Close, MenuCommand::Close),
        Button::new("play", Text::Play, MenuCommand::Play(chosen)).look(Look::Main),
    ]);
    card.show_modal(ui);
}

fn rung_cell(number: u32, rung: &Rung, chosen: Settings, menu: &MenuInfo) -> Draw<MenuCommand> {
    let (options, name) = (rung.settings.options(), rung.name);
    let stars = (menu.best)(&options).map_or(0, |best| best.stars);
    let button = Button::new("rung", name, MenuCommand::Choose(options)).numbered(number);
    let button = button.switched(rung.settings == chosen).look(Look::Flat);
    Box::new(move |ui, area| {
        let (face, colour) = button.show_blank(ui, area);
        let (mut face, words) = (face.inset(3.0), ui.frame.say(name));
        ui.frame.canvas.write(&words, face.cut_top(22.0), Style::body(13.0).coloured(colour).centred());
        ui.frame.canvas.stars(stars, face.cut_top(16.0).center(), 13.0);
    })
}

impl Stepper {
    fn cell(&self, chosen: &Options) -> Draw<MenuCommand> {
        let value = chosen.get(self.option);
        let button = |name, verb: Text, icon, to: u32| {
            let changed = self.change(chosen, to).filter(|_| to != value);
            let enabled = changed.is_some();
            let button = Button::new(name, verb, MenuCommand::Choose(changed.unwrap_or_default()));
            button.about(self.label.with([value])).icon(icon).enabled(enabled).look(Look::Flat)
        };
        let fewer =
            button(self.button_names[0], Text::Fewer, Art::IconMinus, value.saturating_sub(self.step));
        let more = button(self.button_names[1], Text::More, Art::IconPlus, value + self.step);
        let is_no_limit = *self.option == TIME && value == 0;
        let words = if is_no_limit { Text::NoTimeLimit.into() } else { self.label.with([value]) };
        Box::new(move |ui, mut area| {
            fewer.show(ui, area.cut_left(TOUCH));
            more.show(ui, area.cut_right(TOUCH));
            ui.frame.canvas.write(&ui.frame.say(words), area.inset(3.0), Style::body(16.0).centred());
        })
    }

    /// None if that value is not allowed.
    fn change(&self, chosen: &Options, value: u32) -> Option<Options> {
        let mut changed = chosen.clone().with(self.option, value);
        // Fewer priests take devils with them, since devils may not outnumber them.
        if *self.option == PRIESTS {
            changed.set(&DEVILS, chosen.get(&DEVILS).min(value));
        }
        (self.option.allows(value) && Settings::read(&changed).is_ok()).then_some(changed)
    }
}
