//! The language and the sound: as the link sets them, or else as the player last chose.

use super::options::{LANG, SOUND};
use super::save::{Save, Saves};
use crate::engine::options::Options;
use crate::engine::texts::Language;

pub struct Preferences {
    pub language: Language,
    pub muted: bool,
    /// False under `sound=off`, which the player cannot undo.
    pub has_sound: bool,
}

impl Preferences {
    pub fn new(options: &Options, save: &Save, locale: &str) -> Self {
        let linked = options.given(&LANG).map(|lang| Language::of_locale(&LANG.spell(lang)));
        Self {
            language: linked.or(save.language).unwrap_or(Language::of_locale(locale)),
            muted: save.muted || !options.is(&SOUND, "on"),
            has_sound: !options.is(&SOUND, "off"),
        }
    }

    pub fn switch_language(&mut self, saves: &mut Saves) {
        self.language = self.language.other();
        saves.change(&|save| save.language = Some(self.language));
    }

    pub fn toggle_sound(&mut self, saves: &mut Saves) {
        if self.has_sound {
            self.muted = !self.muted;
            saves.change(&|save| save.muted = self.muted);
        }
    }
}
