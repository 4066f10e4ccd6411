//! macroquad's settings, which the window and the page share.

use crate::addons::game::Catalogue;
use crate::graphics::language::Language;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;

pub fn conf(games: Catalogue, platform: miniquad::conf::Platform) -> Conf {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: games.only_game().map_or("Priests & UFOs".into(), |game| game.heading(Language::En)),
        window_width: 960,
        window_height: 540,
        high_dpi: true,
        icon: None,
        platform,
        ..Default::default()
    };
    // These events wake a sleeping window. Releasing a key cannot wake it: see `native/waiting.rs`.
    let wakes = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf { miniquad_conf, update_on: Some(wakes), ..Default::default() }
}
