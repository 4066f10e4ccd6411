//! The language and the sound: as the link sets them, or else as the player last chose.

use super::{Save, Storage, StoredFile};
use crate::addons::options::{LANG, Options, SOUND};
use crate::graphics::language::Language;
use std::rc::Rc;

pub struct Preferences {
    pub language: Language,
    pub muted: bool,
    /// False under `sound=off`, which the player cannot undo.
    pub has_sound: bool,
    save: StoredFile<Save>,
}

impl Preferences {
    pub fn new(options: &Options, storage: Rc<dyn Storage>, locale: &str) -> Self {
        let save = StoredFile::<Save>::open(storage, "save");
        let linked = options.given(&LANG).map(|lang| Language::of_locale(&LANG.spell(lang)));
        Self {
            language: linked.or(save.current.language).unwrap_or(Language::of_locale(locale)),
            muted: save.current.muted || !options.is(&SOUND, "on"),
            has_sound: !options.is(&SOUND, "off"),
            save,
        }
    }

    pub fn switch_language(&mut self) {
        self.language = self.language.other();
        self.save.change(|save| save.language = Some(self.language));
    }

    pub fn toggle_sound(&mut self) {
        if self.has_sound {
            self.muted = !self.muted;
            self.save.change(|save| save.muted = self.muted);
        }
    }
}
