//! Which of a folder's sources starts its program.

use super::tokens::is_a_name;
use super::{Language, Outline, Source};

/// The sources that may be meant. A source that holds the recursion or leads to it beats any other,
/// so that an IDE's template hides nothing.
pub fn candidates(sources: &[Source]) -> Vec<&Source> {
    let has_the_recursion = |it: &&Source| !Outline::all_in(it, &[it]).is_empty();
    let holders = Vec::from_iter(sources.iter().filter(has_the_recursion));
    if holders.is_empty() {
        let starters = Vec::from_iter(sources.iter().filter(|it| may_start(it, sources)));
        let called_main = Vec::from_iter(starters.iter().copied().filter(|it| is_called_main(it)));
        return [called_main, starters]
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or(sources.iter().collect());
    }
    let starters = with_their_users(holders.clone(), sources).into_iter();
    let mut starters = Vec::from_iter(
        starters.filter(|it| may_start(it, sources) || starts_its_own_recursion(it)),
    );
    if starters.iter().any(|it| !is_a_test(it)) {
        starters.retain(|it| !is_a_test(it));
    }
    // A module may show itself off under `__main__`, and still be meant for `main.py` to load.
    let mains = Vec::from_iter(starters.iter().copied().filter(|it| is_called_main(it)));
    starters.retain(|it| !mains.iter().any(|main| main.uses(it)));
    let mut found = if starters.is_empty() { holders } else { starters };
    found.sort_by_key(|it| it.path.components().count());
    if found.iter().all(|it| it.text == found[0].text && has_the_recursion(it)) {
        found.truncate(1);
    }
    found
}

/// Those `found`, and every source that leads to one of them.
fn with_their_users<'a>(mut found: Vec<&'a Source>, sources: &'a [Source]) -> Vec<&'a Source> {
    let mut searched = 0;
    while let Some(&used) = found.get(searched) {
        let is_new = |it: &&Source| found.iter().all(|known| known.path != it.path);
        found.extend(Vec::from_iter(sources.iter().filter(is_new).filter(|it| it.uses(used))));
        searched += 1;
    }
    found
}

/// One with a `main`, or a script that no other loads.
fn may_start(source: &Source, sources: &[Source]) -> bool {
    match source.language.is_a_script() {
        true => !source.text.trim().is_empty() && !sources.iter().any(|it| it.uses(source)),
        false => source.has_a_main(),
    }
}

/// A script that another loads may still be the one to run, if its top level calls its recursion.
fn starts_its_own_recursion(source: &Source) -> bool {
    let is_guarded = source.places_of("__name__").next().is_some();
    let outlines = Outline::all_in(source, &[source]);
    let mut calls = outlines.iter().flat_map(|it| &it.main_calls);
    source.language.is_a_script()
        && calls.any(|it| is_guarded || source.function_around(it.places.start).is_none())
}

fn is_called_main(source: &Source) -> bool {
    source.stem().eq_ignore_ascii_case("main")
}

/// As `test_towers.py`, `towers.test.js` and `TowersTest.java` are.
fn is_a_test(source: &Source) -> bool {
    let stem = source.stem();
    stem.starts_with("test_") || ["_test", ".test", "Test"].iter().any(|end| stem.ends_with(end))
}

impl Source {
    /// Whether it loads an `other` script, names its class, or calls one of its functions.
    pub(super) fn uses(&self, other: &Source) -> bool {
        let names = |name: &str| self.places_of(name).next().is_some();
        match self.language {
            _ if self.path == other.path
                || self.language.is_a_script() != other.language.is_a_script() =>
            {
                false
            }
            Language::Python | Language::JavaScript => self.imports(&other.stem()),
            Language::Java => names(&other.stem()),
            Language::C | Language::Cpp => {
                !other.has_a_main() && other.functions().iter().any(|it| names(it.name))
            }
        }
    }

    /// Whether a line of Python or JavaScript loads a `module`.
    pub(super) fn imports(&self, module: &str) -> bool {
        let is_of_a_name =
            |it: char| it.is_numeric() || it == '-' || is_a_name(it.encode_utf8(&mut [0; 4]));
        let mut lines =
            self.text.lines().filter(|it| it.contains("import") || it.contains("require"));
        lines.any(|line| {
            // `from towers import hanoi` loads no `hanoi.py`, unless that is in a package.
            let loaded = line.strip_prefix("from ").and_then(|it| it.split(" import").next());
            let line = loaded.filter(|it| !self.path.with_file_name(it).is_dir()).unwrap_or(line);
            line.split(|it| !is_of_a_name(it)).any(|word| word == module)
        })
    }
}
