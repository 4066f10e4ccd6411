//! Hit UFO's card on the title screen.

use super::settings::MODE;
use super::{text, view};
use crate::addons::menu::{Menu, MenuCommand, MenuInfo};
use crate::addons::options::{Options, SEED};
use crate::graphics::frame::Sprite;
use crate::graphics::language::Phrase;
use crate::graphics::ui::Button;

pub struct UfoMenu;

impl Menu for UfoMenu {
    fn blurb(&self) -> Phrase {
        text::BLURB_UFO
    }

    fn poster(&self, idle_time: f32) -> Vec<Sprite> {
        view::poster::sprites(idle_time)
    }

    fn buttons(&self, menu: &MenuInfo) -> Vec<Button<MenuCommand>> {
        let button = |mode, label: Phrase| {
            Button::new(mode, label, MenuCommand::Play(menu.options.clone().with_word(&MODE, mode)))
        };
        // Today's game sets only the seed, so that everyone plays exactly the same game.
        let today = Options::default().with(&SEED, menu.todays_seed);
        vec![
            button("rounds", text::MODE_ROUNDS),
            button("timed", text::MODE_TIMED),
            Button::new("today", text::MODE_TODAY, MenuCommand::Play(today)).about(text::ABOUT_TODAY),
            button("swarm", text::MODE_SWARM),
        ]
    }
}
