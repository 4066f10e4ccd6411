//! A third game, added as a student would add it: `cargo run --example patrol`.
//!
//! Nothing outside this folder knows of it, and it gets a menu card, pause, an end card, replays and the X-ray.

mod patrol;

use macroquad::window::next_frame;
use patrol::Patrol;
use priests_and_ufos::addons::game::{Catalogue, GameEntry};
use priests_and_ufos::games::crossing::Crossing;
use priests_and_ufos::games::ufo::HitUfo;
use priests_and_ufos::platform::Platform;
use priests_and_ufos::shell::app::App;
use std::process::ExitCode;

const GAMES: Catalogue =
    Catalogue(&[GameEntry::of::<Crossing>(), GameEntry::of::<HitUfo>(), GameEntry::of::<Patrol>()]);

fn main() -> ExitCode {
    priests_and_ufos::start(GAMES, main_loop)
}

/// The same loop as in `src/main.rs`.
async fn main_loop(mut app: App, mut platform: Platform) {
    loop {
        for input in platform.inputs() {
            app.input(input, platform.now());
        }
        if platform.is_frame_due() {
            app.update(platform.now());
            platform.paint(app.draw());
        }
        platform.finish_frame(&mut app);
        next_frame().await;
    }
}
