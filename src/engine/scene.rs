//! A scene is one running game: the course's `ISceneController`.

use super::world::WorldView;
use crate::graphics::frame::Frame;

/// In each frame the director calls `fixed_update` zero or more times, then `update`, then `draw`, as Unity does.
///
/// This is all that a game needs. Buttons, results, replays and menus are in [`crate::addons`].
pub trait Scene {
    /// The scene's game objects and actions. The X-ray shows them.
    fn world(&self) -> WorldView<'_>;

    /// Moves the game forward by one fixed step of 1/60 s. Step the world and apply the rules here.
    fn fixed_update(&mut self);

    /// Draws the game as it is now. It may also call macroquad's functions, such as `draw_circle`.
    fn draw(&self, frame: &mut Frame);

    /// Runs once in each frame, unless the game is paused. Read input and play sounds here.
    ///
    /// `frame` still holds the last picture, which is what the player was looking at.
    fn update(&mut self, _frame: &mut Frame) {}

    /// Takes several fixed steps. A scene that can stand still replaces this, so that a long wait costs no time.
    fn advance(&mut self, steps: u32) {
        for _ in 0..steps {
            self.fixed_update();
        }
    }
}
