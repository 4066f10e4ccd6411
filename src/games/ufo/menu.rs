//! Hit UFO's part of the menus: its card on the title screen, its name, its rules and its keys.

use super::settings::{MODE, Mode, Motion, Settings};
use super::{text, view};
use crate::addons::menu::{KeyHint, KeyPage, Menu, MenuCommand, MenuInfo};
use crate::addons::options::{Options, SEED};
use crate::graphics::date::Date;
use crate::graphics::frame::Sprite;
use crate::graphics::language::{Language, Phrase};
use crate::graphics::ui::Button;

pub struct UfoMenu;

impl Menu for UfoMenu {
    fn blurb(&self) -> Phrase {
        text::BLURB_UFO
    }

    fn name(&self, options: &Options, language: Language) -> Option<String> {
        let settings = Settings::read(options);
        let mut parts = vec![text::TITLE_UFO];
        parts.push(match settings.mode {
            Mode::Rounds(rounds) => text::ROUND_COUNT.with([rounds]),
            Mode::Timed => text::MODE_TIMED,
            Mode::Swarm(_) => text::MODE_SWARM,
        });
        parts.extend((settings.motion == Motion::Physics).then_some(text::PHYSICS));
        parts.extend((!settings.limits_shots).then_some(text::NO_SHOT_LIMIT));
        Some(parts.into_iter().map(|part| language.say(part)).collect::<Vec<_>>().join(" · "))
    }

    fn rules(&self, options: &Options) -> Vec<Phrase> {
        let settings = Settings::read(options);
        view::cards::rules(settings.mode, settings.limits_shots)
    }

    fn keys(&self) -> &'static [KeyPage] {
        &[KeyPage {
            title: text::TITLE_UFO,
            keys: &[
                KeyHint { keys: "← ↑ → ↓", meaning: text::KEY_AIM, is_help: false },
                KeyHint { keys: "Enter", meaning: text::KEY_SHOOT, is_help: false },
                KeyHint { keys: "-  =", meaning: text::KEY_SWARM, is_help: false },
            ],
        }]
    }

    fn poster(&self, idle_time: f32) -> Vec<Sprite> {
        view::poster::sprites(idle_time)
    }

    fn buttons(&self, menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        let button = |mode, label: Phrase| {
            Button::new(mode, label, MenuCommand::Play(menu.options.clone().with_word(&MODE, mode)))
        };
        // Today's game has no other options, so that everyone plays exactly the same game.
        let today = Options::default().with(&SEED, menu.todays_seed);
        vec![
            button("rounds", text::MODE_ROUNDS),
            button("timed", text::MODE_TIMED),
            Button::new("today", text::MODE_TODAY, MenuCommand::Play(today))
                .about(text::ABOUT_TODAY)
                .subtitle(Date::from_days(menu.todays_seed).month_and_day()),
            button("swarm", text::MODE_SWARM),
        ]
    }
}
