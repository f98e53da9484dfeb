//! What was handed in, as a file or a folder: the source that starts it, and the files that it needs.

use std::path::{Path, PathBuf};

use super::recipe::{self, Language, Recipe};
use super::source::{Source, files_in};
use crate::output::shown;
use crate::report::outcome::Problem;
use crate::words;

/// In folders: `src/main/java` and a package's name go no deeper.
const DEEPEST: usize = 10;
/// A folder with more sources is no one learner's program.
const MOST_SOURCES: usize = 500;
/// A message names no more.
const MOST_NAMED: usize = 5;

pub struct Submission {
    pub recipe: &'static Recipe,
    pub entry: Source,
    /// The sources that are compiled with it.
    pub companions: Vec<Source>,
    /// The headers and the data that any of them names.
    pub named_files: Vec<PathBuf>,
}

impl Submission {
    pub fn of_a_file(file: &Path, recipe: &'static Recipe) -> Result<Submission, Problem> {
        let neighbours = files_in(file.parent().unwrap_or(file), 0);
        Ok(Submission::gathered(recipe, Source::read(file)?, neighbours, false))
    }

    pub fn of_a_folder(folder: &Path) -> Result<Submission, Problem> {
        let files = files_in(folder, DEEPEST);
        let paths = Vec::from_iter(files.iter().filter(|it| recipe::of(it).is_some()));
        let unclear = |message| Problem::unreadable("no_entry_point", message);
        if paths.is_empty() {
            return Err(unclear(words::no_sources(&recipe::extensions())));
        } else if paths.len() > MOST_SOURCES {
            return Err(unclear(words::too_many_sources(MOST_SOURCES)));
        }
        let sources =
            paths.into_iter().map(|it| Source::read(it)).collect::<Result<Vec<_>, _>>()?;
        match entry_points(&sources)[..] {
            [only] => {
                let recipe = recipe::of(&only.path).expect("only sources were read");
                Ok(Submission::gathered(recipe, only.clone(), files, true))
            }
            ref several => {
                let name = |it: &&Source| shown(it.path.strip_prefix(folder).unwrap_or(&it.path));
                let mut names = Vec::from_iter(several.iter().take(MOST_NAMED).map(name));
                names.extend((several.len() > MOST_NAMED).then(|| "...".into()));
                Err(unclear(words::several_entry_points(&names.join(words::either("、", ", ")))))
            }
        }
    }

    /// Takes those of the `others` that are named, and those that they name. If they `are_its_own`,
    /// it takes every source with no `main` too.
    fn gathered(
        recipe: &'static Recipe,
        entry: Source,
        mut others: Vec<PathBuf>,
        are_its_own: bool,
    ) -> Submission {
        others.retain(|it| *it != entry.path);
        let is_compiled = |path: &Path| {
            recipe.build.is_some()
                && recipe::of(path).is_some_and(|it| it.extensions == recipe.extensions)
        };
        let (mut companions, mut named_files) = (Vec::<Source>::new(), Vec::new());
        let mut unsearched = vec![entry.clone()];
        while let Some(source) = unsearched.pop() {
            let code = if recipe.language == Language::Java { source.code() } else { Vec::new() };
            others.retain(|path| {
                let [name, stem] = [path.file_name(), path.file_stem()]
                    .map(|it| it.unwrap_or_default().to_string_lossy());
                let is_named = |name: &str| {
                    ["\"", "'", "/", "<"]
                        .iter()
                        .any(|it| source.text.contains(&format!("{it}{name}")))
                };
                let is_used = code.contains(&&*stem) || is_named(&format!("{stem}.h"));
                if is_named(&name) {
                    named_files.push(path.clone());
                } else if is_compiled(path)
                    && (is_used || are_its_own)
                    && let Ok(other) = Source::read(path)
                    && (!other.has_a_main() || is_used && recipe.language == Language::Java)
                {
                    companions.push(other);
                } else {
                    return true;
                }
                unsearched.extend(Source::read(path).ok().filter(|_| recipe.build.is_some()));
                false
            });
        }
        Submission { recipe, entry, companions, named_files }
    }
}

/// Those with a `main`, and the scripts that no other loads. Of several, one called `main` is meant.
fn entry_points(sources: &[Source]) -> Vec<&Source> {
    let may_start = |source: &&Source| match recipe::of(&source.path).map(|it| it.language) {
        Some(Language::Script) => {
            let loads_it =
                |other: &Source| other.path != source.path && other.imports(&source.stem());
            !source.text.trim().is_empty() && !sources.iter().any(loads_it)
        }
        _ => source.has_a_main(),
    };
    let all = Vec::from_iter(sources.iter().filter(may_start));
    let called_main =
        Vec::from_iter(all.iter().copied().filter(|it| it.stem().eq_ignore_ascii_case("main")));
    [called_main, all].into_iter().find(|it| !it.is_empty()).unwrap_or(sources.iter().collect())
}
