//! The folder in which a program is built and run, so that nothing is written into the learner's.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};

use tempfile::TempDir;

use crate::output::signals::Temporary;

pub struct Scratch {
    pub path: PathBuf,
    /// What a tool's messages say, each with what the learner would call it.
    own_names: Vec<(String, String)>,
    folder: Temporary<TempDir>,
}

impl Scratch {
    /// For a program that lies in the folder `home`.
    pub fn new(home: &Path) -> io::Result<Scratch> {
        let folder = Temporary::new(|| tempfile::Builder::new().prefix("hanoi-test-").tempdir())?;
        let path = folder.with(|folder| path::absolute(folder.path()))?;
        let left_out = |folder: &Path| (folder.join("").to_string_lossy().into(), String::new());
        let folders = [&*path, home].into_iter().filter(|it| it.parent().is_some());
        Ok(Scratch { own_names: folders.map(left_out).collect(), path, folder })
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> io::Result<()> {
        let file = self.path.join(name);
        self.folder.with(|_| {
            fs::create_dir_all(file.parent().unwrap_or(&self.path))?;
            fs::write(file, content)
        })
    }

    pub fn note_a_copy(&mut self, copy: &str, own_name: String) {
        self.own_names.push((copy.into(), own_name));
    }

    pub fn with_own_names(&self, message: &str) -> String {
        self.own_names.iter().fold(message.into(), |text, (said, own)| text.replace(said, own))
    }
}
