//! A scratch folder to run the program in.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Run, finish, hanoi};

pub struct Folder(TempDir);

impl Folder {
    /// With a file for each name and text.
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        for (name, text) in files {
            let file = folder.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn run_with(&self, args: &[&str]) -> Run {
        finish(hanoi("en", args).current_dir(self.path()))
    }

    /// For arguments without spaces in them.
    pub fn run(&self, args: &str) -> Run {
        self.run_with(&Vec::from_iter(args.split_whitespace()))
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Those of its subfolders too.
    pub fn all_files(&self) -> Vec<PathBuf> {
        let (mut files, mut folders) = (Vec::new(), vec![self.path().to_owned()]);
        while let Some(folder) = folders.pop() {
            for path in folder.read_dir().unwrap().map(|it| it.unwrap().path()) {
                if path.is_dir() { &mut folders } else { &mut files }.push(path);
            }
        }
        files.sort();
        files
    }

    pub fn names(&self) -> Vec<String> {
        let entries = self.path().read_dir().unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }
}
