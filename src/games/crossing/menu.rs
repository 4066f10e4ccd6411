//! This game's card on the title screen, and its buttons on the pause card and the end card.

use super::deal::{Band, Deal};
use super::journey::JOURNEY;
use super::plan::{Mode, Plan};
use super::search::Strategy;
use super::settings::{Settings, Source};
use super::{art, chooser, describe, journey, text, view};
use crate::addons::menu::{KeyHint, KeyPage, Menu, MenuCommand, MenuInfo};
use crate::addons::options::{Options, SEED};
use crate::addons::report::Rating;
use crate::graphics::frame::{Frame, Sprite};
use crate::graphics::language::{Language, Phrase};
use crate::graphics::ui::{Button, Ui};

const RIVER_KEYS: KeyPage = KeyPage {
    title: text::KEYS_RIVER,
    keys: &[
        KeyHint { keys: "G", meaning: text::KEY_GO, is_help: false },
        KeyHint { keys: "U  Y", meaning: text::KEY_UNDO, is_help: true },
        KeyHint { keys: "H  S", meaning: text::KEY_HINT, is_help: true },
        KeyHint { keys: "V", meaning: text::GRAPH, is_help: true },
    ],
};

const LAB_KEYS: KeyPage = KeyPage {
    title: text::LAB,
    keys: &[
        KeyHint { keys: "← →", meaning: text::KEY_LAB, is_help: false },
        KeyHint { keys: "PgUp PgDn", meaning: text::KEY_LAB, is_help: false },
        KeyHint { keys: "G  C", meaning: text::KEY_LAB_PLAY, is_help: false },
        KeyHint { keys: "1  2  3  4", meaning: text::KEY_LAB_SEARCH, is_help: false },
        KeyHint { keys: "-  =  0", meaning: text::KEY_LAB_ZOOM, is_help: false },
        KeyHint { keys: "W A S D", meaning: text::KEY_LAB_MOVE, is_help: false },
    ],
};

pub struct CrossingMenu;

impl Menu for CrossingMenu {
    fn blurb(&self) -> Phrase {
        text::BLURB_CROSSING
    }

    fn keys(&self) -> &'static [KeyPage] {
        &[RIVER_KEYS, LAB_KEYS]
    }

    fn name(&self, options: &Options, language: Language) -> Option<String> {
        Some(describe::plan_name(&Plan::read(options).ok()?, language))
    }

    fn rules(&self, options: &Options) -> Vec<Phrase> {
        Plan::read(options).map(|plan| describe::all_rules(&plan)).unwrap_or_default()
    }

    fn describe_best(&self, best: Rating) -> Phrase {
        // On the river, the rank is the number of crossings with a minus sign. In a quiz, the rank is the mark.
        let text = if best.rank < 0 { text::BEST_CROSSINGS } else { text::BEST_MARK };
        text.with([best.rank.unsigned_abs()])
    }

    fn poster(&self, idle_time: f32) -> Vec<Sprite> {
        view::poster::sprites(idle_time)
    }

    fn draw_backdrop(&self, frame: &mut Frame) {
        view::landscape::draw_backdrop(frame);
    }

    fn buttons(&self, menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        let linked = Plan::read(menu.options).ok();
        // The picture shows the classic puzzle, so the button must say when the link has another puzzle.
        let is_classic = linked.as_ref().is_some_and(|plan| plan.options() == Settings::CLASSIC.options());
        let label = if is_classic { text::PLAY } else { text::PLAY_LINKED };
        let play = Button::new("play", label, MenuCommand::Play(menu.options.clone()));
        let mut buttons = vec![play, puzzles_button(chooser::open_from_title(menu))];
        if let Some(plan) = linked
            && menu.help
        {
            let lab = Button::new("lab", text::LAB, MenuCommand::Play(lab_options(plan.source)));
            buttons.push(lab.icon(art::ICON_SEARCH).worded());
        }
        buttons
    }

    fn chooser_button(&self, menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        Some(puzzles_button(MenuCommand::Choose(menu.options.clone())))
    }

    fn draw_chooser(&self, menu: &MenuInfo, ui: &mut Ui<MenuCommand>) {
        chooser::draw(menu, ui);
    }

    fn next_button(&self, menu: &MenuInfo) -> Option<Button<MenuCommand>> {
        let won = Plan::read(menu.options).ok()?;
        let deal = |band| {
            let deal = Deal::short(band, menu.fresh_seed);
            won.mode.write(Source::Deal(deal).options(None).with(&SEED, deal.seed))
        };
        let (label, options) = match (won.mode, won.source) {
            (Mode::River, Source::Numbers(_)) => match JOURNEY.get(journey::place_of(won.settings())? + 1) {
                Some(stop) => (text::NEXT_PUZZLE, stop.settings.options()),
                None => (text::DEAL_ME_ONE, deal(Band::Hard)),
            },
            (Mode::River, Source::Deal(last)) => (text::DEAL_ME_ONE, deal(last.band)),
            (_, Source::Deal(last)) => (text::QUIZ_ANOTHER, deal(last.band)),
            (_, Source::Numbers(_)) => (text::QUIZ_ANOTHER, deal(Band::Easy)),
        };
        Some(Button::new("next", label, MenuCommand::Play(options)).icon(art::ICON_RIGHT))
    }
}

fn puzzles_button(command: MenuCommand) -> Button<MenuCommand> {
    Button::new("puzzles", text::PUZZLES, command).icon(art::ICON_PUZZLE).worded()
}

fn lab_options(source: Source) -> Options {
    Mode::Lab(Strategy::BreadthFirst).write(source.options(None))
}
