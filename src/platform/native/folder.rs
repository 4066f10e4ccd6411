//! Stores saved games in the user's configuration folder.

use crate::shell::saves::{Storage, Unavailable};
use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

pub const OUR_PROGRAM: &str = env!("CARGO_PKG_NAME");

/// The folder's path. `None` if the user has no home folder.
pub struct Folder(pub Option<PathBuf>);

impl From<io::Error> for Unavailable {
    fn from(_: io::Error) -> Self {
        Self
    }
}

impl Folder {
    /// Every program other than ours gets a folder of its own inside ours.
    pub fn for_user(program: &str) -> Self {
        let folders = etcetera::base_strategy::choose_native_strategy().ok();
        // On macOS, `config_dir` is the Preferences folder, which is only for files in the system's own
        // format.
        let root = folders
            .map(|folders| if cfg!(target_os = "macos") { folders.data_dir() } else { folders.config_dir() });
        let ours = root.map(|root| root.join(OUR_PROGRAM));
        Self(if program == OUR_PROGRAM { ours } else { ours.map(|ours| ours.join("games").join(program)) })
    }

    fn path(&self) -> Result<&PathBuf, Unavailable> {
        self.0.as_ref().ok_or(Unavailable)
    }

    fn lock(&self) -> Result<File, Unavailable> {
        fs::create_dir_all(self.path()?)?;
        let file = File::create(self.path()?.join("lock"))?;
        file.lock()?;
        Ok(file)
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Unavailable> {
        match fs::read(self.path()?.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(bytes?)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Unavailable> {
        let mut draft = tempfile::NamedTempFile::new_in(self.path()?)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(self.path()?.join(name)).map_err(io::Error::from)?;
        Ok(())
    }

    fn exclusively(&self, work: &mut dyn FnMut()) {
        // Some network folders do not support locks. Continue without one: each file is still replaced in one
        // step.
        let _held = self.lock();
        work();
    }
}
