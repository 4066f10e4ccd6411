//! Priests & UFOs: two games, and the one loop that runs them in a window and in a page.

use macroquad::window::next_frame;
use priests_and_ufos::addons::game::{Catalogue, GameEntry};
use priests_and_ufos::games::crossing::Crossing;
use priests_and_ufos::games::ufo::HitUfo;
use priests_and_ufos::platform::Platform;
use priests_and_ufos::shell::app::App;
use std::process::ExitCode;

/// The app's director switches between these two scenes and the title screen.
const GAMES: Catalogue = Catalogue(&[GameEntry::of::<Crossing>(), GameEntry::of::<HitUfo>()]);

fn main() -> ExitCode {
    priests_and_ufos::start(GAMES, main_loop)
}

async fn main_loop(mut app: App, mut platform: Platform) {
    loop {
        // A press becomes a command. The scene's controller changes the rules' state, and queues actions.
        for input in platform.inputs() {
            app.input(input, platform.now());
        }
        if platform.is_frame_due() {
            // The action manager moves things, in fixed steps. Then the scene's view describes them.
            app.update(platform.now());
            platform.paint(app.draw());
        }
        // Sounds and messages go out. At rest, no other frame is asked for.
        platform.finish_frame(&mut app);
        next_frame().await;
    }
}
