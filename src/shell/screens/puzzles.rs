//! The puzzle chooser: the ladder, and any numbers at all.

use crate::engine::colour::{JADE, VERMILION};
use crate::engine::frame::Frame;
use crate::engine::picture::Art;
use crate::engine::texts::Text;
use crate::engine::ui::{Area, Button, Card, Draw, Look, Style, TOUCH};
use crate::games::crossing::ladder::{LADDER, Rung};
use crate::games::crossing::solver::Graph;
use crate::shell::catalogue::puzzle;
use crate::shell::director::{Director, Overlay, Request};
use crate::shell::options::{Name, Options};

/// Each number with its label, its buttons' names, and how much a press changes it.
const STEPPERS: [(Name, Text, [&str; 2], u32); 4] = [
    (Name::Priests, Text::CountPriests, ["fewer-priests", "more-priests"], 1),
    (Name::Devils, Text::CountDevils, ["fewer-devils", "more-devils"], 1),
    (Name::Seats, Text::CountSeats, ["fewer-seats", "more-seats"], 1),
    (Name::Time, Text::CountSeconds, ["less-time", "more-time"], 30),
];

fn climb(options: Options, rung: &Rung) -> Options {
    let crowd = rung.puzzle.everyone;
    let options = options.with(Name::Priests, crowd.priests).with(Name::Devils, crowd.devils);
    options.with(Name::Seats, rung.puzzle.seats).with(Name::Time, rung.time)
}

fn is_on(options: Options, rung: &Rung) -> bool {
    options.is(Name::Game, "crossing") && climb(options, rung).record_key() == options.record_key()
}

pub fn next_rung(options: Options) -> Option<Options> {
    LADDER.iter().skip_while(|rung| !is_on(options, rung)).nth(1).map(|rung| climb(options, rung))
}

pub fn puzzles(director: &Director, choice: Options, frame: &mut Frame) {
    let choose = |options| Request::Swap(Overlay::Puzzles(options));
    let rung = |(number, rung): (u32, &Rung)| -> Draw {
        let (options, name) = (climb(choice, rung), rung.name);
        let stars = director.saves.current.bests.get(&options.record_key()).map_or(0, |best| best.stars);
        let button =
            Button::new("rung", name, choose(options)).numbered(number).switched(is_on(choice, rung));
        Box::new(move |frame, area| {
            let (face, colour) = button.look(Look::Flat).show_blank(frame, area);
            let mut face = face.inset(3.0);
            frame.write(&frame.say(name), face.cut_top(22.0), Style::body(13.0).coloured(colour).centred());
            frame.stars(stars, face.cut_top(16.0).center(), 13.0);
        })
    };
    let stepper = |(name, label, names, stride): (Name, Text, [&'static str; 2], u32)| -> Draw {
        let value = choice.get(name);
        let button = |id, verb: Text, icon, to: Option<u32>| {
            let changed = to.filter(|&to| name.allows(to)).and_then(|to| changed(choice, name, to));
            let button = Button::new(id, verb, choose(changed.unwrap_or(choice))).about(label.with([value]));
            button.icon(icon).enabled(changed.is_some()).look(Look::Flat)
        };
        let fewer =
            button(names[0], Text::Fewer, Art::IconMinus, (value > 0).then(|| value.saturating_sub(stride)));
        let more = button(names[1], Text::More, Art::IconPlus, Some(value + stride));
        let words =
            if (name, value) == (Name::Time, 0) { Text::NoTimeLimit.into() } else { label.with([value]) };
        Box::new(move |frame, mut area| {
            fewer.show(frame, area.cut_left(TOUCH));
            more.show(frame, area.cut_right(TOUCH));
            frame.write(&frame.say(words), area.inset(3.0), Style::body(16.0).centred());
        })
    };

    let mut card = Card::new(frame, Text::TitlePuzzles);
    card.grid((0..).zip(&LADDER).map(rung).collect(), 66.0, 48.0);
    card.grid(STEPPERS.map(stepper).into(), 200.0, TOUCH);
    match Graph::search(puzzle(&choice)).fewest_crossings() {
        Some(fewest) => {
            card.text(frame.say(Text::PuzzleFewest.with([fewest])), Style::body(13.0).coloured(JADE))
        }
        None => card.text(frame.say(Text::PuzzleImpossible), Style::body(13.0).coloured(VERMILION)),
    }
    card.buttons(vec![
        Button::new("close", Text::Close, Request::Pop),
        Button::new("play", Text::Play, Request::Open(choice)).look(Look::Main),
    ]);
    card.show_modal(frame);
}

/// Fewer priests take devils with them, since devils may not outnumber them.
fn changed(choice: Options, name: Name, value: u32) -> Option<Options> {
    let devils = choice.get(Name::Devils).min(if name == Name::Priests { value } else { u32::MAX });
    choice.with(Name::Devils, devils).with(name, value).checked().ok()
}
