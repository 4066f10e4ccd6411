//! The one macroquad loop. It runs every game, in a window and in a page.

use crate::platform::Platform;
use crate::shell::app::App;
use macroquad::window::next_frame;

pub async fn main_loop(mut app: App, mut platform: Platform) {
    loop {
        // A press becomes a command. The scene's controller changes the game's state, and queues actions.
        for input in platform.inputs() {
            app.input(input, platform.now());
        }
        if platform.is_frame_due() {
            // The director runs the scene in fixed steps, and the actions move things. Then the scene is drawn.
            app.update(platform.now());
            platform.paint(app.draw());
        }
        // Sounds and messages go out. If nothing moves, no new frame is requested.
        platform.finish_frame(&mut app);
        next_frame().await;
    }
}
