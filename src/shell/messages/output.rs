use crate::sound::Cue;
use serde_json::Value;

/// Something for the platform to do.
pub enum Output {
    /// A message for the host page.
    Post(Value),
    Play(Cue),
    /// Stop every sound.
    Silence,
    /// Text for a screen reader to say.
    Announce(String),
    /// The game used the key that was just pressed, so the browser must not also act on it.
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
