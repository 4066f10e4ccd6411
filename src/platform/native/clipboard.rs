//! The system's clipboard. We do not use miniquad's clipboard, because it does nothing on macOS, does not
//! work with Wayland programs, and reports no errors.

use crate::shell::input::Input;

/// The clipboard stays open, because on Linux we must supply the text until something else is copied.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Copies `text`. Returns the input that tells the game whether it worked.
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
