//! The system's clipboard. miniquad's does nothing on macOS, reaches no Wayland program, and reports no errors.

use crate::shell::input::Input;

/// The clipboard stays open, because on Linux we must supply the text until something else is copied.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Returns what to tell the game.
    pub fn copy(&mut self, text: String) -> Input {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        if self.0.as_mut().is_some_and(|clipboard| clipboard.set_text(&text).is_ok()) {
            return Input::Copied;
        }
        eprintln!("{text}");
        Input::NotCopied(text)
    }
}
