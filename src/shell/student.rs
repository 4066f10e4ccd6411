//! Lets a player who typed a student ID change it.

use super::app::{App, Launch};
use super::command::Overlay;
use super::messages::Output;
use super::viewport::Host;
use crate::replay::student::LONGEST_ID;
use rand::RngExt;

impl App {
    pub(super) fn ask_student(&mut self) {
        if self.viewport.host == Host::Window {
            let typed = self.launch.link.typed_student.clone().unwrap_or_default();
            self.director.push(Overlay::Student { typed, is_refused: false });
        } else {
            self.outputs.push(Output::AskStudent);
        }
    }

    /// Whether keys type text now, instead of being shortcuts.
    pub fn is_typing(&self) -> bool {
        matches!(self.director.top_card(), Some(Overlay::Student { .. }))
    }

    /// Adds a character to the ID that is being typed. `None` deletes the last character.
    pub(super) fn type_character(&mut self, character: Option<char>) {
        let Some(Overlay::Student { typed, .. }) = self.director.top_card() else { return };
        let mut typed = typed.clone();
        match character {
            Some(character) if typed.chars().count() < LONGEST_ID => typed.push(character),
            Some(_) => {}
            None => _ = typed.pop(),
        }
        self.director.push(Overlay::Student { typed, is_refused: false });
        // Enter must now press the main button.
        self.input.keyboard.hide_focus();
    }

    /// Each student has their own puzzle and saved games, so the app starts again. The pause has saved the old game.
    pub(super) fn set_student(&mut self, typed: String) {
        let (launch, entropy) = (self.launch.clone(), self.seeds.random());
        let link = launch.link.with_typed_student(&typed);
        match link.and_then(|link| Self::new(Launch { link, entropy, ..launch })) {
            Ok(mut app) => {
                std::mem::swap(&mut app.viewport, &mut self.viewport);
                *self = app;
            }
            Err(_) => self.director.push(Overlay::Student { typed, is_refused: true }),
        }
    }
}
