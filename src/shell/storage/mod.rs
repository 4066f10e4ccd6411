//! What outlasts the window: settings, bests, games in progress and recent results. Play goes on whatever the storage does.

mod file;
mod kept;
mod save;

pub use file::{Contents, Storage, StoredFile, Unavailable};
pub use kept::{KeptGame, KeptGames};
pub use save::Save;
