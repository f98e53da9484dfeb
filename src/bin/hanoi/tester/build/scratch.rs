//! The folder in which a program is built and run, so that nothing is written into the learner's.

use std::borrow::Cow;
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};

use regex::regex;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::EXECUTABLE;

use crate::cause::Problem;
use crate::output::signals::Temporary;
use crate::tester::source::{Language, Source, Submission};

/// In bytes: a larger file that a source names is not copied for it.
const LONGEST_FILE: u64 = 16 << 20;

pub struct Scratch {
    /// It stands for the folder that was handed in.
    pub root: PathBuf,
    /// Where the program runs. It stands for the folder of the source that starts it.
    pub path: PathBuf,
    /// What a tool's messages say, each with what the learner would call it.
    own_names: Vec<(String, String)>,
    folder: Temporary<TempDir>,
}

impl Scratch {
    /// For a program that lies in the folder `home`, which is `within` the one that was handed in.
    pub fn new(home: &Path, within: &Path) -> io::Result<Scratch> {
        let folder = Temporary::new(|| tempfile::Builder::new().prefix("hanoi-test-").tempdir())?;
        let root = folder.with(|folder| path::absolute(folder.path()))?;
        let path = PathBuf::from_iter(root.iter().chain(within));
        folder.with(|_| fs::create_dir_all(&path))?;
        let left_out = |folder: &Path| (folder.join("").to_string_lossy().into(), String::new());
        let folders = [&*path, home].into_iter().filter(|it| it.parent().is_some());
        Ok(Scratch { own_names: folders.map(left_out).collect(), root, path, folder })
    }

    /// With the headers and the data that it names. Its author may have run it from any of its
    /// folders, so `src/data/pegs.txt` is there as that, as `data/pegs.txt` and as `pegs.txt`.
    pub fn for_a_submission(submission: &Submission) -> Result<Scratch, Problem> {
        let home = submission.entry.path.parent().unwrap_or(&submission.root);
        let scratch = Scratch::new(home, submission.own_name(home))?;
        let is_small = |file: &&PathBuf| file.metadata().is_ok_and(|it| it.len() <= LONGEST_FILE);
        // Where two have one name, the one nearest to the top is written last.
        let mut files = Vec::from_iter(submission.named_files.iter().filter(is_small));
        files.sort_by_key(|file| std::cmp::Reverse(file.components().count()));
        for file in files {
            let is_a_header = file.extension().is_some_and(|it| it == "h" || it == "hpp");
            let content =
                if is_a_header { Source::read(file)?.text.into() } else { fs::read(file)? };
            let name = submission.own_name(file);
            for left_out in 0..name.iter().count() {
                scratch.write(PathBuf::from_iter(name.iter().skip(left_out)), &content)?;
            }
            if scratch.root != scratch.path {
                scratch.write(scratch.root.join(name), &content)?;
            }
        }
        Ok(scratch)
    }

    /// Another folder with the same files, for one run. An executable stays where it was built.
    pub fn fresh_copy(&self) -> io::Result<Scratch> {
        let within = |path: &Path| path.strip_prefix(&self.root).unwrap_or(path).to_owned();
        let mut copy = Scratch::new(Path::new(""), &within(&self.path))?;
        copy.own_names.extend(self.own_names.iter().cloned());
        let executable = self.path.join(EXECUTABLE).with_extension(EXE_EXTENSION);
        for entry in WalkDir::new(&self.root) {
            let file = entry?.into_path();
            if file.is_file() && file != executable {
                copy.write(copy.root.join(within(&file)), fs::read(&file)?)?;
            }
        }
        Ok(copy)
    }

    /// Lays the scripts out as they were handed in, and gives the one that starts the others.
    pub fn copy_the_scripts(&self, submission: &Submission) -> io::Result<PathBuf> {
        let copy_of = |source: &Source| self.root.join(submission.own_name(&source.path));
        for source in submission.sources() {
            self.write(copy_of(source), in_utf8(source).as_bytes())?;
        }
        // It says whether a `.js` file is a module.
        if let Ok(package) = fs::read(submission.root.join("package.json")) {
            self.write(self.root.join("package.json"), package)?;
        }
        Ok(copy_of(&submission.entry))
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

/// A copy is in UTF-8, so a line such as `# coding: gbk` must not tell Python otherwise.
fn in_utf8(source: &Source) -> Cow<'_, str> {
    match source.language {
        Language::Python => regex!(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-_.a-zA-Z0-9]+")
            .replace(&source.text, "${1}utf-8"),
        _ => source.text.as_str().into(),
    }
}
