//! A JSON file that several copies of the game may change.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::rc::Rc;

/// The storage could not be reached.
#[derive(Debug)]
pub struct Unavailable;

pub trait Storage {
    /// None if nothing is stored under that name.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Unavailable>;

    /// Writes all of it or none.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Unavailable>;

    /// Runs `work` while no other copy of the game does the same.
    fn exclusively(&self, work: &mut dyn FnMut()) {
        work();
    }
}

/// What a stored file holds. Its default value has the current version number.
pub trait Contents: Default + Serialize + DeserializeOwned {
    fn version(&self) -> u32;

    /// Adds the changes in `unwritten`, which an earlier write failed to store.
    fn absorb(&mut self, unwritten: &Self);

    /// None if it is damaged, or from a newer version.
    fn parse(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        serde_json::from_slice(bytes)
            .ok()
            .filter(|parsed: &Self| parsed.version() == Self::default().version())
    }
}

pub struct StoredFile<T> {
    storage: Rc<dyn Storage>,
    /// Without `.json`.
    name: String,
    /// With no storage, this lasts until the game closes.
    pub current: T,
    /// The last write failed, so `current` has more than the storage does.
    pub is_unwritten: bool,
}

impl<T: Contents> StoredFile<T> {
    pub fn open(storage: Rc<dyn Storage>, name: &str) -> Self {
        let mut file = Self { storage, name: name.into(), current: T::default(), is_unwritten: false };
        file.refresh();
        file
    }

    /// Makes the change to what is stored now, not to what was read at the start, since another copy
    /// of the game may have written since.
    pub fn change(&mut self, mut change: impl FnMut(&mut T)) {
        self.storage.clone().exclusively(&mut || {
            let is_safe_to_write = self.read_again().is_ok();
            change(&mut self.current);
            let bytes = serde_json::to_vec(&self.current).expect("plain data serialises");
            self.is_unwritten =
                !is_safe_to_write || self.storage.write(&format!("{}.json", self.name), &bytes).is_err();
        });
    }

    /// Takes in what other copies of the game have written.
    pub fn refresh(&mut self) {
        if !self.is_unwritten {
            let stored = self.storage.read(&format!("{}.json", self.name)).ok().flatten();
            if let Some(stored) = stored.as_deref().and_then(T::parse) {
                self.current = stored;
            }
        }
    }

    fn read_again(&mut self) -> Result<(), Unavailable> {
        let Some(bytes) = self.storage.read(&format!("{}.json", self.name))? else { return Ok(()) };
        let Some(mut stored) = T::parse(&bytes) else {
            return set_aside(self.storage.as_ref(), &self.name, &bytes);
        };
        if self.is_unwritten {
            stored.absorb(&self.current);
        }
        self.current = stored;
        Ok(())
    }
}

/// A file that cannot be read is copied to a name of its own before anything takes its place.
fn set_aside(storage: &dyn Storage, name: &str, bytes: &[u8]) -> Result<(), Unavailable> {
    let mut number = 1;
    loop {
        let aside = format!("{name}-kept-{number}.json");
        if storage.read(&aside)?.is_none_or(|kept| kept == bytes) {
            return storage.write(&aside, bytes);
        }
        number += 1;
    }
}
