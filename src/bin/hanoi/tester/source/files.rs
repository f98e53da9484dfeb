//! The files in a folder that may be a learner's own.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{Language, Submission};

/// In folders: `src/main/java` and a package's name go no deeper.
const DEEPEST: usize = 20;
/// What package managers, build tools and archivers add.
const NOT_THE_LEARNERS: [&str; 6] =
    ["__MACOSX", "CMakeFiles", "node_modules", "site-packages", "venv", "__pycache__"];

/// A folder's files, in the order of their names. It enters the subfolders whose name `is_wanted`. A link is not
/// followed, since it could bring in any file of the teacher's.
pub fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let is_taken = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_an_own_folder = || {
            let is_a_python_environment = entry.path().join("pyvenv.cfg").exists();
            !NOT_THE_LEARNERS.contains(&&*name) && !is_a_python_environment && is_wanted(&name)
        };
        // Eclipse adds it to each project, and with it `javac` wants modules for the usual classes.
        let describes_a_module = name == "module-info.java";
        entry.depth() == 0
            || !name.starts_with('.')
                && !describes_a_module
                && (!entry.file_type().is_dir() || is_an_own_folder())
    };
    let entries = WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let files = entries.filter_entry(is_taken).flatten().filter(|it| it.file_type().is_file());
    files.map(DirEntry::into_path).collect()
}

/// All that a test of this file or folder may read.
pub fn files_read_for(path: &Path) -> Vec<PathBuf> {
    let mut files = files_in(path, |_| true);
    files.retain(|it| Language::of(it).is_some());
    if let Ok(Some(submission)) = Submission::at(path) {
        files.extend(submission.sources().iter().map(|it| it.path.clone()));
        files.extend(submission.named_files);
    }
    files
}
