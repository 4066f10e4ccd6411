use crate::sound::Cue;
use serde_json::Value;

/// Something for the platform to do.
pub enum Output {
    /// A message for the host page.
    Post(Value),
    Play(Cue),
    /// Stop every sound.
    Silence,
    /// For a screen reader's live region.
    Announce(String),
    /// The key that has just gone down was the game's, so the browser must leave it alone.
    KeyUsed,
    Copy {
        code: String,
        as_link: bool,
    },
    /// Go fullscreen or, where that is not allowed, open in a new tab.
    Enlarge,
    /// Show the page's form for a student ID, and start again with the answer.
    AskStudent,
    Quit,
}
