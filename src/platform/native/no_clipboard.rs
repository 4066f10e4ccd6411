//! Replaces `clipboard.rs` in a build without the `clipboard` feature, whose libraries are slow to compile.

use crate::shell::input::Input;

#[derive(Default)]
pub struct Clipboard {}

impl Clipboard {
    /// Prints the text, so that the player can copy it from the terminal.
    pub fn copy(&mut self, text: String) -> Input {
        eprintln!("{text}");
        Input::NotCopied(text)
    }
}
