//! Priests & UFOs. The loop in `main_loop.rs` switches between these two games.

use priests_and_ufos::addons::game::Catalogue;
use priests_and_ufos::games::crossing::CROSSING;
use priests_and_ufos::games::ufo::HIT_UFO;
use std::process::ExitCode;

fn main() -> ExitCode {
    priests_and_ufos::run(Catalogue(&[CROSSING, HIT_UFO]))
}
