//! What was handed in, as a file or a folder: the source that starts it, and the files that it needs.

use std::path::{self, Path, PathBuf};

use super::{Change, Language, Outline, Source, entry, files_in};
use crate::cause::{Cause, Problem};

/// A folder with more sources is no one learner's program.
const MOST_SOURCES: usize = 500;

#[derive(Clone)]
pub struct Submission {
    /// The folder that was handed in, or the one in which the file lies.
    pub root: PathBuf,
    pub entry: Source,
    /// The sources that are compiled with it, or that it loads.
    pub companions: Vec<Source>,
    /// The headers and the data that any of them names.
    pub named_files: Vec<PathBuf>,
    /// Whether a source is no longer what its file has.
    pub is_changed: bool,
}

impl Submission {
    /// `None` for a file that is no source.
    pub fn at(path: &Path) -> Result<Option<Submission>, Problem> {
        let path = path::absolute(path)?;
        if path.is_dir() {
            return Submission::of_a_folder(path).map(Some);
        } else if Language::of(&path).is_none() {
            return Ok(None);
        }
        let (entry, root) = (Source::read(&path)?, path.parent().unwrap_or(&path));
        // A file may lie in any folder, however large, so only the subfolders that it names count.
        let neighbours = files_in(root, |name| names_a_file(&entry, name) || entry.imports(name));
        Ok(Some(Submission::gathered(root.into(), entry, neighbours, false)))
    }

    fn of_a_folder(folder: PathBuf) -> Result<Submission, Problem> {
        let files = files_in(&folder, |_| true);
        let paths = Vec::from_iter(files.iter().filter(|it| Language::of(it).is_some()));
        if paths.is_empty() {
            return Err(Cause::NoSources.into());
        } else if paths.len() > MOST_SOURCES {
            return Err(Cause::TooManySources(MOST_SOURCES).into());
        }
        let sources =
            paths.into_iter().map(|it| Source::read(it)).collect::<Result<Vec<_>, _>>()?;
        match entry::candidates(&sources)[..] {
            [only] => Ok(Submission::gathered(folder, only.clone(), files, true)),
            ref several => {
                let names = several.iter().map(|it| within(&folder, &it.path).to_owned());
                Err(Cause::SeveralEntries(names.collect()).into())
            }
        }
    }

    /// Takes those of the `others` that are named, and those that they name. If they `are_its_own`,
    /// it takes every compiled source with no `main` too.
    fn gathered(
        root: PathBuf,
        entry: Source,
        mut others: Vec<PathBuf>,
        are_its_own: bool,
    ) -> Submission {
        others.retain(|it| *it != entry.path);
        let language = entry.language;
        let (mut companions, mut named_files) = (Vec::new(), Vec::new());
        let mut unsearched = vec![entry.clone()];
        while let Some(source) = unsearched.pop() {
            others.retain(|path| {
                let [name, stem] = [path.file_name(), path.file_stem()]
                    .map(|it| it.unwrap_or_default().to_string_lossy());
                let is_included = !language.is_a_script() && names_a_file(&source, &name);
                if Language::of(path) == Some(language) && !is_included {
                    let Some(companion) = companion(path, &stem, &source, are_its_own) else {
                        return true;
                    };
                    companions.push(companion.clone());
                    unsearched.push(companion);
                } else if names_a_file(&source, &name) {
                    named_files.push(path.clone());
                    unsearched.extend(is_included.then(|| Source::read(path).ok()).flatten());
                } else {
                    return true;
                }
                false
            });
        }
        Submission { root, entry, companions, named_files, is_changed: false }
    }

    /// The entry first.
    pub fn sources(&self) -> Vec<&Source> {
        [&self.entry].into_iter().chain(&self.companions).collect()
    }

    pub fn outline(&self) -> Option<Outline<'_>> {
        Outline::of(&self.sources())
    }

    /// The path of one of its files, from its root on.
    pub fn own_name<'a>(&self, path: &'a Path) -> &'a Path {
        within(&self.root, path)
    }

    /// A copy in memory. The learner's files are never written to.
    pub fn with(&self, changes: &[Change]) -> Submission {
        let edited = |source: &Source| {
            let own = changes.iter().filter(|(of, _)| of.path == source.path);
            source.edited(own.map(|(_, edit)| edit.clone()))
        };
        Submission {
            root: self.root.clone(),
            entry: edited(&self.entry),
            companions: self.companions.iter().map(edited).collect(),
            named_files: self.named_files.clone(),
            is_changed: true,
        }
    }
}

fn within<'a>(folder: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(folder).unwrap_or(path)
}

/// Whether a string or an `#include` has this name, alone or as a part of a path.
fn names_a_file(source: &Source, name: &str) -> bool {
    source
        .text
        .match_indices(name)
        .any(|(at, _)| source.text[..at].ends_with(['"', '\'', '`', '/', '\\', '<']))
}

/// The source at `path`, if it belongs to the same program as its `user`.
fn companion(path: &Path, stem: &str, user: &Source, is_in_its_own_folder: bool) -> Option<Source> {
    let read = || Source::read(path).ok();
    let is_needed = match user.language {
        Language::Python | Language::JavaScript => return user.imports(stem).then(read)?,
        Language::Java if user.places_of(stem).next().is_some() => return read(),
        Language::Java => is_in_its_own_folder,
        Language::C | Language::Cpp => {
            is_in_its_own_folder || names_a_file(user, &format!("{stem}.h"))
        }
    };
    is_needed.then(read)?.filter(|it| !it.has_a_main())
}
