//! Replays. A replay holds the player's commands and their times, and the result is worked out again from them.

use super::user_action::UserAction;

/// A command as a replay code holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredCommand {
    /// The game decides what each number means. Small numbers make short codes.
    pub number: u32,
    /// A point in the world, on a grid that the game chooses.
    pub point: Option<[i8; 3]>,
}

/// The same commands at the same steps must always give the same ending, whether or not the scene is drawn.
/// So take random numbers only from the seed, and change the game only in `execute` and `fixed_update`.
pub trait Replayable: UserAction {
    /// `None` for a command that cannot change the result. Never change a number that you have released.
    fn store(command: Self::Command) -> Option<StoredCommand>;

    /// The opposite of `store`. `None` if this is not one of the game's commands.
    fn load(stored: StoredCommand) -> Option<Self::Command>;

    /// The player has paused while the clock was running. A replay holds pauses, so the rules may react to them.
    fn on_pause(&mut self) {}

    /// A saved game has just been replayed with no picture. The view should not show or play those old events.
    fn skip_events(&mut self) {}
}
